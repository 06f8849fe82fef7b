//! The game on the table: moves, shuffles, deals and results.

use rummy_engine::{Action, BadRules, Chance, Game, Phase, Proxy, Refusal, Seat, Step};
use rummy_protocol::{Limit, Problem, TableStage};
use uuid::Uuid;

use crate::{BadStore, Change, GameHeader, Person, SeatResult, StoredGame, Table, automation::Timers};

const MAX_STEPS: usize = 200_000;

pub(crate) struct Match {
    pub(crate) id: Uuid,
    pub(crate) game: Game,
    header: GameHeader,
    /// For each seat, the step count after it last acted or its present decision opened. A move that was
    /// made on an earlier view is stale.
    pub(crate) fresh_from: Vec<usize>,
    pub(crate) timers: Timers,
}

impl Match {
    pub(crate) fn new(id: Uuid, header: GameHeader) -> Result<Match, BadRules> {
        let seats = header.entropy.len();
        let game = Game::new(header.rules.clone(), seats, header.dealer, &header.start)?;
        Ok(Match { id, game, header, fresh_from: vec![0; seats], timers: Timers::new(seats) })
    }

    pub(crate) fn replay(StoredGame { id, header, steps }: StoredGame) -> Result<Match, BadStore> {
        let mut loaded = Match::new(id, header)?;
        for (index, step) in steps.iter().enumerate() {
            loaded.apply(step).map_err(|refusal| BadStore::Step(index, refusal))?;
        }
        Ok(loaded)
    }

    fn apply(&mut self, step: &Step) -> Result<(), Refusal> {
        let (waited, turn) = (self.waiting_bits(), self.game.turn());
        self.game.apply(step)?;
        let acted = if let Step::Move { seat, .. } = step { 1 << seat } else { 0 };
        let renewed = acted | (self.waiting_bits() & !waited);
        for (seat, fresh_from) in self.fresh_from.iter_mut().enumerate() {
            if renewed & (1 << seat) != 0 {
                *fresh_from = self.game.steps();
            }
        }
        self.timers.after_step(self.game.turn() != turn, self.game.phase());
        Ok(())
    }

    fn waiting_bits(&self) -> u16 {
        self.game.waiting().iter().map(|seat| 1 << seat).sum()
    }

    pub(crate) fn is_fresh(&self, seat: Seat, step: usize) -> bool {
        (self.fresh_from[seat]..=self.game.steps()).contains(&step)
    }

    pub(crate) fn has_room(&self) -> bool {
        self.game.steps() < MAX_STEPS
    }

    fn record(&mut self, step: Step, changes: &mut Vec<Change>) -> Result<(), Refusal> {
        let index = self.game.steps();
        self.apply(&step)?;
        changes.push(Change::Step { game: self.id, index, step, waiting: self.waiting_bits() });
        Ok(())
    }
}

impl Table {
    fn match_named(&self, game: Uuid) -> Result<&Match, Problem> {
        let current = self.current.as_ref().ok_or(Problem::NotStarted)?;
        if current.id == game { Ok(current) } else { Err(Problem::Stale) }
    }

    pub(crate) fn unfinished_match(&self, game: Uuid) -> Result<&Match, Problem> {
        let current = self.match_named(game)?;
        if current.game.phase() == Phase::GameOver { Err(Refusal::GameOver.into()) } else { Ok(current) }
    }

    pub(crate) fn check_running(&self) -> Result<(), Problem> {
        if self.setup.paused_by.is_some() {
            Err(Problem::Paused)
        } else if !self.current.as_ref().is_some_and(Match::has_room) {
            Err(Problem::LimitReached { what: Limit::Steps, max: MAX_STEPS })
        } else {
            Ok(())
        }
    }

    pub(crate) fn play(
        &mut self,
        seat: Seat,
        game: Uuid,
        step: usize,
        action: Action,
    ) -> Result<(), Problem> {
        if !self.match_named(game)?.is_fresh(seat, step) {
            return Err(Problem::Stale);
        }
        self.check_running()?;
        self.make_move(seat, action, None)?;
        self.dismiss_stand_in(seat);
        Ok(())
    }

    /// Applies a move with any shuffle that it calls for, and any result that follows.
    pub(crate) fn make_move(&mut self, seat: Seat, action: Action, by: Option<Proxy>) -> Result<(), Problem> {
        let current = self.current.as_mut().ok_or(Problem::NotStarted)?;
        let had_turn = current.game.turn() == Some(seat);
        current.record(Step::Move { seat, action, by }, &mut self.pending.changes)?;
        let ended_turn = had_turn && current.game.turn() != Some(seat);
        if ended_turn && by != Some(Proxy::Clock) {
            current.timers.forgive(seat);
        }
        while self.phase() == Some(Phase::Shuffle) {
            self.shuffle();
        }
        if matches!(self.phase(), Some(Phase::HandOver | Phase::GameOver)) {
            self.store_results();
        }
        Ok(())
    }

    pub(crate) fn phase(&self) -> Option<Phase> {
        self.current.as_ref().map(|current| current.game.phase())
    }

    /// Supplies the shuffle that is due.
    pub(crate) fn shuffle(&mut self) {
        let Some(current) = &mut self.current else { return };
        let Some(due) = current.game.shuffle_due() else { return };
        let order =
            Chance::new(&current.header.secret(due.hand_number), &current.header.entropy).shuffle(&due);
        let shuffled = current.record(Step::Shuffle(order), &mut self.pending.changes);
        assert!(shuffled.is_ok(), "the game refused the shuffle that it asked for");
    }

    fn store_results(&mut self) {
        let Some(Match { id, game, .. }) = &self.current else { return };
        let Some(score) = game.sheet().last() else { return };
        let (hand_number, steps) = (game.hand_number(), game.steps());
        self.pending.changes.push(Change::HandEnded { game: *id, hand_number, steps, score: score.clone() });

        let Some(places) = game.places() else { return };
        let results = self.setup.occupants().map(|(seat, occupant)| SeatResult {
            player: occupant.who.person(),
            place: places[seat],
            score: score.totals[seat],
            stand_in: occupant.stand_in,
            contracts: (game.sheet().iter())
                .filter_map(|hand| {
                    Some((game.rules().contract(hand.contracts[seat]?)?.clone(), hand.down[seat]))
                })
                .collect(),
        });
        let ended = Change::GameEnded { game: *id, kind: game.rules().game(), results: results.collect() };
        self.pending.changes.push(ended);

        let setup = self.edit();
        setup.stage = TableStage::Finished;
        for (occupant, place) in setup.seats.iter_mut().flatten().zip(places) {
            occupant.games += 1;
            occupant.wins += u32::from(place == 1);
        }
    }

    fn check_between_hands(&self, game: Uuid, hand_number: u32) -> Result<(), Problem> {
        let game = &self.unfinished_match(game)?.game;
        if game.hand_number() != hand_number {
            Err(Problem::Stale)
        } else if game.phase() != Phase::HandOver {
            Err(Problem::HandNotOver)
        } else {
            Ok(())
        }
    }

    pub(crate) fn ready(&mut self, seat: Seat, game: Uuid, hand_number: u32) -> Result<(), Problem> {
        self.check_between_hands(game, hand_number)?;
        self.edit_occupant(seat)?.ready = true;
        Ok(())
    }

    pub(crate) fn deal_now(&mut self, game: Uuid, hand_number: u32) -> Result<(), Problem> {
        self.check_between_hands(game, hand_number)?;
        self.check_running()?;
        self.deal();
        Ok(())
    }

    /// Deals once someone present is ready and nobody present is not. One whom a bot plays for holds nobody up.
    pub(crate) fn deal_if_ready(&mut self) {
        if self.phase() != Some(Phase::HandOver) || self.check_running().is_err() {
            return;
        }
        let present = || {
            let occupants = self.setup.occupants().map(|(_, occupant)| occupant);
            occupants.filter(|occupant| occupant.who.person().is_some_and(|player| self.is_present(player)))
        };
        if present().any(|person| person.ready) && present().all(|person| person.ready || person.stand_in) {
            self.deal();
        }
    }

    pub(crate) fn deal(&mut self) {
        if self.setup.occupants().any(|(_, occupant)| occupant.ready) {
            self.edit().seats.iter_mut().flatten().for_each(|occupant| occupant.ready = false);
        }
        self.shuffle();
    }

    pub(crate) fn pause(&mut self, sender: &Person, paused: bool) -> Result<(), Problem> {
        self.unfinished_match(self.setup.game.ok_or(Problem::NotStarted)?)?;
        self.edit().paused_by = paused.then_some(sender.id);
        Ok(())
    }
}
