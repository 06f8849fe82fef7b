//! What the stronger levels lay on the table, and when.

use rummy_engine::{
    Action, Card, Length, MeldKind, NewMeld, Position,
    solver::{self, Turn},
};

use crate::knowledge::Knowledge;

/// What a natural costs beside its points, so that the fewest cards are left first.
const CARD_COST: u32 = 1000;

/// The turn that leaves the fewest cards. It keeps the wilds that are worth their risk.
pub(crate) fn fullest_turn(position: &Position, hazard: f32) -> Turn {
    let rules = position.rules();
    solver::best_turn_by(position, &|card| match rules.value(card) {
        points if !rules.is_wild(card) => CARD_COST + points,
        points if points as f32 * hazard > 4.0 => points,
        _ => 0,
    })
}

/// The next meld, lay-off or swap, or `None` when it is time to discard.
///
/// Classic melds are worth more in the hand, where they can be rearranged and nobody lays off on them. So one is
/// laid against the penalty for having none, and the rest wait until they go out or the hand looks like ending.
pub(crate) fn next_play(known: &Knowledge) -> Option<Action> {
    let (position, hazard) = (&known.seen.position, known.hazard());
    let turn = fullest_turn(position, hazard);
    let patience = if position.rules().length() == Length::OneHand { 0.3 } else { 0.15 };
    if !known.model.is_classic || turn.left.is_empty() || hazard > patience {
        return turn.plays.into_iter().next();
    }
    let (melds, wilds) = first_melds(position, &turn)?;
    let is_due = hazard >= if wilds == 0 { 0.0 } else { 0.12 };
    (is_due && !position.is_down()).then_some(Action::Meld { melds })
}

/// The part of the turn's melds that goes down and gives least away, and the wilds in it.
fn first_melds(position: &Position, turn: &Turn) -> Option<(Vec<NewMeld>, usize)> {
    let melds = turn.plays.iter().find_map(|play| match play {
        Action::Meld { melds } => Some(melds),
        _ => None,
    })?;
    let part = |chosen: u32| -> Vec<NewMeld> {
        melds
            .iter()
            .enumerate()
            .filter(|(index, _)| chosen & 1 << index != 0)
            .map(|(_, meld)| meld.clone())
            .collect()
    };
    let wilds = |melds: &[NewMeld]| {
        melds.iter().flat_map(|meld| &meld.cards).filter(|&&card| card == Card::JOKER).count()
    };
    let open_ends = |meld: &NewMeld| if meld.kind == MeldKind::Set { 4 - meld.cards.len() } else { 3 };
    (1..1 << melds.len())
        .map(part)
        .filter(|melds| position.after(&Action::Meld { melds: melds.clone() }).is_ok())
        .min_by_key(|melds| (wilds(melds), melds.iter().map(open_ends).sum::<usize>(), melds.len()))
        .map(|melds| {
            let wilds = wilds(&melds);
            (melds, wilds)
        })
}
