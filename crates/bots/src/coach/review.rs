//! Judges a finished hand. Each decision is weighed from the seat's observation at the time, and nothing else.

use rand::SeedableRng;
use rummy_engine::{Action, Event, Observation, Phase, Pile, Record, Seat, Step, solver};
use rummy_protocol::{Hint, Luck, Moment, Review};

use super::{
    hint::{explain, explain_turn, hint},
    luck,
};
use crate::{
    Dice, expert,
    knowledge::Knowledge,
    plays::fullest_turn,
    search::{Choice, measure, try_out},
};

const MOMENTS: usize = 3;
/// In a longer hand, only the last so many are judged.
const MOST_DECISIONS: usize = 60;
/// The turns played out to find suspects among all decisions, and then to confirm each of the likeliest.
const TURNS_TO_SUSPECT: usize = 1_200_000;
const MOST_TURNS_A_CASE: usize = 60_000;
const TURNS_TO_CONFIRM: usize = 150_000;

#[derive(Clone)]
struct Decision {
    step: usize,
    seen: Observation,
    played: Action,
}

/// A draw, buy, pass or discard. A discard comes with the first decision after its turn's draw.
struct Case {
    decision: Decision,
    turn_start: Option<Decision>,
}

/// A seat's costliest decisions in a hand, and everyone's luck. `None` unless the record has that seat and all of
/// that hand.
pub fn review(record: &Record, hand_number: u32, seat: Seat) -> Option<Review> {
    let dice = &mut Dice::seed_from_u64(hand_number.into());
    let (cases, luck) = replay(record, hand_number, seat, dice)?;
    let cases = &cases[cases.len().saturating_sub(MOST_DECISIONS)..];
    let turns = (TURNS_TO_SUSPECT / cases.len().max(1)).min(MOST_TURNS_A_CASE);
    let mut suspects: Vec<_> =
        cases.iter().filter_map(|case| Some((case, suspect(case, turns, dice)?))).collect();
    suspects.sort_by(|(_, a), (_, b)| b.cost.total_cmp(&a.cost));

    let confirmed =
        suspects.iter().take(2 * MOMENTS).filter_map(|(case, suspicion)| confirm(case, suspicion, dice));
    let mut moments: Vec<Moment> = confirmed.take(MOMENTS).collect();
    moments.sort_by_key(|moment| moment.step);
    Some(Review { moments, luck })
}

fn replay(record: &Record, hand_number: u32, seat: Seat, dice: &mut Dice) -> Option<(Vec<Case>, Vec<Luck>)> {
    let mut game = record.new_game();
    let (mut cases, mut luck, mut turn_start) = (Vec::new(), Vec::new(), None);
    for (index, step) in record.steps.iter().enumerate() {
        let before = (!luck.is_empty()).then(|| game.clone());
        game.apply(step).ok()?;
        let Some(before) = before else {
            if game.hand_number() == hand_number {
                game.observe(seat)?;
                luck = (0..game.seats())
                    .flat_map(|seat| game.observe(seat))
                    .map(|seen| luck::of_deal(&seen, dice))
                    .collect();
            }
            continue;
        };
        for event in game.open_events_since(index) {
            if let Event::Drew { seat, from: Pile::Stock, card: Some(card) } = event {
                luck::add_draw(&mut luck[seat], &before.observe(seat)?, card);
            }
        }
        // What the clock or a stand-in did is not the player's to answer for.
        match step {
            Step::Move { seat: mover, action, by: None } if *mover == seat => {
                let decision = Decision { step: index, seen: before.observe(seat)?, played: action.clone() };
                if before.phase() == Phase::Play && turn_start.is_none() {
                    turn_start = Some(decision.clone());
                }
                if choice(action).is_some()
                    && game.public_view().result.is_none_or(|result| result.out != Some(seat))
                {
                    cases.push(Case { decision, turn_start: turn_start.take() });
                }
            }
            _ => turn_start = None,
        }
        if game.turn().is_none() {
            return Some((cases, luck));
        }
    }
    None
}

fn choice(action: &Action) -> Option<Choice> {
    match *action {
        Action::Draw { from } => Some(Choice::Draw(from)),
        Action::Buy {} => Some(Choice::Buy),
        Action::Pass {} => Some(Choice::Pass),
        Action::Discard { card } => Some(Choice::Discard(card)),
        _ => None,
    }
}

struct Suspicion {
    /// What was played, and what looks better.
    choices: [Choice; 2],
    cost: f32,
}

fn suspect(case: &Case, turns: usize, dice: &mut Dice) -> Option<Suspicion> {
    let known = Knowledge::new(&case.decision.seen);
    let (position, played) = (&known.seen.position, choice(&case.decision.played)?);
    let others = match &case.turn_start {
        Some(start) if solver::best_turn(&start.seen.position).left.is_empty() => vec![Choice::GoOut],
        // Holding melds back is sound in Classic, and keeping a wild may be anywhere.
        Some(_) if !known.model.is_classic && !fullest_turn(position, 0.0).plays.is_empty() => {
            vec![Choice::PlayOn]
        }
        _ => expert::shortlist(&known),
    };
    let choices: Vec<Choice> =
        [played].into_iter().chain(others.into_iter().filter(|&other| other != played)).collect();
    let trials = try_out(&known, &choices, turns, dice, &|| true);
    let best = trials.best();
    (best != 0).then(|| Suspicion { choices: [played, choices[best]], cost: trials.lead(best, 0).points })
}

/// Weighs the two choices again on fresh deals, since the one that looked best among many was partly lucky.
fn confirm(case: &Case, suspicion: &Suspicion, dice: &mut Dice) -> Option<Moment> {
    let known = Knowledge::new(&case.decision.seen);
    let lead = measure(&known, suspicion.choices, TURNS_TO_CONFIRM, dice);
    if lead.beyond_doubt() < 0.0 {
        return None;
    }
    let (decision, better): (&Decision, Hint) = match suspicion.choices[1] {
        Choice::GoOut => {
            let start = case.turn_start.as_ref()?;
            let plan = solver::best_turn(&start.seen.position);
            // Where the turn began well, the fault lies at its discard if it could still have gone out there.
            let rest = solver::best_turn(&known.seen.position);
            if rest.left.is_empty() {
                (&case.decision, explain_turn(&known, rest)?)
            } else {
                (start, explain_turn(&Knowledge::new(&start.seen), plan)?)
            }
        }
        Choice::PlayOn => (&case.decision, explain_turn(&known, fullest_turn(&known.seen.position, 0.0))?),
        _ if hint(known.seen).action == case.decision.played => return None,
        choice => (&case.decision, explain(&known, choice.action()?)),
    };
    (better.action != decision.played).then(|| Moment {
        step: decision.step,
        turn: known.players[known.seat].turns + 1,
        hand: decision.seen.position.hand().to_vec(),
        played: decision.played.clone(),
        better,
        cost: lead.points,
    })
}
