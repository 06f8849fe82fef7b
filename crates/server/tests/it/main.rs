//! Tests of the real binary over real sockets.
//!
//! They use scratch SQLite files. With `RUMMY_TEST_POSTGRES` set to the URL of a Postgres server, each test
//! makes and drops a database there instead. The ignored tests need that, and Postgres's programs in the
//! folder `RUMMY_TEST_POSTGRES_BIN`.

mod support;

mod hosting;
mod whole_games;
