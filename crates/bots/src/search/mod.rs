//! Weighs choices by dealing the unseen cards many ways, and playing each deal out after each choice.

mod sample;
mod stakes;
mod world;

use rummy_engine::{Action, Card, Pile, Seat};

use self::{sample::Sampler, stakes::Stakes};
use crate::{Dice, knowledge::Knowledge};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Choice {
    Draw(Pile),
    Buy,
    Pass,
    Discard(Card),
    /// Laying what can be laid, and then discarding.
    PlayOn,
    GoOut,
}

impl Choice {
    /// `None` for a choice of several actions.
    pub(crate) fn action(self) -> Option<Action> {
        match self {
            Choice::Draw(from) => Some(Action::Draw { from }),
            Choice::Buy => Some(Action::Buy {}),
            Choice::Pass => Some(Action::Pass {}),
            Choice::Discard(card) => Some(Action::Discard { card }),
            Choice::PlayOn | Choice::GoOut => None,
        }
    }
}

/// By how many points one choice beat another, on average over the same deals.
#[derive(Clone, Copy)]
pub(crate) struct Lead {
    pub(crate) points: f32,
    /// The standard error.
    pub(crate) error: f32,
}

impl Lead {
    /// By how much it passes the least that the coach acts on: so many points, and so many standard errors.
    pub(crate) fn beyond_doubt(self) -> f32 {
        const LEAST_POINTS: f32 = 3.0;
        const LEAST_ERRORS: f32 = 3.0;
        self.points - LEAST_POINTS.max(LEAST_ERRORS * self.error)
    }
}

/// The results of each choice, deal by deal. A choice that fell clearly behind has fewer.
pub(crate) struct Trials(Vec<Vec<f32>>);

impl Trials {
    pub(crate) fn lead(&self, choice: usize, over: usize) -> Lead {
        let (mut count, mut sum, mut squares) = (0.0f32, 0.0, 0.0);
        for (ours, theirs) in self.0[choice].iter().zip(&self.0[over]) {
            count += 1.0;
            sum += ours - theirs;
            squares += (ours - theirs).powi(2);
        }
        if count < 2.0 {
            return Lead { points: 0.0, error: f32::INFINITY };
        }
        let points = sum / count;
        Lead { points, error: ((squares / count - points * points).max(0.0) / (count - 1.0)).sqrt() }
    }

    /// The best of the choices that lasted. They are listed best guess first, and a later one must lead by more than
    /// chance would often give it.
    pub(crate) fn best(&self) -> usize {
        let most = self.0.iter().map(Vec::len).max().unwrap_or(0);
        let lasted = (0..self.0.len()).filter(|&choice| self.0[choice].len() == most);
        let better = |best, choice| {
            let lead = self.lead(choice, best);
            if lead.points > 0.5 * lead.error + 0.1 { choice } else { best }
        };
        lasted.reduce(better).unwrap_or(0)
    }
}

/// Tries the choices on the same deals until `turns` turns have been played in all, only one choice is left in the
/// running, or `keep_thinking` is false.
pub(crate) fn try_out(
    known: &Knowledge,
    choices: &[Choice],
    turns: usize,
    dice: &mut Dice,
    keep_thinking: &dyn Fn() -> bool,
) -> Trials {
    let mut search = Search::new(known, choices);
    let mut running: Vec<usize> = (0..choices.len()).collect();
    while running.len() > 1 && search.turns < turns && keep_thinking() {
        search.play_round(&running, dice);
        let trials = &search.trials;
        let best = trials.best();
        // A rare difference may not have shown yet, so a few deals without one prove nothing.
        let doubt = 100.0 / trials.0[best].len() as f32;
        running.retain(|&choice| {
            let lead = trials.lead(best, choice);
            choice == best || lead.points < 2.0 * lead.error + doubt
        });
    }
    search.trials
}

/// The lead of the second choice over the first, with no early stop to flatter it.
pub(crate) fn measure(known: &Knowledge, choices: [Choice; 2], turns: usize, dice: &mut Dice) -> Lead {
    let mut search = Search::new(known, &choices);
    while search.turns < turns {
        search.play_round(&[0, 1], dice);
    }
    search.trials.lead(1, 0)
}

struct Search<'a> {
    seat: Seat,
    choices: &'a [Choice],
    sampler: Sampler<'a>,
    stakes: Stakes,
    trials: Trials,
    /// The turns played so far, and the work of dealing counted in turns.
    turns: usize,
}

impl<'a> Search<'a> {
    fn new(known: &'a Knowledge, choices: &'a [Choice]) -> Search<'a> {
        let trials = Trials(vec![Vec::new(); choices.len()]);
        Search {
            seat: known.seat,
            choices,
            sampler: Sampler::new(known),
            stakes: Stakes::new(known),
            trials,
            turns: 0,
        }
    }

    fn play_round(&mut self, running: &[usize], dice: &mut Dice) {
        const DEALS_A_ROUND: usize = 40;
        for _ in 0..DEALS_A_ROUND {
            let dealt = self.sampler.deal(dice);
            self.turns += 8 * dealt.players.len();
            for &choice in running {
                let mut world = dealt.clone();
                let out = world.play_out(self.seat, self.choices[choice]);
                self.trials.0[choice].push(self.stakes.result(&world, out));
                self.turns += world.turns + 1;
            }
        }
    }
}
