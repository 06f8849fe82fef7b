mod advice;
mod hint;
mod luck;
mod review;

pub use advice::advise;
pub use hint::hint;
pub use review::review;
