//! The greedy visitor. All comes from one loopback address, and a refusal only makes them try again.

use std::{
    cell::Cell,
    fmt,
    net::{Ipv4Addr, SocketAddr},
    time::Duration,
};

use clap::ValueEnum;
use futures_util::{StreamExt, future::join_all};
use reqwest::{Method, RequestBuilder};
use serde::Serialize;
use serde_json::{Value, json};
use tokio::time::{interval, sleep, timeout};

use super::stage::Stage;
use crate::{
    Result,
    api::{Api, Socket},
    table::{ACK, GAME, Seating, ask, connect, send, until},
};

const ADDRESS: Ipv4Addr = Ipv4Addr::new(127, 0, 0, 2);
const RETRY_AFTER: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum Abuse {
    /// Up to 50 times a second: connect, ask for 16 hints, and close
    Hints,
    /// 110 replays at a time of a 5,000-step hand, compressed
    Replays,
    /// The same 110, with the answers left unread
    UnreadReplays,
    /// 8 downloads at a time of a long record
    Downloads,
    /// 100 of those at a time
    ManyDownloads,
    /// Start and abandon in a loop, at 16 tables
    Restarts,
    /// 59 tables of bots with no delay
    Bots,
    /// 8 tables of people who move flat out
    Moves,
    /// The list of 50 public tables, 70 times a second
    Lists,
}

impl fmt::Display for Abuse {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.to_possible_value().ok_or(fmt::Error)?.get_name())
    }
}

/// Runs them together for this long, and says how each fared. They have a thread of their own, so that their work
/// in this process does not count as other tables' waiting.
pub(super) async fn commit(
    abuses: &[Abuse],
    stage: &Stage,
    server: SocketAddr,
    length: Duration,
) -> Result<Value> {
    let (abuses, stage) = (abuses.to_vec(), stage.clone());
    let on_own_thread = move || {
        tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
            let api = Api::from_address(server, ADDRESS)?;
            let visitors: Vec<_> = abuses
                .iter()
                .map(|_| Visitor { api: &api, stage: &stage, tally: Tally::default() })
                .collect();
            let all = visitors.iter().zip(&abuses).map(|(visitor, abuse)| visitor.commit(*abuse));
            let _ = timeout(length, join_all(all)).await;
            Ok(abuses
                .iter()
                .zip(&visitors)
                .map(|(abuse, visitor)| (abuse.to_string(), json!(visitor.tally)))
                .collect())
        })
    };
    tokio::task::spawn_blocking(on_own_thread).await?
}

#[derive(Default, Serialize)]
struct Tally {
    served: Cell<u64>,
    refused: Cell<u64>,
}

struct Visitor<'a> {
    api: &'a Api,
    stage: &'a Stage,
    tally: Tally,
}

impl Visitor<'_> {
    /// It never ends.
    async fn commit(&self, abuse: Abuse) {
        let replay = || self.api.request(Method::POST, "replays/1").body(self.stage.long_hand.clone());
        let record = format!("games/{}/record", self.stage.long_game);
        let download = || self.api.request(Method::GET, &record).bearer_auth(&self.stage.token);
        match abuse {
            Abuse::Hints => self.repeat(1, async |_| self.ask_for_hints_and_leave().await).await,
            Abuse::Replays => self.repeat(110, async |_| self.read(replay()).await).await,
            Abuse::UnreadReplays => self.repeat(110, async |_| self.leave_unread(replay()).await).await,
            Abuse::Downloads => self.repeat(8, async |_| self.read(download()).await).await,
            Abuse::ManyDownloads => self.repeat(100, async |_| self.read(download()).await).await,
            Abuse::Restarts => {
                let codes = &self.stage.restarted;
                self.repeat(codes.len(), async |index| self.start_and_abandon(&codes[index]).await).await;
            }
            Abuse::Bots => {
                let codes = &self.stage.of_bots;
                self.repeat(codes.len(), async |index| self.watch_bots(&codes[index]).await).await;
            }
            Abuse::Moves => {
                let tables = &self.stage.busy;
                self.repeat(tables.len(), async |index| self.move_flat_out(&tables[index]).await).await;
            }
            Abuse::Lists => self.repeat(10, async |_| self.list_seven_times_a_second().await).await,
        }
    }

    async fn repeat(&self, at_once: usize, attempt: impl AsyncFn(usize) -> Result<()>) {
        let keep_trying = async |index| {
            loop {
                if attempt(index).await.is_err() {
                    self.tally.refused.update(|count| count + 1);
                    sleep(RETRY_AFTER).await;
                }
            }
        };
        join_all((0..at_once).map(&keep_trying)).await;
    }

    fn served(&self) {
        self.tally.served.update(|count| count + 1);
    }

    async fn ask_for_hints_and_leave(&self) -> Result<()> {
        let (code, token) = &self.stage.hinted;
        let mut socket = connect(self.api, code, token).await?;
        until(&mut socket, GAME).await?;
        for _ in 0..16 {
            send(&mut socket, json!({"type": "hint"})).await?;
        }
        socket.close(None).await?;
        self.served();
        sleep(Duration::from_millis(20)).await;
        Ok(())
    }

    async fn read(&self, request: RequestBuilder) -> Result<()> {
        let mut answer = request.header("accept-encoding", "gzip").send().await?.error_for_status()?;
        while answer.chunk().await?.is_some() {}
        self.served();
        Ok(())
    }

    async fn leave_unread(&self, request: RequestBuilder) -> Result<()> {
        let _answer = request.send().await?.error_for_status()?;
        self.served();
        std::future::pending().await
    }

    /// Also gives the id of any game that an earlier attempt left in play.
    async fn join(&self, code: &str) -> Result<(Socket, Value)> {
        let mut socket = connect(self.api, code, &self.stage.token).await?;
        let mut table: Value = serde_json::from_str(&until(&mut socket, r#"{"type":"table""#).await?)?;
        Ok((socket, table["game_id"].take()))
    }

    async fn start_and_abandon(&self, code: &str) -> Result<()> {
        let (mut socket, mut game) = self.join(code).await?;
        loop {
            if !game.is_null() {
                ask(&mut socket, json!({"type": "abandon", "game": game})).await?;
                self.served();
            }
            send(&mut socket, json!({"type": "start"})).await?;
            game = serde_json::from_str::<Value>(&until(&mut socket, GAME).await?)?["id"].take();
            until(&mut socket, ACK).await?;
        }
    }

    async fn watch_bots(&self, code: &str) -> Result<()> {
        let (mut socket, game) = self.join(code).await?;
        if game.is_null() {
            ask(&mut socket, json!({"type": "start"})).await?;
        }
        while let Some(Ok(_)) = socket.next().await {
            self.served();
        }
        Err("the socket closed".into())
    }

    async fn move_flat_out(&self, seating: &Seating) -> Result<()> {
        let mut table = seating.connect(self.api).await?;
        loop {
            table.draw_or_discard().await?;
            self.served();
        }
    }

    async fn list_seven_times_a_second(&self) -> Result<()> {
        let mut ticks = interval(Duration::from_secs(1) / 7);
        loop {
            ticks.tick().await;
            self.read(self.api.request(Method::GET, "tables")).await?;
        }
    }
}
