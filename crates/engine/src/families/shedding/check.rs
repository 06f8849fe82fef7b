//! Refusing options that cannot make a playable game.

use crate::{
    BadRules, Buying, Contract, FinalDiscard, Length, MAX_HANDS, OptionLimit, Progress, Rank, Rules,
    contract::MAX_MELDS,
    parts::{CardValues, meld::HIGH_ACE},
    solver,
};

const JOKERS: OptionLimit = OptionLimit::new("jokers_per_deck", 0, 4);
const BUYS: OptionLimit = OptionLimit::new("buying", 1, 9).of("limit");
const CONTRACTS: OptionLimit = OptionLimit::new("contracts", 1, 30);
const MELDS: OptionLimit = OptionLimit::new("melds", 1, MAX_MELDS as i64);
const SETS: OptionLimit = OptionLimit::new("sets", 3, 12);
const RUNS: OptionLimit = OptionLimit::new("runs", 4, HIGH_ACE as i64);
const HAND_SIZE: OptionLimit = OptionLimit::new("hand_size", 7, 15);
const HANDS: OptionLimit = OptionLimit::new("length", 1, MAX_HANDS as i64).of("hands");
const POINTS: OptionLimit = OptionLimit::new("length", 1, 100_000).of("points");
const FIRST_MELD: OptionLimit =
    OptionLimit { only: &[0, 30, 40, 51], ..OptionLimit::new("first_meld_points", 0, 51) };

pub(super) const LIMITS_WITH_CONTRACTS: [OptionLimit; 8] =
    [CardValues::LIMIT, JOKERS, BUYS, CONTRACTS, MELDS, SETS, RUNS, HAND_SIZE];
pub(super) const LIMITS_WITHOUT_CONTRACTS: [OptionLimit; 5] =
    [CardValues::LIMIT, JOKERS, HANDS, POINTS, FIRST_MELD];

pub(super) fn check(rules: &Rules, needs_contracts: bool) -> Result<(), BadRules> {
    let family = rules.shedding();
    JOKERS.check(family.jokers_per_deck)?;
    if let Buying::Limit(buys) = family.buying {
        BUYS.check(buys)?;
    }
    if needs_contracts {
        check_contracts(rules)?;
    }
    match family.length {
        Length::OneHand => {}
        Length::Hands(hands) => HANDS.check(hands)?,
        Length::Points(points) => POINTS.check(points)?,
    }
    check_first_meld(rules)
}

fn check_contracts(rules: &Rules) -> Result<(), BadRules> {
    let family = rules.shedding();
    CONTRACTS.check(family.contracts.len())?;
    for (number, contract) in (1..).zip(&family.contracts) {
        MELDS.check_in_contract(contract.slots().count(), number)?;
        contract.sets.iter().try_for_each(|&length| SETS.check_in_contract(length, number))?;
        contract.runs.iter().try_for_each(|&length| RUNS.check_in_contract(length, number))?;
        HAND_SIZE.check_in_contract(contract.hand_size, number)?;

        // Unlimited buying counts as the largest limit, since the others buy from the same stock.
        let bought = 2 * family.buys().min(BUYS.max as usize);
        let holds = contract.hand_size + bought + usize::from(family.final_discard == FinalDiscard::Optional);
        if contract.cards() > holds {
            return Err(BadRules::ContractTooBig { contract: number, needs: contract.cards(), holds });
        }
    }
    check_pack(rules, family.most_seats.into())?;
    let sizes_differ = family.contracts.windows(2).any(|pair| pair[0].hand_size != pair[1].hand_size);
    if sizes_differ && family.progress != Progress::Together {
        return Err(BadRules::HandSizesDiffer);
    }
    Ok(())
}

/// A contract may need the extra decks of a larger table.
pub(super) fn check_pack(rules: &Rules, seats: usize) -> Result<(), BadRules> {
    match rules.shedding().contracts.iter().position(|contract| !pack_holds(rules, contract, seats)) {
        Some(index) => Err(BadRules::ContractNotInPack { contract: index + 1 }),
        None => Ok(()),
    }
}

fn pack_holds(rules: &Rules, contract: &Contract, seats: usize) -> bool {
    // Two decks have this much in naturals alone: 8 of a rank, and 3 to ace of a suit.
    let is_small = contract.cards() <= 13
        && contract.sets.iter().all(|&length| length <= 8)
        && contract.runs.iter().all(|&length| length <= 12);
    is_small || solver::lacking(rules, contract, &rules.pack(seats)) == 0
}

fn check_first_meld(rules: &Rules) -> Result<(), BadRules> {
    let needed = rules.shedding().first_meld_points;
    if !FIRST_MELD.only.contains(&needed.into()) {
        return Err(BadRules::FirstMeldPoints);
    }
    // A hand holds two sets of four of the dearest rank, and one of the next.
    let mut values = Rank::ALL.map(|rank| rules.values.of_rank(rank));
    values.sort_by(|a, b| b.cmp(a));
    if 8 * values[0] + 4 * values[1] < needed {
        return Err(BadRules::FirstMeldUnreachable { needed });
    }
    Ok(())
}
