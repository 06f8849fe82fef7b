//! Reading around the bad pages of a SQLite file.

use super::{
    Result,
    layout::{Kind, Table},
    rows::{Row, all_rows, each_row},
    unless_bad_page,
};
use crate::sql::Link;

/// The first thing that SQLite finds wrong with the file, if it is a file.
pub(super) async fn fault_in_file(link: &mut Link) -> Result<Option<String>> {
    if link.is_postgres() {
        return Ok(None);
    }
    let findings = unless_bad_page(all_rows(link, "PRAGMA integrity_check(1)".into(), &[Kind::Text]).await)?;
    // A finding may have a heading on a line of its own.
    let first = findings.as_ref().and_then(|rows| rows.first()?.text(0).lines().last());
    Ok(Some(first.unwrap_or("a page cannot be read").to_owned()).filter(|finding| finding != "ok"))
}

/// Whether the page that defines the table can be read.
pub(super) async fn is_defined(link: &mut Link, table: &Table) -> Result<bool> {
    Ok(all_rows(link, format!("PRAGMA table_info({})", table.name), &[]).await?.len() == table.columns.len())
}

/// Takes every row that can be reached without an index. Says whether that was all of them.
pub(super) async fn each_readable_row(
    link: &mut Link,
    table: &Table,
    mut take: impl FnMut(Row) -> Result<()>,
) -> Result<bool> {
    if !is_defined(link, table).await? {
        return Ok(false);
    }
    let kinds: Vec<_> = table.kinds().into_iter().chain([Kind::Number]).collect();
    let (mut from, mut is_whole) = (0, true);
    loop {
        let sql = rows_from(table, from);
        let take_without_rowid = |mut row: Row| {
            from = from.max(row.number(table.columns.len()).saturating_add(1));
            row.values.pop();
            take(row)
        };
        if unless_bad_page(each_row(link, sql, &kinds, take_without_rowid).await)?.is_some() {
            return Ok(is_whole);
        }
        is_whole = false;
        match next_readable(link, table, from).await? {
            Some(rowid) => from = rowid,
            None => return Ok(false),
        }
    }
}

fn rows_from(table: &Table, rowid: i64) -> String {
    let columns = table.column_names().join(", ");
    format!("SELECT {columns}, rowid FROM {} WHERE rowid >= {rowid} ORDER BY rowid", table.name)
}

/// The first rowid past a bad page. The stride grows slowly, so as not to leap good pages between two bad ones.
async fn next_readable(link: &mut Link, table: &Table, failed_at: i64) -> Result<Option<i64>> {
    let mut is_readable = async |rowid| {
        let first = all_rows(link, rows_from(table, rowid) + " LIMIT 1", &[]).await;
        unless_bad_page(first).map(|rows| rows.is_some())
    };
    let mut bad = failed_at;
    let mut good = loop {
        let Some(next) = bad.checked_add(1 + (bad - failed_at) / 16) else { return Ok(None) };
        if is_readable(next).await? {
            break next;
        }
        bad = next;
    };
    while good - bad > 1 {
        let middle = bad.midpoint(good);
        if is_readable(middle).await? { good = middle } else { bad = middle }
    }
    Ok(Some(good))
}
