//! The commands of the `rummy` binary.

pub(crate) mod arena;
pub(crate) mod health;
pub(crate) mod replay;
pub(crate) mod serve;
pub(crate) mod transfer;
