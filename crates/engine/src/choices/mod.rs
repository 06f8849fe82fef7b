//! What a selection of cards can do. This module proposes plays, and [`Position::after`] judges them.

mod layout;
mod new_melds;
mod on_table;
mod partition;
#[cfg(test)]
mod tests;
mod why;

use partition::Budget;
use serde::Serialize;

use crate::{Action, Card, Meld, MeldView, Position, Refusal};

/// The most readings, and the most plays on one target. Only a selection rich in wilds has more.
const MAX_WAYS: usize = 24;
/// The most plays in all, except that each target always keeps its first two.
const MAX_PLAYS: usize = 48;

/// Every way to play a selection of cards, so that a client needs no rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Choices {
    /// Each way to read the whole selection as one meld, whether or not it may be laid alone.
    pub readings: Vec<Reading>,
    /// Each legal play of exactly these cards, as if it were the seat's turn and it had drawn. Never a discard.
    pub plays: Vec<Play>,
    /// Why `plays` lays no new meld, if it lays none.
    pub no_meld: Option<Refusal>,
    /// For each meld on the table, why `plays` has nothing for it, or `null` where it has.
    pub misfits: Vec<Option<Refusal>>,
}

/// A selection read as one meld.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Reading {
    pub meld: MeldView,
    /// The slots of the seat's contract (its sets, then its runs) that this meld would fill.
    pub slots: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Play {
    /// The meld on the table that is laid off on or swapped from; `null` for new melds.
    pub target: Option<usize>,
    /// To be sent in order. There are two only where cards go on both ends of a run.
    pub actions: Vec<Action>,
    /// The melds that the play changes or lays, as they would then be, the target first.
    pub outcome: Vec<MeldView>,
}

impl Position {
    /// Every way to play exactly these cards, given in any order.
    ///
    /// Plays that differ only in the order of a set, or in which 2 goes where, count as one. New melds come
    /// first, the fewest melds leading, and then each meld on the table in turn. Work and answer are bounded:
    /// where there are more than a few dozen ways, the rarer placings of wilds are left out.
    pub fn choices(&self, cards: &[Card]) -> Result<Choices, Refusal> {
        if cards.is_empty() {
            return Err(Refusal::NoCards);
        }
        self.clone().give_up(cards)?;
        let cards = layout::arranged(&self.rules, cards);
        let budget = &mut Budget::new(self.is_down());

        let readings = new_melds::readings(self, &cards);
        let mut targets = vec![new_melds::plays(self, &cards, budget)];
        targets.extend((0..self.melds.len()).map(|index| on_table::plays(self, index, &cards, budget)));

        let kept = |each: usize| targets.iter().flatten().map(|plays| plays.len().min(each)).sum::<usize>();
        let each = (2..=MAX_WAYS).rev().find(|&each| kept(each) <= MAX_PLAYS).unwrap_or(2);
        let mut refusals = targets.iter().map(|target| target.as_ref().err().cloned());
        Ok(Choices {
            readings: readings.iter().take(MAX_WAYS).map(|meld| self.reading(meld)).collect(),
            plays: targets.iter().flatten().flat_map(|plays| plays.iter().take(each).cloned()).collect(),
            no_meld: refusals.next().flatten(),
            misfits: refusals.collect(),
        })
    }

    fn reading(&self, meld: &Meld) -> Reading {
        let slots = self.contract().into_iter().flat_map(|contract| contract.slots()).enumerate();
        let filled = slots.filter(|(_, slot)| slot.is_filled_by(meld, self.rules.meld_length));
        Reading { meld: meld.view(&self.rules), slots: filled.map(|(index, _)| index).collect() }
    }
}

/// The plays tried on one target: those that were legal, and the best reason why one was not.
struct Trials<'a> {
    position: &'a Position,
    target: Option<usize>,
    plays: Vec<Play>,
    /// The [`layout::likeness`] of the table after each play.
    seen: Vec<Vec<layout::Likeness>>,
    refusal: Option<Refusal>,
}

impl<'a> Trials<'a> {
    fn new(position: &'a Position, target: Option<usize>) -> Trials<'a> {
        Trials { position, target, plays: Vec::new(), seen: Vec::new(), refusal: None }
    }

    fn is_full(&self) -> bool {
        self.plays.len() >= MAX_WAYS
    }

    /// Whether the actions are legal. If so they are kept, unless a like play is there already.
    fn attempt(&mut self, actions: Vec<Action>) -> bool {
        let before = self.position;
        let Some((first, rest)) = actions.split_first() else { return false };
        let after = match before
            .after(first)
            .and_then(|now| rest.iter().try_fold(now, |now, next| now.after(next)))
        {
            Ok(after) => after,
            Err(refusal) => {
                self.refuse(refusal);
                return false;
            }
        };
        let mut changed: Vec<usize> = (0..after.melds.len())
            .filter(|&index| before.melds.get(index) != after.melds.get(index))
            .collect();
        changed.sort_by_key(|&index| Some(index) != self.target);
        let likeness = |&index: &usize| {
            layout::likeness(&after.rules, index.min(before.melds.len()), &after.melds[index])
        };
        let mut likeness: Vec<_> = changed.iter().map(likeness).collect();
        likeness.sort();
        if !self.is_full() && !self.seen.contains(&likeness) {
            self.seen.push(likeness);
            let outcome = changed.iter().map(|&index| after.melds[index].view(&after.rules)).collect();
            self.plays.push(Play { target: self.target, actions, outcome });
        }
        true
    }

    fn refuse(&mut self, refusal: Refusal) {
        if self.refusal.as_ref().is_none_or(|best| why::nearness(&refusal) > why::nearness(best)) {
            self.refusal = Some(refusal);
        }
    }
}
