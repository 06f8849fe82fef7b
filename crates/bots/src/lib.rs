//! Players and a coach that see only what one seat may know: an [`Observation`].

mod greedy;

use rummy_engine::{Action, Card, End, Meld, Observation, Phase, Pile, Record, Seat};
use rummy_protocol::{Advice, Fit, Hint, Level, Reason, Review, SlotProgress};

/// The next action of a waiting seat.
pub fn choose(_level: Level, seen: &Observation, _seed: u64, _keep_thinking: &dyn Fn() -> bool) -> Action {
    hint(seen).action
}

/// What the turn clock does for a waiting seat.
pub fn on_timeout(seen: &Observation) -> Action {
    let position = &seen.position;
    let legal = position.hand().iter().copied().filter(|&card| position.check_discard(card).is_ok());
    match seen.view.phase {
        Phase::Buy => Action::Pass {},
        Phase::Play => Action::Discard {
            card: legal.min_by_key(|&card| position.rules().is_wild(card)).unwrap_or(Card::JOKER),
        },
        _ => Action::Draw { from: Pile::Stock },
    }
}

/// A good action for a waiting seat, and why.
pub fn hint(seen: &Observation) -> Hint {
    let position = &seen.position;
    let lacking = |card| greedy::lacking(position, &[position.hand(), &[card]].concat());
    let outs = Card::all().filter(|&card| lacking(card) < greedy::lacking(position, position.hand())).count();
    let helpful =
        seen.view.discard.filter(|&card| lacking(card) < greedy::lacking(position, position.hand()));
    let closer = |card| Reason::BringsCloser { card, lacking: lacking(card) };
    let (action, reason) = match (seen.view.phase, helpful) {
        (Phase::Play, _) => match greedy::play(position) {
            Some(action) => (action, Reason::GoDown),
            None => {
                let card = greedy::discard(position, seen.history.len() as u64);
                (Action::Discard { card }, Reason::KeepOuts { card, outs })
            }
        },
        (Phase::Draw, Some(card)) => (Action::Draw { from: Pile::Discard }, closer(card)),
        (Phase::Buy, Some(card)) => (Action::Buy {}, closer(card)),
        _ => (on_timeout(seen), Reason::DiscardNoHelp { outs }),
    };
    Hint { action, reason }
}

/// How the seat's hand stands.
pub fn advise(seen: &Observation) -> Advice {
    let position = &seen.position;
    let (rules, hand) = (position.rules(), position.hand());
    let slots: Vec<_> =
        position.contract().filter(|_| !position.is_down()).iter().flat_map(|c| c.slots()).collect();
    let (drafts, left) = greedy::arrange(position, hand, &slots);
    let progress = slots.iter().zip(drafts).map(|(&slot, draft)| {
        let cards: Vec<Card> = draft.into_iter().flatten().collect();
        SlotProgress { slot, lacking: slot.length - cards.len(), cards, wanted: Vec::new() }
    });
    let slots: Vec<_> = progress.collect();
    let proposal = match greedy::play(position) {
        Some(Action::Meld { melds }) => melds
            .iter()
            .flat_map(|meld| Meld::new(rules, position.seat(), meld))
            .map(|meld| meld.view(rules))
            .collect(),
        _ => Vec::new(),
    };
    let fit = |&card: &Card| {
        let takes = |&index: &usize| {
            [End::Low, End::High]
                .iter()
                .any(|&end| position.melds()[index].extended(rules, &[card], end).is_ok())
        };
        Fit { card, melds: (0..position.melds().len()).filter(takes).collect() }
    };
    Advice {
        lacking: slots.iter().map(|slot| slot.lacking).sum(),
        groups: slots.iter().map(|slot| slot.cards.clone()).chain([left]).collect(),
        slots,
        proposal,
        fits: hand.iter().map(fit).filter(|fit| !fit.melds.is_empty()).collect(),
        wilds: hand.iter().copied().filter(|&card| rules.is_wild(card)).collect(),
    }
}

/// A seat's finished hand, judged.
pub fn review(_record: &Record, _hand_number: u32, _seat: Seat) -> Option<Review> {
    None
}
