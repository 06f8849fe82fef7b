//! Deals the unseen cards in a way that fits the opponent's play so far.

use rand::prelude::*;
use rummy_engine::{
    Sandbox,
    solver::{
        bits::{self, each},
        deadwood,
    },
};

use super::{
    Plan,
    cards::{completing, pairs_around, partners},
    knowledge::Knowledge,
    playout::{Stakes, World, least_useful},
};
use crate::{
    Dice,
    families::{Guess, Guesser, Role},
};

/// The chance that a card taken from the pile made a meld.
const TAKEN_TO_MELD: f64 = 0.85;
/// The chance that the opponent holds on to a hand that could knock.
const WAITS_TO_KNOCK: f64 = 0.1;
/// How many draws a guessed hand is improved by, for each turn that the opponent has had.
const DRAWS_A_TURN: f32 = 1.3;

pub(super) struct Sampler<'a> {
    known: &'a Knowledge<'a>,
    stakes: Stakes,
    is_patient: bool,
}

impl<'a> Sampler<'a> {
    pub(super) fn new(known: &'a Knowledge<'a>, role: Role) -> Sampler<'a> {
        Sampler { known, stakes: Stakes::new(known), is_patient: role == Role::Expert }
    }

    fn opponents_hand(&self, dice: &mut Dice) -> u64 {
        let (known, opponent) = (self.known, &self.known.opponent);
        let size = known.seen.view.seats[1 - known.seat].cards as u32;
        let mut hand = opponent.holds;
        for taken in each(opponent.holds) {
            if deadwood::split(hand).deadwood & taken != 0 && dice.random_bool(TAKEN_TO_MELD) {
                let fits =
                    |&pair: &u64| pair & !(known.unseen | hand) == 0 && (hand | pair).count_ones() <= size;
                hand |= pairs_around(taken).filter(fits).choose(dice).unwrap_or(0);
            }
        }
        let kept = hand;
        let pool: Vec<u64> = each(known.unseen).collect();
        while hand.count_ones() < size {
            hand |= self.draw(&pool, hand, dice);
        }
        // A hand that has been played for some turns is better than one just dealt.
        for _ in 0..(opponent.turns.min(15) as f32 * DRAWS_A_TURN) as usize {
            let drawn = hand | self.draw(&pool, hand, dice);
            let split = deadwood::split(drawn);
            let spare = least_useful(split.deadwood, kept);
            let could_knock = split.points - deadwood::points(spare) <= known.knock_limit;
            if spare != 0 && (!could_knock || dice.random_bool(WAITS_TO_KNOCK)) {
                hand = drawn ^ spare;
            }
        }
        hand
    }

    /// An unseen card that is not in the hand yet, and is seldom one that the opponent's play speaks against.
    fn draw(&self, pool: &[u64], hand: u64, dice: &mut Dice) -> u64 {
        let opponent = &self.known.opponent;
        let refused = (opponent.discarded | opponent.passed_up) & !opponent.holds;
        loop {
            let card = pool[dice.random_range(0..pool.len() as u32) as usize];
            if card & hand != 0 {
                continue;
            }
            let doubt = if completing(hand | card) & !completing(hand) & refused != 0 {
                0.8
            } else if card & partners(opponent.discarded) != 0 {
                0.3
            } else {
                return card;
            };
            if dice.random::<f32>() >= doubt {
                return card;
            }
        }
    }
}

impl Guesser<Plan> for Sampler<'_> {
    fn cost(&self) -> usize {
        10
    }

    fn guess(&mut self, dice: &mut Dice) -> impl Guess<Plan> {
        let known = self.known;
        let theirs = self.opponents_hand(dice);
        let mut hands = vec![deadwood::cards(known.hand), deadwood::cards(theirs)];
        hands.rotate_left(known.seat);
        let mut stock: Vec<_> = each(known.unseen & !theirs).map(bits::card).collect();
        stock.shuffle(dice);
        let sandbox =
            Sandbox::new(known.seen, hands, stock, known.pile.clone()).expect("the seat is on turn");
        World { sandbox, known, stakes: &self.stakes, is_patient: self.is_patient }
    }
}
