use std::{collections::HashMap, time::Duration};

use rummy_protocol::{ChatLine, TableCode, TableInfo, TableStage, Visibility};
use rummy_table::{Change, Setup, Stored, StoredChat, StoredGame};
use uuid::Uuid;

use crate::{
    Result, Store, StoreError, game_key,
    games::read_steps,
    now,
    sql::{Link, from_json, from_word, to_json},
    writer::Write,
};

const LISTED_FOR: Duration = Duration::from_secs(6 * 3600);
const LISTED_AT_MOST: i64 = 50;

/// The right to write to a table, until it is loaded again.
#[derive(Clone, Copy, Debug)]
pub struct Lease {
    pub(crate) code: TableCode,
    pub(crate) epoch: i64,
}

impl Lease {
    pub fn epoch(self) -> i64 {
        self.epoch
    }
}

/// What decides whether one person may enter a table. Reading it does not load the table.
pub struct Door {
    pub code: TableCode,
    pub setup: Setup,
    pub password_hash: Option<String>,
    asker: Option<Uuid>,
    /// The asker has been let in before, and not removed since.
    pub entered: bool,
}

/// The table's setup, its password's hash, and whether the asker has an entry.
type DoorRow = (String, Option<String>, bool);

impl Door {
    pub(crate) fn new(code: TableCode, asker: Option<Uuid>, row: DoorRow) -> Result<Door> {
        let (setup, password_hash, entered) = row;
        Ok(Door { code, setup: from_json("table", &setup)?, password_hash, asker, entered })
    }

    pub fn needs_password(&self) -> bool {
        self.password_hash.is_some() && !self.knows_asker()
    }

    pub fn is_locked(&self) -> bool {
        self.setup.settings.locked && !self.knows_asker()
    }

    pub(crate) fn knows_asker(&self) -> bool {
        self.entered || self.asker.is_some_and(|asker| self.setup.belongs(asker))
    }
}

pub(crate) fn listing(setup: &Setup) -> Option<i64> {
    let is_open = setup.settings.visibility == Visibility::Public && !setup.settings.locked;
    match setup.stage {
        TableStage::Waiting if is_open => Some(0),
        TableStage::Playing if is_open => Some(1),
        _ => None,
    }
}

impl Store {
    /// Says no if the code is taken.
    pub async fn create_table(
        &self,
        code: TableCode,
        setup: &Setup,
        password_hash: Option<&str>,
    ) -> Result<bool> {
        let sql = "INSERT INTO tables (code, epoch, setup, password_hash, listing, ever_started, updated_at)
                   VALUES ($1, 0, $2, $3, $4, FALSE, $5) ON CONFLICT DO NOTHING";
        let mut link = self.writes.link().await?;
        Ok(run!(link, sql, code.as_str(), to_json(setup), password_hash, listing(setup), now())? == 1)
    }

    pub async fn door(&self, code: TableCode, asker: Option<Uuid>) -> Result<Option<Door>> {
        let sql =
            "SELECT setup, password_hash, EXISTS (SELECT 1 FROM entries WHERE code = $1 AND player_id = $2)
                   FROM tables WHERE code = $1";
        let mut link = self.reads.link().await?;
        let row = rows!(link, DoorRow, sql, code.as_str(), asker.map(|id| id.to_string()))?.pop();
        row.map(|row| Door::new(code, asker, row)).transpose()
    }

    pub async fn table_info(&self, door: &Door) -> Result<TableInfo> {
        let names = read_names(&mut self.reads.link().await?, door.code, &door.setup).await?;
        Ok(door.setup.info(door.code, door.asker, door.needs_password(), door.is_locked(), &names))
    }

    /// Those that are waiting come first, and then the most recently active.
    pub async fn public_tables(&self, asker: Option<Uuid>) -> Result<Vec<TableInfo>> {
        let sql = "SELECT code FROM tables WHERE listing IN (0, 1) AND updated_at > $1
                   ORDER BY listing, updated_at DESC LIMIT $2";
        let since = now() - LISTED_FOR.as_millis() as i64;
        let codes = rows!(self.reads.link().await?, (String,), sql, since, LISTED_AT_MOST)?;
        let mut tables = Vec::new();
        for (code,) in codes {
            if let Some(door) = self.door(from_word("code", code)?, asker).await? {
                tables.push(self.table_info(&door).await?);
            }
        }
        Ok(tables)
    }

    /// Notes that the player has been let in.
    pub async fn enter(&self, code: TableCode, player: Uuid) -> Result<()> {
        self.write(Write::Enter(code, player)).await.map(drop)
    }

    /// Takes a table over from whoever had it, and reads it. Its last owner can write nothing after this.
    pub async fn load_table(&self, code: TableCode) -> Result<Option<(Lease, Stored)>> {
        let Some(epoch) = self.write(Write::Claim(code)).await? else { return Ok(None) };
        let mut link = self.reads.link().await?;
        let sql = "SELECT setup FROM tables WHERE code = $1 AND epoch = $2";
        let (setup,) = rows!(link, (String,), sql, code.as_str(), epoch)?.pop().ok_or(StoreError::Fenced)?;
        let setup: Setup = from_json("table", &setup)?;
        let game = match setup.game {
            Some(id) => Some(read_game(&mut link, id).await?),
            None => None,
        };
        let names = read_names(&mut link, code, &setup).await?;
        let chat = read_chat(&mut link, code).await?;
        Ok(Some((Lease { code, epoch }, Stored { setup, names, game, chat })))
    }

    /// Returns once the changes are on disk. After an error they may or may not be.
    pub async fn commit(&self, lease: Lease, changes: Vec<Change>) -> Result<()> {
        self.write(Write::Changes(lease, changes)).await.map(drop)
    }

    /// The epoch of the table's newest owner.
    pub async fn epoch(&self, code: TableCode) -> Result<Option<i64>> {
        read_epoch(&mut self.reads.link().await?, code).await
    }

    /// Removes tables that never had a game and have not been used for this long. Says how many.
    pub async fn expire_tables(&self, unused_for: Duration) -> Result<u64> {
        let sql = "DELETE FROM tables WHERE NOT ever_started AND updated_at < $1";
        Ok(run!(self.writes.link().await?, sql, now() - unused_for.as_millis() as i64)?)
    }
}

pub(crate) async fn read_epoch(link: &mut Link, code: TableCode) -> Result<Option<i64>> {
    let sql = "SELECT epoch FROM tables WHERE code = $1";
    Ok(rows!(link, (i64,), sql, code.as_str())?.pop().map(|(epoch,)| epoch))
}

async fn read_game(link: &mut Link, id: Uuid) -> Result<StoredGame> {
    let header = rows!(link, (String,), "SELECT header FROM games WHERE game = $1", game_key(id))?.pop();
    let header = from_json("game", &header.ok_or(StoreError::Corrupt("game"))?.0)?;
    Ok(StoredGame { id, header, steps: read_steps(link, id, i64::MAX).await? })
}

async fn read_names(link: &mut Link, code: TableCode, setup: &Setup) -> Result<HashMap<Uuid, String>> {
    let sql = "SELECT id, name FROM entries JOIN players ON id = player_id WHERE code = $1";
    let rows = rows!(link, (String, String), sql, code.as_str())?;
    let named = rows.into_iter().filter_map(|(id, name)| Some((id.parse().ok()?, name)));
    let mut names: HashMap<_, _> =
        named.filter(|(id, _)| setup.people().any(|person| person == *id)).collect();
    // Few have no entry: a maker who has not come yet, or one who was deleted, or removed and sat again.
    let others: Vec<_> = setup.people().filter(|id| !names.contains_key(id)).collect();
    for id in others {
        let found = rows!(link, (String,), "SELECT name FROM players WHERE id = $1", id.to_string())?.pop();
        names.extend(found.map(|(name,)| (id, name)));
    }
    Ok(names)
}

async fn read_chat(link: &mut Link, code: TableCode) -> Result<Vec<StoredChat>> {
    let sql = "SELECT player_id, name, line, number FROM chat JOIN players ON id = player_id
               WHERE code = $1 ORDER BY number";
    let said = |(author, name, text, number)| {
        Ok(StoredChat { author: from_word("player", author)?, line: ChatLine { name, text, number } })
    };
    rows!(link, (String, String, String, i64), sql, code.as_str())?.into_iter().map(said).collect()
}
