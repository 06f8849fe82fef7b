use std::{
    collections::{HashMap, VecDeque},
    sync::Arc,
};

use rand::rngs::StdRng;
use rummy_engine::{BadRules, Refusal, Seat, secret_for_hand};
use rummy_protocol::{Clock, Problem, Request, ServerMessage, TableCode};

use crate::{
    Change, Job, Millis, Occupant, Person, PlayerId, Setup, SocketId, Stored, StoredChat, Thought,
    play::Match,
    presence::{Standing, Viewer},
};

pub enum Input {
    /// A socket that [`Table::admit`] has let in.
    Connected(SocketId, Person),
    Disconnected(SocketId),
    Request(SocketId, Request),
    /// The time in [`Table::deadline`] has come.
    Tick,
    /// What a [`Job`] came to.
    Thought(Thought),
    /// A player was renamed, or deleted along with their chat.
    PlayerChanged {
        person: Person,
        deleted: bool,
    },
}

/// What the owner of a table must do, in this order: commit the changes, and only then do the rest.
#[derive(Default)]
pub struct Effects {
    pub changes: Vec<Change>,
    /// JSON text frames, at most one list for each socket.
    pub frames: Vec<(SocketId, Vec<String>)>,
    /// Sockets to close. The table has already forgotten them.
    pub shut_out: Vec<SocketId>,
    pub jobs: Vec<Job>,
}

/// What was stored does not replay.
#[derive(Debug, thiserror::Error)]
pub enum BadStore {
    #[error("its game cannot be set up: {0}")]
    Rules(#[from] BadRules),
    // The refusal may name a hidden card, so it stays out of the message and the log.
    #[error("step {0} of its game is illegal")]
    Step(usize, Refusal),
}

pub struct Table {
    pub(crate) code: TableCode,
    pub(crate) version: Arc<str>,
    pub(crate) rng: StdRng,
    pub(crate) now: Millis,
    /// Change it only through [`Table::edit`].
    pub(crate) setup: Setup,
    pub(crate) commitment: String,
    pub(crate) names: HashMap<PlayerId, String>,
    pub(crate) current: Option<Match>,
    pub(crate) chat: VecDeque<StoredChat>,
    pub(crate) viewers: Vec<Viewer>,
    /// When each absent person in the setup was last seen, or the table was loaded.
    pub(crate) away_since: Vec<(PlayerId, Millis)>,
    pub(crate) standing: Standing,
    pub(crate) seat_requests: Vec<(Seat, Person)>,
    /// When the clock that viewers were last told of runs out, and its length.
    pub(crate) shown_clock: Option<(Millis, Millis)>,
    pub(crate) pending: Pending,
}

/// What the input being handled has caused so far.
#[derive(Default)]
pub(crate) struct Pending {
    pub(crate) changes: Vec<Change>,
    pub(crate) jobs: Vec<Job>,
    pub(crate) shut_out: Vec<SocketId>,
    pub(crate) setup_changed: bool,
    pub(crate) table_changed: bool,
    pub(crate) chat_rewritten: bool,
    pub(crate) for_everyone: Vec<ServerMessage>,
    pub(crate) answer: Option<(SocketId, ServerMessage)>,
}

impl Table {
    /// Replays what was stored. Clocks start afresh. `rng` makes the next game's secret, so it must be
    /// seeded by the operating system. `version` is passed on to clients.
    pub fn load(
        code: TableCode,
        stored: Stored,
        now: Millis,
        rng: StdRng,
        version: Arc<str>,
    ) -> Result<Table, BadStore> {
        let Stored { setup, names, game, chat } = stored;
        let mut table = Table {
            code,
            version,
            rng,
            now,
            commitment: secret_for_hand(&setup.last_secret, 0),
            standing: Standing { host: setup.owner, claimable: Vec::new() },
            setup,
            names,
            current: game.map(Match::replay).transpose()?,
            chat: chat.into(),
            viewers: Vec::new(),
            away_since: Vec::new(),
            seat_requests: Vec::new(),
            shown_clock: None,
            pending: Pending::default(),
        };
        table.track_absence();
        Ok(table)
    }

    pub fn handle(&mut self, now: Millis, input: Input) -> Effects {
        self.now = now.max(self.now);
        match input {
            Input::Connected(socket, person) => self.connect(socket, person),
            Input::Disconnected(socket) => self.disconnect(socket),
            Input::Request(socket, request) => self.request(socket, request),
            Input::Tick => self.tick(),
            Input::Thought(thought) => self.take_thought(thought),
            Input::PlayerChanged { person, deleted } => self.player_changed(person, deleted),
        }
        self.shut_out_the_removed();
        self.update_standing();
        self.deal_if_ready();
        self.run_automation();
        self.publish()
    }

    /// When the table next needs an [`Input::Tick`].
    pub fn deadline(&self) -> Option<Millis> {
        self.presence_deadline().into_iter().chain(self.current.as_ref().and_then(Match::deadline)).min()
    }

    /// Whether nothing would be lost or delayed by dropping the table from memory.
    pub fn is_idle(&self) -> bool {
        self.viewers.is_empty() && !self.current.as_ref().is_some_and(Match::has_bot_to_move)
    }

    /// The setup, to be changed, stored and shown.
    pub(crate) fn edit(&mut self) -> &mut Setup {
        self.pending.setup_changed = true;
        self.pending.table_changed = true;
        &mut self.setup
    }

    pub(crate) fn occupant(&self, seat: Seat) -> Result<&Occupant, Problem> {
        self.setup.seats.get(seat).and_then(Option::as_ref).ok_or(Problem::NoSuchSeat)
    }

    pub(crate) fn edit_occupant(&mut self, seat: Seat) -> Result<&mut Occupant, Problem> {
        self.occupant(seat)?;
        self.edit().seats[seat].as_mut().ok_or(Problem::NoSuchSeat)
    }

    pub(crate) fn seat_name(&self, seat: Seat) -> String {
        self.occupant(seat).map(|occupant| occupant.who.name(&self.names)).unwrap_or_default()
    }

    pub(crate) fn name_of(&self, player: PlayerId) -> String {
        self.names.get(&player).cloned().unwrap_or_default()
    }

    pub(crate) fn clock(&self) -> Option<Clock> {
        self.shown_clock.map(|(ends, total_ms)| Clock { left_ms: ends.saturating_sub(self.now), total_ms })
    }
}
