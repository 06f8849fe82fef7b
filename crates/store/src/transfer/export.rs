use std::io::{self, Write};

use sqlx::migrate::Migrator;

use super::{
    Finding, Result, Summary, TransferError,
    damage::Fault,
    file::Writer,
    layout::{self, Kind, Table},
    replay::Inventory,
    rows::{Row, each_row, execute},
    salvage, schema_version, unless_bad_page,
};
use crate::{
    Database,
    open::{MIGRATIONS, Place},
    sql::{Link, Pool},
};

impl Database {
    /// Writes out everything as it stood at one moment. It holds up no server, and neither makes nor migrates
    /// the database, so a new version can back up an old one's. Equal data gives equal bytes on both kinds.
    ///
    /// Damage does not stop it: every row that can be read is written, and the summary lists what is wrong.
    pub async fn export(&self, out: impl Write) -> Result<Summary> {
        self.export_by(&MIGRATIONS, out).await
    }

    /// Reads every row and replays every game, as an export does, and changes nothing.
    pub async fn check(&self) -> Result<Summary> {
        self.export(io::sink()).await
    }

    pub(super) async fn export_by(&self, migrations: &Migrator, out: impl Write) -> Result<Summary> {
        if matches!(&self.0, Place::Sqlite(path) if matches!(path.try_exists(), Ok(false))) {
            return Err(TransferError::Unused(self.to_string()));
        }
        let pool = self.connect_once().await?;
        let outcome = unless_bad_page(self.write_snapshot(&pool, migrations, out).await);
        pool.close().await;
        outcome?.ok_or_else(|| TransferError::Ruined(self.to_string()))
    }

    async fn write_snapshot(&self, pool: &Pool, migrations: &Migrator, out: impl Write) -> Result<Summary> {
        let mut link = pool.snapshot().await?;
        let setting = match link.is_postgres() {
            // Whoever reads the export may take their time.
            true => "SET LOCAL idle_in_transaction_session_timeout = 0",
            // Without this, SQLite reads nothing from a file that is shorter than its header says.
            false => "PRAGMA writable_schema = ON",
        };
        execute(&mut link, setting.into()).await?;
        let version =
            schema_version(&mut link).await?.ok_or_else(|| TransferError::Unused(self.to_string()))?;
        self.check_known(migrations, version)?;

        let fault_in_file = salvage::fault_in_file(&mut link).await?;
        let mut export = Export {
            writer: Writer::start(out, version)?,
            is_file_damaged: fault_in_file.is_some(),
            inventory: Inventory::default(),
            summary: Summary::default(),
        };
        if let Some(cause) = fault_in_file {
            export.summary.damage.push(Finding { place: "the file".into(), fault: Fault::BadFile(cause) });
        }
        let mut can_replay = true;
        for table in layout::tables(migrations, version).await?.into_iter().filter(Table::holds_data) {
            export.copy(&mut link, &table).await?;
            can_replay &= !export.is_file_damaged || salvage::is_defined(&mut link, &table).await?;
        }
        let Export { writer, inventory, mut summary, .. } = export;
        writer.finish()?;
        if can_replay {
            summary.damage.extend(inventory.replay_all(&mut link).await?);
        }
        Ok(summary)
    }
}

struct Export<W> {
    writer: Writer<W>,
    is_file_damaged: bool,
    inventory: Inventory,
    summary: Summary,
}

impl<W: Write> Export<W> {
    async fn copy(&mut self, link: &mut Link, table: &Table) -> Result<()> {
        self.writer.table(table)?;
        let (mut rows, mut mended) = (0, 0);
        let write = |mut row: Row| {
            fill_required_values(&mut row, table);
            rows += 1;
            mended += u64::from(row.is_mended);
            self.inventory.note(&table.name, &row);
            self.writer.row(&row.values)
        };
        if !self.is_file_damaged {
            let sql = select_in_order(table, link);
            each_row(link, sql, &table.kinds(), write).await?;
        } else if !salvage::each_readable_row(link, table, write).await? {
            self.summary.damage.push(Finding::in_rows(table, Fault::RowsOnBadPage));
        }
        if mended > 0 {
            self.summary.damage.push(Finding::in_rows(table, Fault::Mended(mended)));
        }
        self.summary.rows.push((table.name.clone(), rows));
        Ok(())
    }
}

/// A damaged page may yield NULL in any column, and then the export would not import.
fn fill_required_values(row: &mut Row, table: &Table) {
    for (value, column) in row.values.iter_mut().zip(&table.columns) {
        if column.is_required && value.is_null() {
            *value = column.kind.blank();
            row.is_mended = true;
        }
    }
}

fn select_in_order(table: &Table, link: &Link) -> String {
    let mut key: Vec<_> = table.columns.iter().filter(|column| column.key > 0).collect();
    key.sort_by_key(|column| column.key);
    let order = key.iter().map(|column| match column.kind == Kind::Text && link.is_postgres() {
        true => format!(r#"{} COLLATE "C""#, column.name),
        false => column.name.clone(),
    });
    let order = order.collect::<Vec<_>>().join(", ");
    format!("SELECT {} FROM {} ORDER BY {order}", table.column_names().join(", "), table.name)
}
