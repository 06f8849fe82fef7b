//! What only a browser meets: cookies, origins, headers, and the page itself.

use crate::support::*;

fn attributes(answer: &Answer) -> Vec<&str> {
    answer.header("set-cookie").split("; ").collect()
}

#[tokio::test]
async fn a_browser_is_known_by_an_http_only_cookie() {
    let server = Server::start().await;
    let page = server.visitor().header("origin", &format!("http://{}", server.address()));
    let made = page.post("players", json!({ "name": "Ann" })).await;
    let cookie = attributes(&made);
    assert!(["HttpOnly", "SameSite=Lax", "Path=/"].iter().all(|part| cookie.contains(part)), "{cookie:?}");
    assert!(!cookie.contains(&"Secure"), "plain HTTP works on a home network");

    let ann = page.header("cookie", &format!("theme=dark; {}; broken", cookie[0]));
    ann.connect(&ann.make_table(classic(1)).await).await;
    let home = ann.get("/").await;
    assert_eq!(home.boot(200)["me"]["name"], "Ann");
    assert_eq!(attributes(&home), cookie, "each visit renews it");
    assert!(!home.text.contains(text(&made.json(201)["token"])));
    ann.header("authorization", "Basic YTpi").read("players/me").await;

    assert!(attributes(&ann.send("DELETE", "players/me", "").await).contains(&"Max-Age=0"));
}

#[tokio::test]
async fn another_origin_gets_403_and_changes_nothing() {
    let server = Server::with(&["--public-url", "https://cards.example"]).await;
    let ann = server.player("Ann").await;
    let code = ann.make_table(classic(1)).await;
    let lookalike = format!("http://{}.other.example", server.address());
    for origin in
        ["https://other.example", "null", "", "http://127.0.0.1", "http://cards.example", &lookalike]
    {
        let foreign = ann.header("origin", origin);
        foreign.turned_away(&code).await.refused(403, "foreign_origin");
        for (method, path) in [("DELETE", "players/me"), ("POST", "players"), ("OPTIONS", "tables")] {
            let answer = foreign.send(method, path, r#"{"name":"Eve"}"#).await;
            answer.refused(403, "foreign_origin");
            assert_eq!(answer.header("access-control-allow-origin"), "");
        }
    }
    assert_eq!(server.database().texts("SELECT name FROM players").await, ["Ann"]);
    for origin in ["https://cards.example", &format!("http://{}", server.address())] {
        ann.header("origin", origin).connect(&code).await;
    }
}

#[tokio::test]
async fn every_answer_has_the_protective_headers() {
    let server = Server::start().await;
    for path in ["/", "/t/K7QM2XWD", "/nowhere", "/icon.svg", "presets", "players/me", "players", "nothing"] {
        let answer = server.visitor().get(path).await;
        let policy = answer.header("content-security-policy");
        assert!(policy.contains("default-src 'self'") && policy.contains("frame-ancestors 'none'"), "{path}");
        assert!(!policy.contains("unsafe"));
        assert_eq!(answer.header("x-content-type-options"), "nosniff");
        assert_eq!(answer.header("referrer-policy"), "same-origin");
        assert_eq!(answer.header("strict-transport-security"), "");
        assert_eq!(answer.header("cache-control") == "no-store", path != "/icon.svg", "{path}");
    }
}

#[tokio::test]
async fn a_public_url_sets_links_the_cookie_and_the_sub_path() {
    let server = Server::with(&["--public-url", "https://cards.example/play/rummy"]).await;
    for address in [server.address(), server.address() + "/play/rummy"] {
        let visitor = server.visitor().via(&address);
        let made = visitor.post("players", json!({ "name": "Ann" })).await;
        assert!(
            ["Secure", "Path=/play/rummy"].iter().all(|part| attributes(&made).contains(part)),
            "{made:?}"
        );
        assert_eq!(made.header("strict-transport-security"), "", "that is for the proxy to say");

        let ann = visitor.signed_in(&made);
        let table = ann.post("tables", classic(1)).await.json(201);
        assert_eq!(table["url"], format!("https://cards.example/play/rummy/t/{}", text(&table["code"])));
        ann.connect(text(&table["code"])).await;
        assert!(ann.get("/").await.text.contains(r#"<base href="/play/rummy/">"#));
    }
}

#[tokio::test]
async fn no_name_breaks_out_of_the_page() {
    let server = Server::start().await;
    let name = "</script><!--<img src=x>";
    let party = Party::gather(&[server.player(name).await], classic(1)).await;
    let page = server.visitor().get(&format!("/t/{}", party.code)).await;
    assert_eq!(page.boot(200)["table"]["names"], json!([name]));
    assert!(!page.text.contains("<img src=x>"));
}

#[tokio::test]
async fn the_clients_files_are_embedded_compressed_and_cached() {
    let server = Server::start().await;
    let page = server.visitor().get("/").await.text;
    let files: Vec<_> = page.split('"').filter_map(|part| part.strip_prefix("./assets/")).collect();
    assert!(!files.is_empty());
    for file in files {
        let answer = server.visitor().header("accept-encoding", "gzip").get(&format!("/assets/{file}")).await;
        assert!(answer.status == 200 && answer.header("cache-control").contains("immutable"), "{file}");
        assert!(!file.starts_with("index") || answer.header("content-encoding") == "gzip", "{file}");
    }
    for (path, status) in [("/games", 200), ("/account", 200), ("/nowhere", 404), ("/t/%FF", 404)] {
        server.visitor().get(path).await.boot(status);
    }
}

/// A browser's cookies for one host name, which it sends to every port.
#[derive(Default)]
struct Jar(std::collections::BTreeMap<String, String>);

impl Jar {
    async fn send(&mut self, server: &Server, method: &str, path: &str, body: Value) -> Answer {
        let cookies: Vec<String> = self.0.iter().map(|(name, value)| format!("{name}={value}")).collect();
        let answer =
            server.visitor().header("cookie", &cookies.join("; ")).send(method, path, body.to_string()).await;
        for line in answer.headers.get_all("set-cookie") {
            let (name, value) = line.to_str().unwrap().split(';').next().unwrap().split_once('=').unwrap();
            self.0.insert(name.into(), value.into());
        }
        self.0.retain(|_, value| !value.is_empty());
        answer
    }

    async fn name_at(&mut self, server: &Server) -> Value {
        self.send(server, "GET", "/", json!({})).await.boot(200)["me"]["name"].take()
    }
}

#[tokio::test]
async fn two_servers_on_one_host_name_keep_their_own_players() {
    let (one, other) = (Server::start().await, Server::start().await);
    // As version 0.1.0 left it.
    let mut jar = Jar([("rummy_token".into(), one.player("Ann").await.token)].into());
    jar.send(&other, "POST", "players", json!({ "name": "Bob" })).await.json(201);
    assert_eq!([jar.name_at(&one).await, jar.name_at(&other).await], ["Ann", "Bob"]);

    // The player that a browser was before does not come back when the new one signs out.
    jar.send(&one, "POST", "players", json!({ "name": "Cy" })).await.json(201);
    assert_eq!([jar.name_at(&one).await, jar.name_at(&other).await], ["Cy", "Bob"]);
    jar.send(&one, "DELETE", "players/me", json!({})).await.json(204);
    assert_eq!([jar.name_at(&one).await, jar.name_at(&other).await], [Value::Null, json!("Bob")]);
}

#[tokio::test]
async fn a_proxys_own_bearer_token_does_not_hide_the_cookie() {
    let server = Server::start().await;
    let ann = server.player("Ann").await;
    let behind_proxy =
        ann.header("cookie", &format!("rummy_token={}", ann.token)).header("authorization", "Bearer eyJh");
    assert_eq!(behind_proxy.read("players/me").await["name"], "Ann");
    behind_proxy.connect(&ann.make_table(classic(1)).await).await;
}

#[tokio::test]
async fn a_link_works_with_what_a_sentence_or_a_chat_app_adds_to_it() {
    let server = Server::start().await;
    let code = server.player("Ann").await.make_table(classic(1)).await;
    for junk in [".", ")", ",", "%22", "%E2%80%9D", "%E2%80%8E", "&fbclid=x", "/", "/)."] {
        assert_eq!(server.visitor().get(&format!("/t/{code}{junk}")).await.boot(200)["table"]["code"], code);
        server.visitor().get(&format!("/rules{junk}")).await.boot(200);
    }
}

#[tokio::test]
async fn the_page_for_an_outage_is_in_the_browsers_language() {
    let server = Server::start().await;
    server.database().execute("ALTER TABLE devices RENAME TO gone").await;
    let browser = server.visitor().header("cookie", "rummy_token=x");
    for (accepted, heading) in [("nl, de-AT;q=0.8, en;q=0.5", "Verbindung"), ("ja", "Reconnecting")] {
        let page = browser.header("accept-language", accepted).get("/").await;
        assert!(page.status == 503 && page.text.contains(&format!("<h1>{heading}")), "{page:?}");
    }
}
