//! What version 0.1.0 promised. Nothing in this folder or in `tests/golden` is edited to make a change pass.

mod api;
mod frames;
