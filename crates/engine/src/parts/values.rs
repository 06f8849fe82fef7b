use std::collections::BTreeMap;

use crate::{BadRules, Card, OptionLimit, Rank};

const KEYS: [&str; 14] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K", "JK"];

/// The points of each rank from the ace up, and then of the joker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CardValues(pub(crate) [u16; 14]);

impl CardValues {
    pub(crate) const LIMIT: OptionLimit = OptionLimit::new("card_values", 0, 500);

    pub(crate) fn of(&self, card: Card) -> u32 {
        card.rank().map_or(self.0[Rank::ALL.len()].into(), |rank| self.of_rank(rank))
    }

    pub(crate) fn of_rank(&self, rank: Rank) -> u32 {
        self.0[rank as usize].into()
    }

    /// Applies the option `card_values`.
    pub(crate) fn edit(&mut self, edits: BTreeMap<String, u32>) -> Result<(), BadRules> {
        for (key, value) in edits {
            CardValues::LIMIT.check(value)?;
            let index = KEYS.iter().position(|known| *known == key);
            self.0[index.ok_or(BadRules::UnknownCardValue { key })?] = value as u16;
        }
        Ok(())
    }

    /// As the option `card_values` writes them.
    pub(crate) fn by_key(&self) -> BTreeMap<String, u32> {
        KEYS.iter().zip(self.0).map(|(key, value)| (key.to_string(), value.into())).collect()
    }
}
