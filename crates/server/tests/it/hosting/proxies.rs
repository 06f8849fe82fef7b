use std::time::Duration;

use futures_util::{StreamExt, future::join_all};

use super::proxy::{Proxy, has_ipv6};
use crate::support::{Client, Party, Server, classic, json};

/// Each shipped file for one server, with the path that it serves.
const SITES: [(&str, &str); 4] = [
    ("nginx/root.conf", ""),
    ("nginx/sub-path.conf", "/rummy"),
    ("caddy/root.Caddyfile", ""),
    ("caddy/sub-path.Caddyfile", "/rummy"),
];

struct Site {
    proxy: Proxy,
    server: Server,
    /// With the `Origin` that a browser would send.
    visitor: Client,
}

impl Site {
    async fn start((file, path): (&str, &str)) -> Site {
        let public_url = format!("http://cards.test{path}");
        let server = Server::with(&["--public-url", &public_url, "--trusted-proxy", "127.0.0.1"]).await;
        let proxy = Proxy::start(file, &[&server]).await;
        let visitor = server.visitor().via(&format!("{}{path}", proxy.address));
        Site { visitor: visitor.header("origin", &format!("http://{}", proxy.address)), proxy, server }
    }

    async fn deal(&self) -> Party {
        let players = [self.visitor.new_player("Ann").await, self.visitor.new_player("Bob").await];
        let mut party = Party::gather(&players, classic(1)).await;
        party.start().await;
        party
    }
}

#[tokio::test]
#[ignore = "needs nginx and Caddy"]
async fn the_page_and_its_files_load_at_the_root_and_under_a_sub_path() {
    for (file, path) in SITES {
        let site = Site::start((file, path)).await;
        // Under a sub-path, this address lacks its last slash.
        let page = site.visitor.via(&site.proxy.address).get(if path.is_empty() { "/" } else { path }).await;
        assert!(page.text.contains(&format!(r#"<base href="{path}/">"#)), "{file}: {page:?}");
        // It covers a whole name, so it is not ours to set for a site that we share.
        assert_eq!(page.header("strict-transport-security").is_empty(), !path.is_empty(), "{file}");
        if file.starts_with("nginx") && has_ipv6() {
            let in_ipv6 = site.proxy.address.replace("127.0.0.1", "[::1]") + path;
            assert_eq!(site.server.visitor().via(&in_ipv6).get("/healthz").await.status, 200, "{file}");
        }
        let script = page.text.split('"').find(|part| part.ends_with(".js")).unwrap();
        let script = site.visitor.get(&format!("/{}", script.trim_start_matches("./"))).await;
        assert!(script.status == 200 && script.header("content-type").contains("javascript"), "{file}");

        let session = site.visitor.post("players", json!({ "name": "Ann" })).await;
        let scope = format!("Path={}", if path.is_empty() { "/" } else { path });
        assert!(session.header("set-cookie").split("; ").any(|part| part == scope), "{file}: {session:?}");
        let made = site.visitor.signed_in(&session).post("tables", classic(1)).await.json(201);
        assert_eq!(made["url"], format!("http://cards.test{path}/t/{}", made["code"].as_str().unwrap()));
    }
}

#[tokio::test]
#[ignore = "needs nginx and Caddy"]
async fn a_game_goes_on_to_its_end_after_an_idle_spell_longer_than_nginx_allows() {
    let sites = join_all(SITES.map(Site::start)).await;
    let mut parties = join_all(sites.iter().map(Site::deal)).await;
    // Like a browser, a socket that is being read answers pings, and sends nothing else.
    let listening = parties
        .iter_mut()
        .flat_map(|party| &mut party.sockets)
        .map(async |socket| while let Some(Ok(_)) = socket.stream.next().await {});
    let _ = tokio::time::timeout(Duration::from_secs(65), join_all(listening)).await;
    join_all(parties.iter_mut().map(async |party| {
        // Nearly the most that a record may be, which is more than nginx takes unless told.
        let padded = party.finish().await.to_string() + &" ".repeat(3 << 20);
        assert_eq!(party.players[0].send("POST", "replays/1", padded).await.json(200)["fair"], true);
    }))
    .await;
}

#[tokio::test]
async fn a_host_who_forgets_to_name_the_proxy_is_told_once() {
    for (flags, warnings) in [(&[][..], 1), (&["--trusted-proxy", "127.0.0.1"], 0)] {
        let mut server = Server::with(flags).await;
        let forwarded = server.visitor().header("x-forwarded-for", "192.0.2.1");
        forwarded.read("presets").await;
        forwarded.read("presets").await;
        server.stop().await;
        assert_eq!(server.logs().matches("--trusted-proxy").count(), warnings);
    }
}

#[tokio::test]
#[cfg(target_os = "linux")]
#[ignore = "needs nginx and Caddy"]
async fn limits_count_against_the_real_address_and_not_a_claimed_one() {
    for (file, path) in SITES {
        let site = Site::start((file, path)).await;
        let guess = async |from: [u8; 4], claimed: u8| {
            let client =
                reqwest::Client::builder().no_proxy().local_address(Some(from.into())).build().unwrap();
            let request = client.get(format!("http://{}{path}/t/AAAAAAAA", site.proxy.address));
            request.header("x-forwarded-for", format!("192.0.2.{claimed}")).send().await.unwrap().status()
        };
        let mut claimed = 0;
        while guess([127, 0, 0, 2], claimed).await != 429 {
            claimed = claimed.checked_add(1).unwrap_or_else(|| panic!("{file} passes claimed addresses on"));
        }
        assert_eq!(guess([127, 0, 0, 3], 0).await, 404, "{file} hides who is asking");
    }
}
