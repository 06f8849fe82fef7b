//! The heuristic player. The expert searches among its favourites, and the coach explains in its terms.

mod discard;

pub(crate) use discard::{Discard, discards, outlook};
use rummy_engine::{Action, Card, Phase, Pile, solver};

use crate::{
    knowledge::Knowledge,
    model::{Goal, bit},
    plays::{fullest_turn, next_play},
};

/// A hand with this many cards beyond its contract buys no more.
const MOST_SPARE_CARDS: i32 = 9;

pub(crate) fn choose(known: &Knowledge) -> Action {
    match known.seen.view.phase {
        Phase::Buy if wants_to_buy(known) => Action::Buy {},
        Phase::Buy => Action::Pass {},
        Phase::Play => next_play(known).unwrap_or_else(|| Action::Discard { card: discards(known)[0].card }),
        _ if wants_discard(known) => Action::Draw { from: Pile::Discard },
        _ => Action::Draw { from: Pile::Stock },
    }
}

/// By how many cards a card would bring the goal nearer.
pub(crate) fn gain(known: &Knowledge, card: Card) -> usize {
    let position = &known.seen.position;
    let (rules, hand) = (position.rules(), position.hand());
    if let Some(contract) = position.contract().filter(|_| !position.is_down()) {
        let lacking = |hand: &[Card]| solver::lacking(rules, contract, hand);
        return lacking(hand).saturating_sub(lacking(&[hand, &[card]].concat()));
    }
    let need = known.model.read(&known.hand, &Goal::Out, &known.board).need;
    let gain = known.model.gain(&known.hand, &Goal::Out, &known.board, need, bit(card)).into();
    if known.model.may_meld && (!position.is_down() || !rules.is_wild(card)) {
        return gain;
    }
    // The model knows too little of where wilds may go to be sure that it would not be thrown back.
    let left = |position| solver::best_turn_by(position, &|_| 1).left.len();
    (left(position) + 1).saturating_sub(left(&position.after_drawing(card, Pile::Discard)))
}

pub(crate) fn goes_out_with(known: &Knowledge, card: Card) -> bool {
    fullest_turn(&known.seen.position.after_drawing(card, Pile::Discard), 0.0).left.is_empty()
}

pub(crate) fn wants_discard(known: &Knowledge) -> bool {
    let position = &known.seen.position;
    known.seen.view.discard.is_some_and(|card| {
        let has_no_wild_to_spare = !position.is_down() && known.hand.wilds() < 3;
        (position.rules().is_wild(card) && has_no_wild_to_spare)
            || gain(known, card) > 0
            || goes_out_with(known, card)
    })
}

pub(crate) fn wants_to_buy(known: &Knowledge) -> bool {
    let (Some(card), Goal::Contract(slots)) = (known.seen.view.discard, known.goal()) else { return false };
    let need = known.model.read(&known.hand, &known.goal(), &known.board).need;
    // The cards that the hand holds beyond the contract's. Below zero, it cannot go down without buying.
    let room = i32::from(known.hand.size) + i32::from(!known.model.needs_discard) - i32::from(slots.cards());
    let is_too_late = known.hazard() > 0.25 && need > 2;
    (room < 0 && need <= 3) || (gain(known, card) > 0 && !is_too_late && room < MOST_SPARE_CARDS)
}
