//! Refusing options that cannot make a playable game.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::*;
use crate::{MAX_HANDS, Start, contract::MAX_MELDS, meld::HIGH_ACE, solver};

const MAX_SCORE: i64 = 100_000;

/// Why options cannot make a game. Contracts are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum BadRules {
    #[error("These rules are of revision {revision}, and this version knows only up to {REVISION}.")]
    UnknownRevision { revision: u32 },
    #[error("`{option}` is not an option of this game.")]
    OptionOfOtherGame { option: &'static str },
    #[error("`{option}` must be from {min} to {max}{}.", in_contract(*contract))]
    OutOfRange {
        /// A key of the rules, or `melds`, `sets`, `runs`, `hand_size`, `start.contracts`, `start.scores`
        /// or `dealer`.
        option: &'static str,
        min: i64,
        max: i64,
        contract: Option<usize>,
    },
    #[error("`card_values` has no card {key:?}: use A, 2 to 9, T, J, Q, K or JK.")]
    UnknownCardValue { key: String },
    #[error("`first_meld_points` must be 0, 30, 40 or 51.")]
    FirstMeldPoints,
    #[error("With these card values no hand makes a first meld of {needed} points.")]
    FirstMeldUnreachable { needed: u32 },
    #[error("Contract {contract} takes {needs} cards, and a player can lay at most {holds}.")]
    ContractTooBig { contract: usize, needs: usize, holds: usize },
    #[error("Contract {contract} cannot be built from the cards in the pack.")]
    ContractNotInPack { contract: usize },
    #[error("Hand sizes may differ only where all players move on together.")]
    HandSizesDiffer,
    #[error("Buying needs at least three players.")]
    BuyingNeedsThree,
    #[error("This game is for {min} to {max} players.")]
    SeatCount { min: usize, max: usize },
    #[error("Starting contracts and scores need one entry for each player.")]
    StartLength,
    #[error("Where all move on together, all start on the same contract.")]
    StartContractsDiffer,
}

fn in_contract(contract: Option<usize>) -> String {
    contract.map(|number| format!(" in contract {number}")).unwrap_or_default()
}

fn within(
    option: &'static str,
    value: impl TryInto<i64>,
    range: RangeInclusive<i64>,
    contract: Option<usize>,
) -> Result<(), BadRules> {
    match value.try_into() {
        Ok(value) if range.contains(&value) => Ok(()),
        _ => Err(BadRules::OutOfRange { option, min: *range.start(), max: *range.end(), contract }),
    }
}

impl TryFrom<RuleOptions> for Rules {
    type Error = BadRules;

    fn try_from(mut options: RuleOptions) -> Result<Rules, BadRules> {
        if let Some(revision) = options.revision.filter(|revision| !(1..=REVISION).contains(revision)) {
            return Err(BadRules::UnknownRevision { revision });
        }
        let mut rules = Rules::standard(options.game);
        for (key, value) in options.card_values.take().unwrap_or_default() {
            let index = VALUE_KEYS.iter().position(|known| *known == key);
            within("card_values", value, 0..=500, None)?;
            rules.card_values[index.ok_or(BadRules::UnknownCardValue { key })?] = value;
        }
        options.copy_to(&mut rules).map_err(|option| BadRules::OptionOfOtherGame { option })?;
        within("jokers_per_deck", rules.jokers_per_deck, 0..=4, None)?;
        match rules.game {
            GameKind::TwelveStep => rules.check_contracts()?,
            GameKind::Classic => rules.check_classic()?,
        }
        Ok(rules)
    }
}

impl Rules {
    fn check_contracts(&self) -> Result<(), BadRules> {
        if let Buying::Limit(buys) = self.buying {
            within("buying", buys, 1..=9, None)?;
        }
        within("contracts", self.contracts.len(), 1..=30, None)?;
        for (number, contract) in (1..).zip(&self.contracts) {
            let at = Some(number);
            within("melds", contract.slots().count(), 1..=MAX_MELDS as i64, at)?;
            contract.sets.iter().try_for_each(|&length| within("sets", length, 3..=12, at))?;
            contract.runs.iter().try_for_each(|&length| within("runs", length, 4..=HIGH_ACE as i64, at))?;
            within("hand_size", contract.hand_size, 7..=15, at)?;

            // Unlimited buying counts as the largest limit, since the others buy from the same stock.
            let bought = 2 * self.buys().min(9);
            let holds =
                contract.hand_size + bought + usize::from(self.final_discard == FinalDiscard::Optional);
            if contract.cards() > holds {
                return Err(BadRules::ContractTooBig { contract: number, needs: contract.cards(), holds });
            }
        }
        self.check_pack(*self.seats().end())?;
        let sizes_differ = self.contracts.windows(2).any(|pair| pair[0].hand_size != pair[1].hand_size);
        if sizes_differ && self.progress != Progress::Together {
            return Err(BadRules::HandSizesDiffer);
        }
        Ok(())
    }

    /// A contract may need the extra decks of a larger table.
    fn check_pack(&self, seats: usize) -> Result<(), BadRules> {
        match self.contracts.iter().position(|contract| !self.pack_holds(contract, seats)) {
            Some(index) => Err(BadRules::ContractNotInPack { contract: index + 1 }),
            None => Ok(()),
        }
    }

    fn pack_holds(&self, contract: &Contract, seats: usize) -> bool {
        // Two decks have this much in naturals alone: 8 of a rank, and 3 to ace of a suit.
        let is_small = contract.cards() <= 13
            && contract.sets.iter().all(|&length| length <= 8)
            && contract.runs.iter().all(|&length| length <= 12);
        is_small || solver::lacking(self, contract, &self.pack(seats)) == 0
    }

    fn check_classic(&self) -> Result<(), BadRules> {
        match self.length {
            Length::OneHand => {}
            Length::Hands(hands) => within("length", hands, 1..=MAX_HANDS.into(), None)?,
            Length::Points(points) => within("length", points, 1..=MAX_SCORE, None)?,
        }
        let needed = self.first_meld_points;
        if ![0, 30, 40, 51].contains(&needed) {
            return Err(BadRules::FirstMeldPoints);
        }
        // A hand holds two sets of four of the dearest rank, and one of the next.
        let mut values = Rank::ALL.map(|rank| self.rank_value(rank));
        values.sort_by(|a, b| b.cmp(a));
        if 8 * values[0] + 4 * values[1] < needed {
            return Err(BadRules::FirstMeldUnreachable { needed });
        }
        Ok(())
    }

    /// Checks that this many can play by these rules, from this start.
    pub fn check_table(&self, seats: usize, start: &Start) -> Result<(), BadRules> {
        match self.seats() {
            range if range.contains(&seats) => {}
            _ if seats == 2 => return Err(BadRules::BuyingNeedsThree),
            range => return Err(BadRules::SeatCount { min: *range.start(), max: *range.end() }),
        }
        self.check_pack(seats)?;
        if [start.contracts.len(), start.scores.len()].iter().any(|&length| length != 0 && length != seats) {
            return Err(BadRules::StartLength);
        }
        for seat in 0..seats {
            self.check_start(start.contracts.get(seat).copied(), start.scores.get(seat).copied())?;
        }
        if self.progress == Progress::Together && start.contracts.windows(2).any(|pair| pair[0] != pair[1]) {
            return Err(BadRules::StartContractsDiffer);
        }
        Ok(())
    }

    /// Checks one player's starting contract and score.
    pub fn check_start(&self, contract: Option<usize>, score: Option<i32>) -> Result<(), BadRules> {
        match contract {
            None => {}
            Some(_) if self.contracts.is_empty() => {
                return Err(BadRules::OptionOfOtherGame { option: "start.contracts" });
            }
            Some(number) => within("start.contracts", number, 1..=self.contracts.len() as i64, None)?,
        }
        let highest =
            if let Length::Points(points) = self.length { i64::from(points) - 1 } else { MAX_SCORE };
        within("start.scores", score.unwrap_or(0), -MAX_SCORE..=highest, None)
    }

    pub(crate) fn check_dealer(dealer: usize, seats: usize) -> Result<(), BadRules> {
        within("dealer", dealer, 0..=seats as i64 - 1, None)
    }
}
