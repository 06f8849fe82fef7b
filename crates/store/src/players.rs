//! Players and their devices. Callers hash every token and code; none is stored as it is.

use std::time::Duration;

use rummy_protocol::{Device, Me, TableCode};
use rummy_table::Person;
use uuid::Uuid;

use crate::{
    Door, PlayerChange, Result, Signal, Store, now,
    sql::{Link, from_word},
};

const ANONYMOUS: &str = "Former player";
const MAX_DEVICES: i64 = 50;
const DAY_MS: i64 = 24 * 3600 * 1000;

/// Who a token belongs to.
#[derive(Clone, Debug)]
pub struct Caller {
    pub person: Person,
    pub device: Uuid,
    has_recovery_code: bool,
}

impl Caller {
    pub fn me(&self) -> Me {
        Me {
            id: self.person.id.to_string(),
            name: self.person.name.clone(),
            has_recovery_code: self.has_recovery_code,
        }
    }
}

pub struct NewDevice {
    pub token_hash: String,
    pub label: String,
}

impl Store {
    pub async fn create_player(&self, name: String, device: &NewDevice) -> Result<Person> {
        let id = Uuid::new_v4();
        let mut transaction = self.writes.begin().await?;
        let sql = "INSERT INTO players (id, name, created_at) VALUES ($1, $2, $3)";
        run!(transaction, sql, id.to_string(), &name, now())?;
        add_device(&mut transaction, &id.to_string(), device).await?;
        transaction.commit().await?;
        Ok(Person { id, name })
    }

    /// Whose token this is, and the door of the table that they name. It is one query, since after a restart every
    /// socket asks both.
    pub async fn authenticate(
        &self,
        token_hash: &str,
        code: Option<TableCode>,
    ) -> Result<Option<(Caller, Option<Door>)>> {
        type Row = (String, String, bool, String, i64, Option<String>, Option<String>, bool);
        let sql = "SELECT players.id, name, recovery_hash IS NOT NULL, devices.id, last_seen_at, setup, password_hash,
                       EXISTS (SELECT 1 FROM entries WHERE entries.code = $2 AND entries.player_id = players.id)
                   FROM devices JOIN players ON players.id = player_id LEFT JOIN tables ON code = $2
                   WHERE token_hash = $1";
        let row =
            rows!(self.reads.link().await?, Row, sql, token_hash, code.as_ref().map(TableCode::as_str))?
                .pop();
        let Some((id, name, has_recovery_code, device, last_seen_at, setup, password_hash, entered)) = row
        else {
            return Ok(None);
        };
        if last_seen_at < now() - DAY_MS {
            // Nobody is turned away because this cannot be noted.
            let _ = self.note_visit(&device).await;
        }
        let person = Person { id: from_word("player", id)?, name };
        let door = code
            .zip(setup)
            .map(|(code, setup)| Door::new(code, Some(person.id), (setup, password_hash, entered)));
        Ok(Some((
            Caller { person, device: from_word("device", device)?, has_recovery_code },
            door.transpose()?,
        )))
    }

    async fn note_visit(&self, device: &str) -> Result<u64> {
        Ok(run!(
            self.writes.link().await?,
            "UPDATE devices SET last_seen_at = $2 WHERE id = $1",
            device,
            now()
        )?)
    }

    /// Adds a device for the player whose one-time link, or recovery code, has this hash.
    pub async fn sign_in(&self, credential_hash: &str, device: &NewDevice) -> Result<Option<Person>> {
        let mut transaction = self.writes.begin().await?;
        let sql = "UPDATE players SET link_hash = NULL WHERE link_hash = $1 AND link_expires_at > $2 RETURNING id, name";
        let mut found = rows!(transaction, (String, String), sql, credential_hash, now())?;
        if found.is_empty() {
            let sql = "SELECT id, name FROM players WHERE recovery_hash = $1";
            found = rows!(transaction, (String, String), sql, credential_hash)?;
        }
        let Some((id, name)) = found.pop() else { return Ok(None) };
        // Past the limit, the device that was seen longest ago is signed out.
        let sql = "DELETE FROM devices WHERE player_id = $1 AND id NOT IN
                   (SELECT id FROM devices WHERE player_id = $1 ORDER BY last_seen_at DESC LIMIT $2) RETURNING id";
        let dropped = rows!(transaction, (String,), sql, &id, MAX_DEVICES - 1)?;
        add_device(&mut transaction, &id, device).await?;
        let id = from_word("player", id)?;
        let signed_out = |(device,)| {
            Ok(Signal::Player {
                id,
                change: PlayerChange::SignedOut { device: from_word("device", device)? },
            })
        };
        let signals: Vec<_> = dropped.into_iter().map(signed_out).collect::<Result<_>>()?;
        self.signals.commit_and_tell_all(transaction, &signals).await?;
        Ok(Some(Person { id, name }))
    }

    pub async fn set_link(&self, player: Uuid, hash: &str, lasts: Duration) -> Result<()> {
        let sql = "UPDATE players SET link_hash = $2, link_expires_at = $3 WHERE id = $1";
        run!(self.writes.link().await?, sql, player.to_string(), hash, now() + lasts.as_millis() as i64)?;
        Ok(())
    }

    pub async fn set_recovery_code(&self, player: Uuid, hash: &str) -> Result<()> {
        let sql = "UPDATE players SET recovery_hash = $2 WHERE id = $1";
        run!(self.writes.link().await?, sql, player.to_string(), hash)?;
        Ok(())
    }

    pub async fn rename(&self, id: Uuid, name: String) -> Result<()> {
        let mut transaction = self.writes.begin().await?;
        run!(transaction, "UPDATE players SET name = $2 WHERE id = $1", id.to_string(), &name)?;
        self.signals
            .commit_and_tell_all(
                transaction,
                &[Signal::Player { id, change: PlayerChange::Renamed { name } }],
            )
            .await
    }

    /// The most recently seen first.
    pub async fn devices(&self, caller: &Caller) -> Result<Vec<Device>> {
        let sql = "SELECT id, label, created_at, last_seen_at FROM devices WHERE player_id = $1 ORDER BY last_seen_at DESC";
        let rows =
            rows!(self.reads.link().await?, (String, String, i64, i64), sql, caller.person.id.to_string())?;
        let device = |(id, label, created_at, last_seen_at): (String, _, _, _)| Device {
            current: id == caller.device.to_string(),
            id,
            label,
            created_at,
            last_seen_at,
        };
        Ok(rows.into_iter().map(device).collect())
    }

    /// Says whether the player had that device. A link that it may have made stops working too.
    pub async fn sign_out(&self, id: Uuid, device: Uuid) -> Result<bool> {
        let mut transaction = self.writes.begin().await?;
        let sql = "DELETE FROM devices WHERE player_id = $1 AND id = $2";
        if run!(transaction, sql, id.to_string(), device.to_string())? == 0 {
            return Ok(false);
        }
        run!(transaction, "UPDATE players SET link_hash = NULL WHERE id = $1", id.to_string())?;
        let change = PlayerChange::SignedOut { device };
        self.signals.commit_and_tell_all(transaction, &[Signal::Player { id, change }]).await.map(|()| true)
    }

    /// Leaves only a nameless seat in others' games.
    pub async fn delete_player(&self, id: Uuid) -> Result<()> {
        let mut transaction = self.writes.begin().await?;
        let sql = "UPDATE players SET name = $2, recovery_hash = NULL, link_hash = NULL WHERE id = $1";
        run!(transaction, sql, id.to_string(), ANONYMOUS)?;
        for sql in [
            "DELETE FROM devices WHERE player_id = $1",
            "DELETE FROM entries WHERE player_id = $1",
            "DELETE FROM chat WHERE player_id = $1",
            "DELETE FROM game_totals WHERE player_id = $1",
            "DELETE FROM contract_totals WHERE player_id = $1",
            "DELETE FROM rivalries WHERE player_id = $1",
        ] {
            run!(transaction, sql, id.to_string())?;
        }
        let change = PlayerChange::Deleted { name: ANONYMOUS.to_owned() };
        self.signals.commit_and_tell_all(transaction, &[Signal::Player { id, change }]).await
    }

    /// The player's lines that tables still keep, each with its table's code.
    pub async fn chat_by(&self, player: Uuid) -> Result<Vec<(String, String)>> {
        let sql = "SELECT code, line FROM chat WHERE player_id = $1 ORDER BY code, number";
        Ok(rows!(self.reads.link().await?, (String, String), sql, player.to_string())?)
    }
}

async fn add_device(link: &mut Link, player: &str, device: &NewDevice) -> Result<()> {
    let sql = "INSERT INTO devices (id, token_hash, player_id, label, created_at, last_seen_at)
               VALUES ($1, $2, $3, $4, $5, $5)";
    run!(link, sql, Uuid::new_v4().to_string(), &device.token_hash, player, &device.label, now())?;
    Ok(())
}
