//! The solver beside the `gin-rummy` crate, on seeded hands.

use rand::prelude::*;
use rummy_engine::{Action, Card, End, Game, Meld, Start, Step};

use super::*;

fn referee(cards: &[Card]) -> u32 {
    gin_rummy::deadwood(cards.iter().map(|card| card.name().parse::<gin_rummy::Card>().unwrap()).collect())
        .into()
}

/// A deal whose hands come from a few neighbouring ranks, so that melds are many and compete for cards.
fn dense_deal(rng: &mut impl Rng) -> Game {
    let ranks = rng.random_range(6..=13);
    let low = rng.random_range(1..=14 - ranks);
    let mut pack = gin().pack(2);
    pack.shuffle(rng);
    pack.sort_by_key(|card| !(low..low + ranks).contains(&card.rank().unwrap().place()));
    let mut game = Game::new(gin(), 2, 1, &Start::default()).unwrap();
    game.apply(&Step::Shuffle(pack)).unwrap();
    game.apply(&Step::by_player(0, action("take"))).unwrap();
    game
}

#[test]
fn the_least_deadwood_is_the_referees_and_its_melds_are_valid() {
    for seed in 0..5000 {
        let game = dense_deal(&mut rng(seed));
        for seat in 0..2 {
            let position = game.observe(seat).unwrap().position;
            let layout = position.layout().unwrap();
            assert_eq!(layout.points, referee(position.hand()), "{:?}", position.hand());
            assert_eq!(layout.points, layout.deadwood.iter().map(|&card| gin().value(card)).sum::<u32>());
            assert!(layout.melds.iter().all(|meld| Meld::new(&gin(), seat, meld).is_ok()), "{layout:?}");
            let all = layout.melds.into_iter().flat_map(|meld| meld.cards).chain(layout.deadwood);
            assert_eq!(sorted(all.collect()), position.hand());
        }
    }
}

/// Tries every way to lay off card by card, and lets the referee meld the rest.
fn least_with_lay_offs(hand: &[Card], melds: &[Meld], rules: &Rules) -> u32 {
    let Some((meld, others)) = melds.split_first() else { return referee(hand) };
    let mut least = least_with_lay_offs(hand, others, rules);
    for (index, &card) in hand.iter().enumerate() {
        if let Some(grown) =
            [End::Low, End::High].iter().find_map(|&end| meld.extended(rules, &[card], end).ok())
        {
            let rest = [&hand[..index], &hand[index + 1..]].concat();
            least = least.min(least_with_lay_offs(&rest, &[&[grown], others].concat(), rules));
        }
    }
    least
}

#[test]
fn the_defender_keeps_as_little_as_any_order_of_lay_offs_leaves() {
    let (rules, mut knocks, mut broken_up) = (gin(), 0, 0);
    for seed in 0..8000 {
        let mut game = dense_deal(&mut rng(seed));
        let (knocker, defender) = (game.observe(0).unwrap().position, game.observe(1).unwrap().position);
        let mut knocks_with_deadwood =
            knocker.declarations().into_iter().filter(|each| each.layout.points > 0);
        let Some(knock) = knocks_with_deadwood.find_map(|each| each.action) else { continue };
        let Action::Declare { melds, .. } = &knock else { panic!("{knock:?}") };
        let melds: Vec<Meld> = melds.iter().map(|meld| Meld::new(&rules, 0, meld).unwrap()).collect();
        game.apply(&Step::by_player(0, knock)).unwrap();

        let result = game.public_view().result.unwrap();
        assert_eq!(
            result.deadwood.unwrap()[1],
            least_with_lay_offs(defender.hand(), &melds, &rules),
            "seed {seed}"
        );
        let loose_before = defender.layout().unwrap().deadwood;
        broken_up += usize::from(result.laid_off.unwrap().iter().any(|card| !loose_before.contains(card)));
        knocks += 1;
    }
    assert!(knocks > 250 && broken_up > 10, "only {knocks} knocks, of which {broken_up} broke up a meld");
}
