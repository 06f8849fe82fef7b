//! What the search needs of this family: guesses at the hidden cards, and the value of a plan under each.

mod sample;
mod stakes;
mod world;

pub(super) use sample::Sampler;
