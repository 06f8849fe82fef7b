//! Reading a game's steps, whatever state their rows are in.

use rummy_stored::{Damage, DamagedPart, StepLog};
use sqlx::{Database, Decode, Type, error::BoxDynError};
use uuid::Uuid;

use crate::{Result, StoreError, error::is_bad_page, game_key, sql::Link};

/// The bytes of a text column. SQLite does not check that they are UTF-8, and a damaged row's may not be.
pub(crate) struct Unchecked(pub(crate) Vec<u8>);

impl<DB: Database> Type<DB> for Unchecked
where
    String: Type<DB>,
{
    fn type_info() -> DB::TypeInfo {
        String::type_info()
    }

    fn compatible(_: &DB::TypeInfo) -> bool {
        true
    }
}

impl<'row, DB: Database> Decode<'row, DB> for Unchecked
where
    Vec<u8>: Decode<'row, DB>,
{
    fn decode(value: DB::ValueRef<'row>) -> Result<Unchecked, BoxDynError> {
        Vec::decode(value).map(Unchecked)
    }
}

/// The game's steps before `end`, of which there should be at least `expected`.
pub(crate) async fn read_steps(
    link: &mut Link,
    game: Uuid,
    expected: i64,
    end: i64,
) -> Result<Result<StepLog, Damage>> {
    // One row, since each row from SQLite crosses between threads.
    let sql = "SELECT COALESCE(string_agg(number || ' ' || step, '\n' ORDER BY number), '')
               FROM steps WHERE game = $1 AND number < $2";
    match rows!(link, (Unchecked,), sql, game_key(game), end).map_err(StoreError::from) {
        Ok(mut rows) => {
            let lines = rows.pop().map(|(lines,)| lines.0).unwrap_or_default();
            Ok(Ok(StepLog { lines, expected: expected as usize }))
        }
        Err(StoreError::Database(error)) if is_corruption(&error) => Ok(Err(DamagedPart::Pages.of(game))),
        Err(error) => Err(error),
    }
}

fn is_corruption(error: &sqlx::Error) -> bool {
    // Postgres's data_corrupted and index_corrupted.
    let code = error.as_database_error().and_then(|error| error.code());
    is_bad_page(error) || matches!(code.as_deref(), Some("XX001" | "XX002"))
}
