//! Hints and reviews, for any family.

mod hint;
mod luck;
mod review;

pub(crate) use hint::hint;
pub(crate) use review::review;
