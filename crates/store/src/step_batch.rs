//! The common case: plain moves from many tables, stored by one statement.

use rummy_table::Change;

use crate::{
    Result, StoreError, game_key,
    sql::{Link, Native, to_json},
    tables::read_epoch,
    writer::{Write, Written},
};

/// The row lock makes a claim wait for this commit, so that the new owner loads these steps too.
const POSTGRES: &str = "
    INSERT INTO steps (game, number, waiting, step)
    SELECT game, number, waiting, step
    FROM unnest($1::text[], $2::bigint[], $3::bigint[], $4::bigint[], $5::bigint[], $6::text[])
        AS new (code, epoch, game, number, waiting, step)
    WHERE EXISTS (SELECT FROM tables WHERE code = new.code AND epoch = new.epoch FOR SHARE)";

const SQLITE: &str = "
    INSERT INTO steps (game, number, waiting, step)
    SELECT value ->> 2, value ->> 3, value ->> 4, value ->> 5 FROM json_each($1)
    WHERE EXISTS (SELECT 1 FROM tables WHERE code = value ->> 0 AND epoch = value ->> 1)";

/// Code, epoch, game, number, waiting and step.
type Row<'a> = (&'a str, i64, i64, i64, i64, String);

pub(crate) fn is_only_steps(write: &Write) -> bool {
    matches!(write, Write::Changes(_, changes) if changes.iter().all(|change| matches!(change, Change::Step { .. })))
}

fn rows(write: &Write) -> Vec<Row<'_>> {
    let Write::Changes(lease, changes) = write else { return Vec::new() };
    let row = |change: &Change| match change {
        Change::Step { game, index, step, waiting } => Some((
            lease.code.as_str(),
            lease.epoch,
            game_key(*game),
            *index as i64,
            i64::from(*waiting),
            to_json(step),
        )),
        _ => None,
    };
    changes.iter().filter_map(row).collect()
}

pub(crate) async fn insert(link: &mut Link, writes: &[&Write]) -> Result<Vec<Written>> {
    let all: Vec<Row> = writes.iter().flat_map(|write| rows(write)).collect();
    let stored = match link.native() {
        Native::Postgres(native) => {
            let numbers = |column: fn(&Row) -> i64| all.iter().map(column).collect::<Vec<_>>();
            let query = sqlx::query(POSTGRES)
                .bind(all.iter().map(|row| row.0).collect::<Vec<_>>())
                .bind(numbers(|row| row.1))
                .bind(numbers(|row| row.2))
                .bind(numbers(|row| row.3))
                .bind(numbers(|row| row.4))
                .bind(all.iter().map(|row| row.5.as_str()).collect::<Vec<_>>());
            query.execute(native).await?.rows_affected()
        }
        Native::Sqlite(native) => {
            sqlx::query(SQLITE).bind(to_json(&all)).execute(native).await?.rows_affected()
        }
    };
    let mut written = Vec::with_capacity(writes.len());
    for write in writes {
        // Epochs only rise, so a lease that holds now held during the insert.
        written.push(match write {
            Write::Changes(lease, _)
                if stored < all.len() as u64 && read_epoch(link, lease.code).await? != Some(lease.epoch) =>
            {
                Err(StoreError::Fenced)
            }
            _ => Ok(None),
        });
    }
    Ok(written)
}
