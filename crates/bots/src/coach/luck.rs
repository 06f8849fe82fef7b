//! How kind the cards were to each seat.

use rand::prelude::*;
use rummy_engine::{Card, Observation};
use rummy_protocol::Luck;

use crate::{
    Dice,
    knowledge::Knowledge,
    model::{Hand, bit},
    steady,
};

const DEALS: usize = 400;

/// The luck of a hand just dealt, beside others that could have been.
pub(super) fn of_deal(seen: &Observation, dice: &mut Dice) -> Luck {
    let mut known = Knowledge::new(seen);
    let mut pack = seen.position.rules().pack(known.players.len());
    // Every deal is weighed against the whole pack, so that none is judged by what this one took from it.
    known.unseen = [0; Card::KINDS];
    pack.iter().for_each(|card| known.unseen[card.index()] += 1);
    let turns = |hand: &Hand| steady::outlook(&known, hand).turns;
    let dealt = turns(&known.hand);
    let mut halves_worse = 0;
    for _ in 0..DEALS {
        let other = turns(&known.model.hand(pack.partial_shuffle(dice, known.hand.size.into()).0));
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
pub(super) fn add_draw(luck: &mut Luck, seen: &Observation, card: Card) {
    let known = Knowledge::new(seen);
    let (model, goal) = (&known.model, known.goal());
    let outlook = steady::outlook(&known, &known.hand);
    let need = model.read(&known.hand, &goal, &known.board).need;
    luck.draws += 1;
    luck.helpful_draws += usize::from(model.gain(&known.hand, &goal, &known.board, need, bit(card)) > 0);
    luck.expected_helpful_draws += outlook.outs as f32 / outlook.unseen.max(1) as f32;
}
