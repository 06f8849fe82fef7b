//! Seats changing hands during a game: to a stand-in, to another player, and back.

use rummy_engine::Seat;
use rummy_protocol::{Notice, Problem};

use crate::{Change, Person, PlayerId, Table, Who, presence::CLAIMABLE_AFTER};

impl Table {
    /// Who has this seat, in a game that is not over.
    fn player_in_game(&self, seat: Seat) -> Result<PlayerId, Problem> {
        self.unfinished_match(self.setup.game.ok_or(Problem::NotStarted)?)?;
        self.occupant(seat)?.who.person().ok_or(Problem::SeatNotAway)
    }

    pub(crate) fn stand_in(&mut self, sender: &Person, seat: Seat) -> Result<(), Problem> {
        let player = self.player_in_game(seat)?;
        if player != sender.id && self.is_present(player) {
            return Err(Problem::SeatNotAway);
        }
        self.call_stand_in(seat, Some(sender.name.clone()));
        if player == sender.id {
            self.edit_occupant(seat)?.stepped_out = true;
        }
        Ok(())
    }

    pub(crate) fn call_stand_in(&mut self, seat: Seat, by: Option<String>) {
        if self.set_stand_in(seat, true) {
            self.announce(Notice::StandIn { seat, name: self.seat_name(seat), by });
        }
    }

    pub(crate) fn dismiss_stand_in(&mut self, seat: Seat) {
        if self.set_stand_in(seat, false) {
            self.announce(Notice::TookBack { seat, name: self.seat_name(seat) });
        }
    }

    /// Says whether that was a change.
    fn set_stand_in(&mut self, seat: Seat, stand_in: bool) -> bool {
        let changes = self.occupant(seat).is_ok_and(|occupant| occupant.stand_in != stand_in);
        changes && self.edit_occupant(seat).map(|occupant| occupant.set_stand_in(stand_in)).is_ok()
    }

    pub(crate) fn take_back(&mut self, sender: &Person) -> Result<(), Problem> {
        match (self.seat_of(sender), self.setup.former_seat_of(sender.id)) {
            (Ok(seat), _) if self.occupant(seat)?.stand_in => self.dismiss_stand_in(seat),
            (Err(_), Some(seat)) => {
                self.player_in_game(seat)?;
                self.move_seat(seat, sender.id)?;
                self.announce(Notice::TookBack { seat, name: sender.name.clone() });
            }
            _ => return Err(Problem::NothingToTakeBack),
        }
        Ok(())
    }

    pub(crate) fn ask_seat(&mut self, asker: &Person, seat: Seat) -> Result<(), Problem> {
        if self.seat_of(asker).is_ok() {
            return Err(Problem::AlreadySeated);
        }
        let away = self.away_for(self.player_in_game(seat)?).ok_or(Problem::SeatNotAway)?;
        if away < CLAIMABLE_AFTER {
            return Err(Problem::SeatNotAwayLongEnough {
                wait_seconds: (CLAIMABLE_AFTER - away).div_ceil(1000),
            });
        }
        // One asker at a time, so that nobody agrees to one person and seats another.
        if self.seat_requests.iter().any(|(asked, other)| *asked == seat && other.id != asker.id) {
            return Err(Problem::SeatAlreadyAsked);
        }
        self.seat_requests.retain(|(_, other)| other.id != asker.id);
        self.seat_requests.push((seat, asker.clone()));
        self.pending.table_changed = true;
        Ok(())
    }

    pub(crate) fn answer_seat(&mut self, sender: &Person, seat: Seat, agree: bool) -> Result<(), Problem> {
        let index =
            self.seat_requests.iter().position(|(asked, _)| *asked == seat).ok_or(Problem::NoSeatRequest)?;
        let (_, Person { id, name }) = self.seat_requests.remove(index);
        let (from, by) = (self.seat_name(seat), sender.name.clone());
        self.pending.table_changed = true;
        if agree {
            self.move_seat(seat, id)?;
            self.announce(Notice::SeatGiven { seat, name, from, by });
        } else {
            self.announce(Notice::SeatDenied { seat, name, by });
        }
        Ok(())
    }

    fn move_seat(&mut self, seat: Seat, player: PlayerId) -> Result<(), Problem> {
        let game = self.setup.game.ok_or(Problem::NotStarted)?;
        let occupant = self.edit_occupant(seat)?;
        occupant.first_owner =
            occupant.first_owner.or(occupant.who.person()).filter(|&first| first != player);
        occupant.who = Who::Person(player);
        occupant.set_stand_in(false);
        self.seat_requests.retain(|(_, asker)| asker.id != player);
        self.pending.changes.push(Change::SeatMoved { game, seat, player });
        Ok(())
    }
}
