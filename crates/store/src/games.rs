//! One stored game, as far as it may be shown.

use rummy_engine::{Record, Step};
use rummy_protocol::{GameDetail, GamePlayer, Visibility};
use rummy_table::GameHeader;
use uuid::Uuid;

use crate::{
    Result, Store, StoreError, game_key,
    sql::{Link, from_json, from_word},
};

/// A game that the asker may see.
pub struct SavedGame {
    pub detail: GameDetail,
    header: GameHeader,
    finished_steps: i64,
}

#[derive(sqlx::FromRow)]
struct GameRow {
    code: String,
    header: String,
    status: String,
    hands: i64,
    finished_steps: i64,
    shared: bool,
    started_at: i64,
    updated_at: i64,
}

#[derive(sqlx::FromRow)]
pub(crate) struct SeatRow {
    pub(crate) player_id: Option<String>,
    name: String,
    score: i64,
    place: Option<i64>,
    stand_in: bool,
}

impl SeatRow {
    pub(crate) fn player(&self) -> GamePlayer {
        GamePlayer {
            name: self.name.clone(),
            bot: self.player_id.is_none(),
            score: self.score as i32,
            place: self.place.map(|place| place as usize),
            stand_in: self.stand_in,
        }
    }
}

impl Store {
    /// A game is open to its players, to those who may enter its table, and once it is shared to anyone.
    pub async fn game(&self, id: Uuid, asker: Option<Uuid>) -> Result<Option<SavedGame>> {
        let mut link = self.reads.link().await?;
        let sql = "SELECT code, header, status, hands, finished_steps, shared, started_at, updated_at
                   FROM games WHERE game = $1 AND id = $2";
        let Some(game) = rows!(link, GameRow, sql, game_key(id), id.to_string())?.pop() else {
            return Ok(None);
        };
        let sql = "SELECT player_id, coalesce(name, bot_name) AS name, score, place, stand_in
                   FROM game_seats LEFT JOIN players ON id = player_id WHERE game = $1 ORDER BY seat";
        let seats = rows!(link, SeatRow, sql, game_key(id))?;
        let sql = "SELECT score FROM hands WHERE game = $1 AND number <= $2 ORDER BY number";
        let sheet = rows!(link, (String,), sql, game_key(id), game.hands)?;
        drop(link);

        let code = from_word("code", game.code)?;
        let you =
            asker.and_then(|asker| seats.iter().position(|seat| seat.player_id == Some(asker.to_string())));
        let may_enter = match asker {
            None => false,
            Some(_) if you.is_some() => true,
            Some(asker) => self.door(code, Some(asker)).await?.is_some_and(|door| {
                let is_public = door.setup.settings.visibility == Visibility::Public;
                door.knows_asker() || (is_public && !door.is_locked() && !door.needs_password())
            }),
        };
        if !may_enter && !game.shared {
            return Ok(None);
        }
        let header: GameHeader = from_json("game", &game.header)?;
        let detail = GameDetail {
            id,
            code: may_enter.then_some(code),
            rules: header.rules.options(),
            status: from_word("status", game.status)?,
            you,
            players: seats.iter().map(SeatRow::player).collect(),
            sheet: sheet.iter().map(|(score,)| from_json("score", score)).collect::<Result<_>>()?,
            shared: game.shared,
            started_at: game.started_at,
            updated_at: game.updated_at,
        };
        Ok(Some(SavedGame { detail, header, finished_steps: game.finished_steps }))
    }

    /// The record up to the last finished hand.
    pub async fn record(&self, game: &SavedGame) -> Result<Record> {
        let steps = read_steps(&mut self.reads.link().await?, game.detail.id, game.finished_steps).await?;
        let names = game.detail.players.iter().map(|player| player.name.clone()).collect();
        game.header
            .record(names, steps, game.detail.sheet.len() as u32)
            .map_err(|_| StoreError::Corrupt("game"))
    }

    pub async fn share(&self, game: &SavedGame, shared: bool) -> Result<()> {
        let sql = "UPDATE games SET shared = $2 WHERE game = $1";
        run!(self.writes.link().await?, sql, game_key(game.detail.id), shared)?;
        Ok(())
    }
}

/// The game's first `count` steps, or all that it has.
pub(crate) async fn read_steps(link: &mut Link, game: Uuid, count: i64) -> Result<Vec<Step>> {
    // One row, since each row from SQLite crosses between threads.
    let sql = "SELECT '[' || COALESCE(string_agg(step, ',' ORDER BY number), '') || ']'
               FROM steps WHERE game = $1 AND number < $2";
    let steps = rows!(link, (String,), sql, game_key(game), count)?.pop();
    from_json("step", &steps.ok_or(StoreError::Corrupt("step"))?.0)
}
