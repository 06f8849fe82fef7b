use super::{options::*, *};

/// A named bundle of options.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Preset {
    pub id: &'static str,
    pub name: &'static str,
    pub rules: Rules,
}

/// The lengths of a contract's sets, then of its runs.
type Melds = (&'static [usize], &'static [usize]);

#[rustfmt::skip]
const TWELVE_STEP: [Melds; 12] = [
    (&[3, 3], &[]), (&[3], &[4]), (&[4, 4], &[]), (&[], &[4, 4]), (&[3, 3, 3], &[]), (&[4], &[4]),
    (&[3], &[7]), (&[3, 3], &[4]), (&[5, 5], &[]), (&[], &[5, 5]), (&[8], &[]), (&[], &[10]),
];
#[rustfmt::skip]
const CONTRACT_RUMMY: [Melds; 7] = [
    (&[3, 3], &[]), (&[3], &[4]), (&[], &[4, 4]),
    (&[3, 3, 3], &[]), (&[3, 3], &[4]), (&[3], &[4, 4]), (&[], &[4, 4, 4]),
];
#[rustfmt::skip]
const SHANGHAI: [Melds; 10] = [
    (&[3, 3], &[]), (&[3], &[4]), (&[], &[4, 4]), (&[3, 3, 3], &[]), (&[3], &[7]),
    (&[3, 3], &[5]), (&[], &[4, 4, 4]), (&[3], &[10]), (&[3, 3, 3], &[5]), (&[], &[5, 5, 5]),
];

fn contracts(list: &[Melds], hand_size: usize) -> Vec<Contract> {
    list.iter().map(|(sets, runs)| Contract { sets: sets.to_vec(), runs: runs.to_vec(), hand_size }).collect()
}

impl Rules {
    /// The game as published.
    pub fn standard(game: GameKind) -> Rules {
        let twelve_step = Rules {
            game: GameKind::TwelveStep,
            card_values: [20, 5, 5, 5, 5, 5, 5, 5, 5, 5, 10, 10, 10, 50],
            jokers_per_deck: 2,
            wilds_in_meld: WildsInMeld::OneNatural,
            final_discard: FinalDiscard::Required,
            discard_taken: Permission::Allowed,
            undo: Permission::Allowed,
            contracts: contracts(&TWELVE_STEP, standard_hand_size()),
            progress: Progress::Individual,
            twos: Twos::Wild,
            adjacent_wilds: Permission::Forbidden,
            meld_length: MeldLength::AtLeast,
            further_melds: Permission::Forbidden,
            lay_off_when_going_down: Permission::Allowed,
            swap_takes: SwapTakes::Jokers,
            freed_wild: FreedWild::ToHand,
            buying: Buying::Off,
            first_meld_points: 0,
            lay_off_before_meld: Permission::Forbidden,
            no_meld_penalty: NoMeldPenalty::Replaces,
            length: Length::OneHand,
            direction: Direction::Clockwise,
        };
        match game {
            GameKind::TwelveStep => twelve_step,
            GameKind::Classic => Rules {
                game,
                card_values: [11, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 20],
                jokers_per_deck: 3,
                discard_taken: Permission::Forbidden,
                contracts: Vec::new(),
                twos: Twos::Natural,
                adjacent_wilds: Permission::Allowed,
                further_melds: Permission::Allowed,
                freed_wild: FreedWild::Replayed,
                lay_off_before_meld: Permission::Allowed,
                direction: Direction::Counterclockwise,
                ..twelve_step
            },
        }
    }
}

impl Preset {
    /// The two published games, then their best-known relatives.
    pub fn all() -> Vec<Preset> {
        let twelve_step = || Rules::standard(GameKind::TwelveStep);
        let together = || Rules { progress: Progress::Together, twos: Twos::Natural, ..twelve_step() };
        let short = Rules { contracts: contracts(&TWELVE_STEP[..6], standard_hand_size()), ..twelve_step() };
        let contract_rummy = Rules {
            contracts: [contracts(&CONTRACT_RUMMY[..3], 10), contracts(&CONTRACT_RUMMY[3..], 12)].concat(),
            meld_length: MeldLength::Exact,
            lay_off_when_going_down: Permission::Forbidden,
            buying: Buying::Unlimited,
            card_values: [15, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 15],
            ..together()
        };
        let shanghai = Rules {
            contracts: contracts(&SHANGHAI, 11),
            buying: Buying::Limit(3),
            final_discard: FinalDiscard::Optional,
            ..together()
        };
        vec![
            Preset { id: "twelve_step", name: "12-Step Rummy", rules: twelve_step() },
            Preset { id: "classic", name: "Classic Rummy", rules: Rules::standard(GameKind::Classic) },
            Preset { id: "short_twelve_step", name: "Short 12-Step", rules: short },
            Preset { id: "contract_rummy", name: "Contract Rummy", rules: contract_rummy },
            Preset { id: "shanghai", name: "Shanghai", rules: shanghai },
        ]
    }
}
