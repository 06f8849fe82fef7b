//! Why a plan is good, in the terms that `steady` weighs it by.

use rummy_engine::{
    Card, Pile,
    solver::{
        bits::{self, bit, each},
        deadwood,
    },
};
use rummy_protocol::Reason;

use super::{
    Plan,
    cards::least_deadwood,
    knowledge::Knowledge,
    steady::{Discard, Outlook, discards},
};

/// How many points safer than the card that the hand could best spare a discard must be, for that to be its reason.
const CLEARLY_SAFER: f32 = 0.8;

pub(super) fn reason(known: &Knowledge, plan: Plan) -> Reason {
    let top = || known.seen.view.discard.expect("every turn starts with a discard on the pile");
    match plan {
        Plan::Draw(Pile::Discard) => why_take(known, top()),
        Plan::Draw(Pile::Stock) if known.on_offer().is_none() => Reason::OnlyStock { card: top() },
        Plan::Draw(Pile::Stock) | Plan::Pass => {
            let outs = Outlook::of(known, known.hand, known.unseen).outs;
            Reason::LeaveCard { card: top(), wanted: deadwood::cards(outs) }
        }
        Plan::Discard(card) => why_discard(known, card),
        Plan::Knock(None) => Reason::Gin { card: None },
        Plan::Knock(Some(card)) => match deadwood::split(known.hand ^ bit(card)).points {
            0 => Reason::Gin { card: Some(card) },
            deadwood => Reason::Knock { card, deadwood },
        },
    }
}

fn why_take(known: &Knowledge, card: Card) -> Reason {
    let taken = known.hand | bit(card);
    let (spare, deadwood) = least_deadwood(taken, bit(card));
    match deadwood::split(taken ^ spare).melds().into_iter().find(|meld| meld.cards.contains(&card)) {
        Some(meld) => Reason::MakesMeld { card, meld: meld.cards },
        None => Reason::BetterCard { card, instead_of: bits::card(spare), deadwood },
    }
}

fn why_discard(known: &Knowledge, card: Card) -> Reason {
    let discards = discards(known, known.hand, known.barred);
    let chosen = discards.iter().find(|discard| discard.card == card).expect("a plan is legal");
    let (kept, deadwood) = (known.hand ^ bit(card), chosen.outlook.deadwood);
    if deadwood <= known.knock_limit {
        let makes_gin = |&drawn: &u64| least_deadwood(kept | drawn, 0).1 == 0;
        return Reason::PlayOn {
            card,
            deadwood,
            wanted: deadwood::cards(each(known.unseen).filter(makes_gin).sum()),
        };
    }
    let by_outlook = |a: &&Discard, b: &&Discard| a.outlook.cost.total_cmp(&b.outlook.cost);
    match discards.iter().min_by(by_outlook) {
        Some(sparest) if sparest.danger > chosen.danger + CLEARLY_SAFER => {
            Reason::SaferThan { card, risky: sparest.card }
        }
        _ => Reason::SpareCard { card, deadwood, wanted: deadwood::cards(chosen.outlook.outs) },
    }
}
