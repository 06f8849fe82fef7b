import { contractSlots } from '../../cards/names';
import type { HandScore, RuleOptions, Slot, View } from '../../generated/protocol';

/** The melds of the contract with that number. None in Classic, or past the last. */
export function slotsOf(rules: RuleOptions, number: number | null | undefined): Slot[] {
  const contract = number && rules.contracts?.[number - 1];
  return contract ? contractSlots(contract) : [];
}

/** A finished hand's view has moved on to the next contracts. This puts back those that its melds were laid for. */
export function withContractsPlayed(view: View, sheet: readonly HandScore[]): View {
  const played = view.result && sheet[view.hand_number - 1]?.contracts;
  if (!played) return view;
  return { ...view, seats: view.seats.map((seat, index) => ({ ...seat, contract: played[index] ?? null })) };
}
