//! What happens with no command: bots move, clocks run out, and bots alone deal on.

use rand::RngExt;
use rummy_engine::{Action, Phase, Proxy, Seat};
use rummy_protocol::{Level, Notice};
use uuid::Uuid;

use crate::{Job, Millis, Occupant, Table, Who, countdown::Countdown, play::Match};

/// How long claims for a discard are gathered.
const TIME_TO_BUY: Millis = 6000;
const TIMEOUTS_BEFORE_STAND_IN: u8 = 2;
/// How many of their delays bots alone leave a result on show.
const DELAYS_BETWEEN_HANDS: Millis = 5;

/// None of this is stored: a loaded table starts its clocks afresh.
pub(crate) struct Timers {
    turn: Option<Countdown>,
    /// The clock has run out in this turn, and is finishing it.
    turn_expired: bool,
    buy: Option<Countdown>,
    deal_at: Option<Millis>,
    bots: Vec<BotTurn>,
    /// For each seat, the turns in a row in which its time ran out.
    timeouts: Vec<u8>,
}

/// The decision that a bot's move answers.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Ticket {
    game: Uuid,
    seat: Seat,
    step: usize,
}

struct BotTurn {
    ticket: Ticket,
    /// When the bot starts to think, or `None` once it has.
    due: Option<Millis>,
}

impl Timers {
    pub(crate) fn new(seats: usize) -> Timers {
        Timers {
            turn: None,
            turn_expired: false,
            buy: None,
            deal_at: None,
            bots: Vec::new(),
            timeouts: vec![0; seats],
        }
    }

    pub(crate) fn after_step(&mut self, new_turn: bool, phase: Phase) {
        if new_turn {
            (self.turn, self.turn_expired) = (None, false);
        }
        self.buy.take_if(|_| phase != Phase::Buy);
    }

    pub(crate) fn forgive(&mut self, seat: Seat) {
        self.timeouts[seat] = 0;
    }

    /// The end and the length of the one clock that is running.
    pub(crate) fn running_clock(&self) -> Option<(Millis, Millis)> {
        [self.buy, self.turn].into_iter().flatten().find_map(|clock| Some((clock.ends()?, clock.total)))
    }
}

impl Match {
    pub(crate) fn deadline(&self) -> Option<Millis> {
        let Timers { deal_at, bots, .. } = &self.timers;
        let clock = self.timers.running_clock().map(|(ends, _)| ends);
        bots.iter().filter_map(|bot| bot.due).chain(*deal_at).chain(clock).min()
    }

    pub(crate) fn has_bot_to_move(&self) -> bool {
        !self.timers.bots.is_empty()
    }
}

impl Occupant {
    /// The level of the bot that plays this seat, if one does.
    fn bot_level(&self) -> Option<Level> {
        match self.who {
            Who::Bot { level, .. } => Some(level),
            Who::Person(_) => self.stand_in.then_some(Level::Steady),
        }
    }
}

impl Table {
    /// A spectator counts only where bots play alone: a screen left on must not play out an adjourned game.
    fn is_attended(&self) -> bool {
        let mut people = self.setup.seated_people().peekable();
        match people.peek() {
            Some(_) => people.any(|(_, player)| self.is_present(player)),
            None => !self.viewers.is_empty(),
        }
    }

    /// Starts, stops and drops timers to match the state of the table, and sets due bots thinking.
    pub(crate) fn run_automation(&mut self) {
        let running = self.check_running().is_ok();
        let watched = running && self.is_attended();
        let (now, setup) = (self.now, &self.setup);
        let Some(Match { id, game, fresh_from, timers, .. }) = &mut self.current else { return };
        let phase = game.phase();
        let delay = Millis::from(setup.settings.bot_delay_ms);
        let level = |seat: Seat| setup.seats[seat].as_ref().and_then(Occupant::bot_level);

        let person_on_turn = game.turn().is_some_and(|seat| level(seat).is_none());
        let turn_time = setup
            .settings
            .turn_seconds
            .filter(|_| person_on_turn)
            .map(|seconds| Millis::from(seconds) * 1000);
        timers.turn = turn_time
            .map(|total| timers.turn.filter(|clock| clock.total == total).unwrap_or(Countdown::new(total)));
        if let Some(clock) = &mut timers.turn {
            clock.set_running(watched && phase != Phase::Buy, now);
        }
        if phase == Phase::Buy {
            timers.buy.get_or_insert(Countdown::new(TIME_TO_BUY)).set_running(watched, now);
        }

        let deals_on = watched && phase == Phase::HandOver && setup.seated_people().next().is_none();
        timers.deal_at = deals_on.then(|| timers.deal_at.unwrap_or(now + DELAYS_BETWEEN_HANDS * delay));

        // A stand-in does not play someone's hand away in an empty room.
        let may_move = |seat: Seat| {
            let stands_in = setup.seats[seat].as_ref().is_some_and(|occupant| occupant.stand_in);
            level(seat).is_some() && if stands_in { watched } else { running }
        };
        let turns = game.waiting().iter().copied().filter(|&seat| may_move(seat)).map(|seat| {
            let ticket = Ticket { game: *id, seat, step: fresh_from[seat] };
            let known = timers.bots.iter().find(|bot| bot.ticket == ticket);
            BotTurn { ticket, due: known.map_or(Some(now + delay), |bot| bot.due) }
        });
        timers.bots = turns.collect();
        for BotTurn { ticket, due } in &mut timers.bots {
            if due.take_if(|due| *due <= now).is_some()
                && let Some((level, seen)) = level(ticket.seat).zip(game.observe(ticket.seat))
            {
                self.pending.jobs.push(Job::bot_move(*ticket, level, seen, self.rng.random()));
            }
        }
    }

    /// Makes at most one move, so that viewers get a view after each.
    pub(crate) fn tick(&mut self) {
        let Some(Match { game, timers, .. }) = &mut self.current else { return };
        if timers.deal_at.is_some_and(|at| at <= self.now) {
            return self.deal();
        }
        let ran_out = timers.running_clock().is_some_and(|(ends, _)| ends <= self.now);
        let Some(&seat) = game.waiting().first().filter(|_| ran_out) else { return };
        if game.phase() == Phase::Buy {
            return self.move_by_default(seat, Some(Proxy::Clock));
        }
        let newly_expired = !std::mem::replace(&mut timers.turn_expired, true);
        timers.timeouts[seat] = timers.timeouts[seat].saturating_add(newly_expired.into());
        let needs_stand_in = timers.timeouts[seat] >= TIMEOUTS_BEFORE_STAND_IN;
        if newly_expired {
            self.announce(Notice::TimedOut { seat, name: self.seat_name(seat) });
        }
        self.move_by_default(seat, Some(Proxy::Clock));
        if needs_stand_in && self.current.as_ref().is_some_and(|current| current.game.turn() != Some(seat)) {
            self.call_stand_in(seat, None);
        }
    }

    /// `action` is `None` where the bot failed. A bot that fails or errs never holds up the game.
    pub(crate) fn bot_moved(&mut self, ticket: Ticket, action: Option<Action>) {
        if !self
            .current
            .as_ref()
            .is_some_and(|current| current.timers.bots.iter().any(|bot| bot.ticket == ticket))
        {
            return;
        }
        let by = self.occupant(ticket.seat).is_ok_and(|occupant| occupant.stand_in).then_some(Proxy::Bot);
        if action.is_none_or(|action| self.make_move(ticket.seat, action, by).is_err()) {
            self.move_by_default(ticket.seat, by);
        }
    }

    fn move_by_default(&mut self, seat: Seat, by: Option<Proxy>) {
        let Some(seen) = self.current.as_ref().and_then(|current| current.game.observe(seat)) else { return };
        let moved = self.make_move(seat, rummy_bots::on_timeout(&seen), by);
        assert!(moved.is_ok(), "an awaited seat can always draw, pass or discard");
    }
}
