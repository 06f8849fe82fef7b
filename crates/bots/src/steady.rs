//! The heuristic player. The expert searches among its favourites, and the coach explains in its terms.

use rummy_engine::{
    Action, Card, NoMeldPenalty, Phase, Pile,
    solver::{
        self,
        bits::{PLACES, cards_at, each, places_of},
    },
};

use crate::{
    knowledge::Knowledge,
    model::{Goal, Hand, Reading, bit, neighbours, same_rank},
    plays::{fullest_turn, next_play},
    without,
};

pub(crate) fn choose(known: &Knowledge) -> Action {
    match known.seen.view.phase {
        Phase::Buy if wants_to_buy(known) => Action::Buy {},
        Phase::Buy => Action::Pass {},
        Phase::Play => next_play(known).unwrap_or_else(|| Action::Discard { card: discards(known)[0].card }),
        _ if wants_discard(known) => Action::Draw { from: Pile::Discard },
        _ => Action::Draw { from: Pile::Stock },
    }
}

/// How a hand stands between turns.
#[derive(Clone, Copy)]
pub(crate) struct Outlook {
    /// The unseen cards that would help, and all unseen cards.
    pub(crate) outs: usize,
    pub(crate) unseen: usize,
    /// About how many turns the goal is away.
    pub(crate) turns: f32,
}

pub(crate) fn outlook(known: &Knowledge, hand: &Hand) -> Outlook {
    let (model, goal) = (&known.model, known.goal());
    let Reading { need, hopes, .. } = model.read(hand, &goal, &known.board);
    let hopes = if matches!(goal, Goal::Out) { u64::MAX } else { hopes | model.wild };
    let (mut outs, mut unseen, mut gains) = (0, 0, 0);
    for (card, copies) in known.unseen() {
        let gain = if card & hopes == 0 { 0 } else { model.gain(hand, &goal, &known.board, need, card) };
        unseen += usize::from(copies);
        outs += usize::from(copies * gain.min(1));
        gains += usize::from(copies) * usize::from(gain);
    }
    let pace = gains as f32 / unseen.max(1) as f32;
    let turns = match goal {
        Goal::Contract(_) => f32::from(need) * 2.5 - pace * 8.0,
        Goal::Out => (f32::from(need) + 1.0) / (pace + 0.5),
    };
    Outlook { outs, unseen, turns }
}

/// A card that may be discarded. The costs are in turns.
#[derive(Clone, Copy)]
pub(crate) struct Discard {
    pub(crate) card: Card,
    pub(crate) outlook: Outlook,
    /// What the hand loses by it.
    pub(crate) delay: f32,
    /// What the next player may gain by it.
    pub(crate) danger: f32,
    /// What is saved should the hand end.
    pub(crate) relief: f32,
}

impl Discard {
    pub(crate) fn cost(&self) -> f32 {
        self.delay + self.danger - self.relief
    }
}

/// The discards that break up nothing, best first. The phase `play` always has one.
pub(crate) fn discards(known: &Knowledge) -> Vec<Discard> {
    let (position, model) = (&known.seen.position, &known.model);
    let rules = position.rules();
    let cards_count =
        position.is_down() || !model.is_classic || rules.no_meld_penalty() == NoMeldPenalty::Adds;
    let turns_a_point = if cards_count { known.hazard() * 0.05 } else { 0.0 };
    let mut cards = position.hand().to_vec();
    cards.dedup();
    cards.retain(|&card| position.check_discard(card).is_ok());
    let rough_need = |card| {
        usize::from(model.read(&model.without(known.hand, bit(card)), &known.goal(), &known.board).need)
    };
    // The model fills slots greedily, and can miss the nearest arrangement.
    let need = |card: Card| match position.contract().filter(|_| !position.is_down()) {
        Some(contract) => solver::lacking(rules, contract, &without(position.hand(), &[card])),
        None => rough_need(card),
    };
    let mut cards: Vec<(Card, usize)> = cards.into_iter().map(|card| (card, need(card))).collect();
    let least = cards.iter().map(|&(_, need)| need).min().unwrap_or(0);
    cards.retain(|&(_, need)| need <= least + usize::from(matches!(known.goal(), Goal::Out)));

    let weigh = |(card, need): (Card, usize)| {
        let hand = model.without(known.hand, bit(card));
        let outlook = outlook(known, &hand);
        let overlooked = rough_need(card) as f32 - need as f32;
        Discard {
            card,
            outlook,
            delay: outlook.turns - overlooked * 2.5 + promise(known, &hand, bit(card)),
            danger: danger(known, bit(card)),
            relief: turns_a_point * rules.value(card).min(20) as f32,
        }
    };
    let mut discards: Vec<Discard> = cards.into_iter().map(weigh).collect();
    discards.sort_by(|a, b| a.cost().total_cmp(&b.cost()));
    discards
}

/// What a card may come to be worth beside the rest of the hand, two or more draws from now.
pub(crate) fn promise(known: &Knowledge, rest: &Hand, card: u64) -> f32 {
    let (model, goal) = (&known.model, known.goal());
    if card & model.wild != 0 {
        return 3.0;
    }
    let reading = model.read(rest, &goal, &known.board);
    let (set, run) = model.longest(&goal);
    let (spare, held) = (reading.spare.any(), rest.naturals.any());
    // How near a place is to being filled: by a spare card, by one that is in a meld, or by a draw.
    let nearness = |place: u64| match cards_at(place) {
        card if card & spare != 0 => 1.0,
        card if card & held != 0 => {
            if matches!(goal, Goal::Out) {
                0.4
            } else {
                0.8
            }
        }
        card => 0.1 + 0.1 * known.unseen_of(card).min(2) as f32,
    };
    let mut promise = 0.0;
    if run > 0 && card & spare == 0 {
        for place in each(places_of(card)) {
            let windows = (0..run).map(|below| (place >> below).wrapping_mul((1 << run) - 1));
            let windows =
                windows.filter(|window| window & !PLACES == 0 && window.count_ones() == u32::from(run));
            let chances = windows.map(|window| each(window ^ place).map(nearness).product::<f32>());
            promise += 0.5 * chances.map(|chance| chance.powf(2.0 / f32::from(run - 1))).sum::<f32>();
        }
    }
    if set > 0 && !(model.is_classic && card & spare != 0) {
        let fellows = same_rank(card) & !if model.is_classic { card } else { 0 };
        let (have, live) = (reading.spare.count(fellows) as f32, known.unseen_of(fellows).min(8) as f32);
        promise += 0.5 * (0.3 + have) * live / 6.0;
    }
    let board = reading.board;
    promise
        + if card & board.takes() != 0 {
            0.4
        } else if card & board.takes_after_one() != 0 {
            0.15
        } else {
            0.0
        }
        + wanted_by_others(known, card)
}

/// A card that fits a meld which others are seen to collect can be laid off once they go down.
fn wanted_by_others(known: &Knowledge, card: u64) -> f32 {
    let others =
        known.players.iter().enumerate().filter(|&(seat, player)| seat != known.seat && !player.is_down);
    let collects = |player: &crate::knowledge::Player| {
        known.model.longest(&player.goal).0 > 0 && same_rank(player.took) & card != 0
    };
    if others.into_iter().any(|(_, player)| collects(player)) { 0.2 } else { 0.0 }
}

/// How much the next player is likely to gain by a card, judging by what they took and left.
fn danger(known: &Knowledge, card: u64) -> f32 {
    let (next, model) = (known.next_player(), &known.model);
    let (set, run) = model.longest(&next.goal);
    let urgency = match next.goal {
        Goal::Out => 1.0 + 3.0 / next.cards.max(1) as f32,
        Goal::Contract(_) => 1.0,
    };
    let holds = next.holds.iter().fold(0, |cards, &held| cards | bit(held)) & !model.wild;
    let refused = next.discarded | next.passed_up;
    let near = |cards| neighbours(cards, 1) | neighbours(cards, 2);
    let is = |cards: u64| f32::from(card & cards != 0);
    let mut chance = is(model.wild) * 2.0
        + is(known.board.takes()) * if matches!(next.goal, Goal::Out) { 1.0 } else { 0.1 };
    if set > 0 {
        chance += 0.6 * is(same_rank(holds)) - 0.15 * is(same_rank(refused));
    }
    if run > 0 {
        let suits = each(holds).fold(0, |suits, card| suits | 0xFFFF << (card.trailing_zeros() / 16 * 16));
        chance += 0.3 * is(if run >= 7 { suits } else { near(holds) } & !holds & !refused);
        chance -= 0.1 * (is(refused) + 0.5 * is(neighbours(next.discarded, 1)));
    }
    0.7 * urgency * chance
}

/// By how many cards the top discard would bring the goal nearer.
pub(crate) fn gain(known: &Knowledge, card: Card) -> usize {
    let position = &known.seen.position;
    let (rules, hand) = (position.rules(), position.hand());
    if let Some(contract) = position.contract().filter(|_| !position.is_down()) {
        let lacking = |hand: &[Card]| solver::lacking(rules, contract, hand);
        return lacking(hand).saturating_sub(lacking(&[hand, &[card]].concat()));
    }
    let need = known.model.read(&known.hand, &Goal::Out, &known.board).need;
    let gain = known.model.gain(&known.hand, &Goal::Out, &known.board, need, bit(card)).into();
    if known.model.may_meld && (!position.is_down() || !rules.is_wild(card)) {
        return gain;
    }
    // The model knows too little of where wilds may go to be sure that the card would not just be discarded again.
    let left = |position| solver::best_turn_by(position, &|_| 1).left.len();
    (left(position) + 1).saturating_sub(left(&position.after_drawing(card, Pile::Discard)))
}

pub(crate) fn goes_out_with(known: &Knowledge, card: Card) -> bool {
    fullest_turn(&known.seen.position.after_drawing(card, Pile::Discard), 0.0).left.is_empty()
}

pub(crate) fn wants_discard(known: &Knowledge) -> bool {
    let position = &known.seen.position;
    known.seen.view.discard.is_some_and(|card| {
        let has_no_wild_to_spare = !position.is_down() && known.hand.wilds() < 3;
        position.rules().is_wild(card) && has_no_wild_to_spare
            || gain(known, card) > 0
            || goes_out_with(known, card)
    })
}

pub(crate) fn wants_to_buy(known: &Knowledge) -> bool {
    let (Some(card), Goal::Contract(slots)) = (known.seen.view.discard, known.goal()) else { return false };
    let need = known.model.read(&known.hand, &known.goal(), &known.board).need;
    // The cards that the hand holds beyond the contract's. Below zero, it cannot go down without buying.
    let room = i32::from(known.hand.size) + i32::from(!known.model.needs_discard) - i32::from(slots.cards());
    let is_too_late = known.hazard() > 0.25 && need > 2;
    room < 0 && need <= 3 || gain(known, card) > 0 && !is_too_late && room < 9
}
