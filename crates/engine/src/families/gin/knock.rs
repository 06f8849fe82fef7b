//! Judging a knock, and laying out the defender's cards against it.

use super::{Gin, rules::MELDS};
use crate::{
    BigGin, Card, End, Event, Meld, MeldKind, NewMeld, Refusal, Seat,
    parts::{Log, Piles, remove_cards},
    solver::{
        bits::bit,
        deadwood::{self, Table},
    },
};

/// All that decides whether a seat may knock.
pub(super) struct Knocker<'a> {
    pub(super) rules: &'a Gin,
    pub(super) upcard: Card,
    pub(super) seat: Seat,
    /// After the draw.
    pub(super) hand: &'a [Card],
    pub(super) barred: Option<Card>,
}

/// The cards of a legal knock, apart from its discard.
pub(super) struct Shown {
    pub(super) melds: Vec<Meld>,
    pub(super) deadwood: Vec<Card>,
}

impl Knocker<'_> {
    /// `discard` is `None` for big gin.
    pub(super) fn judge(&self, discard: Option<Card>, offered: &[NewMeld]) -> Result<Shown, Refusal> {
        let mut left = self.hand.to_vec();
        match discard {
            None if self.rules.big_gin == BigGin::Off => return Err(Refusal::BigGinOff),
            None => {}
            Some(card) if self.barred == discard => return Err(Refusal::DiscardBarred { card }),
            Some(card) => remove_cards(&mut left, &[card])?,
        }
        let mut melds = Vec::new();
        for meld in offered {
            remove_cards(&mut left, &meld.cards)?;
            melds.push(Meld::checked(&MELDS, self.seat, meld)?);
        }
        let (deadwood, limit) = (count(&left), self.rules.knock_limit(self.upcard));
        if discard.is_none() && deadwood > 0 {
            Err(Refusal::NotBigGin { deadwood })
        } else if deadwood > limit {
            Err(Refusal::TooMuchDeadwood { deadwood, limit })
        } else {
            Ok(Shown { melds, deadwood: left })
        }
    }
}

/// What these cards count as deadwood.
pub(super) fn count(cards: &[Card]) -> u32 {
    deadwood::points(deadwood::bits(cards))
}

/// Leaves the defender the least deadwood, against the knocker's melds on the table. Returns the lay-offs.
pub(super) fn defend(piles: &mut Piles, seat: Seat, may_lay_off: bool, log: &mut Log) -> Vec<Card> {
    let mut table = Table::default();
    for meld in piles.melds.iter().filter(|_| may_lay_off) {
        match meld.kind() {
            MeldKind::Run => table.runs |= deadwood::bits(meld.cards()),
            MeldKind::Set => table.sets |= deadwood::bits(meld.cards()),
        }
    }
    let hand = deadwood::bits(&piles.hands[seat]);
    let split = deadwood::split_against(hand, table);
    let laid_off = hand & !(split.sets | split.runs | split.deadwood);
    lay_off(&mut piles.melds, seat, laid_off, log);

    let (first, melds) = (piles.melds.len(), split.melds());
    for meld in &melds {
        piles.melds.push(Meld::checked(&MELDS, seat, meld).expect("the solver's melds are valid"));
    }
    if !melds.is_empty() {
        log.announce(Event::Melded { seat, first, melds, went_down: true });
    }
    piles.hands[seat] = deadwood::cards(split.deadwood);
    deadwood::cards(laid_off)
}

/// Runs are served first, since a card that fits a set too may be the way to another card.
fn lay_off(melds: &mut [Meld], seat: Seat, mut left: u64, log: &mut Log) {
    let targets = [(MeldKind::Run, End::Low), (MeldKind::Run, End::High), (MeldKind::Set, End::High)];
    for (kind, end) in targets {
        for (index, meld) in melds.iter_mut().enumerate().filter(|(_, meld)| meld.kind() == kind) {
            let mut cards = Vec::new();
            while let Some((card, grown)) = first_to_fit(meld, left, end) {
                *meld = grown;
                left ^= bit(card);
                cards.push(card);
            }
            if !cards.is_empty() {
                cards.sort();
                log.announce(Event::LaidOff {
                    seat,
                    meld: index,
                    cards,
                    end: (kind == MeldKind::Run).then_some(end),
                });
            }
        }
    }
}

fn first_to_fit(meld: &Meld, cards: u64, end: End) -> Option<(Card, Meld)> {
    deadwood::cards(cards).into_iter().find_map(|card| Some((card, meld.grown(&MELDS, &[card], end).ok()?)))
}
