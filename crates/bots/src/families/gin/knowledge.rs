//! What a seat can work out from its hand and the public play. Cards are bits.

use rummy_engine::{
    BigGin, Card, Event, Observation, Pile, Seat,
    solver::{
        bits::{CARDS, bit},
        deadwood,
    },
};

pub(super) struct Knowledge<'a> {
    pub(super) seen: &'a Observation,
    pub(super) seat: Seat,
    pub(super) hand: u64,
    /// The card that may not be discarded, if any.
    pub(super) barred: u64,
    /// The discards, top last.
    pub(super) pile: Vec<Card>,
    /// The cards that are in the stock, or unknown in the opponent's hand.
    pub(super) unseen: u64,
    pub(super) opponent: Opponent,
    pub(super) knock_limit: u32,
    pub(super) allows_big_gin: bool,
    /// Whether big gin earns at least as much as gin.
    pub(super) big_gin_pays: bool,
}

#[derive(Default)]
pub(super) struct Opponent {
    /// The cards that it took from the pile and still holds.
    pub(super) holds: u64,
    pub(super) discarded: u64,
    /// The cards that it could have taken and did not.
    pub(super) passed_up: u64,
    pub(super) turns: usize,
}

impl<'a> Knowledge<'a> {
    pub(super) fn new(seen: &'a Observation) -> Knowledge<'a> {
        let position = &seen.position;
        let (mut pile, mut opponent) = (Vec::new(), Opponent::default());
        for event in &seen.history {
            match *event {
                Event::Dealt { upcard, .. } => pile.push(upcard),
                Event::Drew { seat, from: Pile::Discard, .. } => {
                    let taken = pile.pop().map_or(0, bit);
                    if seat != position.seat() {
                        opponent.holds |= taken;
                    }
                }
                Event::Drew { seat, .. } | Event::Passed { seat } if seat != position.seat() => {
                    opponent.passed_up |= pile.last().copied().map_or(0, bit);
                }
                Event::Discarded { seat, card } => {
                    pile.push(card);
                    if seat != position.seat() {
                        opponent.holds &= !bit(card);
                        opponent.discarded |= bit(card);
                        opponent.turns += 1;
                    }
                }
                _ => {}
            }
        }
        let (hand, options) = (deadwood::bits(position.hand()), position.rules().options());
        let barred = position.hand().iter().find(|&&card| position.check_discard(card).is_err());
        Knowledge {
            seen,
            seat: position.seat(),
            hand,
            barred: barred.copied().map_or(0, bit),
            unseen: CARDS & !(hand | opponent.holds | deadwood::bits(&pile)),
            pile,
            opponent,
            knock_limit: seen.view.knock_limit.unwrap_or(0),
            allows_big_gin: options.big_gin != Some(BigGin::Off),
            big_gin_pays: matches!(options.big_gin, Some(BigGin::Bonus(bonus)) if Some(bonus) >= options.gin_bonus),
        }
    }

    /// The top discard, if the seat may take it.
    pub(super) fn on_offer(&self) -> Option<Card> {
        self.seen.view.discard.filter(|_| self.seen.view.stock_only != Some(true))
    }
}
