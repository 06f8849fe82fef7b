//! The players at one table. They know only what their sockets tell them.

use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{Message, Utf8Bytes};

use crate::{
    Result,
    api::{Api, Socket, text},
};

const SEATS: usize = 4;

pub(crate) enum Table {
    Relay { sockets: Vec<Socket>, moves: usize },
    Rummy(People),
}

/// A table's code, and the token of each seat.
#[derive(Clone)]
pub(crate) struct Seating {
    code: String,
    tokens: Vec<String>,
}

pub(crate) struct People {
    pub(crate) seating: Seating,
    /// Each seat's socket, and its newest `game` message.
    seats: Vec<(Socket, Utf8Bytes)>,
}

#[derive(Deserialize)]
struct Game<'a> {
    id: &'a str,
    step: usize,
    #[serde(borrow)]
    view: View<'a>,
}

#[derive(Deserialize)]
struct View<'a> {
    phase: &'a str,
    hand_number: u32,
    turn: Option<usize>,
    hand: Vec<&'a str>,
}

/// The next frame that starts so. A refusal on the way is an error.
pub(crate) async fn until(socket: &mut Socket, start: &str) -> Result<Utf8Bytes> {
    loop {
        match socket.next().await.ok_or("the socket closed")?? {
            Message::Text(frame) if frame.starts_with(start) => return Ok(frame),
            Message::Text(frame) if frame.starts_with(r#"{"type":"refused""#) => {
                return Err(frame.as_str().into());
            }
            _ => {}
        }
    }
}

pub(crate) const GAME: &str = r#"{"type":"game""#;
pub(crate) const ACK: &str = r#"{"type":"ack""#;

pub(crate) async fn send(socket: &mut Socket, mut command: Value) -> Result<()> {
    command["id"] = json!("x");
    Ok(socket.send(command.to_string().into()).await?)
}

pub(crate) async fn ask(socket: &mut Socket, command: Value) -> Result<Utf8Bytes> {
    send(socket, command).await?;
    until(socket, ACK).await
}

fn table_of_four(game: &str) -> Value {
    json!({"rules": {"game": game}, "seats": SEATS, "bot_delay_ms": 0})
}

pub(crate) async fn create(api: &Api, token: &str, wish: Value) -> Result<String> {
    text(&api.call("tables", token, Some(wish)).await?["code"])
}

pub(crate) async fn connect(api: &Api, code: &str, token: &str) -> Result<Socket> {
    api.socket(&format!("api/v1/tables/{code}/ws"), token).await
}

impl Table {
    pub(crate) async fn on_relay(api: &Api, room: usize) -> Result<Table> {
        let mut sockets = Vec::new();
        for _ in 0..SEATS {
            sockets.push(api.socket(&room.to_string(), "").await?);
        }
        Ok(Table::Relay { sockets, moves: 0 })
    }

    /// Returns when all four seats have their view of the move.
    pub(crate) async fn make_move(&mut self) -> Result<()> {
        match self {
            Table::Rummy(people) => people.draw_or_discard().await,
            Table::Relay { sockets, moves } => {
                send(&mut sockets[*moves / 2 % SEATS], json!({"type": "play"})).await?;
                *moves += 1;
                for socket in sockets {
                    until(socket, "").await?;
                }
                Ok(())
            }
        }
    }
}

impl Seating {
    /// Returns when every seat has its view of the game in play.
    pub(crate) async fn connect(&self, api: &Api) -> Result<People> {
        let sockets = self.tokens.iter().map(|token| connect(api, &self.code, token));
        let sockets = futures_util::future::try_join_all(sockets).await?;
        let seats = sockets.into_iter().map(|socket| (socket, Utf8Bytes::default())).collect();
        let mut people = People { seating: self.clone(), seats };
        people.read_views().await?;
        Ok(people)
    }
}

impl People {
    /// Four new players, with the first hand dealt.
    pub(crate) async fn start(api: &Api) -> Result<People> {
        let mut tokens = Vec::new();
        for _ in 0..SEATS {
            tokens.push(api.player().await?.1);
        }
        let code = create(api, &tokens[0], table_of_four("twelve_step")).await?;
        let mut people = People { seating: Seating { code, tokens }, seats: Vec::new() };
        for token in &people.seating.tokens {
            let mut socket = connect(api, &people.seating.code, token).await?;
            ask(&mut socket, json!({"type": "sit"})).await?;
            people.seats.push((socket, Utf8Bytes::default()));
        }
        people.act(0, json!({"type": "start"})).await?;
        Ok(people)
    }

    pub(crate) fn disconnect(&mut self) {
        self.seats.iter_mut().for_each(|(socket, _)| _ = socket.get_mut().set_zero_linger());
        self.seats.clear();
    }

    pub(crate) fn step(&self) -> Result<usize> {
        Ok(self.game(0)?.step)
    }

    pub(crate) fn is_in_a_hand(&self) -> bool {
        self.game(0).is_ok_and(|game| matches!(game.view.phase, "draw" | "play"))
    }

    pub(crate) fn code_and_token_to_move(&self) -> Result<(String, String)> {
        let seat = self.game(0)?.view.turn.ok_or("nobody is to move")?;
        Ok((self.seating.code.clone(), self.seating.tokens[seat].clone()))
    }

    /// As a page does when three cards are selected.
    pub(crate) async fn ask_choices(&mut self) -> Result<()> {
        let command = json!({"type": "choices", "cards": self.game(0)?.view.hand[..3]});
        ask(&mut self.seats[0].0, command).await.map(drop)
    }

    fn game(&self, seat: usize) -> Result<Game<'_>> {
        Ok(serde_json::from_str(&self.seats[seat].1)?)
    }

    async fn read_views(&mut self) -> Result<()> {
        for (socket, newest) in &mut self.seats {
            *newest = until(socket, GAME).await?;
        }
        Ok(())
    }

    async fn act(&mut self, seat: usize, command: Value) -> Result<()> {
        send(&mut self.seats[seat].0, command).await?;
        self.read_views().await?;
        until(&mut self.seats[seat].0, ACK).await.map(drop)
    }

    pub(crate) async fn draw_or_discard(&mut self) -> Result<()> {
        let seat = self.game(0)?.view.turn.unwrap_or(0);
        let Game { id, step, view } = self.game(seat)?;
        let play = |action| json!({"type": "play", "game": id, "step": step, "action": action});
        let command = match view.phase {
            "draw" => play(json!({"type": "draw", "from": "stock"})),
            "play" => play(json!({"type": "discard", "card": view.hand[step % view.hand.len()]})),
            _ => json!({"type": "deal", "game": id, "hand_number": view.hand_number}),
        };
        self.act(seat, command).await
    }
}

/// A whole game of four bots that move at once, watched by their host.
pub(crate) async fn watch_bots(api: &Api, token: &str, game: &str, level: &str) -> Result<()> {
    let mut socket = connect(api, &create(api, token, table_of_four(game)).await?, token).await?;
    for _ in 0..SEATS {
        ask(&mut socket, json!({"type": "add_bot", "level": level})).await?;
    }
    send(&mut socket, json!({"type": "start"})).await?;
    while !until(&mut socket, GAME).await?.contains(r#""phase":"game_over""#) {}
    Ok(())
}
