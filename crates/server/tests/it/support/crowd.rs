use std::cell::Cell;

use futures_util::future::join_all;

use super::{Party, Server, Value, classic, eventually, json, list, number, replay};

/// Tables that play flat out through any fault, as pages do, and keep their own account of every move.
pub(crate) struct Crowd {
    tables: Vec<Ledger>,
}

/// How far a [`Crowd`] has come while it plays.
pub(crate) struct Progress {
    moves: Vec<Cell<usize>>,
    cuts: Vec<Cell<usize>>,
    done: Cell<bool>,
}

impl Progress {
    /// Waits until every table has made a few more moves.
    pub(crate) async fn some_moves(&self) {
        let before = self.moves.clone();
        let moved = || self.moves.iter().zip(&before).all(|(now, before)| now.get() >= before.get() + 3);
        eventually("every table has moved", async || moved().then_some(())).await;
    }

    /// Waits until every table has lost its sockets at least this many times.
    pub(crate) async fn cut_off(&self, times: usize) {
        let cut = || self.cuts.iter().all(|cuts| cuts.get() >= times);
        eventually("every table is cut off", async || cut().then_some(())).await;
    }

    pub(crate) fn moves(&self) -> usize {
        self.moves.iter().map(Cell::get).sum()
    }
}

impl Crowd {
    pub(crate) async fn seat(server: &Server, tables: usize) -> Crowd {
        let mut crowd = Crowd { tables: Vec::new() };
        for _ in 0..tables {
            let party = Party::playing(server, 2, classic(1000)).await;
            crowd.tables.push(Ledger { party, moves: Vec::new(), unanswered: None, seen_step: 0 });
        }
        crowd
    }

    /// Plays while `faults` runs, and then to the end of each hand. Each record must then hold exactly the
    /// moves that were sent, once each.
    pub(crate) async fn play_through(mut self, faults: impl AsyncFnOnce(&Progress)) {
        let zeros = vec![Cell::new(0); self.tables.len()];
        let progress = &Progress { moves: zeros.clone(), cuts: zeros, done: Cell::new(false) };
        let tables = self.tables.iter_mut().enumerate().map(async |(index, table)| {
            while !(progress.done.get() && table.is_between_hands()) {
                if table.try_advance().await.is_none() {
                    progress.cuts[index].update(|cuts| cuts + 1);
                    table.party.reconnect().await;
                }
                progress.moves[index].set(table.moves.len());
            }
            table.audit().await;
        });
        tokio::join!(join_all(tables), async {
            progress.some_moves().await;
            faults(progress).await;
            progress.some_moves().await;
            progress.done.set(true);
        });
    }
}

struct Ledger {
    party: Party,
    /// As steps of a record.
    moves: Vec<Value>,
    /// The seat and command of a move whose answer has not come.
    unanswered: Option<(usize, Value)>,
    /// The furthest that anyone has been shown the game to be.
    seen_step: usize,
}

impl Ledger {
    fn is_between_hands(&self) -> bool {
        self.unanswered.is_none()
            && self
                .party
                .sockets
                .iter()
                .any(|socket| socket.phase() == "hand_over" && socket.step() >= self.seen_step)
    }

    /// `None` where a socket has closed.
    async fn try_advance(&mut self) -> Option<()> {
        let outcome = self.try_move().await;
        self.seen_step =
            self.party.sockets.iter().map(|socket| socket.step()).fold(self.seen_step, usize::max);
        outcome
    }

    async fn try_move(&mut self) -> Option<()> {
        let sockets = &mut self.party.sockets;
        for socket in sockets.iter_mut() {
            socket.try_ask(json!({ "type": "ping" })).await?;
            assert!(socket.step() >= self.seen_step, "the game went back from step {}", self.seen_step);
        }
        if let Some((seat, command)) = self.unanswered.clone() {
            let had_landed = sockets[seat].step() > number(&command["step"]);
            let answer = sockets[seat].try_ask(command.clone()).await?;
            assert_eq!(answer["code"], if had_landed { json!("stale") } else { json!(null) });
            self.moves.push(json!({ "seat": seat, "action": command["action"] }));
            self.unanswered = None;
        } else if let Some(seat) = sockets.iter().position(|socket| socket.is_awaited()) {
            let mut hint = sockets[seat].try_ask(json!({ "type": "hint" })).await?;
            self.unanswered = Some((seat, sockets[seat].play(hint["hint"]["action"].take())));
        } else {
            let deal = sockets[0].after_hand("deal");
            assert_eq!(sockets[0].try_ask(deal).await?["type"], "ack");
        }
        Some(())
    }

    async fn audit(&self) {
        let record = self.party.players[0].read(&format!("{}/record", self.party.game_path())).await;
        let moves: Vec<_> = list(&record["steps"]).iter().filter(|step| step.get("seat").is_some()).collect();
        assert_eq!(json!(moves), json!(self.moves));
        assert_eq!(replay(record.to_string()).await.json()["fair"], true);
    }
}
