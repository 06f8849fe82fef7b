//! A table with a disk, a clock and sockets that are all in memory.

use std::collections::{BTreeMap, HashMap};

use rand::{SeedableRng, rngs::StdRng};
use rummy_engine::{Game, Record, Step};
use rummy_protocol::Request;
use rummy_table::{
    CHAT_LINES, Change, Input, Job, Millis, Person, Setup, SocketId, Stored, StoredGame, Table,
};
use serde_json::{Value, json};
use uuid::Uuid;

pub(crate) const NAMES: [&str; 5] = ["Ann", "Ben", "Cat", "Dan", "Eve"];

pub(crate) fn person(who: usize) -> Person {
    Person { id: Uuid::from_u128(who as u128 + 1), name: NAMES[who].into() }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Fault {
    /// The next write fails, and is lost.
    Lost,
    /// The next write lands, and the table hears that it failed.
    Landed,
}

pub(crate) struct Socket {
    pub(crate) who: usize,
    pub(crate) frames: Vec<String>,
}

pub(crate) struct World {
    pub(crate) table: Table,
    pub(crate) disk: Stored,
    pub(crate) written: Vec<Change>,
    pub(crate) now: Millis,
    pub(crate) sockets: BTreeMap<SocketId, Socket>,
    pub(crate) jobs: Vec<Job>,
    pub(crate) fault: Option<Fault>,
    next_id: u64,
}

fn load(disk: &Stored, now: Millis) -> Table {
    Table::load("K7QM2XWD".parse().unwrap(), disk.clone(), now, StdRng::seed_from_u64(now), "test".into())
        .unwrap()
}

impl World {
    /// Ann's new table, made with this body.
    pub(crate) fn new(seed: u64, body: Value) -> World {
        let wish = serde_json::from_value(body).unwrap();
        let setup = Setup::new(person(0).id, &wish, &mut StdRng::seed_from_u64(seed)).unwrap();
        let names: HashMap<_, _> =
            (0..NAMES.len()).map(person).map(|person| (person.id, person.name)).collect();
        World::from_disk(Stored { setup, names, game: None, chat: Vec::new() })
    }

    pub(crate) fn from_disk(disk: Stored) -> World {
        let (now, sockets) = (1_800_000_000_000, BTreeMap::new());
        World {
            table: load(&disk, now),
            disk,
            written: Vec::new(),
            now,
            sockets,
            jobs: Vec::new(),
            fault: None,
            next_id: 0,
        }
    }

    /// The first `people` are connected, each in the seat of their number.
    pub(crate) fn seated(seed: u64, body: Value, people: usize) -> World {
        let mut world = World::new(seed, body);
        for who in 0..people {
            world.connect(who);
            world.must(who, json!({"type": "sit", "entropy": format!("{who}")}));
        }
        world
    }

    pub(crate) fn started(body: Value, people: usize) -> World {
        let mut world = World::seated(1, body, people);
        world.must(0, json!({"type": "start"}));
        world
    }

    /// As the server's actor does it: store, and only then tell. After a failed write, load again.
    pub(crate) fn handle(&mut self, input: Input) {
        let effects = self.table.handle(self.now, input);
        let fault = self.fault.take_if(|_| !effects.changes.is_empty());
        if fault != Some(Fault::Lost) {
            effects.changes.into_iter().for_each(|change| self.store(change));
        }
        if fault.is_some() {
            return self.restart();
        }
        for (socket, frames) in effects.frames {
            self.sockets.get_mut(&socket).unwrap().frames.extend(frames);
        }
        self.sockets.retain(|socket, _| !effects.shut_out.contains(socket));
        self.jobs.extend(effects.jobs);
    }

    fn store(&mut self, change: Change) {
        match change.clone() {
            Change::Setup(setup) => {
                self.disk.game.take_if(|_| setup.game.is_none());
                self.disk.setup = *setup;
            }
            Change::GameStarted { game, header, .. } => {
                self.disk.game = Some(StoredGame { id: game, header: *header, steps: Vec::new() });
            }
            Change::Step { game, index, step, .. } => {
                let stored = self.disk.game.as_mut().unwrap();
                assert_eq!(
                    (game, index),
                    (stored.id, stored.steps.len()),
                    "steps are stored in order, once each"
                );
                stored.steps.push(step);
            }
            Change::Chat(said) => {
                self.disk.chat.push(said);
                self.disk.chat.drain(..self.disk.chat.len().saturating_sub(CHAT_LINES));
            }
            _ => {}
        }
        self.written.push(change);
    }

    pub(crate) fn restart(&mut self) {
        self.table = load(&self.disk, self.now);
        self.sockets.clear();
        self.jobs.clear();
    }

    pub(crate) fn connect(&mut self, who: usize) -> SocketId {
        self.next_id += 1;
        self.sockets.insert(self.next_id, Socket { who, frames: Vec::new() });
        self.handle(Input::Connected(self.next_id, person(who)));
        self.next_id
    }

    pub(crate) fn close(&mut self, socket: SocketId) {
        self.sockets.remove(&socket);
        self.handle(Input::Disconnected(socket));
    }

    /// The player's oldest socket.
    pub(crate) fn socket(&self, who: usize) -> Option<SocketId> {
        self.sockets.iter().find(|(_, socket)| socket.who == who).map(|(id, _)| *id)
    }

    pub(crate) fn leave(&mut self, who: usize) {
        while let Some(socket) = self.socket(who) {
            self.close(socket);
        }
    }

    /// The answer, or `null` if the socket closed first. A question is answered at once.
    pub(crate) fn send(&mut self, who: usize, mut command: Value) -> Value {
        let socket = self.socket(who).expect("the player is connected");
        self.next_id += 1;
        command["id"] = json!(self.next_id.to_string());
        let sent_before = self.sockets[&socket].frames.len();
        self.handle(Input::Request(socket, Request::parse(&command.to_string()).unwrap()));
        while let Some(index) = self.jobs.iter().position(Job::is_question) {
            self.think(index);
        }
        let Some(socket) = self.sockets.get(&socket) else { return Value::Null };
        let is_answer = |frame: &&String| {
            frame.starts_with(r#"{"type":"ack""#) || frame.starts_with(r#"{"type":"refused""#)
        };
        let answers: Vec<_> = socket.frames[sent_before..].iter().filter(is_answer).collect();
        assert_eq!(answers, [socket.frames.last().unwrap()], "one answer, after the updates that it caused");
        let answer: Value = serde_json::from_str(answers[0]).unwrap();
        assert_eq!(answer["id"], command["id"]);
        answer
    }

    #[track_caller]
    pub(crate) fn must(&mut self, who: usize, command: Value) -> Value {
        let answer = self.send(who, command);
        assert_eq!(answer["type"], "ack", "{answer}");
        answer
    }

    /// The code of the refusal, which must have stored nothing and told nobody else.
    #[track_caller]
    pub(crate) fn refused(&mut self, who: usize, command: Value) -> String {
        let traffic = |world: &World| world.sockets.values().map(|socket| socket.frames.len()).sum::<usize>();
        let before = (self.written.len(), traffic(self) + 1);
        let answer = self.send(who, command);
        assert_eq!(
            (answer["type"].as_str(), (self.written.len(), traffic(self))),
            (Some("refused"), before),
            "{answer}"
        );
        answer["code"].as_str().unwrap().into()
    }

    pub(crate) fn think(&mut self, index: usize) {
        let thought = self.jobs.remove(index).run(&|| false);
        self.handle(Input::Thought(thought));
    }

    /// Lets time pass, with every tick and every bot's move that falls in it.
    pub(crate) fn wait(&mut self, millis: Millis) {
        let until = self.now + millis;
        loop {
            if !self.jobs.is_empty() {
                self.think(0);
            } else if let Some(deadline) = self.table.deadline().filter(|&deadline| deadline <= until) {
                self.now = self.now.max(deadline);
                self.handle(Input::Tick);
            } else {
                self.now = until;
                return;
            }
        }
    }

    /// The newest message of a type that the player has had.
    pub(crate) fn last(&self, who: usize, kind: &str) -> Value {
        let start = format!(r#"{{"type":"{kind}""#);
        let frames = self.socket(who).map_or(&[][..], |socket| &self.sockets[&socket].frames);
        frames
            .iter()
            .rfind(|frame| frame.starts_with(&start))
            .map_or(Value::Null, |frame| serde_json::from_str(frame).unwrap())
    }

    /// A `play` command made on the last view that the player saw.
    pub(crate) fn move_by(&self, who: usize, action: Value) -> Value {
        let game = self.last(who, "game");
        json!({"type": "play", "game": game["id"], "step": game["step"], "action": action})
    }

    /// A `ready` or `deal` command for the last hand that the player saw.
    pub(crate) fn about_hand(&self, who: usize, kind: &str) -> Value {
        let game = self.last(who, "game");
        json!({"type": kind, "game": game["id"], "hand_number": game["view"]["hand_number"]})
    }

    pub(crate) fn play_by_hint(&mut self, who: usize) {
        let action = self.must(who, json!({"type": "hint"}))["hint"]["action"].clone();
        self.must(who, self.move_by(who, action));
    }

    /// Where each person sits in the seat of their number.
    pub(crate) fn finish_hand(&mut self) {
        while let Some(&seat) = self.game().waiting().first() {
            self.play_by_hint(seat);
        }
    }

    pub(crate) fn steps(&self) -> &[Step] {
        &self.disk.game.as_ref().unwrap().steps
    }

    /// With the secrets of its first `hands` hands.
    pub(crate) fn record(&self, hands: u32) -> Record {
        let names = vec![String::new(); self.disk.setup.seats.len()];
        self.disk.game.as_ref().unwrap().header.record(names, self.steps().to_vec(), hands).unwrap()
    }

    /// The game as the disk has it, with no help from the table.
    pub(crate) fn game(&self) -> Game {
        let mut game = self.record(0).new_game();
        self.steps().iter().for_each(|step| game.apply(step).unwrap());
        game
    }
}

pub(crate) fn table_of(game: &str, seats: usize) -> Value {
    json!({"rules": {"game": game}, "seats": seats})
}

pub(crate) fn draw() -> Value {
    json!({"type": "draw", "from": "stock"})
}
