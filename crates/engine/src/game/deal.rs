use super::{Game, Stage, Turn};
use crate::{Card, Direction, Event, Refusal, Seat, contract::standard_hand_size, position::Down};

/// The shuffle that a game is waiting for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ShuffleDue {
    /// The hand that it deals, or makes a new stock for.
    pub hand_number: u32,
    /// 0 for the deal, then 1 for the hand's first new stock, and so on.
    pub index: usize,
    /// The cards to shuffle, sorted.
    pub cards: Vec<Card>,
}

impl Game {
    /// The shuffle that must be the next step, if one must. After a hand, that is the next deal.
    pub fn shuffle_due(&self) -> Option<ShuffleDue> {
        let deal = |hand_number| ShuffleDue { hand_number, index: 0, cards: self.rules.pack(self.seats()) };
        match self.stage {
            Stage::FirstDeal => Some(deal(1)),
            Stage::HandOver => Some(deal(self.hand_number + 1)),
            Stage::Reshuffle { .. } => {
                let mut cards = self.discards.split_last()?.1.to_vec();
                cards.sort();
                Some(ShuffleDue { hand_number: self.hand_number, index: self.shuffles, cards })
            }
            _ => None,
        }
    }

    pub(super) fn shuffle(&mut self, order: &[Card]) -> Result<(), Refusal> {
        let due = self.shuffle_due().ok_or(Refusal::NoShuffleDue)?;
        let mut sorted = order.to_vec();
        sorted.sort();
        if sorted != due.cards {
            return Err(Refusal::WrongCards);
        }
        self.shuffles = due.index + 1;
        match self.stage {
            Stage::Reshuffle { for_seat } => self.restock(order, for_seat),
            _ => self.deal(order, due.hand_number),
        }
        Ok(())
    }

    fn deal(&mut self, pack: &[Card], hand_number: u32) {
        if hand_number > 1 {
            self.dealer = self.seat_after(self.dealer, 1);
        }
        self.hand_number = hand_number;
        for player in &mut self.players {
            player.hand.clear();
            player.down = Down::No;
            player.buys = 0;
        }
        // Hand sizes differ only where everyone is on the same contract.
        let contract = self.players[0].contract.and_then(|number| self.rules.contract(number));
        let hand_size = contract.map_or(standard_hand_size(), |contract| contract.hand_size);
        let (dealt, rest) = pack.split_at(hand_size * self.seats());
        for (index, &card) in dealt.iter().enumerate() {
            self.give(self.seat_after(self.leader(), index), card);
        }
        self.discards = vec![rest[0]];
        self.stock = rest[1..].iter().rev().copied().collect();
        self.melds.clear();
        self.discarder = None;
        self.idle_turns = 0;
        self.turn = Turn { seat: self.leader(), ..Turn::default() };
        self.stage = Stage::Draw;
        self.log = Vec::new();
        self.note(Event::Dealt { hand_number, dealer: self.dealer, upcard: rest[0] });
    }

    fn restock(&mut self, order: &[Card], for_seat: Option<Seat>) {
        self.discards.drain(..order.len());
        self.stock = order.iter().rev().copied().collect();
        self.note(Event::Reshuffled { stock: order.len() });
        match for_seat {
            Some(seat) => self.serve_from_stock(seat),
            None => self.stage = Stage::Draw,
        }
    }

    /// The seat on the dealer's left, which depends on the way that the seats are numbered.
    pub(super) fn leader(&self) -> Seat {
        match self.rules.direction {
            Direction::Clockwise => self.seat_after(self.dealer, 1),
            Direction::Counterclockwise => self.seat_after(self.dealer, self.seats() - 1),
        }
    }
}
