//! One guess at all the cards, played out by a quick rule of thumb in which nobody sees the other's hand.

use rummy_engine::{
    Due, Length, Phase, Pile, Sandbox, Seat,
    solver::{
        bits::{self, bit},
        deadwood,
    },
};

use super::{
    Plan,
    cards::{after_discard, completing, highest, least_deadwood, with_partners},
    expert,
    knowledge::Knowledge,
};
use crate::families::{Guess, Playout};

/// A card with a partner is kept over a lone one that is up to so many points lower.
const PARTNER: u32 = 4;
/// What winning the game is worth beyond the points that do it.
const GAME: f32 = 30.0;

pub(super) struct World<'a> {
    pub(super) sandbox: Sandbox,
    pub(super) known: &'a Knowledge<'a>,
    pub(super) stakes: &'a Stakes,
    /// Whether the searching seat plays on for gin or an undercut. The opponent knocks as soon as it can.
    pub(super) is_patient: bool,
}

impl Guess<Plan> for World<'_> {
    fn value(&self, plan: &Plan) -> Playout {
        let mut sandbox = self.sandbox.clone();
        let (mut first, mut moves) = (Some(*plan), 0);
        while let Due::Turn(seat) = sandbox.due() {
            let hand = deadwood::bits(sandbox.hand(seat));
            let plan = first.take().unwrap_or_else(|| self.rule_of_thumb(&sandbox, seat, hand));
            sandbox.act(seat, &plan.action(hand)).expect("the rule of thumb is legal");
            moves += 1;
        }
        Playout { points: self.stakes.result(&sandbox.points()), turns: moves / 2 }
    }
}

impl World<'_> {
    fn rule_of_thumb(&self, sandbox: &Sandbox, seat: Seat, hand: u64) -> Plan {
        match sandbox.phase() {
            Phase::Play => self.knock_or_discard(sandbox, seat, hand),
            _ if sandbox.on_offer().is_some_and(|card| wants(hand, bit(card))) => Plan::Draw(Pile::Discard),
            phase => Plan::leave_discard(phase),
        }
    }

    fn knock_or_discard(&self, sandbox: &Sandbox, seat: Seat, hand: u64) -> Plan {
        let (split, barred) = (deadwood::split(hand), sandbox.barred().map_or(0, bit));
        if split.points == 0 && self.known.big_gin_pays {
            return Plan::Knock(None);
        }
        let (card, left) = match highest(split.deadwood & !barred) {
            0 => least_deadwood(hand, barred),
            card => (card, split.points - deadwood::points(card)),
        };
        if left > self.known.knock_limit {
            let spare = least_useful(split.deadwood, barred);
            return Plan::Discard(bits::card(if spare == 0 { card } else { spare }));
        }
        if self.is_patient
            && seat == self.known.seat
            && expert::plays_on(split.deadwood & !card, sandbox.stock())
        {
            Plan::Discard(bits::card(card))
        } else {
            Plan::Knock(Some(bits::card(card)))
        }
    }
}

/// Whether the top discard joins a meld and lowers the deadwood.
fn wants(hand: u64, card: u64) -> bool {
    if card & completing(hand) == 0 {
        return false;
    }
    let taken = deadwood::split(hand | card);
    taken.deadwood & card == 0 && deadwood::points(after_discard(taken)) < deadwood::split(hand).points
}

/// The deadwood card to throw, other than those `kept`, or none if there is no other.
pub(super) fn least_useful(loose: u64, kept: u64) -> u64 {
    let (alone, dearest) = (highest(loose & !with_partners(loose) & !kept), highest(loose & !kept));
    if alone != 0 && deadwood::points(alone) + PARTNER >= deadwood::points(dearest) { alone } else { dearest }
}

/// What the end of a hand is worth to the seat that is searching, in points.
pub(super) struct Stakes {
    seat: Seat,
    scores: [i32; 2],
    target: Option<i32>,
    is_last_hand: bool,
}

impl Stakes {
    pub(super) fn new(known: &Knowledge) -> Stakes {
        let view = &known.seen.view;
        let (target, is_last_hand) = match known.seen.position.rules().length() {
            Length::Points(target) => (Some(target as i32), false),
            Length::Hands(hands) => (None, view.hand_number == hands),
            _ => (None, true),
        };
        Stakes { seat: known.seat, scores: [0, 1].map(|seat| view.seats[seat].score), target, is_last_hand }
    }

    fn result(&self, points: &[i32]) -> f32 {
        let (own, other) = (self.seat, 1 - self.seat);
        if self.is_last_hand {
            let lead = self.scores[own] + points[own] - self.scores[other] - points[other];
            return GAME * lead.signum() as f32 + 0.1 * (points[own] - points[other]) as f32;
        }
        // Points beyond the target do nothing to win the game.
        let gain = |seat: Seat| match self.target.map(|target| target - self.scores[seat]) {
            Some(needed) if points[seat] >= needed => needed as f32 + GAME,
            _ => points[seat] as f32,
        };
        gain(own) - gain(other)
    }
}
