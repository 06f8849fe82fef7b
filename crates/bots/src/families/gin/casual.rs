//! A beginner. It counts no cards and watches nobody. Now and then it overlooks a discard that would meld, or takes
//! one that only makes a pair. It clings to pairs however high, and knocks as soon as it can.

use rand::prelude::*;
use rummy_engine::{
    Phase, Pile,
    solver::{
        bits::{self, bit, each},
        deadwood,
    },
};

use super::{
    Plan,
    cards::{least_deadwood, with_partners},
    knowledge::Knowledge,
    steady::best_knock,
};
use crate::Dice;

const OVERLOOKS: f64 = 0.2;
const TAKES_FOR_A_PAIR: f64 = 0.15;

pub(super) fn choose(known: &Knowledge, dice: &mut Dice) -> Plan {
    match known.seen.view.phase {
        Phase::Play => match best_knock(known, known.hand, known.barred) {
            Some((knock, _)) => knock,
            None => Plan::Discard(bits::card(discard(known, dice))),
        },
        _ if known.on_offer().is_some_and(|card| takes(known, bit(card), dice)) => Plan::Draw(Pile::Discard),
        phase => Plan::leave_discard(phase),
    }
}

fn takes(known: &Knowledge, card: u64, dice: &mut Dice) -> bool {
    let (before, after) = (deadwood::split(known.hand), deadwood::split(known.hand | card));
    if after.deadwood & card == 0 && after.points <= before.points {
        !dice.random_bool(OVERLOOKS)
    } else {
        with_partners(after.deadwood) & card != 0 && dice.random_bool(TAKES_FOR_A_PAIR)
    }
}

/// A card in no meld, most often a high one that goes with nothing.
fn discard(known: &Knowledge, dice: &mut Dice) -> u64 {
    let loose = deadwood::split(known.hand).deadwood;
    let eagerness = |&card: &u64| {
        let is_alone = with_partners(loose) & card == 0;
        deadwood::points(card) + 6 * u32::from(is_alone) + dice.random_range(0..6)
    };
    let chosen = each(loose & !known.barred).max_by_key(eagerness);
    chosen.unwrap_or_else(|| least_deadwood(known.hand, known.barred).0)
}
