//! The waiting room: seats, settings, and the ways into and out of a game.

use std::sync::Arc;

use rand::RngExt;
use rummy_engine::{Chance, Progress, Rules, Seat, Start, is_entropy, secret_for_hand};
use rummy_protocol::{Level, Notice, Problem, Settings, TableChanges, TableStage};
use uuid::Uuid;

use crate::{
    Change, GameHeader, Occupant, Person, Table, Who,
    play::Match,
    setup::{check_settings, new_secret},
};

const BOT_NAMES: [&str; 9] = ["Ada", "Basil", "Cleo", "Dex", "Edie", "Finn", "Gigi", "Hugo", "Iris"];

impl Table {
    fn in_waiting_room(&self) -> Result<(), Problem> {
        if self.setup.stage == TableStage::Waiting { Ok(()) } else { Err(Problem::AlreadyStarted) }
    }

    fn take_free_seat(&mut self, mut occupant: Occupant) -> Result<(), Problem> {
        self.in_waiting_room()?;
        let seat = self.setup.seats.iter().position(Option::is_none).ok_or(Problem::TableFull)?;
        occupant.start_contract = self.shared_start_contract();
        self.edit().seats[seat] = Some(occupant);
        Ok(())
    }

    /// Where all move on together, a latecomer starts on the same contract as the others.
    fn shared_start_contract(&self) -> Option<usize> {
        let contract = self.setup.occupants().find_map(|(_, occupant)| occupant.start_contract);
        contract.filter(|_| self.setup.rules.options().progress == Some(Progress::Together))
    }

    pub(crate) fn sit(&mut self, person: &Person, entropy: String) -> Result<(), Problem> {
        if self.seat_of(person).is_ok() {
            Err(Problem::AlreadySeated)
        } else if !is_entropy(&entropy) {
            Err(Problem::BadEntropy)
        } else if self.setup.settings.locked && person.id != self.setup.owner {
            Err(Problem::TableLocked)
        } else {
            self.take_free_seat(Occupant::new(Who::Person(person.id), entropy))?;
            self.mark_removed(person.id, false);
            Ok(())
        }
    }

    pub(crate) fn add_bot(&mut self, level: Level) -> Result<(), Problem> {
        let is_free = |name: &&str| self.setup.occupants().all(|(seat, _)| self.seat_name(seat) != *name);
        let name = BOT_NAMES.into_iter().find(is_free).unwrap_or(BOT_NAMES[0]).to_owned();
        self.take_free_seat(Occupant::new(Who::Bot { name, level }, String::new()))
    }

    pub(crate) fn leave(&mut self, person: &Person) -> Result<(), Problem> {
        let seat = self.seat_of(person)?;
        self.in_waiting_room()?;
        let others = self.setup.seated_people().filter(|&(other, _)| other != seat);
        let heir = others.min_by_key(|&(_, id)| !self.is_present(id)).map(|(_, id)| id);
        let setup = self.edit();
        setup.seats[seat] = None;
        if setup.owner == person.id {
            setup.owner = heir.unwrap_or(person.id);
        }
        Ok(())
    }

    pub(crate) fn remove_seat(&mut self, seat: Seat) -> Result<(), Problem> {
        self.in_waiting_room()?;
        if let Some(player) = self.occupant(seat)?.who.person() {
            self.mark_removed(player, true);
            self.pending.changes.push(Change::Removed(player));
            self.announce(Notice::Removed { name: self.seat_name(seat) });
        }
        self.edit().seats[seat] = None;
        Ok(())
    }

    pub(crate) fn swap_seats(&mut self, seat: Seat, with: Seat) -> Result<(), Problem> {
        self.in_waiting_room()?;
        if seat.max(with) >= self.setup.seats.len() {
            return Err(Problem::NoSuchSeat);
        }
        self.edit().seats.swap(seat, with);
        Ok(())
    }

    pub(crate) fn set_entropy(
        &mut self,
        seat: Seat,
        commitment: &str,
        entropy: String,
    ) -> Result<(), Problem> {
        self.in_waiting_room()?;
        if commitment != self.commitment {
            return Err(Problem::Stale);
        }
        if !is_entropy(&entropy) {
            return Err(Problem::BadEntropy);
        }
        self.edit_occupant(seat)?.entropy = entropy;
        Ok(())
    }

    pub(crate) fn handicap(
        &mut self,
        seat: Seat,
        contract: Option<usize>,
        score: Option<i32>,
    ) -> Result<(), Problem> {
        self.in_waiting_room()?;
        self.setup.rules.check_start(contract, score)?;
        let occupant = self.edit_occupant(seat)?;
        (occupant.start_contract, occupant.start_score) = (contract, score);
        // Where all move on together, one seat's contract is everyone's.
        if self.setup.rules.options().progress == Some(Progress::Together) {
            self.edit().seats.iter_mut().flatten().for_each(|occupant| occupant.start_contract = contract);
        }
        Ok(())
    }

    pub(crate) fn configure(&mut self, changes: TableChanges) -> Result<(), Problem> {
        let old = &self.setup.settings;
        let settings = Settings {
            visibility: changes.visibility.unwrap_or(old.visibility),
            turn_seconds: changes.turn_seconds.unwrap_or(old.turn_seconds),
            bot_delay_ms: changes.bot_delay_ms.unwrap_or(old.bot_delay_ms),
            hints: changes.hints.unwrap_or(old.hints),
            locked: changes.locked.unwrap_or(old.locked),
        };
        check_settings(&settings)?;
        if changes.rules.is_some() || changes.seats.is_some() {
            self.in_waiting_room()?;
            let rules = changes.rules.map(Rules::try_from).transpose()?;
            self.rearrange(rules.map_or_else(|| self.setup.rules.clone(), Arc::new), changes.seats)?;
        }
        self.edit().settings = settings;
        Ok(())
    }

    fn rearrange(&mut self, rules: Arc<Rules>, seats: Option<usize>) -> Result<(), Problem> {
        let (fewest, most) = rules.seats().into_inner();
        let seated = self.setup.occupants().count();
        let seats = seats.unwrap_or(self.setup.seats.len().clamp(fewest, most).max(seated));
        rules.check_table(seats, &Start::default())?;
        if seats < seated {
            return Err(Problem::BadSetting { setting: "seats", min: seated as u32, max: most as u32 });
        }
        let setup = self.edit();
        while let Some(empty) =
            setup.seats.iter().rposition(Option::is_none).filter(|_| setup.seats.len() > seats)
        {
            setup.seats.remove(empty);
        }
        setup.seats.resize(seats, None);
        for occupant in setup.seats.iter_mut().flatten() {
            occupant.start_contract.take_if(|contract| rules.check_start(Some(*contract), None).is_err());
            occupant.start_score.take_if(|score| rules.check_start(None, Some(*score)).is_err());
        }
        setup.rules = rules;
        Ok(())
    }

    pub(crate) fn start(&mut self) -> Result<(), Problem> {
        self.in_waiting_room()?;
        let seated: Vec<&Occupant> = self.setup.seats.iter().flatten().collect();
        let entropy: Vec<String> = seated.iter().map(|occupant| occupant.entropy.clone()).collect();
        let last_secret = self.setup.last_secret.clone();
        let header = GameHeader {
            rules: self.setup.rules.clone(),
            dealer: Chance::new(&secret_for_hand(&last_secret, 1), &entropy).dealer(seated.len()),
            start: Start {
                contracts: all_or_none(seated.iter().map(|occupant| occupant.start_contract), 1),
                scores: all_or_none(seated.iter().map(|occupant| occupant.start_score), 0),
            },
            entropy,
            last_secret,
        };
        let seats = seated.iter().map(|occupant| occupant.who.clone()).collect();
        let game = uuid::Builder::from_unix_timestamp_millis(self.now, &self.rng.random()).into_uuid();
        self.current = Some(Match::new(game, header.clone())?);

        let setup = self.edit();
        setup.seats.retain(Option::is_some);
        (setup.stage, setup.game) = (TableStage::Playing, Some(game));
        self.pending.changes.push(Change::GameStarted { game, header: Box::new(header), seats });
        self.shuffle();
        Ok(())
    }

    pub(crate) fn rematch(&mut self) -> Result<(), Problem> {
        match self.setup.stage {
            TableStage::Waiting => return Err(Problem::NotStarted),
            TableStage::Playing => return Err(Problem::GameNotOver),
            TableStage::Finished => self.return_to_waiting_room(),
        }
        Ok(())
    }

    pub(crate) fn abandon(&mut self, host: &Person, game: Uuid) -> Result<(), Problem> {
        self.unfinished_match(game)?;
        self.pending.changes.push(Change::GameAbandoned { game });
        self.announce(Notice::Abandoned { name: host.name.clone() });
        self.return_to_waiting_room();
        Ok(())
    }

    fn return_to_waiting_room(&mut self) {
        let last_secret = new_secret(&mut self.rng);
        self.commitment = secret_for_hand(&last_secret, 0);
        self.current = None;
        let setup = self.edit();
        (setup.stage, setup.game, setup.paused_by) = (TableStage::Waiting, None, None);
        setup.last_secret = last_secret;
        for occupant in setup.seats.iter_mut().flatten() {
            let fresh = Occupant::new(occupant.who.clone(), String::new());
            *occupant = Occupant { games: occupant.games, wins: occupant.wins, ..fresh };
        }
    }
}

/// An entry for every seat if any seat has one, and otherwise none.
fn all_or_none<T: Copy>(entries: impl Iterator<Item = Option<T>> + Clone, default: T) -> Vec<T> {
    let any = entries.clone().any(|entry| entry.is_some());
    entries.filter(|_| any).map(|entry| entry.unwrap_or(default)).collect()
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::{Setup, Stored};

    #[test]
    fn where_all_move_on_together_a_latecomer_starts_on_the_same_contract() {
        let mut rng = rand::rngs::StdRng::seed_from_u64(0);
        let wish = serde_json::from_str(r#"{"rules":{"game":"twelve_step","progress":"together"}}"#).unwrap();
        let setup = Setup::new(Uuid::nil(), &wish, &mut rng).unwrap();
        let stored = Stored { setup, names: Default::default(), game: None, chat: Vec::new() };
        let mut table = Table::load("K7QM2XWD".parse().unwrap(), stored, 0, rng, "".into()).unwrap();
        table.add_bot(Level::Casual).unwrap();
        table.handicap(0, Some(3), None).unwrap();
        table.add_bot(Level::Casual).unwrap();
        table.start().unwrap();
        assert_eq!(table.current.unwrap().game.public_view().seats[1].contract, Some(3));
    }
}
