//! Plays as `steady` does, but settles each draw, buy and discard that is open to doubt by a search.

use rummy_engine::{Action, Phase, Pile};

use crate::{
    Dice,
    knowledge::Knowledge,
    model::{Goal, bit, neighbours, same_rank},
    plays::next_play,
    search::{Choice, try_out},
    steady,
};

/// The turns that one decision may play out. A Classic hand has few decisions, and each weighs more.
pub(crate) const TURNS: usize = 60_000;
const CLASSIC_TURNS: usize = 200_000;
/// The discards that are searched: so many, within so many turns of the favourite.
const DISCARDS: usize = 4;
const CLASSIC_DISCARDS: usize = 6;
const MARGIN: f32 = 1.0;

pub(crate) fn choose(known: &Knowledge, dice: &mut Dice, keep_thinking: &dyn Fn() -> bool) -> Action {
    let play = (known.seen.view.phase == Phase::Play).then(|| next_play(known)).flatten();
    let turns = if known.model.is_classic { CLASSIC_TURNS } else { TURNS };
    play.unwrap_or_else(|| decide(known, turns, dice, keep_thinking))
}

/// The choices worth a search, best guess first. In the phase `play` they are discards.
pub(crate) fn shortlist(known: &Knowledge) -> Vec<Choice> {
    let card = known.seen.view.discard;
    let (yes, no, is_wanted) = match known.seen.view.phase {
        Phase::Play => {
            let discards = steady::discards(known);
            let is_close = |discard: &&steady::Discard| discard.cost() <= discards[0].cost() + MARGIN;
            return discards
                .iter()
                .filter(is_close)
                .take(if known.model.is_classic { CLASSIC_DISCARDS } else { DISCARDS })
                .map(|discard| Choice::Discard(discard.card))
                .collect();
        }
        Phase::Buy => (Choice::Buy, Choice::Pass, steady::wants_to_buy(known)),
        _ if card.is_some_and(|card| steady::goes_out_with(known, card)) => {
            return vec![Choice::Draw(Pile::Discard)];
        }
        _ => (Choice::Draw(Pile::Discard), Choice::Draw(Pile::Stock), steady::wants_discard(known)),
    };
    let (model, goal, card) = (&known.model, known.goal(), card.map_or(0, bit));
    let reading = model.read(&known.hand, &goal, &known.board);
    let (spare, (set, run)) = (reading.spare.any(), model.longest(&goal));
    let near = reading.hopes
        | reading.board.takes()
        | if set > 0 { same_rank(spare) } else { 0 }
        | if run > 0 { neighbours(spare, 1) } else { 0 };
    let must_buy = matches!(goal, Goal::Contract(slots) if known.hand.size < slots.cards());
    match is_wanted {
        true if card & model.wild != 0 || must_buy => vec![yes],
        true => vec![yes, no],
        false if card & near != 0 && set + run > 0 => vec![no, yes],
        false => vec![no],
    }
}

pub(crate) fn decide(
    known: &Knowledge,
    turns: usize,
    dice: &mut Dice,
    keep_thinking: &dyn Fn() -> bool,
) -> Action {
    let choices = shortlist(known);
    let best = try_out(known, &choices, turns, dice, keep_thinking).best();
    choices[best].action().expect("a shortlist has single actions")
}
