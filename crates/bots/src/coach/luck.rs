//! How kind the cards were to each seat.

use rand::prelude::*;
use rummy_engine::{Card, Observation};
use rummy_protocol::Luck;

use crate::{Dice, families::Family};

const DEALS: usize = 400;

/// The luck of a hand just dealt, beside others that could have been.
pub(super) fn of_deal<F: Family>(seen: &Observation, dice: &mut Dice) -> Luck {
    let (hand, rate) = (seen.position.hand(), F::rate_deals(seen));
    let mut pack = seen.position.rules().pack(seen.view.seats.len());
    let dealt = rate(hand);
    // A deal that is just as good counts as half a worse one.
    let mut halves_worse = 0;
    for _ in 0..DEALS {
        let other = rate(pack.partial_shuffle(dice, hand.len()).0);
        halves_worse += usize::from(other > dealt) + usize::from(other >= dealt);
    }
    Luck {
        deal_percentile: (50 * halves_worse / DEALS) as u32,
        draws: 0,
        helpful_draws: 0,
        expected_helpful_draws: 0.0,
    }
}

/// Counts a card from the stock, for a seat that saw this just before.
pub(super) fn add_draw<F: Family>(luck: &mut Luck, seen: &Observation, card: Card) {
    let (helps, chance) = F::rate_draw(seen, card);
    luck.draws += 1;
    luck.helpful_draws += usize::from(helps);
    luck.expected_helpful_draws += chance;
}
