//! House rules as people write them, unchecked.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::Contract;

/// Declares the choices of one house rule.
macro_rules! choices {
    ($($(#[$doc:meta])* $name:ident { $($variants:tt)* })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        #[cfg_attr(feature = "ts", derive(ts_rs::TS))]
        #[non_exhaustive]
        pub enum $name { $($variants)* }
    )*};
}

choices! {
    GameKind { TwelveStep, Classic }
    Permission { Allowed, Forbidden }
    WildsInMeld { OneNatural, AtMostHalf, AtMostOne }
    FinalDiscard { Required, Optional }
    /// Whether each player moves on by going down, or all do after every hand.
    Progress { Individual, Together }
    /// `natural_in_place`: wild, except in its own place in a run of its own suit.
    Twos { Wild, NaturalInPlace, Natural }
    MeldLength { AtLeast, Exact }
    SwapTakes { Jokers, AnyWild, Nothing }
    FreedWild { ToHand, Replayed }
    /// `limit` is 1 to 9 buys a hand.
    Buying { Off, Limit(usize), Unlimited }
    /// Whether the 100 for laying no meld replaces the count of the cards, or adds to it.
    NoMeldPenalty { Replaces, Adds }
    /// `hands` is 1 to 1,000; `points` is 1 to 100,000.
    Length { OneHand, Hands(u32), Points(u32) }
    Direction { Counterclockwise, Clockwise }
}

impl Permission {
    pub fn allows(self) -> bool {
        self == Permission::Allowed
    }
}

/// Declares [`RuleOptions`], and the two conversions that would otherwise list every option again.
macro_rules! rule_options {
    ($($(#[doc = $doc:literal])* $key:ident: $choice:ty, for $games:pat,)*) => {
        /// A game and its house rules. An option left out takes the game's default, and the server writes
        /// out all that apply. [`Rules`](crate::Rules) is the checked form.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(deny_unknown_fields, expecting = "rules such as {\"game\":\"classic\"}")]
        #[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields))]
        #[non_exhaustive]
        pub struct RuleOptions {
            pub game: GameKind,
            /// Raised whenever a rule changes what it does, so that old games replay as they were played.
            #[serde(skip_serializing_if = "Option::is_none")]
            pub revision: Option<u32>,
            /// Points by rank (`A`, `2` to `9`, `T`, `J`, `Q`, `K`) or `JK`, each 0 to 500.
            #[serde(skip_serializing_if = "Option::is_none")]
            pub card_values: Option<BTreeMap<String, u32>>,
            $(
                $(#[doc = $doc])*
                #[serde(skip_serializing_if = "Option::is_none")]
                pub $key: Option<$choice>,
            )*
        }

        impl RuleOptions {
            /// The published game, with no house rules.
            pub fn new(game: GameKind) -> RuleOptions {
                RuleOptions { game, revision: None, card_values: None, $($key: None),* }
            }

            /// Copies each chosen option to `rules`, or names the first that is not one of this game's.
            pub(super) fn copy_to(self, rules: &mut super::Rules) -> Result<(), &'static str> {
                $(if let Some(choice) = self.$key {
                    if !matches!(self.game, $games) {
                        return Err(stringify!($key));
                    }
                    rules.$key = choice;
                })*
                Ok(())
            }

            pub(super) fn copy_from(&mut self, rules: &super::Rules) {
                $(self.$key = matches!(rules.game, $games).then(|| rules.$key.to_owned());)*
            }
        }
    };
}

rule_options! {
    /// 0 to 4.
    jokers_per_deck: usize, for _,
    wilds_in_meld: WildsInMeld, for _,
    final_discard: FinalDiscard, for _,
    /// Discarding the card just taken from the discard pile.
    discard_taken: Permission, for _,
    undo: Permission, for _,
    /// 1 to 30 contracts, each of 1 to 5 melds (sets of 3 to 12, runs of 4 to 14) and a hand of 7 to 15.
    contracts: Vec<Contract>, for GameKind::TwelveStep,
    progress: Progress, for GameKind::TwelveStep,
    twos: Twos, for GameKind::TwelveStep,
    /// Wilds side by side in a run.
    adjacent_wilds: Permission, for GameKind::TwelveStep,
    /// The length of each meld on going down, beside the contract's.
    meld_length: MeldLength, for GameKind::TwelveStep,
    /// Laying further melds once down.
    further_melds: Permission, for GameKind::TwelveStep,
    /// Laying off in the turn of going down.
    lay_off_when_going_down: Permission, for GameKind::TwelveStep,
    swap_takes: SwapTakes, for GameKind::TwelveStep,
    freed_wild: FreedWild, for GameKind::TwelveStep,
    buying: Buying, for GameKind::TwelveStep,
    /// What a player's first meld play must total: 0, 30, 40 or 51.
    first_meld_points: u32, for GameKind::Classic,
    /// Laying off or swapping before having a meld of one's own.
    lay_off_before_meld: Permission, for GameKind::Classic,
    no_meld_penalty: NoMeldPenalty, for GameKind::Classic,
    length: Length, for GameKind::Classic,
    direction: Direction, for GameKind::Classic,
}
