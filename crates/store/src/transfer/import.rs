use std::io::Read;

use sqlx::{AssertSqlSafe, migrate::Migrator};

use super::{
    Finding, Result, Summary, TransferError,
    damage::Fault,
    file::Reader,
    layout::{self, Kind, Table},
    rows::{all_rows, execute},
    schema_version,
};
use crate::{
    Database,
    open::{MIGRATIONS, Place, postgres, sqlite},
    sql::{Link, Native, Pool},
};

/// The rows that one statement inserts.
const BATCH_BYTES: usize = 512 * 1024;

impl Database {
    /// Fills a new or empty database from an export, in one transaction.
    pub async fn import(&self, input: impl Read) -> Result<Summary> {
        self.import_by(&MIGRATIONS, input).await
    }

    pub(super) async fn import_by(&self, migrations: &Migrator, input: impl Read) -> Result<Summary> {
        let (reader, version) = Reader::start(input)?;
        if !migrations.version_exists(version) {
            return Err(TransferError::Newer);
        }
        let _lock = match &self.0 {
            Place::Sqlite(path) => Some(sqlite::lock(path)?),
            Place::Postgres(options) => {
                postgres::connect_if_suitable(self, options).await?;
                None
            }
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
        mut reader: Reader<impl Read>,
        version: i64,
    ) -> Result<Summary> {
        let mut link = pool.begin().await?;
        self.make_room(&mut link, migrations, version).await?;
        self.migrate(&mut link, migrations, version).await?;
        let mut summary = Summary::default();
        for table in layout::tables(migrations, version).await?.into_iter().filter(Table::holds_data) {
            let foreign_keys = drop_foreign_keys(&mut link, &table).await?;
            insert_rows(&mut link, &table, &mut reader, &mut summary).await?;
            for add_again in foreign_keys {
                execute(&mut link, add_again).await?;
            }
        }
        reader.finish()?;
        self.migrate(&mut link, migrations, i64::MAX).await?;
        link.commit().await?;
        Ok(summary)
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

/// An export of a damaged database may hold rows whose parents were lost, and they are kept. This gives the
/// statements that put Postgres's keys back, for new rows only if old ones break them. SQLite's are switched off.
async fn drop_foreign_keys(link: &mut Link, table: &Table) -> Result<Vec<String>> {
    if !link.is_postgres() {
        return Ok(Vec::new());
    }
    let sql = format!(
        "SELECT quote_ident(conname), pg_get_constraintdef(oid) FROM pg_constraint
         WHERE contype = 'f' AND conrelid = '{}'::regclass",
        table.name
    );
    let mut statements = Vec::new();
    for key in all_rows(link, sql, &[Kind::Text, Kind::Text]).await? {
        let (name, definition) = (key.text(0), key.text(1));
        execute(link, format!("ALTER TABLE {} DROP CONSTRAINT {name}", table.name)).await?;
        let add = format!("ALTER TABLE {} ADD CONSTRAINT {name} {definition}", table.name);
        statements.push(format!(
            "DO $$ BEGIN {add}; EXCEPTION WHEN foreign_key_violation THEN {add} NOT VALID; END $$"
        ));
    }
    Ok(statements)
}

async fn insert_rows(
    link: &mut Link,
    table: &Table,
    reader: &mut Reader<impl Read>,
    summary: &mut Summary,
) -> Result<()> {
    let cast =
        |(index, column): (_, &layout::Column)| format!("CAST(value ->> {index} AS {})", column.kind.sql());
    let values = table.columns.iter().enumerate().map(cast).collect::<Vec<_>>().join(", ");
    let source = if link.is_postgres() { "jsonb_array_elements($1::text::jsonb)" } else { "json_each($1)" };
    let columns = table.column_names().join(", ");
    // SQLite needs the WHERE to tell this ON from a join's.
    let insert = format!(
        "INSERT INTO {} ({columns}) SELECT {values} FROM {source} WHERE TRUE ON CONFLICT DO NOTHING",
        table.name
    );

    reader.table(table)?;
    let (mut read, mut inserted) = (0, 0);
    loop {
        let (mut batch, mut bytes) = (Vec::new(), 0);
        while bytes < BATCH_BYTES
            && let Some(row) = reader.row(table)?
        {
            bytes += row.len();
            batch.push(row);
        }
        if batch.is_empty() {
            break;
        }
        read += batch.len() as u64;
        inserted += run!(link, AssertSqlSafe(insert.as_str()), format!("[{}]", batch.join(",")))?;
    }
    if inserted < read {
        summary.damage.push(Finding::in_rows(table, Fault::Repeated(read - inserted)));
    }
    summary.rows.push((table.name.clone(), inserted));
    Ok(())
}
