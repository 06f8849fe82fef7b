//! Holds melds back longer than `steady` does, and settles each other doubtful draw, buy and discard by a search.

use rummy_engine::{Action, Phase, Pile};

use crate::{
    Dice, holding,
    knowledge::Knowledge,
    model::{Goal, bit, neighbours, same_rank},
    plays::{fullest_turn, is_time_to_shed, next_play},
    search::{Choice, try_out},
    steady,
};

/// The turns that one decision may play out.
const TURNS: usize = 350_000;
const DISCARDS: usize = 9;
/// The coach keeps to discards that it can explain: so many, within so many turns of the favourite.
const PLAIN_DISCARDS: usize = 5;
const MARGIN: f32 = 1.0;

pub(crate) fn choose(mut known: Knowledge, dice: &mut Dice, keep_thinking: &dyn Fn() -> bool) -> Action {
    if let Some(action) = holding::choose(&known) {
        return action;
    }
    // Where only going out wins, a hidden hand wins more often, and more often takes the penalty for having no meld.
    known.conceals = known.is_only_hand() && !is_time_to_shed(&known);
    let known = &known;
    let lays = || !known.conceals || fullest_turn(&known.seen.position, 0.0).left.is_empty();
    let play = (known.seen.view.phase == Phase::Play && lays()).then(|| next_play(known)).flatten();
    play.unwrap_or_else(|| {
        let choices = longlist(known);
        let best = try_out(known, &choices, TURNS, dice, keep_thinking).best();
        choices[best].action().expect("the expert lists single actions")
    })
}

/// The shortlist, and then choices that only a search would find a use for.
fn longlist(known: &Knowledge) -> Vec<Choice> {
    if known.seen.view.phase == Phase::Play {
        let discards = steady::discards(known).into_iter().take(DISCARDS);
        return discards.map(|discard| Choice::Discard(discard.card)).collect();
    }
    match shortlist(known)[..] {
        [Choice::Draw(Pile::Stock)] if matches!(known.goal(), Goal::Contract(_)) => {
            vec![Choice::Draw(Pile::Stock), Choice::Draw(Pile::Discard)]
        }
        ref choices => choices.to_vec(),
    }
}

/// The plain choices, best guess first. In the phase `play` they are discards.
pub(crate) fn shortlist(known: &Knowledge) -> Vec<Choice> {
    let card = known.seen.view.discard;
    let (yes, no, is_wanted) = match known.seen.view.phase {
        Phase::Play => {
            let discards = steady::discards(known);
            let is_close = |discard: &&steady::Discard| discard.cost() <= discards[0].cost() + MARGIN;
            return discards
                .iter()
                .filter(is_close)
                .take(PLAIN_DISCARDS)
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
