mod check;
mod options;
mod presets;

use std::ops::RangeInclusive;

pub use check::BadRules;
pub use options::*;
pub use presets::Preset;
use serde::{Deserialize, Serialize};

use crate::{Card, Contract, MeldKind, Rank, contract::standard_hand_size};

/// The revision of the rules that new games are played by.
const REVISION: u32 = 1;
/// The keys of `card_values`: the ranks, then the joker.
const VALUE_KEYS: [&str; 14] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K", "JK"];

/// Checked rules with every option resolved, also those that one game does not offer as a choice.
///
/// Make them with [`Rules::standard`], or from [`RuleOptions`], which documents each field.
///
/// ```
/// use rummy_engine::{GameKind, RuleOptions, Rules};
///
/// let mut options = RuleOptions::new(GameKind::Classic);
/// assert_eq!(Rules::try_from(options.clone())?.pack(3).len(), 110);
/// options.jokers_per_deck = Some(9);
/// assert!(Rules::try_from(options).is_err());
/// # Ok::<(), rummy_engine::BadRules>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "RuleOptions", into = "RuleOptions")]
pub struct Rules {
    pub(crate) game: GameKind,
    card_values: [u32; 14],
    pub(crate) jokers_per_deck: usize,
    pub(crate) wilds_in_meld: WildsInMeld,
    pub(crate) final_discard: FinalDiscard,
    pub(crate) discard_taken: Permission,
    pub(crate) undo: Permission,
    pub(crate) contracts: Vec<Contract>,
    pub(crate) progress: Progress,
    pub(crate) twos: Twos,
    pub(crate) adjacent_wilds: Permission,
    pub(crate) meld_length: MeldLength,
    pub(crate) further_melds: Permission,
    pub(crate) lay_off_when_going_down: Permission,
    pub(crate) swap_takes: SwapTakes,
    pub(crate) freed_wild: FreedWild,
    pub(crate) buying: Buying,
    pub(crate) first_meld_points: u32,
    pub(crate) lay_off_before_meld: Permission,
    pub(crate) no_meld_penalty: NoMeldPenalty,
    pub(crate) length: Length,
    pub(crate) direction: Direction,
}

impl Rules {
    pub fn game(&self) -> GameKind {
        self.game
    }

    pub fn final_discard(&self) -> FinalDiscard {
        self.final_discard
    }

    pub fn progress(&self) -> Progress {
        self.progress
    }

    pub fn adjacent_wilds(&self) -> Permission {
        self.adjacent_wilds
    }

    pub fn further_melds(&self) -> Permission {
        self.further_melds
    }

    pub fn lay_off_when_going_down(&self) -> Permission {
        self.lay_off_when_going_down
    }

    pub fn lay_off_before_meld(&self) -> Permission {
        self.lay_off_before_meld
    }

    pub fn first_meld_points(&self) -> u32 {
        self.first_meld_points
    }

    pub fn no_meld_penalty(&self) -> NoMeldPenalty {
        self.no_meld_penalty
    }

    pub fn length(&self) -> Length {
        self.length
    }

    /// Every option that applies to this game, written out.
    pub fn options(&self) -> RuleOptions {
        let mut options = RuleOptions::new(self.game);
        options.revision = Some(REVISION);
        options.card_values = Some(VALUE_KEYS.map(String::from).into_iter().zip(self.card_values).collect());
        options.copy_from(self);
        options
    }

    /// How many can play.
    pub fn seats(&self) -> RangeInclusive<usize> {
        let fewest = if self.buying == Buying::Off { 2 } else { 3 };
        match self.game {
            GameKind::TwelveStep => fewest..=9,
            GameKind::Classic => fewest..=4,
        }
    }

    /// The contract with this number, counted from 1.
    pub fn contract(&self, number: usize) -> Option<&Contract> {
        self.contracts.get(number.checked_sub(1)?)
    }

    /// Every card in play at a table of this size.
    pub fn pack(&self, seats: usize) -> Vec<Card> {
        let deck = 52 + self.jokers_per_deck;
        let largest_hand = self.contracts.iter().map(|contract| contract.hand_size).max();
        let dealt = seats * largest_hand.unwrap_or(standard_hand_size());
        // A deal never takes more than two thirds of the pack.
        let decks = (seats / 2).max(2).max((3 * dealt).div_ceil(2 * deck));
        let copies = |card| if card == Card::JOKER { decks * self.jokers_per_deck } else { decks };
        Card::all().flat_map(|card| std::iter::repeat_n(card, copies(card))).collect()
    }

    /// Whether the card can stand for another.
    pub fn is_wild(&self, card: Card) -> bool {
        card == Card::JOKER || (self.twos != Twos::Natural && card.rank() == Some(Rank::Two))
    }

    /// What the card costs when it is left in a hand.
    pub fn value(&self, card: Card) -> u32 {
        card.rank().map_or(self.card_values[Rank::ALL.len()], |rank| self.rank_value(rank))
    }

    pub(crate) fn rank_value(&self, rank: Rank) -> u32 {
        self.card_values[rank as usize]
    }

    /// The fewest cards in a meld of this kind.
    pub fn shortest(&self, kind: MeldKind) -> usize {
        if kind == MeldKind::Run && self.game == GameKind::TwelveStep { 4 } else { 3 }
    }

    /// How many wilds a meld of this length may hold.
    pub fn most_wilds(&self, length: usize) -> usize {
        match self.wilds_in_meld {
            WildsInMeld::OneNatural => length.saturating_sub(1),
            WildsInMeld::AtMostHalf => length / 2,
            WildsInMeld::AtMostOne => 1,
        }
    }

    /// The card, if taking it from the discard pile into this hand bars discarding it.
    pub(crate) fn barred_by_taking(&self, card: Card, hand: &[Card]) -> Option<Card> {
        (!self.discard_taken.allows() && !hand.contains(&card)).then_some(card)
    }

    pub(crate) fn sets_need_different_suits(&self) -> bool {
        self.game == GameKind::Classic
    }

    pub(crate) fn swaps_from_own_melds(&self) -> bool {
        self.game == GameKind::Classic
    }

    /// How many buys a seat has in one hand.
    pub fn buys(&self) -> usize {
        match self.buying {
            Buying::Off => 0,
            Buying::Limit(buys) => buys,
            Buying::Unlimited => usize::MAX,
        }
    }
}

impl From<Rules> for RuleOptions {
    fn from(rules: Rules) -> RuleOptions {
        rules.options()
    }
}
