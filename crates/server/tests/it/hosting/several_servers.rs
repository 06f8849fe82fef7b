use std::time::Instant;

use super::proxy::Proxy;
use crate::support::{Client, Database, Launch, Party, Server, classic};

/// Two servers on one Postgres, behind the shipped nginx configuration.
struct Cluster {
    _proxy: Proxy,
    servers: [Server; 2],
    players: [Client; 2],
}

impl Cluster {
    async fn start() -> Cluster {
        let launch = Launch::on(&Database::postgres().await).flags(&["--no-rate-limits"]);
        let servers = [launch.clone().start().await, launch.start().await];
        let proxy = Proxy::start("nginx/several-servers.conf", &servers.each_ref()).await;
        let visitor = servers[0].visitor().via(&proxy.address);
        let visitor = visitor.header("origin", &format!("http://{}", proxy.address));
        let players = [visitor.new_player("Ann").await, visitor.new_player("Bob").await];
        Cluster { _proxy: proxy, servers, players }
    }

    /// How often the table has been loaded.
    async fn loads(&self, code: &str) -> String {
        let sql = format!("SELECT CAST(epoch AS TEXT) FROM tables WHERE code = '{code}'");
        self.servers[0].database().texts(&sql).await.remove(0)
    }

    /// Whether the first server has this table. If not, it has taken it over.
    async fn is_on_first(&self, code: &str) -> bool {
        let before = self.loads(code).await;
        self.servers[0].player("Cy").await.connect(code).await;
        self.loads(code).await == before
    }

    /// A game under way on the first server.
    async fn game_on_first(&self) -> Party {
        for _ in 0..100 {
            let mut party = Party::gather(&self.players, classic(2)).await;
            if self.is_on_first(&party.code).await {
                party.start().await;
                party.play_steps(6).await;
                return party;
            }
        }
        panic!("no table goes to the first server");
    }
}

/// Everyone comes back to the game as it stood, and a move is made. `--nocapture` shows the time taken.
async fn play_again(party: &mut Party, what: &str, since: Instant) {
    let before = party.views();
    party.reconnect().await;
    assert_eq!(party.views(), before);
    party.advance().await;
    println!("playing again {:?} after {what}", since.elapsed());
}

#[tokio::test]
#[ignore = "needs nginx and Postgres"]
async fn tables_are_shared_out_and_stay_put_however_their_codes_are_typed() {
    let cluster = Cluster::start().await;
    let (ann, mut on_first) = (&cluster.players[0], Vec::new());
    while on_first.len() < 12 || !on_first.contains(&true) || !on_first.contains(&false) {
        assert!(on_first.len() < 200, "one server gets every table");
        let code = ann.make_table(classic(1)).await;
        let (_held, lower) = (ann.connect(&code).await, code.to_lowercase());
        let hyphenated = format!("{}-{}", &lower[..4], &code[4..]);
        for typed in [&lower, &hyphenated, &format!("-{code}"), &format!("%20{lower}")] {
            ann.connect(typed).await;
            ann.read(&format!("tables/{typed}")).await;
        }
        assert_eq!(cluster.loads(&code).await, "1", "{code} has moved");
        on_first.push(cluster.is_on_first(&code).await);
    }
}

#[tokio::test]
#[ignore = "needs nginx and Postgres"]
async fn when_a_server_dies_its_players_go_on_at_another() {
    let mut cluster = Cluster::start().await;
    let mut party = cluster.game_on_first().await;
    let died = Instant::now();
    cluster.servers[0].kill().await;
    for socket in &mut party.sockets {
        socket.closed().await;
    }
    play_again(&mut party, "a server died", died).await;
    party.finish().await;
}

#[tokio::test]
#[ignore = "needs nginx and Postgres"]
async fn a_table_leaves_a_server_that_hangs_and_moves_back_when_it_wakes() {
    let cluster = Cluster::start().await;
    let mut party = cluster.game_on_first().await;
    cluster.servers[0].signal("STOP");
    let mut left_behind = Vec::new();
    for (player, socket) in party.players.iter().zip(&mut party.sockets) {
        let asked = Instant::now();
        left_behind.push(std::mem::replace(socket, player.reconnect(&party.code).await));
        println!("reconnected past a hung server in {:?}", asked.elapsed());
    }
    party.play_steps(4).await;

    cluster.servers[0].signal("CONT");
    for socket in &mut left_behind {
        assert_eq!(socket.closed().await, Some(1012));
    }
    let moved = Instant::now();
    let _second_tab = party.players[0].reconnect(&party.code).await;
    for socket in &mut party.sockets {
        assert_eq!(socket.closed().await, Some(1012));
    }
    play_again(&mut party, "the table moved", moved).await;
    assert!(cluster.is_on_first(&party.code).await);
    party.finish().await;
}
