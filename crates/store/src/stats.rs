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

/// No row for a deleted player, whose sums must stay deleted.
const CAN_SIGN_IN: &str = "
    SELECT id FROM players
    WHERE id = $1 AND (recovery_hash IS NOT NULL OR EXISTS (SELECT 1 FROM devices WHERE player_id = $1))";
const ADD_GAME: &str = "
    INSERT INTO game_totals AS t (player_id, year, kind, played, wins, places, points)
    VALUES ($1, $2, $3, 1, $4, $5, $6) ON CONFLICT (player_id, year, kind) DO UPDATE
    SET played = t.played + 1, wins = t.wins + $4, places = t.places + $5, points = t.points + $6";
const ADD_CONTRACT: &str = "
    INSERT INTO contract_totals AS t (player_id, year, contract, hands, made)
    VALUES ($1, $2, $3, $4, $5) ON CONFLICT (player_id, year, contract) DO UPDATE
    SET hands = t.hands + $4, made = t.made + $5";
const ADD_RIVAL: &str = "
    INSERT INTO rivalries AS t (player_id, year, rival_id, ahead, behind, tied)
    VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (player_id, year, rival_id) DO UPDATE
    SET ahead = t.ahead + $4, behind = t.behind + $5, tied = t.tied + $6";

// Postgres sums BIGINT to NUMERIC, hence the casts.
const GAMES: &str = "
    SELECT kind, CAST(sum(played) AS BIGINT), CAST(sum(wins) AS BIGINT), CAST(sum(places) AS BIGINT),
           CAST(sum(points) AS BIGINT)
    FROM game_totals WHERE player_id = $1 AND year BETWEEN $2 AND $3 GROUP BY kind ORDER BY 2 DESC, kind";
const CONTRACTS: &str = "
    SELECT contract, CAST(sum(hands) AS BIGINT), CAST(sum(made) AS BIGINT)
    FROM contract_totals WHERE player_id = $1 AND year BETWEEN $2 AND $3 GROUP BY contract";
const RIVALS: &str = "
    SELECT rival_id, (SELECT name FROM players WHERE id = rival_id), ahead, behind, tied
    FROM (SELECT rival_id, CAST(sum(ahead) AS BIGINT) AS ahead, CAST(sum(behind) AS BIGINT) AS behind,
                 CAST(sum(tied) AS BIGINT) AS tied, sum(ahead + behind + tied) AS games
          FROM rivalries WHERE player_id = $1 AND year BETWEEN $2 AND $3
          GROUP BY rival_id ORDER BY games DESC, rival_id LIMIT 100) most
    ORDER BY games DESC, rival_id";

pub(crate) async fn count_game(link: &mut Link, kind: GameKind, results: &[SeatResult]) -> Result<()> {
    let year = i64::from(time::UtcDateTime::now().year());
    // In order of id, so that two servers lock shared rows in the same order.
    let people: BTreeMap<_, _> =
        results.iter().filter_map(|seat| Some((seat.player?.to_string(), seat))).collect();
    for (player, seat) in &people {
        if rows!(link, (String,), CAN_SIGN_IN, player)?.is_empty() {
            continue;
        }
        let (won, place, points) = (i64::from(seat.place == 1), seat.place as i64, i64::from(seat.score));
        run!(link, ADD_GAME, player, year, to_word(&kind), won, place, points)?;

        let mut contracts = BTreeMap::<String, (i64, i64)>::new();
        for (contract, laid) in &seat.contracts {
            let mut melds = [contract.sets.clone(), contract.runs.clone()];
            melds.iter_mut().for_each(|lengths| lengths.sort());
            let (hands, made) = contracts.entry(to_json(&melds)).or_default();
            *hands += 1;
            *made += i64::from(*laid);
        }
        for (contract, (hands, made)) in &contracts {
            run!(link, ADD_CONTRACT, player, year, contract, hands, made)?;
        }

        for (rival, theirs) in people.iter().filter(|(rival, _)| *rival != player) {
            let order = seat.place.cmp(&theirs.place);
            let [ahead, behind, tied] = [order.is_lt(), order.is_gt(), order.is_eq()].map(i64::from);
            run!(link, ADD_RIVAL, player, year, rival, ahead, behind, tied)?;
        }
    }
    Ok(())
}

impl Store {
    /// Over one year, or over all.
    pub async fn stats(&self, player: Uuid, year: Option<i64>) -> Result<Stats> {
        let (player, mut link) = (player.to_string(), self.reads.link().await?);
        let (first, last) = (year.unwrap_or(0), year.unwrap_or(i64::MAX));

        let sql = "SELECT DISTINCT year FROM game_totals WHERE player_id = $1 ORDER BY year DESC";
        let years = rows!(link, (i64,), sql, &player)?.into_iter().map(|(year,)| year).collect();
        let mut stats = Stats { years, games: Vec::new(), contracts: Vec::new(), rivals: Vec::new() };

        for (kind, played, wins, places, points) in
            rows!(link, (String, i64, i64, i64, i64), GAMES, &player, first, last)?
        {
            let [average_place, average_points] = [places, points].map(|sum| sum as f64 / played as f64);
            stats.games.push(GameStats {
                game: from_word("game", kind)?,
                played,
                wins,
                average_place,
                average_points,
            });
        }
        for (contract, hands, made) in rows!(link, (String, i64, i64), CONTRACTS, &player, first, last)? {
            let (sets, runs) = from_json("contract", &contract)?;
            stats.contracts.push(ContractStats { sets, runs, hands, made });
        }
        stats.contracts.sort_by_key(|stats| {
            (stats.sets.iter().chain(&stats.runs).sum::<usize>(), stats.runs.clone(), stats.sets.clone())
        });
        for (id, name, ahead, behind, tied) in
            rows!(link, (String, String, i64, i64, i64), RIVALS, &player, first, last)?
        {
            stats.rivals.push(Rival { id, name, ahead, behind, tied });
        }
        Ok(stats)
    }
}
