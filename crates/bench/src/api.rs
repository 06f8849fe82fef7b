//! The HTTP side of a client, and opening its sockets.

use std::{
    net::{IpAddr, Ipv4Addr, SocketAddr},
    time::Duration,
};

use reqwest::{Method, RequestBuilder};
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
    /// The loopback address that everything is sent from, if it matters.
    source: Option<Ipv4Addr>,
    client: reqwest::Client,
}

impl Api {
    pub(crate) fn new(address: SocketAddr) -> Result<Api> {
        Api::with_source(address, None)
    }

    pub(crate) fn from_address(address: SocketAddr, source: Ipv4Addr) -> Result<Api> {
        Api::with_source(address, Some(source))
    }

    fn with_source(address: SocketAddr, source: Option<Ipv4Addr>) -> Result<Api> {
        let client = reqwest::Client::builder().no_proxy().pool_idle_timeout(Duration::from_secs(2));
        Ok(Api { address, source, client: client.local_address(source.map(IpAddr::from)).build()? })
    }

    pub(crate) fn request(&self, method: Method, path: &str) -> RequestBuilder {
        self.client.request(method, format!("http://{}/api/v1/{path}", self.address))
    }

    /// A POST if there is a body, and otherwise a GET.
    pub(crate) async fn call(&self, path: &str, token: &str, body: Option<Value>) -> Result<Value> {
        let request = match body {
            Some(body) => self.request(Method::POST, path).json(&body),
            None => self.request(Method::GET, path),
        };
        Ok(request.bearer_auth(token).send().await?.error_for_status()?.json().await?)
    }

    /// The new player's id and token.
    pub(crate) async fn player(&self) -> Result<(String, String)> {
        let player = self.call("players", "", Some(json!({"name": "Load test"}))).await?;
        Ok((text(&player["id"])?, text(&player["token"])?))
    }

    pub(crate) async fn socket(&self, path: &str, token: &str) -> Result<Socket> {
        // From one address, the kernel's search for a free port would cost more than the server's work.
        let source = self.source.unwrap_or_else(|| Ipv4Addr::new(127, 0, 0, rand::random_range(1..=250)));
        let socket = TcpSocket::new_v4()?;
        socket.bind((source, 0).into())?;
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
