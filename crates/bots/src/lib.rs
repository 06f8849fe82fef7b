//! Players and a coach that see only what one seat may know: an [`Observation`]. docs/bots.md is the manual.

pub mod arena;
mod casual;
mod coach;
mod expert;
mod holding;
mod knowledge;
mod model;
mod plays;
mod search;
mod steady;

pub use coach::{advise, hint, review};
use rand::SeedableRng;
use rummy_engine::{Action, Card, Observation, Phase, Pile};
use rummy_protocol::Level;

use crate::{knowledge::Knowledge, model::bit};

/// Named, so that a seed plays the same on every machine.
type Dice = rand::rngs::Xoshiro256PlusPlus;

/// The next action of a waiting seat. It is legal, and a run of them ends the turn, whoever began it.
///
/// The same seed gives the same action as long as `keep_thinking` stays true. The expert asks it about once a
/// millisecond, and on `false` goes by what it has found so far.
pub fn choose(level: Level, seen: &Observation, seed: u64, keep_thinking: &dyn Fn() -> bool) -> Action {
    let (known, dice) = (Knowledge::new(seen), &mut Dice::seed_from_u64(seed));
    match level {
        Level::Casual => casual::choose(&known, dice),
        Level::Steady => steady::choose(&known),
        Level::Expert => expert::choose(known, dice, keep_thinking),
    }
}

/// What the turn clock does for a waiting seat: it draws from the stock, passes, or discards a card that is of
/// little use to the hand.
pub fn on_timeout(seen: &Observation) -> Action {
    match seen.view.phase {
        Phase::Buy => Action::Pass {},
        Phase::Play => {
            let (position, known) = (&seen.position, Knowledge::new(seen));
            let (model, goal) = (&known.model, known.goal());
            let spare =
                model.least_useful(&known.hand, &goal, &model.read(&known.hand, &goal, &known.board), 0);
            let legal = position.hand().iter().copied().filter(|&card| position.check_discard(card).is_ok());
            let card = legal.min_by_key(|&card| (position.rules().is_wild(card), bit(card) != spare));
            Action::Discard { card: card.unwrap_or(Card::JOKER) }
        }
        _ => Action::Draw { from: Pile::Stock },
    }
}

/// The hand less one copy of each of these cards that it holds.
fn without(hand: &[Card], cards: &[Card]) -> Vec<Card> {
    let mut hand = hand.to_vec();
    for card in cards {
        hand.iter().position(|held| held == card).map(|index| hand.remove(index));
    }
    hand
}
