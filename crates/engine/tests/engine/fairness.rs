//! Every hash and order written out here was worked out with `sha256sum`, as docs/fair-deals.md does.

use rummy_engine::{Card, Chance, Fairness, Record, Refusal, Start, Step, is_entropy, secret_for_hand};
use serde_json::json;

use crate::support::*;

const LAST_SECRET: &str = "0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef";
const COMMITMENT: &str = "c254645f27b6926c3828413f85e88c513596c1653cf6a832e9edccef3b7043bd";
const SECRETS: [&str; 2] = [
    "ecb2462acc10dad0c172395aeaed0af03d841a3bd23bf6ec78615153d23ebbbd",
    "9a42dc28267e107fa212c84c157ce40ff0504a43ceb005471b39e3a80c015173",
];
const FIRST_DEAL: &str = "\
    5c 4c 5c 8s As 4s 3d Jh Jc 3c 8d 5d 2c 9h 7c 9s 2s Kc Kh 9c 2c JK Ac Qc 4d Td 6d Th 3h Qd 7h Jd 6h 2h Jd \
    4d Td Qh Jc Ts 8c 4c 6s 3s 8h 2d Ah 5s 9c 7h 9h Qs 5h 6h Ts Ad 4s Qc JK Kd 3s 3h 6c Kh Ac Kc 2h Qd Ks JK \
    Qs Jh 7d 8s 4h Ad 8h JK 7c 6c 6d 8d 7s JK 6s Js 9d 9s 3d 9d Ks Qh Ah Js As Tc 2s 2d JK 5h 5s 4h 7s Th 3c \
    Kd 7d 5d 8c Tc";

fn entropy() -> Vec<String> {
    ["9f3a", "", "c0de"].map(String::from).to_vec()
}

/// Two blocked hands of Classic, each with its deal and two new stocks.
fn fair_record(dealer: usize) -> Record {
    let rules = classic().with(json!({"length": {"hands": 2}}));
    let record = Record::new(rules, vec!["A".into(); 3], dealer, Start::default()).unwrap();
    let mut table = Table { game: record.new_game(), record };
    while table.game.places().is_none() {
        match table.game.shuffle_due() {
            Some(due) => {
                let chance = Chance::new(SECRETS[due.hand_number as usize - 1], &entropy());
                table.apply(Step::Shuffle(chance.shuffle(&due))).unwrap();
            }
            None => drop(table.idle(1)),
        }
    }
    let secrets = SECRETS.map(String::from).to_vec();
    table.record.fairness = Some(Fairness { commitment: COMMITMENT.into(), entropy: entropy(), secrets });
    table.record
}

fn shuffle_steps(record: &Record) -> Vec<usize> {
    (0..record.steps.len()).filter(|&index| matches!(record.steps[index], Step::Shuffle(_))).collect()
}

fn verdict(record: &Record) -> Result<(), (usize, Refusal)> {
    record.replay().map(drop).map_err(|illegal| (illegal.step, illegal.refusal))
}

fn tampered(tamper: impl FnOnce(&mut Fairness)) -> Result<(), (usize, Refusal)> {
    let mut record = fair_record(2);
    tamper(record.fairness.as_mut().unwrap());
    verdict(&record)
}

#[test]
fn the_secrets_are_a_chain_of_hashes() {
    let chain = [0, 1, 2, 1000].map(|hand| secret_for_hand(LAST_SECRET, hand));
    assert_eq!(chain, [COMMITMENT, SECRETS[0], SECRETS[1], LAST_SECRET]);
}

#[test]
fn the_dealer_and_the_shuffles_follow_from_the_secret_and_the_entropy() {
    let chance = Chance::new(SECRETS[0], &entropy());
    assert_eq!([chance.dealer(3), chance.dealer(2)], [2, 1]);
    let mut due = fair_record(2).new_game().shuffle_due().unwrap();
    assert_eq!(chance.shuffle(&due), cards(FIRST_DEAL));
    (due.index, due.cards) = (1, cards("As JK Jc Td 2c 2c Kh 9s"));
    assert_eq!(chance.shuffle(&due), cards("JK As 2c Jc 2c Td 9s Kh"));
}

#[test]
fn shuffles_are_counted_from_0_in_each_hand() {
    let mut counted = Vec::new();
    let count = |_: &Step, game: &rummy_engine::Game| {
        counted.extend(game.shuffle_due().map(|due| (due.hand_number, due.index)));
    };
    fair_record(2).replay_with(count).unwrap();
    assert_eq!(counted, [(1, 1), (1, 2), (2, 0), (2, 1), (2, 2)]);
}

#[test]
fn entropy_is_up_to_64_lower_case_hex_digits() {
    assert!(["", "9", LAST_SECRET].into_iter().all(is_entropy));
    assert!(!["9F", "9,f", "g", "٣", &format!("{LAST_SECRET}0")].into_iter().any(is_entropy));
}

#[test]
fn any_shuffle_that_was_bent_is_caught_at_its_step() {
    let fair = fair_record(2);
    assert_eq!((verdict(&fair), shuffle_steps(&fair).len()), (Ok(()), 6));
    for step in shuffle_steps(&fair) {
        let mut record = fair.clone();
        let Step::Shuffle(order) = &mut record.steps[step] else { unreachable!() };
        order.rotate_left(1);
        assert_eq!(verdict(&record), Err((step, Refusal::UnfairShuffle)));
    }
}

#[test]
fn a_chosen_dealer_is_caught_at_step_0() {
    assert_eq!(verdict(&fair_record(0)), Err((0, Refusal::UnfairDealer)));
}

#[test]
fn a_secret_must_lead_back_to_the_commitment() {
    let unfair = |step, hand_number| Err((step, Refusal::UnfairSecret { hand_number }));
    let second_deal = shuffle_steps(&fair_record(2))[3];
    assert_eq!(tampered(|fairness| fairness.commitment = LAST_SECRET.into()), unfair(0, 1));
    assert_eq!(tampered(|fairness| fairness.secrets.clear()), unfair(0, 1));
    assert_eq!(tampered(|fairness| fairness.secrets.truncate(1)), unfair(second_deal, 2));
    assert_eq!(tampered(|fairness| fairness.secrets[1] = LAST_SECRET.into()), unfair(second_deal, 2));
}

#[test]
fn changed_entropy_is_caught_at_step_0() {
    assert_eq!(tampered(|fairness| fairness.entropy.truncate(2)), Err((0, Refusal::UnfairEntropy)));
    assert_eq!(tampered(|fairness| fairness.entropy[1] = "a,b".into()), Err((0, Refusal::UnfairEntropy)));
    assert_eq!(tampered(|fairness| fairness.entropy[1] = "0".into()).unwrap_err().0, 0);
}

/// Shuffles these cards once for each of as many secrets.
fn shuffles(cards: Vec<Card>, count: usize) -> impl Iterator<Item = Vec<Card>> {
    let mut due = fair_record(2).new_game().shuffle_due().unwrap();
    due.cards = cards;
    (0..count).map(move |secret| Chance::new(&format!("{secret:064x}"), &entropy()).shuffle(&due))
}

/// Pearson's test of equal counts, which passes within four standard deviations.
fn assert_uniform(counts: &[usize], degrees_of_freedom: usize) {
    let expected = counts.iter().sum::<usize>() as f64 / counts.len() as f64;
    let chi_squared: f64 = counts.iter().map(|&count| (count as f64 - expected).powi(2) / expected).sum();
    let mean = degrees_of_freedom as f64;
    assert!((chi_squared - mean).abs() < 4.0 * (2.0 * mean).sqrt(), "χ² is {chi_squared}, not about {mean}");
}

#[test]
fn every_card_is_as_likely_in_every_place() {
    let mut counts = [[0; Card::KINDS]; Card::KINDS];
    for order in shuffles(Card::all().collect(), 20_000) {
        order.iter().enumerate().for_each(|(place, card)| counts[place][card.index()] += 1);
    }
    // Each row is a multinomial with 52 degrees of freedom.
    assert_uniform(counts.as_flattened(), 53 * 52);
}

#[test]
fn every_order_of_five_cards_is_as_likely() {
    let mut counts = std::collections::HashMap::new();
    shuffles(cards("As 2s 3s 4s JK"), 60_000).for_each(|order| *counts.entry(order).or_insert(0) += 1);
    assert_eq!(counts.len(), 120);
    assert_uniform(&counts.into_values().collect::<Vec<_>>(), 119);
}

#[test]
fn every_seat_is_as_likely_to_deal_first() {
    let mut counts = [0; 9];
    (0..9000).for_each(|secret| counts[Chance::new(&format!("{secret:064x}"), &entropy()).dealer(9)] += 1);
    assert_uniform(&counts, 8);
}
