import { t as editor } from '../i18n/editor';
import { t } from '../i18n/errors';
import { Refused } from './api';

/** A failure in the player's language; for a code that this client does not know, in the server's words. */
export function explain(failure: unknown): string {
  if (!(failure instanceof Refused)) return t('unexpected');
  const { code, facts, message } = failure;
  const option = editor.maybe(`option.${facts.option}`) ?? facts.option;
  return t.maybe(code, { ...facts, option }) ?? (message || t('unexpected'));
}
