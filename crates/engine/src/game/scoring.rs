use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Game, Player, Stage, Turn};
use crate::{Event, GameKind, Length, MAX_HANDS, NoMeldPenalty, Progress, Seat, position::Down};

/// What a Classic player who laid no meld scores.
const NO_MELD_POINTS: u32 = 100;

/// One line of the score sheet. Each list has an entry for every seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct HandScore {
    /// `null` if the hand was blocked.
    pub out: Option<Seat>,
    pub points: Vec<i32>,
    /// The totals after this hand.
    pub totals: Vec<i32>,
    /// The contracts played in this hand; `null`s in Classic.
    pub contracts: Vec<Option<usize>>,
    pub down: Vec<bool>,
}

impl Game {
    /// A line for each finished hand.
    pub fn sheet(&self) -> &[HandScore] {
        &self.sheet
    }

    pub(super) fn end_hand(&mut self, out: Option<Seat>) {
        let cost = |seat| if Some(seat) == out { 0 } else { self.cost(&self.players[seat]) };
        let points: Vec<i32> = (0..self.seats()).map(cost).collect();
        let contracts = self.players.iter().map(|player| player.contract).collect();
        let down: Vec<bool> = self.players.iter().map(|player| player.down != Down::No).collect();
        for (seat, player) in self.players.iter_mut().enumerate() {
            let moves_on = down[seat] || self.rules.progress == Progress::Together;
            player.score += points[seat];
            player.contract = player.contract.map(|number| number + usize::from(moves_on));
        }
        let totals = self.players.iter().map(|player| player.score).collect();
        self.sheet.push(HandScore { out, points, totals, contracts, down });

        self.turn = Turn::default();
        self.stage = Stage::HandOver;
        self.note(Event::HandEnded { out });
        if self.was_last_hand() {
            self.stage = Stage::GameOver;
            self.note(Event::GameEnded);
        }
    }

    fn cost(&self, player: &Player) -> i32 {
        let count: u32 = player.hand.iter().map(|&card| self.rules.value(card)).sum();
        let penalised = self.rules.game == GameKind::Classic && player.down == Down::No;
        let points = match self.rules.no_meld_penalty {
            _ if !penalised => count,
            NoMeldPenalty::Replaces => NO_MELD_POINTS,
            NoMeldPenalty::Adds => NO_MELD_POINTS + count,
        };
        points as i32
    }

    fn was_last_hand(&self) -> bool {
        let anyone = |test: &dyn Fn(&Player) -> bool| self.players.iter().any(test);
        self.hand_number >= MAX_HANDS
            || match (self.rules.game, self.rules.length) {
                (GameKind::TwelveStep, _) => {
                    anyone(&|player| player.contract > Some(self.rules.contracts.len()))
                }
                (GameKind::Classic, Length::OneHand) => true,
                (GameKind::Classic, Length::Hands(hands)) => self.hand_number >= hands,
                (GameKind::Classic, Length::Points(points)) => {
                    anyone(&|player| player.score >= points as i32)
                }
            }
    }

    /// Each seat's place from 1, once the game is over. Those who tie share a place.
    pub fn places(&self) -> Option<Vec<usize>> {
        let one_hand = self.rules.game == GameKind::Classic
            && matches!(self.rules.length, Length::OneHand | Length::Hands(1));
        let winner = self.sheet.last()?.out.filter(|_| one_hand);
        let standing = |seat: Seat| {
            let player = &self.players[seat];
            (Some(seat) != winner, Reverse(player.contract), player.score)
        };
        let place = |seat| 1 + (0..self.seats()).filter(|&other| standing(other) < standing(seat)).count();
        (self.stage == Stage::GameOver).then(|| (0..self.seats()).map(place).collect())
    }
}
