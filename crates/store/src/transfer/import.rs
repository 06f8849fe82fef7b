use std::io::BufRead;

use sqlx::{AssertSqlSafe, migrate::Migrator};

use super::{
    Moved, Result, TransferError, execute,
    file::Reader,
    layout::{self, Table},
    schema_version,
};
use crate::{
    Database,
    open::{MIGRATIONS, Place, lock},
    sql::{Link, Native, Pool},
};

/// The rows that one statement inserts.
const BATCH_BYTES: usize = 512 * 1024;

impl Database {
    /// Fills a new or empty database from an export, in one transaction.
    pub async fn import(&self, input: impl BufRead) -> Result<Moved> {
        self.import_by(&MIGRATIONS, input).await
    }

    pub(super) async fn import_by(&self, migrations: &Migrator, input: impl BufRead) -> Result<Moved> {
        let (reader, version) = Reader::start(input)?;
        if !migrations.version_exists(version) {
            return Err(TransferError::Newer);
        }
        let _lock = match &self.0 {
            Place::Sqlite(path) => Some(lock(path)?),
            Place::Postgres(_) => None,
        };
        let pool = self.connect_once().await?;
        let outcome = self.fill(&pool, migrations, reader, version).await;
        pool.close().await;
        outcome
    }

    async fn fill(
        &self,
        pool: &Pool,
        migrations: &Migrator,
        mut reader: Reader<impl BufRead>,
        version: i64,
    ) -> Result<Moved> {
        let mut link = pool.begin().await?;
        self.make_room(&mut link, migrations, version).await?;
        self.migrate(&mut link, migrations, version).await?;
        let mut moved = Moved::default();
        for table in layout::tables(migrations, version).await?.into_iter().filter(Table::holds_data) {
            let rows = insert_rows(&mut link, &table, &mut reader).await?;
            moved.0.push((table.name, rows));
        }
        reader.finish()?;
        self.migrate(&mut link, migrations, i64::MAX).await?;
        link.commit().await?;
        Ok(moved)
    }

    /// Refuses a database with anything in it. An empty one that is ahead of the export is taken down.
    async fn make_room(&self, link: &mut Link, migrations: &Migrator, version: i64) -> Result<()> {
        let Some(present) = schema_version(link).await? else { return Ok(()) };
        self.check_known(migrations, present)?;
        let tables = layout::tables(migrations, present).await?;
        let holding_data = || tables.iter().filter(|table| table.holds_data()).map(|table| &table.name);
        // The first look takes no lock, so that a mistaken import never holds up a server in use. The second
        // keeps a server that is running on the empty database from adding to it.
        for locking in [false, true] {
            for name in holding_data() {
                if locking && link.is_postgres() {
                    execute(link, format!("LOCK TABLE {name} IN EXCLUSIVE MODE")).await?;
                }
                let sql = AssertSqlSafe(format!("SELECT EXISTS (SELECT 1 FROM {name})"));
                if rows!(link, (bool,), sql)? != [(false,)] {
                    return Err(TransferError::NotEmpty { place: self.to_string(), table: name.clone() });
                }
            }
        }
        if present > version {
            for table in tables.iter().rev() {
                execute(link, format!("DROP TABLE {}", table.name)).await?;
            }
        }
        Ok(())
    }

    async fn migrate(&self, link: &mut Link, migrations: &Migrator, version: i64) -> Result<()> {
        let outcome = match link.native() {
            Native::Postgres(native) => migrations.run_to(version, native).await,
            Native::Sqlite(native) => migrations.run_to(version, native).await,
        };
        Ok(outcome.map_err(|cause| self.unmigrated(cause))?)
    }
}

async fn insert_rows(link: &mut Link, table: &Table, reader: &mut Reader<impl BufRead>) -> Result<u64> {
    let cast =
        |(index, column): (_, &layout::Column)| format!("CAST(value ->> {index} AS {})", column.kind.sql());
    let values = table.columns.iter().enumerate().map(cast).collect::<Vec<_>>().join(", ");
    let source = if link.is_postgres() { "jsonb_array_elements($1::text::jsonb)" } else { "json_each($1)" };
    let columns = table.column_names().join(", ");
    let insert = format!("INSERT INTO {} ({columns}) SELECT {values} FROM {source}", table.name);

    reader.table(table)?;
    let mut count = 0;
    loop {
        let (mut batch, mut bytes) = (Vec::new(), 0);
        while bytes < BATCH_BYTES
            && let Some(row) = reader.row(table)?
        {
            bytes += row.len();
            batch.push(row);
        }
        if batch.is_empty() {
            return Ok(count);
        }
        count += run!(link, AssertSqlSafe(insert.as_str()), format!("[{}]", batch.join(",")))?;
    }
}
