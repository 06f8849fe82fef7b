<script lang="ts">
  import { t } from '../i18n/home';
  import { readCode } from '../lib/links';
  import { navigate } from '../lib/router.svelte';
  import Button from '../ui/Button.svelte';
  import Field from '../ui/Field.svelte';
  import Problem from '../ui/Problem.svelte';

  let typed = $state('');
  let refused = $state<string>();

  function join(event: SubmitEvent) {
    event.preventDefault();
    const code = readCode(typed);
    if (code) navigate(`t/${code}`);
    else refused = typed;
  }
</script>

<form class="stack" onsubmit={join}>
  <Field
    label={t('haveCode')}
    bind:value={typed}
    placeholder="K7QM-2XWD"
    autocapitalize="characters"
    autocomplete="off"
    spellcheck="false"
    enterkeyhint="go"
    aria-invalid={refused === typed}
  >
    <Button type="submit">{t('join')}</Button>
  </Field>
  <Problem text={refused === typed ? t('badCode') : null} />
</form>
