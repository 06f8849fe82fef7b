//! Scratch databases for this crate's tests.

use sqlx::AssertSqlSafe;
use tempfile::TempDir;
use uuid::Uuid;

use crate::{Database, sql::Link};

pub(crate) async fn link(database: &Database) -> Link {
    database.connect_once().await.unwrap().link().await.unwrap()
}

pub(crate) async fn run_sql(database: &Database, sql: &str) {
    run!(link(database).await, AssertSqlSafe(sql)).unwrap();
}

pub(crate) fn blank_sqlite() -> (Database, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("rummy.db");
    std::fs::write(&path, "").unwrap();
    (Database::sqlite(path), folder)
}

pub(crate) async fn with_blank_database<F: Future>(postgres: bool, test: impl FnOnce(Database) -> F) {
    if !postgres {
        let (blank, _folder) = blank_sqlite();
        return drop(test(blank).await);
    }
    let url = std::env::var("RUMMY_TEST_POSTGRES").expect("RUMMY_TEST_POSTGRES names a Postgres server");
    let (admin, name) = (url.parse().unwrap(), format!("rummy_store_{}", Uuid::new_v4().simple()));
    run_sql(&admin, &format!("CREATE DATABASE {name}")).await;
    test(format!("{}/{name}", url.rsplit_once('/').unwrap().0).parse().unwrap()).await;
    run_sql(&admin, &format!("DROP DATABASE {name} WITH (FORCE)")).await;
}
