import { contractName, contractSlots, shortName } from '../../cards/names';
import type { Contract } from '../../generated/protocol';
import { t } from '../../i18n/refusals';
import type { Wording } from './wording';

interface Facts {
  code: string;
  message?: string;
  card?: string;
  contract?: unknown;
  max?: number;
}

/** A refusal in the player's language. One that this page does not know keeps the server's English. */
export function refusalWords(refusal: Facts, wording?: Wording): string {
  const { code, message, card, contract, max } = refusal;
  const facts = {
    ...refusal,
    count: max,
    card: card && shortName(card),
    contract: contract && contractName(contractSlots(contract as Contract)),
  };
  return wording?.message(`refusal.${code}`, facts) ?? t.maybe(code, facts) ?? message ?? code;
}
