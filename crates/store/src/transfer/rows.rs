//! Reading rows whose values may be damaged.
//!
//! No statement is prepared, so this also works through a pooler that shares out sessions.

use std::time::Duration;

use futures_util::{Stream, TryStreamExt};
use serde_json::Value;
use sqlx::{AssertSqlSafe, ColumnIndex, Decode, Type};
use tokio::time::Instant;

use super::{Result, layout::Kind};
use crate::sql::{Link, Native, answered_by};

pub(super) struct Row {
    pub(super) values: Vec<Value>,
    /// A value did not have its column's type, which SQLite allows, and the nearest that does is given.
    pub(super) is_mended: bool,
}

impl Row {
    /// Empty for NULL.
    pub(super) fn text(&self, column: usize) -> &str {
        self.values[column].as_str().unwrap_or_default()
    }

    /// Zero for NULL.
    pub(super) fn number(&self, column: usize) -> i64 {
        self.values[column].as_i64().unwrap_or_default()
    }
}

/// Only numbers, and names from our own migrations or the database's catalogue, may be put into `sql`.
pub(super) async fn each_row(
    link: &mut Link,
    sql: String,
    kinds: &[Kind],
    take: impl FnMut(Row) -> Result<()>,
) -> Result<()> {
    let query = sqlx::raw_sql(AssertSqlSafe(sql));
    let (native, deadline) = link.for_statement();
    let patience = deadline - Instant::now();
    match native {
        Native::Postgres(native) => decode_each(query.fetch(native), patience, kinds, take).await,
        Native::Sqlite(native) => decode_each(query.fetch(native), patience, kinds, take).await,
    }
}

pub(super) async fn all_rows(link: &mut Link, sql: String, kinds: &[Kind]) -> Result<Vec<Row>> {
    let mut rows = Vec::new();
    let keep = |row| {
        rows.push(row);
        Ok(())
    };
    each_row(link, sql, kinds, keep).await?;
    Ok(rows)
}

pub(super) async fn execute(link: &mut Link, sql: String) -> Result<()> {
    each_row(link, sql, &[], |_| Ok(())).await
}

/// The patience is for each row, as whoever takes them may be slow.
async fn decode_each<R: sqlx::Row>(
    mut rows: impl Stream<Item = sqlx::Result<R>> + Unpin,
    patience: Duration,
    kinds: &[Kind],
    mut take: impl FnMut(Row) -> Result<()>,
) -> Result<()>
where
    usize: ColumnIndex<R>,
    Vec<u8>: for<'r> Decode<'r, R::Database>,
    String: for<'r> Decode<'r, R::Database> + Type<R::Database>,
    i64: for<'r> Decode<'r, R::Database> + Type<R::Database>,
    bool: for<'r> Decode<'r, R::Database> + Type<R::Database>,
{
    while let Some(stored) = answered_by(Instant::now() + patience, rows.try_next()).await? {
        let mut row = Row { values: Vec::with_capacity(kinds.len()), is_mended: false };
        for (index, kind) in kinds.iter().enumerate() {
            let exact = match kind {
                Kind::Text => stored.try_get::<Option<String>, _>(index).map(Value::from),
                Kind::Number => stored.try_get::<Option<i64>, _>(index).map(Value::from),
                Kind::Flag => stored.try_get::<Option<bool>, _>(index).map(Value::from),
            };
            // Postgres could not import a NUL.
            let exact = exact.ok().filter(|value| !value.as_str().is_some_and(|text| text.contains('\0')));
            row.is_mended |= exact.is_none();
            row.values.push(match (exact, kind) {
                (Some(value), _) => value,
                (None, Kind::Text) => {
                    let bytes: Vec<u8> = stored.try_get_unchecked(index)?;
                    String::from_utf8_lossy(&bytes).replace('\0', "\u{FFFD}").into()
                }
                (None, Kind::Number) => stored.try_get_unchecked::<i64, _>(index)?.into(),
                (None, Kind::Flag) => stored.try_get_unchecked::<bool, _>(index)?.into(),
            });
        }
        take(row)?;
    }
    Ok(())
}
