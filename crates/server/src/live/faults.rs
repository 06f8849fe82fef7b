//! Panics on demand, so that tests can show one to be contained. A release build has none of this.

/// Panics if this is a debug build and `RUMMY_PANIC_AT` names the place.
pub(super) fn panic_if_asked(place: &str) {
    if cfg!(debug_assertions) && std::env::var("RUMMY_PANIC_AT").is_ok_and(|asked| asked == place) {
        panic!("a test asked for this panic");
    }
}
