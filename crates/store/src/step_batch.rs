//! The common case: plain moves from many tables, stored by one statement.

use rummy_stored::Change;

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

#[cfg(test)]
mod tests {
    use rummy_engine::Step;
    use uuid::Uuid;

    use super::*;
    use crate::{Database, Lease, Store, testing::*};

    async fn only_the_old_owner_is_fenced_off(database: Database) {
        let (store, _signals) = Store::open(&database).await.unwrap();
        let tables = "INSERT INTO tables (code, epoch, setup, ever_started, updated_at)
                      VALUES ('AAAAAAAA', 2, '', TRUE, 0), ('BBBBBBBB', 1, '', TRUE, 0)";
        run_sql(&database, tables).await;
        let writes = [("AAAAAAAA", 1), ("BBBBBBBB", 2)].map(|(code, game)| {
            let step = Change::Step {
                game: Uuid::from_u128(game),
                index: 0,
                step: Step::Shuffle(vec![]),
                waiting: 0,
            };
            Write::Changes(Lease { code: code.parse().unwrap(), epoch: 1 }, vec![step])
        });

        let mut link = link(&database).await;
        let written = insert(&mut link, &writes.each_ref()).await.unwrap();
        assert!(matches!(written[..], [Err(StoreError::Fenced), Ok(None)]), "{written:?}");
        assert_eq!(rows!(link, (i64,), "SELECT game FROM steps").unwrap(), [(2,)]);
        store.close().await;
    }

    #[tokio::test]
    async fn in_a_batch_on_sqlite() {
        with_blank_database(false, only_the_old_owner_is_fenced_off).await;
    }

    #[tokio::test]
    #[ignore = "needs Postgres: set RUMMY_TEST_POSTGRES"]
    async fn in_a_batch_on_postgres() {
        with_blank_database(true, only_the_old_owner_is_fenced_off).await;
    }
}
