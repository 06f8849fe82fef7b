//! The database under test.

use sqlx::{Connection, PgConnection, SqliteConnection};

use crate::Result;

/// With its indexes, and without its write-ahead log, which is reused.
pub(crate) async fn bytes_stored(url: &str) -> Result<i64> {
    if url.starts_with("sqlite:") {
        let sql = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
        Ok(sqlx::query_scalar(sql).fetch_one(&mut SqliteConnection::connect(url).await?).await?)
    } else {
        let sql = "SELECT pg_database_size(current_database())";
        Ok(sqlx::query_scalar(sql).fetch_one(&mut PgConnection::connect(url).await?).await?)
    }
}
