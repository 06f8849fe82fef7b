use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use sqlx::{AssertSqlSafe, Connection, PgConnection, SqliteConnection};
use tempfile::TempDir;
use url::Url;
use uuid::Uuid;

/// A scratch database, removed when its last clone is dropped.
#[derive(Clone)]
pub(crate) struct Database {
    pub(crate) url: String,
    _scratch: Option<Arc<Scratch>>,
}

enum Scratch {
    Folder { _folder: TempDir },
    Postgres { server: String, name: String },
}

impl Database {
    /// Of the kind that this run tests.
    pub(crate) async fn new() -> Database {
        if postgres_server().is_some() { Database::postgres().await } else { Database::sqlite() }
    }

    pub(crate) fn sqlite() -> Database {
        let folder = tempfile::tempdir().unwrap();
        let url = format!("sqlite://{}", folder.path().join("rummy.db").display());
        Database { url, _scratch: Some(Arc::new(Scratch::Folder { _folder: folder })) }
    }

    pub(crate) async fn postgres() -> Database {
        Database::postgres_with("").await
    }

    /// `options` are those of `CREATE DATABASE`.
    pub(crate) async fn postgres_with(options: &str) -> Database {
        let server = postgres_server().expect("RUMMY_TEST_POSTGRES is the URL of a Postgres server");
        let name = format!("rummy_test_{}", Uuid::new_v4().simple());
        Database::at(&server).execute(&format!("CREATE DATABASE {name} {options}")).await;
        let mut url = Url::parse(&server).unwrap();
        url.set_path(&name);
        Database { url: url.into(), _scratch: Some(Arc::new(Scratch::Postgres { server, name })) }
    }

    /// One that the test itself looks after.
    pub(crate) fn at(url: &str) -> Database {
        Database { url: url.to_owned(), _scratch: None }
    }

    /// `None` for Postgres.
    pub(crate) fn file(&self) -> Option<PathBuf> {
        self.url.strip_prefix("sqlite://").map(|path| Path::new(path).to_owned())
    }

    pub(crate) async fn execute(&self, sql: &str) {
        let sql = sqlx::raw_sql(AssertSqlSafe(sql));
        if self.file().is_some() {
            sql.execute(&mut SqliteConnection::connect(&self.url).await.unwrap()).await.unwrap();
        } else {
            sql.execute(&mut PgConnection::connect(&self.url).await.unwrap()).await.unwrap();
        }
    }

    /// The answer to a query of one text column.
    pub(crate) async fn texts(&self, sql: &str) -> Vec<String> {
        let sql = AssertSqlSafe(sql);
        if self.file().is_some() {
            let mut connection = SqliteConnection::connect(&self.url).await.unwrap();
            sqlx::query_scalar(sql).fetch_all(&mut connection).await.unwrap()
        } else {
            let mut connection = PgConnection::connect(&self.url).await.unwrap();
            sqlx::query_scalar(sql).fetch_all(&mut connection).await.unwrap()
        }
    }
}

fn postgres_server() -> Option<String> {
    std::env::var("RUMMY_TEST_POSTGRES").ok().filter(|url| !url.is_empty())
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let Scratch::Postgres { server, name } = self else { return };
        let (server, sql) = (Database::at(server), format!("DROP DATABASE {name} WITH (FORCE)"));
        // The test's own runtime cannot be entered from a destructor.
        let _ = std::thread::spawn(move || {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
            runtime.block_on(server.execute(&sql));
        })
        .join();
    }
}
