//! A card has exactly one spelling, the same as text and as JSON.
#![no_main]

use rummy_engine::Card;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let card = text.parse::<Card>().ok();
    assert!(card.is_none_or(|card| card.name() == text));
    assert_eq!(serde_json::from_value(text.into()).ok(), card);
});
