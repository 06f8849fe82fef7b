//! The HTTP side of a client, and opening its sockets.

use std::net::SocketAddr;

use serde_json::{Value, json};
use tokio::net::{TcpSocket, TcpStream};
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config,
    tungstenite::{ClientRequestBuilder, protocol::WebSocketConfig},
};

use crate::Result;

pub(crate) type Socket = WebSocketStream<TcpStream>;

#[derive(Clone)]
pub(crate) struct Api {
    address: SocketAddr,
    client: reqwest::Client,
}

impl Api {
    pub(crate) fn new(address: SocketAddr) -> Result<Api> {
        let client =
            reqwest::Client::builder().no_proxy().pool_idle_timeout(std::time::Duration::from_secs(2));
        Ok(Api { address, client: client.build()? })
    }

    /// A POST if there is a body, and otherwise a GET.
    pub(crate) async fn call(&self, path: &str, token: &str, body: Option<Value>) -> Result<Value> {
        let url = format!("http://{}/api/v1/{path}", self.address);
        let request = body.map_or_else(|| self.client.get(&url), |body| self.client.post(&url).json(&body));
        Ok(request.bearer_auth(token).send().await?.error_for_status()?.json().await?)
    }

    /// The new player's id and token.
    pub(crate) async fn player(&self) -> Result<(String, String)> {
        let player = self.call("players", "", Some(json!({"name": "Load test"}))).await?;
        Ok((text(&player["id"])?, text(&player["token"])?))
    }

    pub(crate) async fn socket(&self, path: &str, token: &str) -> Result<Socket> {
        // From one address, the kernel's search for a free port would cost more than the server's work.
        let socket = TcpSocket::new_v4()?;
        socket.bind(([127, 0, 0, rand::random_range(1..=250)], 0).into())?;
        let stream = socket.connect(self.address).await?;
        stream.set_nodelay(true)?;
        let request = ClientRequestBuilder::new(format!("ws://{}/{path}", self.address).parse()?);
        let request = request.with_header("authorization", format!("Bearer {token}"));
        let config = WebSocketConfig::default().read_buffer_size(4096);
        Ok(client_async_with_config(request, stream, Some(config)).await?.0)
    }
}

pub(crate) fn text(value: &Value) -> Result<String> {
    Ok(value.as_str().ok_or_else(|| format!("{value} is no text"))?.to_owned())
}
