import { contractName, shortName } from '../../cards/names';
import type { Contract } from '../../generated/protocol';
import { t } from '../../i18n/refusals';
import { contractSlots } from '../rules';

interface Facts {
  code: string;
  message?: string;
  card?: string;
  contract?: unknown;
  max?: number;
}

/** A refusal in the player's language. One that this page does not know keeps the server's English. */
export function refusalWords(refusal: Facts): string {
  const { code, message, card, contract, max } = refusal;
  const facts = {
    ...refusal,
    count: max,
    card: card && shortName(card),
    contract: contract && contractName(contractSlots(contract as Contract)),
  };
  return t.maybe(code, facts) ?? message ?? code;
}
