use rummy_engine::{
    Card, Position,
    solver::{
        bits::{bit, each},
        deadwood,
    },
};
use rummy_protocol::Advice;

use super::cards::partners;

pub(super) fn advise(position: &Position) -> Advice {
    let split = deadwood::split(deadwood::bits(position.hand()));
    let mut groups: Vec<Vec<Card>> = split.melds().into_iter().map(|meld| meld.cards).collect();
    groups.extend(loose_groups(split.deadwood));
    Advice { groups, layout: position.layout(), declarations: position.declarations(), ..Advice::default() }
}

/// The deadwood as pairs that one card would make a meld of, from the lowest, and then the rest by rank.
fn loose_groups(mut loose: u64) -> Vec<Vec<Card>> {
    let mut by_rank = deadwood::cards(loose);
    by_rank.sort_by_key(|card| card.rank());
    let mut groups = Vec::new();
    for card in by_rank.iter().copied().map(bit) {
        if let Some(partner) = each(loose & partners(card & loose)).next() {
            groups.push(deadwood::cards(card | partner));
            loose &= !(card | partner);
        }
    }
    by_rank.retain(|&card| bit(card) & loose != 0);
    if !by_rank.is_empty() {
        groups.push(by_rank);
    }
    groups
}
