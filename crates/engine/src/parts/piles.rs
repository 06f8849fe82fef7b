use crate::{Card, Meld, Refusal, Seat};

/// Where every card of a hand lies.
#[derive(Clone)]
pub(crate) struct Piles {
    /// Each is sorted, so that its order tells nothing.
    pub(crate) hands: Vec<Vec<Card>>,
    /// The top card of the stock, and of the discards, is the last.
    pub(crate) stock: Vec<Card>,
    pub(crate) discards: Vec<Card>,
    pub(crate) melds: Vec<Meld>,
}

impl Piles {
    pub(crate) fn empty(seats: usize) -> Piles {
        Piles { hands: vec![Vec::new(); seats], stock: Vec::new(), discards: Vec::new(), melds: Vec::new() }
    }

    pub(crate) fn seats(&self) -> usize {
        self.hands.len()
    }

    /// Deals one card at a time from the top of `pack`, starting with `leader`. The next card starts the discard
    /// pile and is returned, and the rest is the stock.
    pub(crate) fn deal(&mut self, pack: &[Card], hand_size: usize, leader: Seat) -> Card {
        let (dealt, rest) = pack.split_at(hand_size * self.seats());
        for (index, &card) in dealt.iter().enumerate() {
            self.give((leader + index) % self.seats(), card);
        }
        self.discards = vec![rest[0]];
        self.stock = rest[1..].iter().rev().copied().collect();
        rest[0]
    }

    pub(crate) fn give(&mut self, seat: Seat, card: Card) {
        insert_sorted(&mut self.hands[seat], card);
    }

    /// The cards that a new stock would be made of.
    pub(crate) fn under_top_discard(&self) -> &[Card] {
        &self.discards[..self.discards.len().saturating_sub(1)]
    }

    /// Makes the discards under the top one into a stock in this order, top first.
    pub(crate) fn restock(&mut self, order: &[Card]) {
        self.discards.drain(..order.len());
        self.stock = order.iter().rev().copied().collect();
    }
}

pub(crate) fn insert_sorted(hand: &mut Vec<Card>, card: Card) {
    hand.insert(hand.partition_point(|&held| held < card), card);
}

/// Takes the cards out of a sorted hand. After a refusal, those before the missing card are gone.
pub(crate) fn remove_cards(hand: &mut Vec<Card>, cards: &[Card]) -> Result<(), Refusal> {
    for &card in cards {
        let index = hand.binary_search(&card).map_err(|_| Refusal::NotInHand { card })?;
        hand.remove(index);
    }
    Ok(())
}
