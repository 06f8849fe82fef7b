use std::sync::Arc;

use crate::{
    Action, Card, Contract, End, FinalDiscard, FreedWild, Meld, MeldKind, MeldLength, NewMeld, Pile, Refusal,
    Rules, Seat, SwapTakes,
};

/// All that decides which plays and discards a seat may make: its own hand and the melds.
///
/// It holds nothing that the seat may not know, so bots and hints try plays on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(crate) rules: Arc<Rules>,
    pub(crate) seat: Seat,
    /// Numbered from 1.
    pub(crate) contract: Option<usize>,
    /// Sorted, so that its order tells nothing.
    pub(crate) hand: Vec<Card>,
    pub(crate) melds: Vec<Meld>,
    pub(crate) barred: Option<Card>,
    pub(crate) down: Down,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Down {
    No,
    ThisTurn,
    Earlier,
}

impl Position {
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn seat(&self) -> Seat {
        self.seat
    }

    pub fn hand(&self) -> &[Card] {
        &self.hand
    }

    pub fn melds(&self) -> &[Meld] {
        &self.melds
    }

    /// Whether the seat has laid a meld in this hand.
    pub fn is_down(&self) -> bool {
        self.down != Down::No
    }

    /// The contract that the seat is on, in a game that has them.
    pub fn contract(&self) -> Option<&Contract> {
        self.rules.contract(self.contract?)
    }

    pub fn check_discard(&self, card: Card) -> Result<(), Refusal> {
        if !self.hand.contains(&card) {
            Err(Refusal::NotInHand { card })
        } else if self.barred == Some(card) {
            Err(Refusal::DiscardBarred { card })
        } else {
            Ok(())
        }
    }

    /// The position after a meld, lay-off or swap. Any other action is refused.
    pub fn after(&self, play: &Action) -> Result<Position, Refusal> {
        let mut next = self.clone();
        match play {
            Action::Meld { melds } => next.meld(melds)?,
            Action::LayOff { meld, cards, end } => next.lay_off(*meld, cards, *end)?,
            Action::Swap { meld, card, take, then } => {
                next.swap(*meld, *card, take.unwrap_or(Card::JOKER), then.as_deref())?;
            }
            Action::Draw { .. } => return Err(Refusal::AlreadyDrawn),
            Action::Buy {} | Action::Pass {} => return Err(Refusal::NothingToBuy),
            Action::Undo {} | Action::Discard { .. } => return Err(Refusal::NoCards),
        }
        // The bar ends once the card is played, or once a twin makes it impossible to tell apart.
        next.barred =
            next.barred.filter(|barred| next.hand.iter().filter(|&card| card == barred).count() == 1);
        let can_discard = next.hand.iter().any(|&card| Some(card) != next.barred);
        let is_out = next.hand.is_empty() && next.rules.final_discard == FinalDiscard::Optional;
        if can_discard || is_out { Ok(next) } else { Err(Refusal::MustKeepDiscard) }
    }

    /// The position after each of these plays in turn.
    pub(crate) fn after_all(&self, plays: &[Action]) -> Result<Position, Refusal> {
        plays.iter().try_fold(self.clone(), |position, play| position.after(play))
    }

    /// The position if this card were drawn.
    pub fn after_drawing(&self, card: Card, from: Pile) -> Position {
        let barred = self.rules.barred_by_taking(card, &self.hand).filter(|_| from == Pile::Discard);
        let mut next = Position { barred, ..self.clone() };
        insert_sorted(&mut next.hand, card);
        next
    }

    pub(crate) fn may_meld(&self) -> bool {
        !self.is_down() || self.rules.further_melds.allows()
    }

    fn meld(&mut self, offered: &[NewMeld]) -> Result<(), Refusal> {
        if offered.is_empty() {
            return Err(Refusal::NoCards);
        }
        if !self.may_meld() {
            return Err(Refusal::NoFurtherMelds);
        }
        let mut melds = Vec::new();
        for meld in offered {
            self.give_up(&meld.cards)?;
            melds.push(Meld::new(&self.rules, self.seat, meld)?);
        }
        if !self.is_down() {
            self.check_going_down(&melds)?;
            self.down = Down::ThisTurn;
        }
        self.melds.extend(melds);
        Ok(())
    }

    fn check_going_down(&self, melds: &[Meld]) -> Result<(), Refusal> {
        match self.contract() {
            Some(contract) if contract.is_met_by(melds, self.rules.meld_length) => Ok(()),
            Some(contract) if contract.is_met_by(melds, MeldLength::AtLeast) => {
                Err(Refusal::ContractNotExact { contract: contract.clone() })
            }
            Some(contract) => Err(Refusal::ContractNotMet { contract: contract.clone() }),
            None => {
                let needed = self.rules.first_meld_points;
                let points = melds.iter().map(|meld| meld.points(&self.rules)).sum();
                if points >= needed { Ok(()) } else { Err(Refusal::FirstMeldTooLow { needed, points }) }
            }
        }
    }

    fn lay_off(&mut self, index: usize, cards: &[Card], end: Option<End>) -> Result<(), Refusal> {
        let meld = self.meld_to_change(index)?;
        if self.down == Down::ThisTurn && !self.rules.lay_off_when_going_down.allows() {
            return Err(Refusal::LayOffNextTurn);
        }
        let end = match meld.kind() {
            MeldKind::Set => End::High,
            MeldKind::Run => end.ok_or(Refusal::EndRequired)?,
        };
        if cards.is_empty() {
            return Err(Refusal::NoCards);
        }
        self.give_up(cards)?;
        self.melds[index] = self.melds[index].extended(&self.rules, cards, end)?;
        Ok(())
    }

    fn swap(&mut self, index: usize, card: Card, wild: Card, then: Option<&Action>) -> Result<(), Refusal> {
        match self.rules.swap_takes {
            SwapTakes::Nothing => return Err(Refusal::SwapsOff),
            SwapTakes::Jokers if wild != Card::JOKER => return Err(Refusal::OnlyJokersSwap),
            SwapTakes::Jokers | SwapTakes::AnyWild => {}
        }
        if self.meld_to_change(index)?.owner() == self.seat && !self.rules.swaps_from_own_melds() {
            return Err(Refusal::OwnMeld);
        }
        self.give_up(&[card])?;
        self.melds[index] =
            self.melds[index].swapped(&self.rules, card, wild).ok_or(Refusal::NothingToSwap { card })?;
        self.barred = self.barred.filter(|&barred| barred != card);
        insert_sorted(&mut self.hand, wild);

        match (self.rules.freed_wild, then) {
            (FreedWild::ToHand, None) => Ok(()),
            (FreedWild::ToHand, Some(_)) => Err(Refusal::WildGoesToHand),
            (FreedWild::Replayed, Some(Action::LayOff { meld, .. })) if *meld == index => {
                Err(Refusal::SameMeld)
            }
            (FreedWild::Replayed, Some(Action::LayOff { meld, cards, end })) if cards.contains(&wild) => {
                self.lay_off(*meld, cards, *end)
            }
            (FreedWild::Replayed, Some(Action::Meld { melds }))
                if melds.iter().any(|meld| meld.cards.contains(&wild)) =>
            {
                self.meld(melds)
            }
            (FreedWild::Replayed, _) => Err(Refusal::MustReplayWild),
        }
    }

    pub(crate) fn meld_to_change(&self, index: usize) -> Result<&Meld, Refusal> {
        if !self.is_down() && !self.rules.lay_off_before_meld.allows() {
            return Err(Refusal::NotDown);
        }
        self.melds.get(index).ok_or(Refusal::NoSuchMeld { meld: index })
    }

    pub(crate) fn give_up(&mut self, cards: &[Card]) -> Result<(), Refusal> {
        for &card in cards {
            let index = self.hand.binary_search(&card).map_err(|_| Refusal::NotInHand { card })?;
            self.hand.remove(index);
        }
        Ok(())
    }
}

pub(crate) fn insert_sorted(hand: &mut Vec<Card>, card: Card) {
    hand.insert(hand.partition_point(|&held| held < card), card);
}
