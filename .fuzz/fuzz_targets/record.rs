//! Any file is refused or read. What is read is written back alike, and replays without a panic.
#![no_main]

use rummy_engine::Record;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(record) = Record::parse(bytes) else { return };
    assert_eq!(Record::parse(&serde_json::to_vec(&record).unwrap()).as_ref(), Ok(&record));
    let mut last = record.new_game();
    let _ = record.replay_with(|_, game| last = game.clone());
    for seat in 0..last.seats() {
        serde_json::to_vec(&(last.view(Some(seat)), last.events_since(0, Some(seat)))).unwrap();
        let position = last.observe(seat).unwrap().position;
        for selection in position.hand().chunks(1 + bytes.len() % 13) {
            position.choices(selection).unwrap();
        }
    }
});
