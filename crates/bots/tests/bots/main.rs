//! The bots and the coach through their public interface.

mod arena;
mod gin;
mod shedding;
mod support;
