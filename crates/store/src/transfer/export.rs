use std::io::Write;

use futures_util::{Stream, TryStreamExt};
use serde_json::Value;
use sqlx::{AssertSqlSafe, ColumnIndex, Decode, Row, Type, migrate::Migrator};

use super::{
    Moved, Result, TransferError, execute,
    file::Writer,
    layout::{self, Kind, Table},
    schema_version,
};
use crate::{
    Database,
    open::{MIGRATIONS, Place},
    sql::{Link, Native, Pool},
};

impl Database {
    /// Writes out everything as it stood at one moment. It holds up no server, and neither makes nor migrates
    /// the database, so a new version can back up an old one's. Equal data gives equal bytes on both kinds.
    pub async fn export(&self, out: impl Write) -> Result<Moved> {
        self.export_by(&MIGRATIONS, out).await
    }

    pub(super) async fn export_by(&self, migrations: &Migrator, out: impl Write) -> Result<Moved> {
        if matches!(&self.0, Place::Sqlite(path) if matches!(path.try_exists(), Ok(false))) {
            return Err(TransferError::Unused(self.to_string()));
        }
        let pool = self.connect_once().await?;
        let outcome = self.write_snapshot(&pool, migrations, out).await;
        pool.close().await;
        outcome
    }

    async fn write_snapshot(&self, pool: &Pool, migrations: &Migrator, out: impl Write) -> Result<Moved> {
        let mut link = pool.snapshot().await?;
        if link.is_postgres() {
            // Whoever reads the export may take their time.
            execute(&mut link, "SET LOCAL idle_in_transaction_session_timeout = 0".into()).await?;
        }
        let version =
            schema_version(&mut link).await?.ok_or_else(|| TransferError::Unused(self.to_string()))?;
        self.check_known(migrations, version)?;
        let tables = layout::tables(migrations, version).await?;

        let (mut writer, mut moved) = (Writer::start(out, version)?, Moved::default());
        for table in tables.into_iter().filter(Table::holds_data) {
            writer.table(&table)?;
            let query = AssertSqlSafe(select(&table, &link));
            let rows = match link.native() {
                Native::Postgres(native) => copy(sqlx::query(query).fetch(native), &table, &mut writer).await,
                Native::Sqlite(native) => copy(sqlx::query(query).fetch(native), &table, &mut writer).await,
            };
            moved.0.push((table.name, rows?));
        }
        writer.finish()?;
        Ok(moved)
    }
}

fn select(table: &Table, link: &Link) -> String {
    let mut key: Vec<_> = table.columns.iter().filter(|column| column.key > 0).collect();
    key.sort_by_key(|column| column.key);
    let order = key.iter().map(|column| match column.kind == Kind::Text && link.is_postgres() {
        true => format!(r#"{} COLLATE "C""#, column.name),
        false => column.name.clone(),
    });
    let order = order.collect::<Vec<_>>().join(", ");
    format!("SELECT {} FROM {} ORDER BY {order}", table.column_names().join(", "), table.name)
}

async fn copy<R: Row>(
    mut rows: impl Stream<Item = sqlx::Result<R>> + Unpin,
    table: &Table,
    writer: &mut Writer<impl Write>,
) -> Result<u64>
where
    usize: ColumnIndex<R>,
    String: for<'r> Decode<'r, R::Database> + Type<R::Database>,
    i64: for<'r> Decode<'r, R::Database> + Type<R::Database>,
    bool: for<'r> Decode<'r, R::Database> + Type<R::Database>,
{
    let mut count = 0;
    while let Some(row) = rows.try_next().await? {
        let values = table.columns.iter().enumerate().map(|(index, column)| match column.kind {
            Kind::Text => row.try_get::<Option<String>, _>(index).map(Value::from),
            Kind::Number => row.try_get::<Option<i64>, _>(index).map(Value::from),
            Kind::Flag => row.try_get::<Option<bool>, _>(index).map(Value::from),
        });
        writer.row(&values.collect::<sqlx::Result<Vec<_>>>()?)?;
        count += 1;
    }
    Ok(count)
}
