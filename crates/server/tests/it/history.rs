//! A player's games, score sheets, replays and statistics.

use std::collections::BTreeMap;

use rummy_engine::Record;

use crate::support::*;

async fn abandon(party: &mut Party) {
    let abandon = json!({ "type": "abandon", "game": party.host().game["id"] });
    party.host().ok(abandon).await;
}

#[tokio::test]
async fn games_come_newest_first_in_pages() {
    let server = Server::start().await;
    let mut party = Party::seated(&server, 2, classic(1)).await;
    let (ann, mut ids) = (party.players[0].clone(), Vec::new());
    assert_eq!(ann.read("players/me/games").await, json!({ "games": [], "next": null }));
    for _ in 0..22 {
        party.start().await;
        ids.insert(0, party.host().game["id"].clone());
        abandon(&mut party).await;
    }
    let first = ann.read("players/me/games").await;
    assert_eq!(column(&first["games"], "id"), json!(ids[..20]));

    party.start().await;
    let second = ann.read(&format!("players/me/games?limit=2&before={}", text(&first["next"]))).await;
    assert_eq!(column(&second["games"], "id"), json!(ids[20..]), "a new game does not shift the pages");
    assert_eq!(second["next"], json!(null));
    let playing = ann.read("players/me/games?status=playing").await;
    assert_eq!(column(&playing["games"], "id"), json!([party.host().game["id"]]));

    for query in ["limit=0", "limit=101"] {
        ann.get(&format!("players/me/games?{query}")).await.refused(422, "bad_setting");
    }
    for query in ["limit=x", "before=x", "status=won"] {
        ann.get(&format!("players/me/games?{query}")).await.refused(400, "malformed");
    }
}

#[tokio::test]
async fn the_list_follows_a_game_move_by_move() {
    let server = Server::start().await;
    let mut party = Party::playing(&server, 2, classic(2)).await;
    let check = async |party: &Party| {
        for (seat, (player, socket)) in party.players.iter().zip(&party.sockets).enumerate() {
            let own = &socket.view()["seats"][seat];
            let expected = json!({
                "id": socket.game["id"], "code": party.code, "you": seat, "your_turn": socket.is_awaited(),
                "score": own["score"], "place": own["place"],
                "status": if socket.phase() == "game_over" { "finished" } else { "playing" },
            });
            assert_has(&player.read("players/me/games").await["games"][0], expected);
        }
    };
    for _ in 0..6 {
        check(&party).await;
        party.advance().await;
    }
    party.play_hand().await;
    check(&party).await;
    party.finish().await;
    check(&party).await;
}

#[tokio::test]
async fn a_finished_hand_replays_as_it_was_seen_in_the_middle_of_a_match() {
    let server = Server::start().await;
    let mut party = Party::playing(&server, 2, classic(2)).await;
    party.play_hand().await;
    let seen: Vec<_> =
        party.host().heard.iter().filter(|message| message["type"] == "game").cloned().collect();
    party.play_steps(3).await;

    let (ann, game) = (&party.players[0], party.game_path());
    let replay = ann.read(&format!("{game}/hands/1")).await;
    for message in seen {
        let frame = &replay["frames"][number(&message["step"]) - 1];
        let mut view = frame["view"].clone();
        (view["hand"], view["barred"]) = (frame["hands"][0].clone(), message["view"]["barred"].clone());
        assert_eq!((&frame["step"], &view), (&message["step"], &message["view"]));
    }
    assert!(ann.read(&format!("{game}/hands/1/review")).await["moments"].is_array());
    for hand in ["0", "2", "4294967295"] {
        ann.get(&format!("{game}/hands/{hand}")).await.refused(404, "unfinished_hand");
        ann.get(&format!("{game}/hands/{hand}/review")).await.refused(404, "unfinished_hand");
    }
    ann.get(&format!("{game}/hands/first")).await.refused(404, "not_found");
}

#[tokio::test]
async fn the_csv_has_the_score_sheet_and_no_name_is_a_formula() {
    let server = Server::start().await;
    let players = [server.player("=SUM(A1,\"x\")").await, server.player("李; -1").await];
    let mut party = Party::gather(&players, twelve_step()).await;
    party.start().await;
    let game = Record::parse(party.finish().await.to_string().as_bytes()).unwrap().replay().unwrap();

    let answer = players[0].get(&format!("{}/scores.csv", party.game_path())).await;
    assert_eq!(answer.header("content-type"), "text/csv; charset=utf-8");
    assert!(answer.header("content-disposition").starts_with("attachment"));
    let mut csv = csv::Reader::from_reader(answer.text.strip_prefix('\u{FEFF}').unwrap().as_bytes());
    let headings = csv.headers().unwrap();
    assert_eq!([&headings[1], &headings[6]], ["'=SUM(A1,\"x\") points", "李;' -1 contract"]);
    let rows: Vec<Vec<i32>> = csv.deserialize().map(Result::unwrap).collect();
    let expected = (1..).zip(game.sheet()).map(|(number, hand)| {
        let cells =
            |seat: usize| [hand.points[seat], hand.totals[seat], hand.contracts[seat].unwrap() as i32];
        [&[number][..], &cells(0), &cells(1)].concat()
    });
    assert_eq!(rows, expected.collect::<Vec<_>>());
    assert_eq!(players[0].read(&party.game_path()).await["sheet"], json!(game.sheet()));
}

/// One player's statistics, worked out from nothing but records.
#[derive(Default)]
struct Tally {
    /// Place and points in each game, by kind.
    games: BTreeMap<String, Vec<(usize, i32)>>,
    /// Hands played and made, by sets and runs.
    contracts: BTreeMap<(Vec<usize>, Vec<usize>), [usize; 2]>,
    /// Ahead, behind and tied, by name.
    rivals: BTreeMap<String, [usize; 3]>,
}

impl Tally {
    fn count(&mut self, name: &str, record: &Value, people: &[&str]) {
        let names = column(&record["players"], "name");
        let Some(seat) = list(&names).iter().position(|other| other == name) else { return };
        let game = Record::parse(record.to_string().as_bytes()).unwrap().replay().unwrap();
        let view = game.view(None).public;
        let place = |seat: usize| view.seats[seat].place.unwrap();
        let kind = text(&record["rules"]["game"]).to_owned();
        self.games.entry(kind).or_default().push((place(seat), view.seats[seat].score));
        for hand in game.sheet() {
            let Some(contract) = hand.contracts[seat].and_then(|number| game.rules().contract(number)) else {
                continue;
            };
            let [hands, made] =
                self.contracts.entry((contract.sets.clone(), contract.runs.clone())).or_default();
            *hands += 1;
            *made += usize::from(hand.down[seat]);
        }
        for (other, rival) in list(&names).iter().map(text).enumerate() {
            if other != seat && people.contains(&rival) {
                let outcomes = [place(seat) < place(other), place(seat) > place(other), true];
                self.rivals.entry(rival.into()).or_default()[outcomes.iter().position(|&is| is).unwrap()] +=
                    1;
            }
        }
    }

    fn assert_matches(&self, stats: &Value) {
        let row = |table: &str, field: &str, key: Value| {
            list(&stats[table])
                .iter()
                .find(|row| row[field] == key)
                .unwrap_or_else(|| panic!("{key} in {stats}"))
        };
        for (kind, results) in &self.games {
            let (row, played) = (row("games", "game", json!(kind)), results.len());
            let wins = results.iter().filter(|(place, _)| *place == 1).count();
            assert_has(row, json!({ "played": played, "wins": wins }));
            let sums = results
                .iter()
                .fold([0.0; 2], |[a, b], &(place, points)| [a + place as f64, b + f64::from(points)]);
            for (field, sum) in ["average_place", "average_points"].into_iter().zip(sums) {
                assert!(
                    (row[field].as_f64().unwrap() - sum / played as f64).abs() < 1e-6,
                    "{field} of {row}"
                );
            }
        }
        for ((sets, runs), [hands, made]) in &self.contracts {
            assert_has(
                row("contracts", "sets", json!(sets)),
                json!({ "runs": runs, "hands": hands, "made": made }),
            );
        }
        for (name, [ahead, behind, tied]) in &self.rivals {
            assert_has(
                row("rivals", "name", json!(name)),
                json!({ "ahead": ahead, "behind": behind, "tied": tied }),
            );
        }
        let sizes = ["games", "contracts", "rivals"].map(|table| list(&stats[table]).len());
        assert_eq!(sizes, [self.games.len(), self.contracts.len(), self.rivals.len()], "{stats}");
    }
}

#[tokio::test]
async fn statistics_match_the_finished_games_replayed_from_their_records() {
    let server = Server::start().await;
    let names = ["Pat", "Quin", "Ro"];
    let players =
        [server.player(names[0]).await, server.player(names[1]).await, server.player(names[2]).await];
    let mut records = Vec::new();
    for (people, wish, bot) in [
        (0..3, classic(1), false),
        (1..3, classic(2), true),
        (0..2, twelve_step(), true),
        (0..3, twelve_step(), false),
    ] {
        let mut party = Party::gather(&players[people], wish).await;
        if bot {
            party.host().ok(json!({ "type": "add_bot", "level": "casual" })).await;
        }
        party.start().await;
        records.push(party.finish().await);
    }
    let mut uncounted = Party::gather(&players, twelve_step()).await;
    uncounted.start().await;
    uncounted.play_hand().await;
    abandon(&mut uncounted).await;
    uncounted.start().await;

    for (name, player) in names.into_iter().zip(&players) {
        let mut tally = Tally::default();
        records.iter().for_each(|record| tally.count(name, record, &names));
        tally.assert_matches(&player.read("players/me/stats").await);
        Tally::default().assert_matches(&player.read("players/me/stats?year=1999").await);
    }
}

#[tokio::test]
async fn starting_points_are_on_the_sheet_and_in_the_csv_for_people_but_not_in_averages() {
    let server = Server::start().await;
    let players = [server.player("Ann").await, server.player("ann").await];
    let mut party = Party::gather(&players, classic(1)).await;
    party.host().ok(json!({ "type": "handicap", "seat": 1, "score": 120 })).await;
    party.start().await;
    party.finish().await;

    let (path, second) = (party.game_path(), &players[1]);
    let game = second.read(&path).await;
    assert_eq!(game["start"], json!({ "scores": [0, 120] }));
    assert_eq!(second.read(&format!("{path}/hands/1")).await["start"], game["start"]);
    let [own, theirs] = [1, 0].map(|seat| number(&game["sheet"][0]["points"][seat]));
    assert_eq!(second.read("players/me/stats").await["games"][0]["average_points"], own as f64);
    assert_has(
        &players[0].read("players/me/stats").await["rivals"][0],
        json!({ "name": "ann", "namesake": 2 }),
    );

    let csv = async |query| second.get(&format!("{path}/scores.csv{query}")).await.text;
    let german = [
        "\u{FEFF}\"Runde\";\"Ann Punkte\";\"Ann Summe\";\"ann (2) Punkte\";\"ann (2) Summe\"".to_owned(),
        "\"Start\";0;0;120;120".to_owned(),
        format!("1;{theirs};{theirs};{own};{}", own + 120),
    ];
    assert_eq!(Vec::from_iter(csv("?language=de").await.lines()), german);
    assert_eq!(csv("").await.lines().count(), 2, "the plain form has a row for each hand, and no other");
}

#[tokio::test]
async fn a_game_that_a_stand_in_played_is_in_the_history_and_not_in_the_statistics() {
    let server = Server::start().await;
    let mut party = Party::seated(&server, 2, classic(3)).await;
    party.sockets.pop();
    party.host().until(|host| host.table["seats"][1]["connected"] == false).await;
    party.start().await;
    party.host().ok(json!({ "type": "stand_in", "seat": 1 })).await;
    party.finish().await;

    for (player, counted) in party.players.iter().zip([true, false]) {
        let game = player.read("players/me/games").await["games"][0].take();
        assert_eq!(
            (&game["counted"], column(&game["players"], "counted")),
            (&json!(counted), json!([true, false]))
        );
        let stats = player.read("players/me/stats").await;
        assert_eq!((list(&stats["games"]).len(), list(&stats["rivals"]).len()), (usize::from(counted), 0));
    }
}

#[tokio::test]
async fn a_seat_that_changes_hands_keeps_the_game_in_both_histories() {
    let mut server = Server::start().await;
    let mut party = Party::playing(&server, 2, classic(3)).await;
    let (bob, cy) = (party.players[1].clone(), server.player("Cy").await);
    // Giving a seat away takes two minutes, so the table is told that it was Cy's before it was Bob's.
    server.stop().await;
    let mut setup: Value =
        serde_json::from_str(&server.database().texts("SELECT setup FROM tables").await[0]).unwrap();
    setup["seats"][1]["first_owner"] = json!(cy.id);
    server.database().execute(&format!("UPDATE tables SET setup = '{setup}'")).await;
    server.restart().await;
    cy.connect(&party.code).await.ok(json!({ "type": "take_back" })).await;
    party.reconnect().await;

    for (player, given_away) in [(&bob, true), (&cy, false)] {
        for path in ["players/me/games", "players/me/games?status=playing"] {
            let games = player.read(path).await["games"].take();
            assert_eq!(list(&games).len(), 1);
            assert_has(&games[0], json!({ "you": 1, "given_away": given_away }));
            assert!(!given_away || games[0]["your_turn"] == false);
        }
        assert_eq!(player.read("players/me/games?status=finished").await["games"], json!([]));
    }
}

#[tokio::test]
async fn a_refused_record_carries_the_facts_to_word_it() {
    let server = Server::start().await;
    let record = |format, seats: &[&str], steps| {
        let players = Vec::from_iter(seats.iter().map(|name| json!({ "name": name })));
        json!({ "format": format, "rules": { "game": "classic" }, "players": players, "dealer": 0, "steps": steps })
    };
    for (body, kind, code) in [
        (json!({}), "unreadable", None),
        (record(9, &["A", "B"], json!([])), "unknown_format", None),
        (record(1, &["A"], json!([])), "impossible_rules", Some("seat_count")),
        (record(1, &["A", "B"], json!([{ "shuffle": [] }])), "illegal_step", Some("wrong_cards")),
    ] {
        let fault = server.visitor().post("replays/1", body).await.json(422)["error"]["fault"].take();
        assert_eq!((text(&fault["kind"]), fault["refusal"]["code"].as_str()), (kind, code));
    }
}
