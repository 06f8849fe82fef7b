//! The expert does not always knock when it can. After the first turns, playing on wins more by gin and by undercuts
//! than it loses, against an opponent who knocks at once.

use rummy_engine::solver::{bits::bit, deadwood};

use super::{Plan, knowledge::Knowledge, steady};

/// It plays on while the stock has from so few cards to so many, with at most so many cards in no meld.
const FEWEST_IN_STOCK: usize = 4;
const MOST_IN_STOCK: usize = 27;
const MOST_LOOSE_CARDS: u32 = 4;

/// Whether a seat that could knock with this deadwood does better to wait.
pub(super) fn plays_on(loose: u64, stock: usize) -> bool {
    (1..=MOST_LOOSE_CARDS).contains(&loose.count_ones()) && (FEWEST_IN_STOCK..=MOST_IN_STOCK).contains(&stock)
}

/// Those of `steady`, with the knock last where playing on looks better.
pub(super) fn plans(known: &Knowledge) -> Vec<Plan> {
    let mut plans = steady::plans(known);
    if let Plan::Knock(Some(card)) = plans[0]
        && plays_on(deadwood::split(known.hand ^ bit(card)).deadwood, known.seen.view.stock)
    {
        plans.rotate_left(1);
    }
    plans
}
