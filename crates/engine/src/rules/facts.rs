use std::collections::BTreeMap;

use serde::Serialize;

use crate::{Card, OptionLimit, Rules};

/// What follows from a game's options, so that a client need not work it out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct RuleFacts {
    /// The fewest players.
    pub min_seats: usize,
    /// The most players.
    pub max_seats: usize,
    /// Whether a higher score is the better.
    pub highest_wins: bool,
    /// The cards of the pack that are wild.
    pub wilds: Vec<Card>,
    /// What a card costs in a hand, with the keys of the option `card_values`.
    pub values: BTreeMap<String, u32>,
    /// For each number of players, the fewest first.
    pub packs: Vec<PackSize>,
    /// How a shuffled pack is dealt.
    pub deal: DealPattern,
    /// The limits of the game's numeric options.
    pub limits: Vec<OptionLimit>,
}

/// The pack at a table of one size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct PackSize {
    /// The number of players.
    pub seats: usize,
    /// Of 52 cards each.
    pub decks: usize,
    /// In the whole pack.
    pub jokers: usize,
}

/// Cards go one at a time to rising seats. The next card starts the discard pile, and the rest is the stock.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct DealPattern {
    /// The cards for each seat, by the contract that seat 0 is on. A game without contracts has one entry.
    pub hand_sizes: Vec<usize>,
    /// Added to the dealer's seat, this gives the seat that gets the first card: 1 or -1.
    pub first_seat: i32,
}

impl Rules {
    /// What follows from these rules.
    pub fn facts(&self) -> RuleFacts {
        let pack_size = |seats| {
            let pack = self.pack(seats);
            let jokers = pack.iter().filter(|&&card| card == Card::JOKER).count();
            PackSize { seats, decks: (pack.len() - jokers) / 52, jokers }
        };
        let (min_seats, max_seats) = self.seats().into_inner();
        let mut wilds = self.pack(min_seats);
        wilds.retain(|&card| self.is_wild(card));
        wilds.dedup();
        RuleFacts {
            min_seats,
            max_seats,
            highest_wins: self.highest_wins(),
            wilds,
            values: self.values.by_key(),
            packs: self.seats().map(pack_size).collect(),
            deal: self.family().deal_pattern(),
            limits: [self.family().limits(), &[self.start_score_limit()]].concat(),
        }
    }
}
