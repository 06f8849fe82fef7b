<script lang="ts">
  import { t } from '../../i18n/editor';
  import Button from '../../ui/Button.svelte';
  import Field from '../../ui/Field.svelte';
  import ShareBox from '../../ui/ShareBox.svelte';
  import { toast } from '../../ui/toast.svelte';
  import { keepRuleSet, ruleSetLink } from '../kept.svelte';
  import type { Rules } from '../rules';

  let { rules, name = $bindable() }: { rules: Rules; name: string } = $props();

  function keep(event: SubmitEvent) {
    event.preventDefault();
    const trimmed = name.trim();
    if (!trimmed) toast(t('keepNeedsName'), 'bad');
    else if (keepRuleSet(trimmed, rules)) toast(t('keptToast', { name: trimmed }));
    else toast(t('keepFailed'), 'bad');
  }
</script>

<form onsubmit={keep}>
  <Field
    label={t('keepName')}
    bind:value={name}
    placeholder={t('keepExample')}
    maxlength={40}
    autocomplete="off"
  >
    <Button type="submit">{t('keep')}</Button>
  </Field>
</form>
<ShareBox text={ruleSetLink(name.trim(), rules)} label={t('shareLabel')} />
