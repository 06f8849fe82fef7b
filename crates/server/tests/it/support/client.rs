use std::sync::{Arc, Mutex};

use reqwest::{
    Method,
    header::{HeaderMap, HeaderName},
};
use tokio_tungstenite::tungstenite::{self, client::IntoClientRequest};

use super::{PATIENCE, Socket, Value, eventually, json, text};

/// An HTTP client, with a player's token or without. A path with no leading `/` is under `/api/v1/`.
#[derive(Clone)]
pub(crate) struct Client {
    /// Host and port, and any sub-path.
    address: Arc<Mutex<String>>,
    http: reqwest::Client,
    headers: HeaderMap,
    pub(crate) id: String,
    pub(crate) token: String,
}

#[derive(Debug)]
pub(crate) struct Answer {
    pub(crate) status: u16,
    pub(crate) headers: HeaderMap,
    pub(crate) text: String,
}

impl Answer {
    /// The body, which must have come with this status. An empty one is `null`.
    #[track_caller]
    pub(crate) fn json(&self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", self.text);
        let body = if self.text.is_empty() { "null" } else { &self.text };
        serde_json::from_str(body).unwrap_or_else(|_| panic!("no JSON in {self:?}"))
    }

    /// Asserts an error, and gives its reason.
    #[track_caller]
    pub(crate) fn refused(&self, status: u16, code: &str) -> String {
        let error = &self.json(status)["error"];
        assert_eq!(error["code"], code, "{error}");
        assert!(!text(&error["message"]).is_empty());
        text(&error["message"]).to_owned()
    }

    /// What the server wrote into this page.
    #[track_caller]
    pub(crate) fn boot(&self, status: u16) -> Value {
        assert_eq!((self.status, self.header("content-type")), (status, "text/html; charset=utf-8"));
        let script = self.text.split(r#"id="boot">"#).nth(1).and_then(|rest| rest.split("</script>").next());
        serde_json::from_str(script.expect("the page has a boot script")).unwrap()
    }

    /// Empty if it is not there.
    pub(crate) fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }
}

impl Client {
    pub(super) fn following(address: Arc<Mutex<String>>) -> Client {
        // The server closes idle connections, which a pool could be just about to use.
        let http = reqwest::Client::builder().no_proxy().pool_max_idle_per_host(0).timeout(PATIENCE);
        let (id, token) = Default::default();
        Client { address, http: http.build().unwrap(), headers: HeaderMap::new(), id, token }
    }

    /// The same client at another `HOST:PORT`, or `HOST:PORT/SUB-PATH`.
    pub(crate) fn via(&self, address: &str) -> Client {
        Client { address: Arc::new(Mutex::new(address.to_owned())), ..self.clone() }
    }

    /// The same client, with this header on its requests and sockets.
    pub(crate) fn header(&self, name: &'static str, value: &str) -> Client {
        let mut client = self.clone();
        client.headers.insert(HeaderName::from_static(name), value.parse().unwrap());
        client
    }

    /// The same client, with the token in this answer.
    #[track_caller]
    pub(crate) fn signed_in(&self, session: &Answer) -> Client {
        let session = session.json(201);
        let (id, token) = (text(&session["id"]).to_owned(), text(&session["token"]).to_owned());
        let client = self.header("authorization", &format!("Bearer {token}"));
        Client { id, token, ..client }
    }

    pub(crate) async fn new_player(&self, name: &str) -> Client {
        self.signed_in(&self.post("players", json!({ "name": name })).await)
    }

    fn url(&self, scheme: &str, path: &str) -> String {
        let api = if path.starts_with('/') { "" } else { "/api/v1/" };
        format!("{scheme}://{}{api}{path}", self.address.lock().unwrap())
    }

    /// Fails only if no answer comes.
    pub(crate) async fn try_send(
        &self,
        method: &str,
        path: &str,
        body: impl Into<Vec<u8>>,
    ) -> reqwest::Result<Answer> {
        let request = self.http.request(method.parse::<Method>().unwrap(), self.url("http", path));
        let response = request.headers(self.headers.clone()).body(body.into()).send().await?;
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        Ok(Answer { status, headers, text: String::from_utf8_lossy(&response.bytes().await?).into() })
    }

    pub(crate) async fn send(&self, method: &str, path: &str, body: impl Into<Vec<u8>>) -> Answer {
        self.try_send(method, path, body).await.unwrap()
    }

    pub(crate) async fn get(&self, path: &str) -> Answer {
        self.send("GET", path, "").await
    }

    /// The body of a `GET` that must succeed.
    pub(crate) async fn read(&self, path: &str) -> Value {
        self.get(path).await.json(200)
    }

    pub(crate) async fn post(&self, path: &str, body: Value) -> Answer {
        self.send("POST", path, body.to_string()).await
    }

    /// Waits until a `GET` has this status.
    pub(crate) async fn await_status(&self, path: &str, status: u16) {
        let has_it = async || (self.try_send("GET", path, "").await.ok()?.status == status).then_some(());
        eventually(&format!("{path} answers {status}"), has_it).await;
    }

    /// Makes a table, and gives its code.
    pub(crate) async fn make_table(&self, wish: Value) -> String {
        text(&self.post("tables", wish).await.json(201)["code"]).to_owned()
    }

    /// Opens a table's socket and reads its greeting. Where nothing answered, the refusal's status is 0.
    pub(crate) async fn try_connect(&self, code: &str) -> Result<Socket, Answer> {
        let silence = |text| Answer { status: 0, headers: HeaderMap::new(), text };
        let mut request = self.url("ws", &format!("tables/{code}/ws")).into_client_request().unwrap();
        request.headers_mut().extend(self.headers.clone());
        let connecting = tokio_tungstenite::connect_async_with_config(request, None, true);
        match tokio::time::timeout(PATIENCE, connecting).await.expect("the handshake ends") {
            Ok((stream, _)) => Socket::greeted(stream).await.ok_or_else(|| silence("closed at once".into())),
            Err(tungstenite::Error::Http(response)) => Err(Answer {
                status: response.status().as_u16(),
                headers: response.headers().clone(),
                text: String::from_utf8_lossy(response.body().as_deref().unwrap_or_default()).into(),
            }),
            Err(error) => Err(silence(error.to_string())),
        }
    }

    pub(crate) async fn connect(&self, code: &str) -> Socket {
        self.try_connect(code).await.unwrap()
    }

    /// Tries until the socket opens, as a page does.
    pub(crate) async fn reconnect(&self, code: &str) -> Socket {
        eventually("the socket opens", async || self.try_connect(code).await.ok()).await
    }

    /// The answer to a handshake that must fail.
    pub(crate) async fn turned_away(&self, code: &str) -> Answer {
        self.try_connect(code).await.unwrap_err()
    }
}
