use super::{Game, Stage, Turn};
use crate::{Action, Card, Event, MeldKind, Pile, Position, Refusal, Seat, event::Fact, position::Down};

const MAX_UNDOS: usize = 20;

impl Game {
    pub(super) fn draw(&mut self, from: Pile) {
        let seat = self.turn.seat;
        if from == Pile::Stock {
            return self.pass_up_discard();
        }
        let card = self.discards.pop().expect("every turn starts with a discard on the pile");
        self.turn.barred = self.rules.barred_by_taking(card, &self.players[seat].hand);
        self.give(seat, card);
        self.note(Fact::Drew { seat, from, card });
        self.stage = Stage::Play;
    }

    /// Gives `seat` the top of the stock. If that is a buyer, the seat on turn is served next.
    pub(super) fn serve_from_stock(&mut self, seat: Seat) {
        let Some(card) = self.stock.pop() else {
            if self.can_restock() {
                self.stage = Stage::Reshuffle { for_seat: Some(seat) };
            } else {
                self.end_hand(None);
            }
            return;
        };
        self.give(seat, card);
        self.note(Fact::Drew { seat, from: Pile::Stock, card });
        if seat == self.turn.seat {
            self.stage = Stage::Play;
        } else {
            self.serve_from_stock(self.turn.seat);
        }
    }

    fn can_restock(&self) -> bool {
        self.discards.len() > 1
    }

    pub(super) fn play(&mut self, action: &Action) -> Result<(), Refusal> {
        let seat = self.turn.seat;
        let before = self.position(seat);
        let after = before.after(action)?;
        self.note_play(&before, action);
        self.turn.plays.push(before);
        self.adopt(after);
        if self.players[seat].hand.is_empty() {
            self.end_hand(Some(seat));
        }
        Ok(())
    }

    fn note_play(&mut self, before: &Position, action: &Action) {
        let seat = before.seat;
        match action.clone() {
            Action::Meld { melds } => {
                self.note(Event::Melded {
                    seat,
                    first: before.melds.len(),
                    melds,
                    went_down: !before.is_down(),
                });
            }
            Action::LayOff { meld, cards, end } => {
                let end = end.filter(|_| before.melds[meld].kind() == MeldKind::Run);
                self.note(Event::LaidOff { seat, meld, cards, end });
            }
            Action::Swap { meld, card, take, then } => {
                self.note(Event::Swapped { seat, meld, card, took: take.unwrap_or(Card::JOKER) });
                if let Some(then) = then {
                    self.note_play(before, &then);
                }
            }
            _ => {}
        }
    }

    fn adopt(&mut self, position: Position) {
        let player = &mut self.players[position.seat];
        player.hand = position.hand;
        player.down = position.down;
        self.melds = position.melds;
        self.turn.barred = position.barred;
    }

    pub(super) fn check_undo(&self) -> Result<(), Refusal> {
        if !self.rules.undo.allows() {
            Err(Refusal::UndoOff)
        } else if self.turn.plays.is_empty() {
            Err(Refusal::NothingToUndo)
        } else if self.turn.undos == MAX_UNDOS {
            Err(Refusal::UndoLimit { max: MAX_UNDOS })
        } else {
            Ok(())
        }
    }

    pub(super) fn undo(&mut self) -> Result<(), Refusal> {
        self.check_undo()?;
        let before = self.turn.plays.pop().ok_or(Refusal::NothingToUndo)?;
        self.adopt(before);
        self.turn.undos += 1;
        self.note(Event::Undid { seat: self.turn.seat });
        Ok(())
    }

    pub(super) fn discard(&mut self, card: Card) -> Result<(), Refusal> {
        let seat = self.turn.seat;
        let mut position = self.position(seat);
        position.check_discard(card)?;
        position.give_up(&[card])?;
        if position.is_down() {
            position.down = Down::Earlier;
        }
        self.adopt(position);
        self.discards.push(card);
        self.discarder = Some(seat);
        self.note(Fact::Discarded { seat, card });

        self.idle_turns = if self.turn.plays.is_empty() { self.idle_turns + 1 } else { 0 };
        self.turn = Turn { seat: self.seat_after(seat, 1), ..Turn::default() };
        if self.players[seat].hand.is_empty() {
            self.end_hand(Some(seat));
        } else if self.is_blocked() {
            self.end_hand(None);
        } else if self.stock.is_empty() && self.can_restock() {
            self.stage = Stage::Reshuffle { for_seat: None };
        } else {
            self.stage = Stage::Draw;
        }
        Ok(())
    }
}
