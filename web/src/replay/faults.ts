import { loadFamily } from '../games';
import type { Explained } from '../generated/protocol';
import { t } from '../i18n/replay';
import { isRefusal, Refused } from '../lib/api';
import { explain } from '../lib/explain';
import { refusalWords } from '../play/words/refusals';
import type { Wording } from '../play/words/wording';

type BadRecord = Extract<Explained, { code: 'bad_record' }>;

/** The words of the game that a refused file says it is of, if that much can be read. */
export async function wordingOfFile(file: Blob): Promise<Wording | undefined> {
  try {
    return (await loadFamily(JSON.parse(await file.text()).rules.game)).wording;
  } catch {
    return undefined;
  }
}

/** Why a file could not be opened, in the player's language. */
export function explainFile(failure: unknown, wording?: Wording): string {
  if (!isRefusal(failure, 'bad_record')) return explain(failure);
  const { fault, step, cause } = failure.facts as BadRecord;
  switch (fault.kind) {
    case 'unknown_format':
      return t('fault.unknown_format', fault);
    case 'impossible_rules':
      return `${t('fault.impossible_rules')} ${explain(new Refused(fault.refusal))}`;
    case 'illegal_step':
      if (fault.refusal.code.startsWith('unfair_')) return t('fault.unfair', { step: step ?? 0 });
      return `${t('fault.illegal_step', { step: step ?? 0 })} ${refusalWords({ ...fault.refusal, message: '' }, wording)}`.trim();
    case 'unreadable': {
      const [, line, column] = /line (\d+) column (\d+)/.exec(cause) ?? [];
      if (!line || !column) return t('fault.unreadable');
      return `${t('fault.unreadable')} ${t('fault.where', { line, column })}`;
    }
  }
}
