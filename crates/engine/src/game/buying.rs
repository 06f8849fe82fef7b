//! "May I?": claiming the discard that the seat on turn passed up.

use super::{Game, Stage};
use crate::{Action, Event, Refusal, Seat, position::Down};

impl Game {
    /// Offers the discard to all who may buy it, or else serves the seat on turn at once.
    pub(super) fn pass_up_discard(&mut self) {
        let waiting: Vec<Seat> = (0..self.seats()).filter(|&seat| self.may_buy(seat)).collect();
        match self.discards.last() {
            Some(&card) if !waiting.is_empty() => {
                self.note(Event::Offered { seat: self.turn.seat, card });
                self.stage = Stage::Buy { waiting, claims: Vec::new() };
            }
            _ => self.serve_from_stock(self.turn.seat),
        }
    }

    fn may_buy(&self, seat: Seat) -> bool {
        let player = &self.players[seat];
        player.buys < self.rules.buys()
            && player.down == Down::No
            && seat != self.turn.seat
            && Some(seat) != self.discarder
    }

    pub(super) fn answer_offer(&mut self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        let (on_turn, seats) = (self.turn.seat, self.seats());
        let Stage::Buy { waiting, claims } = &mut self.stage else { return Err(Refusal::NothingToBuy) };
        let event = match action {
            Action::Buy {} => {
                claims.push(seat);
                claims.sort_by_key(|claimant| (claimant + seats - on_turn) % seats);
                Event::Claimed { seat }
            }
            Action::Pass {} => Event::Passed { seat },
            _ => return Err(Refusal::BuyOrPass),
        };
        waiting.retain(|&other| other != seat);
        let settled = waiting.is_empty().then(|| claims.clone());
        self.note(event);
        if let Some(claims) = settled {
            self.settle(&claims);
        }
        Ok(())
    }

    /// `claims` are in turn order.
    fn settle(&mut self, claims: &[Seat]) {
        let Some((&seat, others)) = claims.split_first() else {
            return self.serve_from_stock(self.turn.seat);
        };
        let card = self.discards.pop().expect("the discard on offer is still on the pile");
        self.give(seat, card);
        self.players[seat].buys += 1;
        self.note(Event::Bought { seat, card, ahead_of: others.to_vec() });
        self.serve_from_stock(seat);
    }
}
