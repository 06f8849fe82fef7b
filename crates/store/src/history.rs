//! A player's games, in pages.

use rummy_protocol::{GameList, GameStatus, GameSummary};
use rummy_table::GameHeader;
use uuid::Uuid;

use crate::{
    Result, Store,
    games::SeatRow,
    sql::{from_json, from_word, to_word},
};

/// One seat of one game.
#[derive(sqlx::FromRow)]
struct Row {
    game: i64,
    id: String,
    code: String,
    header: String,
    status: String,
    hands: i64,
    started_at: i64,
    updated_at: i64,
    you: i64,
    waiting: Option<i64>,
    #[sqlx(flatten)]
    seat: SeatRow,
}

/// Two texts rather than one with an optional test, so that each is planned on its own index.
macro_rules! page_of_games {
    ($and:literal) => {
        concat!(
            "SELECT games.game, games.id, code, header, games.status, hands, started_at, updated_at, you, waiting,
                    player_id, coalesce(name, bot_name) AS name, score, place, stand_in
             FROM (SELECT game, seat AS you,
                          (SELECT waiting FROM steps WHERE steps.game = own.game ORDER BY number DESC LIMIT 1) AS waiting
                   FROM game_seats own WHERE player_id = $1 AND game < $2 ",
            $and,
            " ORDER BY game DESC LIMIT $3) page
             JOIN games ON games.game = page.game
             JOIN game_seats ON game_seats.game = page.game
             LEFT JOIN players ON players.id = player_id
             ORDER BY page.game DESC, seat"
        )
    };
}

impl Store {
    /// Newest first. `before` is the `next` of the page before.
    pub async fn games_of(
        &self,
        player: Uuid,
        status: Option<GameStatus>,
        before: Option<i64>,
        limit: usize,
    ) -> Result<GameList> {
        let (player, before, one_more) = (player.to_string(), before.unwrap_or(i64::MAX), limit as i64 + 1);
        let mut link = self.reads.link().await?;
        let rows = match status {
            None => rows!(link, Row, page_of_games!(""), &player, before, one_more)?,
            Some(status) => rows!(
                link,
                Row,
                page_of_games!("AND status = $4"),
                &player,
                before,
                one_more,
                to_word(&status)
            )?,
        };
        let mut games = rows.chunk_by(|a, b| a.game == b.game);
        let page: Vec<&[Row]> = games.by_ref().take(limit).collect();
        let next = games.next().and(page.last()).map(|seats| seats[0].game.to_string());
        Ok(GameList { games: page.into_iter().map(summary).collect::<Result<_>>()?, next })
    }
}

fn summary(seats: &[Row]) -> Result<GameSummary> {
    let game = &seats[0];
    let (you, status) = (game.you as usize, from_word("status", game.status.clone())?);
    let rules = from_json::<GameHeader>("game", &game.header)?.rules;
    let players: Vec<_> = seats.iter().map(|row| row.seat.player()).collect();
    Ok(GameSummary {
        id: from_word("game", game.id.clone())?,
        code: from_word("code", game.code.clone())?,
        place: players[you].place,
        score: players[you].score,
        game: rules.game(),
        rules: rules.options(),
        status,
        you,
        your_turn: status == GameStatus::Playing && game.waiting.unwrap_or(0) & (1 << you) != 0,
        players,
        hands: game.hands as u32,
        started_at: game.started_at,
        updated_at: game.updated_at,
    })
}
