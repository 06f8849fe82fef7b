//! Running sums for each player, so that statistics cost the same after any number of games.

use std::collections::BTreeMap;

use rummy_engine::GameKind;
use rummy_protocol::{ContractStats, GameStats, Rival, Stats};
use rummy_table::SeatResult;
use uuid::Uuid;

use crate::{
    Result, Store,
    sql::{Link, from_json, from_word, to_json, to_word},
};

pub(crate) async fn count_game(link: &mut Link, kind: GameKind, results: &[SeatResult]) -> Result<()> {
    // In order of id, so that two servers lock shared rows in the same order.
    let people: BTreeMap<_, _> =
        results.iter().filter_map(|seat| Some((seat.player?.to_string(), seat))).collect();
    for (player, seat) in &people {
        let sql = "INSERT INTO game_totals AS t (player_id, kind, played, wins, places, points) VALUES ($1, $2, 1, $3, $4, $5)
                   ON CONFLICT (player_id, kind) DO UPDATE
                   SET played = t.played + 1, wins = t.wins + $3, places = t.places + $4, points = t.points + $5";
        run!(
            link,
            sql,
            player,
            to_word(&kind),
            i64::from(seat.place == 1),
            seat.place as i64,
            i64::from(seat.score)
        )?;

        let mut contracts = BTreeMap::<String, (i64, i64)>::new();
        for (contract, laid) in &seat.contracts {
            let mut melds = [contract.sets.clone(), contract.runs.clone()];
            melds.iter_mut().for_each(|lengths| lengths.sort());
            let (hands, made) = contracts.entry(to_json(&melds)).or_default();
            *hands += 1;
            *made += i64::from(*laid);
        }
        for (contract, (hands, made)) in &contracts {
            let sql = "INSERT INTO contract_totals AS t (player_id, contract, hands, made) VALUES ($1, $2, $3, $4)
                       ON CONFLICT (player_id, contract) DO UPDATE SET hands = t.hands + $3, made = t.made + $4";
            run!(link, sql, player, contract, hands, made)?;
        }

        for (rival, theirs) in people.iter().filter(|(rival, _)| *rival != player) {
            let order = seat.place.cmp(&theirs.place);
            let [ahead, behind, tied] = [order.is_lt(), order.is_gt(), order.is_eq()].map(i64::from);
            let sql = "INSERT INTO rivalries AS t (player_id, rival_id, ahead, behind, tied) VALUES ($1, $2, $3, $4, $5)
                       ON CONFLICT (player_id, rival_id) DO UPDATE
                       SET ahead = t.ahead + $3, behind = t.behind + $4, tied = t.tied + $5";
            run!(link, sql, player, rival, ahead, behind, tied)?;
        }
    }
    Ok(())
}

impl Store {
    pub async fn stats(&self, player: Uuid) -> Result<Stats> {
        let (player, mut link) = (player.to_string(), self.reads.link().await?);
        let mut stats = Stats { games: Vec::new(), contracts: Vec::new(), rivals: Vec::new() };

        let sql = "SELECT kind, played, wins, places, points FROM game_totals WHERE player_id = $1 ORDER BY played DESC, kind";
        for (kind, played, wins, places, points) in rows!(link, (String, i64, i64, i64, i64), sql, &player)? {
            let [average_place, average_points] = [places, points].map(|sum| sum as f64 / played as f64);
            stats.games.push(GameStats {
                game: from_word("game", kind)?,
                played,
                wins,
                average_place,
                average_points,
            });
        }

        let sql = "SELECT contract, hands, made FROM contract_totals WHERE player_id = $1";
        for (contract, hands, made) in rows!(link, (String, i64, i64), sql, &player)? {
            let (sets, runs) = from_json("contract", &contract)?;
            stats.contracts.push(ContractStats { sets, runs, hands, made });
        }
        stats.contracts.sort_by_key(|stats| {
            (stats.sets.iter().chain(&stats.runs).sum::<usize>(), stats.runs.clone(), stats.sets.clone())
        });

        let sql = "SELECT id, name, ahead, behind, tied
                   FROM (SELECT * FROM rivalries WHERE player_id = $1 ORDER BY ahead + behind + tied DESC, rival_id LIMIT 100) most
                   JOIN players ON id = rival_id ORDER BY ahead + behind + tied DESC, id";
        for (id, name, ahead, behind, tied) in rows!(link, (String, String, i64, i64, i64), sql, &player)? {
            stats.rivals.push(Rival { id, name, ahead, behind, tied });
        }
        Ok(stats)
    }
}
