// What is done with cards that the player has put somewhere. Each function plays them, asks, or says why not.
import { slotName } from '../../cards/names';
import type { Card, Choices, Play } from '../../generated/protocol';
import { t as refusal } from '../../i18n/refusals';
import { whyNotDiscard } from '../../play/commands';
import type { HeldCard } from '../../play/hand/arrangement';
import type { OwnSeat } from '../../play/seat.svelte';
import { refusalWords } from '../../play/words/refusals';
import { t } from './messages';
import { meldsOption, playOption, replayingSwap, swapFacts } from './options';
import type { Staging } from './staging';

/** Why discarding this card may be a slip. */
async function discardWarning(seat: OwnSeat, staging: Staging, card: Card): Promise<string | undefined> {
  if (seat.hand.all.length === 1) return undefined;
  if (seat.isWild(card)) return t('warn_wild');
  if (staging.isContract && staging.complete) return t('warn_staged');
  if (!seat.view.melds.length) return undefined;
  const advice = await seat.freshAdvice();
  if (!advice?.fits.some((fit) => fit.card === card)) return undefined;
  return t(seat.own?.down || !staging.slots.length ? 'warn_fits' : 'warn_fits_others');
}

export async function discard(seat: OwnSeat, staging: Staging, cards: HeldCard[]): Promise<void> {
  const why = whyNotDiscard(seat, cards);
  if (why) return seat.explain(why);
  const { card } = cards[0]!;
  const warning = await discardWarning(seat, staging, card);
  if (warning && !(await seat.questions.confirmDiscard(card, warning))) return;
  await seat.play([{ type: 'discard', card }], cards);
}

/** Makes the only play, or asks which. Where a freed wild goes is always asked. */
export async function playOneOf(seat: OwnSeat, plays: Play[], cards: HeldCard[]): Promise<void> {
  const swaps = plays.flatMap((play) => replayingSwap(play) ?? []);
  if (plays.length === 1 && !swaps.length) return seat.play(plays[0]!.actions, cards);

  const options = plays.map((play) => ({ ...playOption(play, seat.nameOf), actions: play.actions }));
  const swap = swaps[0] && swapFacts(swaps[0]);
  // A new meld needs more cards than are selected, so the server has listed none.
  const mayMeld = seat.rules.further_melds !== 'forbidden' && seat.hand.all.length > 2;
  if (swap && cards.length === 1 && mayMeld)
    options.unshift({ words: t('wild_to_own'), melds: [], actions: [] });

  const title = swap && swaps.length === plays.length ? t('where_wild', swap) : t('which_way');
  const chosen = await seat.questions.choose(title, options);
  if (chosen?.actions.length) return seat.play(chosen.actions, cards);
  if (chosen && swap) {
    seat.hand.select(cards);
    // A change of selection clears the remark, so this one comes after it.
    setTimeout(() => seat.explain(t('select_for_wild', swap)));
  }
}

/** `target` is a meld on the table, or `null` for a new one. */
export async function playOn(seat: OwnSeat, target: number | null, cards: HeldCard[]): Promise<void> {
  if (!cards.length) return seat.explain(refusal('no_cards'));
  const choices = await seat.choices(cards);
  if (!choices) return;
  const plays = choices.plays.filter((play) => play.target === target);
  if (plays.length) return playOneOf(seat, plays, cards);
  const why = target === null ? choices.no_meld : choices.misfits[target];
  if (why) seat.explain(refusalWords(why));
}

/** Sets the cards aside in a slot that they fit, asking how if they can be read in several ways. */
export async function stage(
  seat: OwnSeat,
  staging: Staging,
  slot: number,
  cards: HeldCard[],
  choices: Choices,
) {
  const options = staging.readingsFor(slot, choices).map(({ meld }) => meldsOption([meld]));
  const chosen = options.length > 1 ? await seat.questions.choose(t('which_way'), options) : options[0];
  if (chosen?.melds[0]) staging.fill(slot, chosen.melds[0], cards);
}

/** Fills the slot with the cards, adds them to it, or puts them in place of what is there. */
export async function putInSlot(
  seat: OwnSeat,
  staging: Staging,
  slot: number,
  cards: HeldCard[],
): Promise<void> {
  if (!seat.online) return seat.explain(refusal('offline'));
  const there = seat.hand.staged[slot]?.held ?? [];
  const attempts = there.length ? [[...there, ...cards], cards] : [cards];
  const answers = await Promise.all(attempts.map((attempt) => seat.choices(attempt)));
  for (const [nth, choices] of answers.entries()) {
    if (choices && staging.readingsFor(slot, choices).length)
      return stage(seat, staging, slot, attempts[nth]!, choices);
  }

  const [first] = answers;
  const needed = staging.slots[slot];
  const severalMelds = first?.plays.find(({ target }) => target === null);
  if (severalMelds) {
    seat.hand.stage(slot, null);
    staging.fillEmpty(severalMelds.outcome);
  } else if (first?.readings.length && needed) {
    seat.explain(t('not_this_slot', { slot: slotName(needed.kind, needed.length) }));
  } else if (first?.no_meld) {
    seat.explain(refusalWords(first.no_meld));
  }
}
