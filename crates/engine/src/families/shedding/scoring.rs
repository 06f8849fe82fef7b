//! What a hand costs, who moves on, and who wins.

use std::cmp::Reverse;

use super::Shedding;
use crate::{Card, Length, NoMeldPenalty, Progress, Rules, ScoreCode, ScoreLine, Seat, parts::Totals};

/// The penalty for laying no meld, in a game that has it.
const NO_MELD_POINTS: i32 = 100;

/// Adds the lines of a seat that did not go out.
pub(super) fn add_cost(rules: &Rules, seat: Seat, hand: &[Card], is_down: bool, lines: &mut Vec<ScoreLine>) {
    let penalty = rules.shedding().no_meld_penalty.filter(|_| !is_down);
    if penalty != Some(NoMeldPenalty::Replaces) {
        let points = hand.iter().map(|&card| rules.value(card) as i32).sum();
        lines.push(ScoreLine { seat, code: ScoreCode::CardsLeft, count: hand.len() as u16, points });
    }
    if penalty.is_some() {
        lines.push(ScoreLine::new(seat, ScoreCode::NoMeld, NO_MELD_POINTS));
    }
}

impl Shedding {
    /// Moves seats on to their next contracts, after the last hand on the sheet.
    pub(super) fn move_on(&self, totals: &mut Totals) {
        let Some(hand) = totals.sheet.last() else { return };
        for (total, &is_down) in totals.seats.iter_mut().zip(&hand.down) {
            if is_down || self.progress == Progress::Together {
                total.contract = total.contract.map(|number| number + 1);
            }
        }
    }

    pub(super) fn was_last_hand(&self, totals: &Totals) -> bool {
        if self.has_contracts() {
            return totals.seats.iter().any(|total| total.contract > Some(self.contracts.len() as u8));
        }
        match self.length {
            Length::OneHand => true,
            Length::Hands(hands) => totals.hands_played() >= hands,
            Length::Points(points) => totals.seats.iter().any(|total| total.score >= points as i32),
        }
    }

    /// By the furthest contract and then the lowest score, except that going out wins a game of one hand.
    pub(super) fn places(&self, totals: &Totals) -> Vec<usize> {
        let is_one_hand = !self.has_contracts() && matches!(self.length, Length::OneHand | Length::Hands(1));
        let winner = totals.sheet.last().and_then(|hand| hand.out).filter(|_| is_one_hand);
        totals.places_by(|seat| {
            let total = totals.seats[seat];
            (Some(seat) != winner, Reverse(total.contract), total.score)
        })
    }
}
