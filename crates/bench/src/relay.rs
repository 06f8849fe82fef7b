//! The baseline: for any message, each socket in the room gets one ready-made frame. No rules, no storage.

use std::sync::Arc;

use axum::{
    Router,
    extract::{
        Path, State, WebSocketUpgrade,
        ws::{Message, Utf8Bytes, WebSocket},
    },
    response::Response,
    routing::get,
    serve::ListenerExt,
};
use tokio::{net::TcpListener, sync::watch};

use crate::Result;

pub(crate) const MAX_ROOMS: usize = 10_000;
const FRAME: &[u8] = &[b' '; 1024];

type Rooms = Arc<[watch::Sender<()>]>;

pub(crate) fn serve() -> Result<()> {
    tokio::runtime::Runtime::new()?.block_on(async {
        let rooms: Rooms = (0..MAX_ROOMS).map(|_| watch::Sender::new(())).collect();
        let listener = TcpListener::bind(std::env::var("RUMMY_LISTEN")?).await?;
        println!("listening");
        let router = Router::new().route("/{room}", get(enter)).with_state(rooms);
        Ok(axum::serve(listener.tap_io(|stream| drop(stream.set_nodelay(true))), router).await?)
    })
}

async fn enter(State(rooms): State<Rooms>, Path(room): Path<usize>, upgrade: WebSocketUpgrade) -> Response {
    let room = rooms[room % MAX_ROOMS].clone();
    let moves = room.subscribe();
    upgrade.read_buffer_size(4096).on_upgrade(async move |socket| _ = relay(socket, room, moves).await)
}

async fn relay(mut socket: WebSocket, room: watch::Sender<()>, mut moves: watch::Receiver<()>) -> Result<()> {
    let frame = Utf8Bytes::from_static(str::from_utf8(FRAME)?);
    loop {
        tokio::select! {
            message = socket.recv() => if let Message::Text(_) = message.ok_or("closed")?? {
                room.send_replace(());
            },
            _ = moves.changed() => socket.send(Message::Text(frame.clone())).await?,
        }
    }
}
