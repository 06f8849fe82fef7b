use futures_util::{SinkExt, StreamExt};
use tokio::{
    net::TcpStream,
    time::{Instant, timeout_at},
};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, tungstenite::Message};

use super::{PATIENCE, Value, json, list, number, text};

type Stream = WebSocketStream<MaybeTlsStream<TcpStream>>;

/// A table's socket. The `try_` methods give `None` where it has closed, and the others then panic.
#[derive(Debug)]
pub(crate) struct Socket {
    pub(crate) stream: Stream,
    /// The last `table` message read.
    pub(crate) table: Value,
    /// The last `game` message read, or `null`.
    pub(crate) game: Value,
    /// Every message read.
    pub(crate) heard: Vec<Value>,
    close_code: Option<u16>,
    sent: usize,
}

impl Socket {
    pub(super) async fn greeted(stream: Stream) -> Option<Socket> {
        let (table, game, heard) = Default::default();
        let mut socket = Socket { stream, table, game, heard, close_code: None, sent: 0 };
        socket.try_ask(json!({ "type": "ping" })).await?;
        Some(socket)
    }

    pub(crate) fn view(&self) -> &Value {
        &self.game["view"]
    }

    pub(crate) fn phase(&self) -> &str {
        self.view()["phase"].as_str().unwrap_or_default()
    }

    pub(crate) fn step(&self) -> usize {
        number(&self.game["step"])
    }

    pub(crate) fn is_awaited(&self) -> bool {
        list(&self.view()["waiting"]).contains(&self.table["you"])
    }

    pub(crate) async fn try_next(&mut self) -> Option<Value> {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let frame = timeout_at(deadline, self.stream.next()).await;
            match frame.unwrap_or_else(|_| panic!("nothing came after {:?}", self.heard.last()))?.ok()? {
                Message::Text(frame) => return Some(self.note(serde_json::from_str(&frame).unwrap())),
                Message::Close(frame) => self.close_code = frame.map(|frame| frame.code.into()),
                _ => {}
            }
        }
    }

    fn note(&mut self, message: Value) -> Value {
        match text(&message["type"]) {
            "table" => self.table = message.clone(),
            "game" => self.game = message.clone(),
            _ => {}
        }
        self.heard.push(message.clone());
        message
    }

    pub(crate) async fn next(&mut self) -> Value {
        self.try_next().await.expect("the socket is open")
    }

    /// The next message of this type.
    pub(crate) async fn next_of(&mut self, kind: &str) -> Value {
        self.next().await;
        self.until(|socket| socket.heard.last().unwrap()["type"] == kind).await;
        self.heard.last().unwrap().clone()
    }

    /// Reads until the condition holds, which it may do already.
    pub(crate) async fn until(&mut self, holds: impl Fn(&Socket) -> bool) {
        while !holds(self) {
            self.next().await;
        }
    }

    /// Reads to the end, and gives the code that the socket was closed with.
    pub(crate) async fn closed(&mut self) -> Option<u16> {
        while self.try_next().await.is_some() {}
        self.close_code
    }

    /// Sends a frame as it is.
    pub(crate) async fn send(&mut self, frame: impl Into<Message>) {
        self.stream.send(frame.into()).await.unwrap();
    }

    /// Sends a command under a new id, which it gives, without waiting for the answer.
    pub(crate) async fn tell(&mut self, mut command: Value) -> Value {
        self.sent += 1;
        command["id"] = json!(format!("c{}", self.sent));
        // A failure shows when the answer is read.
        let _ = self.stream.send(command.to_string().into()).await;
        command["id"].take()
    }

    /// The next `ack` or `refused`.
    pub(crate) async fn try_answer(&mut self) -> Option<Value> {
        loop {
            let message = self.try_next().await?;
            if matches!(text(&message["type"]), "ack" | "refused") {
                return Some(message);
            }
        }
    }

    pub(crate) async fn answer(&mut self) -> Value {
        self.try_answer().await.expect("the socket is open")
    }

    /// Every use of this also shows that no command was answered twice.
    pub(crate) async fn try_ask(&mut self, command: Value) -> Option<Value> {
        let id = self.tell(command).await;
        self.try_answer().await.inspect(|answer| assert_eq!(answer["id"], id, "{answer}"))
    }

    pub(crate) async fn ask(&mut self, command: Value) -> Value {
        self.try_ask(command).await.expect("the socket is open")
    }

    /// The ack of a command that must succeed.
    pub(crate) async fn ok(&mut self, command: Value) -> Value {
        let answer = self.ask(command.clone()).await;
        assert_eq!(answer["type"], "ack", "{command} got {answer}");
        answer
    }

    /// Asserts a refusal, and gives its reason.
    pub(crate) async fn refused(&mut self, command: Value, code: &str) -> String {
        let answer = self.ask(command.clone()).await;
        assert!(answer["type"] == "refused" && answer["code"] == code, "{command} got {answer}, not {code}");
        text(&answer["message"]).to_owned()
    }

    /// Reads all that the table has sent so far.
    pub(crate) async fn catch_up(&mut self) {
        self.ok(json!({ "type": "ping" })).await;
    }

    /// The command that makes this action on the last view read.
    pub(crate) fn play(&self, action: Value) -> Value {
        json!({ "type": "play", "game": self.game["id"], "step": self.game["step"], "action": action })
    }

    /// `ready` or `deal`, for the hand last seen.
    pub(crate) fn after_hand(&self, kind: &str) -> Value {
        json!({ "type": kind, "game": self.game["id"], "hand_number": self.view()["hand_number"] })
    }

    /// The command that makes the action which `hint` suggests.
    pub(crate) async fn hinted(&mut self) -> Value {
        let action = self.ok(json!({ "type": "hint" })).await["hint"]["action"].take();
        self.play(action)
    }
}
