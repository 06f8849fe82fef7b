import { RANKS, SUITS } from '../cards/card';
import type { GameRecord } from '../generated/protocol';
import { Piles } from './piles';
import { firstDealer, hash, shuffle } from './shuffle';
import { spell, type Fault, type Pledge, type Sighting } from './witness';

/** A pack of whole decks with about as many cards as `size`. */
function wholePack(size: number, jokers: number): string[] {
  const deck = [
    ...RANKS.flatMap((rank) => SUITS.map((suit) => rank + suit)),
    ...Array<string>(jokers).fill('JK'),
  ];
  return Array.from({ length: Math.round(size / deck.length) }, () => deck).flat();
}

function agrees(piles: Piles, { stock, discard, hands }: Sighting): boolean {
  return (
    stock === piles.stock.length &&
    discard === (piles.discards.at(-1) ?? null) &&
    hands.every((hand, seat) => hand === null || hand === spell(piles.hands[seat] ?? []))
  );
}

/**
 * Deals one finished hand again from its secret, and compares that with the record and with what
 * this browser saw. `null` means that all agrees.
 */
export function checkHand(record: GameRecord, hand: number, pledge: Pledge, seen: Sighting[]): Fault | null {
  try {
    return redeal(record, hand, pledge, seen);
  } catch {
    // A record that cannot be followed does not account for the cards.
    return 'cards';
  }
}

function redeal(record: GameRecord, hand: number, pledge: Pledge, seen: Sighting[]): Fault | null {
  const { rules, steps, fairness } = record;
  const { commitment, entropy } = pledge;
  if (fairness?.commitment !== commitment || fairness.entropy.join() !== entropy.join()) return 'pledge';

  const chain = [commitment, ...fairness.secrets.slice(0, hand)];
  const secret = chain[hand];
  if (!secret || chain.slice(1).some((link, index) => hash(link) !== chain[index])) return 'secret';
  if (record.dealer !== firstDealer(chain[1]!, entropy)) return 'shuffle';

  // Only a deal shuffles the whole pack.
  const packSize = steps[0] && 'shuffle' in steps[0] ? steps[0].shuffle.length : 0;
  const deals = steps.flatMap((step, index) =>
    'shuffle' in step && step.shuffle.length === packSize ? index : [],
  );
  const [first, end = steps.length] = deals.slice(hand - 1);
  if (first === undefined || seen.some(({ step }) => step <= first || step > end)) return 'cards';

  const seats = entropy.length;
  const dealer = record.dealer + hand - 1;
  const leader = (dealer + (rules.direction === 'counterclockwise' ? seats - 1 : 1)) % seats;
  // Hand sizes differ only where all move on together, one contract a hand.
  const contract = rules.progress === 'together' ? (record.start?.contracts?.[0] ?? 1) + hand - 2 : 0;
  const handSize = rules.contracts?.[contract]?.hand_size ?? 13;

  let piles: Piles | undefined;
  let shuffles = 0;
  for (let index = first; index < end; index++) {
    const step = steps[index]!;
    if ('shuffle' in step) {
      const cards = piles?.underTopDiscard ?? wholePack(packSize, rules.jokers_per_deck ?? 0);
      const order = shuffle(cards, secret, entropy, shuffles++);
      if (order.join() !== step.shuffle.join()) return 'shuffle';
      piles?.restock(order);
      piles ??= new Piles(order, seats, handSize, leader);
    } else {
      piles!.move(step.seat, step.action, steps[index + 1]);
    }
    if (seen.some((sighting) => sighting.step === index + 1 && !agrees(piles!, sighting))) return 'cards';
  }
  return null;
}
