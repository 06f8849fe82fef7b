use super::rules::{classic, twelve_step};
use crate::{Contract, contract::standard_hand_size, parts::CardValues, rules::*};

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

pub(super) fn twelve_contracts() -> Vec<Contract> {
    contracts(&TWELVE_STEP, standard_hand_size())
}

/// The two published games, then their best-known relatives.
pub(crate) fn presets() -> Vec<Preset> {
    vec![
        Preset { id: "twelve_step", name: "12-Step Rummy", rules: twelve_step() },
        Preset { id: "classic", name: "Classic Rummy", rules: classic() },
        Preset { id: "short_twelve_step", name: "Short 12-Step", rules: short_twelve_step() },
        Preset { id: "contract_rummy", name: "Contract Rummy", rules: contract_rummy() },
        Preset { id: "shanghai", name: "Shanghai", rules: shanghai() },
    ]
}

fn short_twelve_step() -> Rules {
    let mut rules = twelve_step();
    rules.shedding_mut().contracts.truncate(6);
    rules
}

fn contract_rummy() -> Rules {
    let mut rules = twelve_step();
    rules.melds.twos = Twos::Natural;
    rules.values = CardValues([15, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 15]);
    let family = rules.shedding_mut();
    family.contracts = [contracts(&CONTRACT_RUMMY[..3], 10), contracts(&CONTRACT_RUMMY[3..], 12)].concat();
    family.progress = Progress::Together;
    family.meld_length = MeldLength::Exact;
    family.lay_off_when_going_down = Permission::Forbidden;
    family.buying = Buying::Unlimited;
    rules
}

fn shanghai() -> Rules {
    let mut rules = twelve_step();
    rules.melds.twos = Twos::Natural;
    let family = rules.shedding_mut();
    family.contracts = contracts(&SHANGHAI, 11);
    family.progress = Progress::Together;
    family.buying = Buying::Limit(3);
    family.final_discard = FinalDiscard::Optional;
    rules
}
