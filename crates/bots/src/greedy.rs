//! Fills each slot with the meld that lacks least, and lays off whatever fits.

use rummy_engine::{Action, Card, End, MeldKind, NewMeld, Position, Rank, Slot, Suit};

type Draft = Vec<Option<Card>>;

fn drafts(position: &Position, hand: &[Card], slot: Slot) -> Vec<Draft> {
    let naturals = || hand.iter().copied().filter(|&card| !position.rules().is_wild(card));
    let set = |rank| {
        let mut cards: Vec<Card> = naturals().filter(|card| card.rank() == Some(rank)).collect();
        if position.contract().is_none() {
            cards.dedup();
        }
        (0..slot.length).map(|index| cards.get(index).copied()).collect()
    };
    let run = |suit, low: usize| {
        let held = |place| naturals().find(|&card| card == Card::new(Rank::at_place(place), suit));
        (low..low + slot.length).map(held).collect()
    };
    match slot.kind {
        MeldKind::Set => Rank::ALL.map(set).to_vec(),
        MeldKind::Run => {
            Suit::ALL.iter().flat_map(|&suit| (1..=15 - slot.length).map(move |low| run(suit, low))).collect()
        }
    }
}

/// The best draft for each slot, and the cards left over.
pub(crate) fn arrange(position: &Position, hand: &[Card], slots: &[Slot]) -> (Vec<Draft>, Vec<Card>) {
    let mut left = hand.to_vec();
    let mut chosen = vec![Vec::new(); slots.len()];
    for (index, &slot) in slots.iter().enumerate().rev() {
        let gaps = |draft: &Draft| {
            let touching = draft.windows(2).filter(|pair| pair == &[None, None]).count();
            4 * draft.iter().filter(|card| card.is_none()).count() + touching
        };
        let mut draft = drafts(position, &left, slot).into_iter().min_by_key(gaps).unwrap_or_default();
        for card in &mut draft {
            let at = card.and_then(|card| left.iter().position(|&held| held == card));
            *card = at.map(|at| left.remove(at));
        }
        chosen[index] = draft;
    }
    for gap in chosen.iter_mut().flatten().filter(|card| card.is_none()) {
        *gap = left.iter().position(|&card| position.rules().is_wild(card)).map(|at| left.remove(at));
    }
    (chosen, left)
}

fn goals(position: &Position) -> Vec<Vec<Slot>> {
    match position.contract() {
        Some(_) if position.is_down() => Vec::new(),
        Some(contract) => vec![contract.slots().collect()],
        None => [MeldKind::Run, MeldKind::Set].map(|kind| vec![Slot { kind, length: 3 }]).to_vec(),
    }
}

pub(crate) fn lacking(position: &Position, hand: &[Card]) -> usize {
    let gaps =
        |slots: &Vec<Slot>| arrange(position, hand, slots).0.concat().iter().filter(|c| c.is_none()).count();
    goals(position).iter().map(gaps).sum()
}

pub(crate) fn play(position: &Position) -> Option<Action> {
    let melds = goals(position).into_iter().filter_map(|slots| {
        let drafts = arrange(position, position.hand(), &slots).0;
        let meld = |(slot, draft): (&Slot, Draft)| {
            Some(NewMeld { kind: slot.kind, cards: draft.into_iter().collect::<Option<_>>()? })
        };
        Some(Action::Meld { melds: slots.iter().zip(drafts).map(meld).collect::<Option<_>>()? })
    });
    let lay_offs = position.hand().iter().flat_map(|&card| {
        (0..position.melds().len()).flat_map(move |meld| {
            [End::Low, End::High].map(|end| Action::LayOff { meld, cards: vec![card], end: Some(end) })
        })
    });
    melds.chain(lay_offs).find(|action| position.after(action).is_ok())
}

pub(crate) fn discard(position: &Position, seed: u64) -> Card {
    let cost = |&card: &Card| {
        let mut rest = position.hand().to_vec();
        rest.remove(rest.iter().position(|&held| held == card).unwrap_or(0));
        let lot = (seed ^ card.index() as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        (position.rules().is_wild(card), lacking(position, &rest), lot)
    };
    let legal = position.hand().iter().copied().filter(|&card| position.check_discard(card).is_ok());
    legal.min_by_key(cost).unwrap_or(Card::JOKER)
}
