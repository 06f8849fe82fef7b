//! Any frame is refused or read, and the engine takes whatever is read without a panic.
#![no_main]

use std::sync::LazyLock;

use rummy_engine::{Game, Phase, Record, Rules, Start, Step};
use rummy_protocol::{Command, Request};

/// Games in which a seat may play, with melds on the table.
static GAMES: LazyLock<Vec<Game>> = LazyLock::new(|| {
    let records: [&[u8]; 2] = [
        include_bytes!("../../crates/engine/tests/records/classic.json"),
        include_bytes!("../../crates/engine/tests/records/twelve_step.json"),
    ];
    let mut games = Vec::new();
    for record in records {
        Record::parse(record).unwrap().replay_with(|_, game| games.push(game.clone())).unwrap();
    }
    games.retain(|game| game.phase() == Phase::Play && !game.public_view().melds.is_empty());
    games
});

libfuzzer_sys::fuzz_target!(|frame: &str| {
    match Request::parse(frame).map(|request| request.command) {
        Ok(Command::Play { step, action, .. }) => {
            let mut game = GAMES[step % GAMES.len()].clone();
            let _ = game.apply(&Step::by_player(game.waiting()[0], action));
        }
        Ok(Command::Choices { cards }) => {
            let game = &GAMES[frame.len() % GAMES.len()];
            let _ = game.observe(game.waiting()[0]).unwrap().position.choices(&cards);
        }
        Ok(Command::Configure(changes)) => {
            if let Some(Ok(rules)) = changes.rules.map(Rules::try_from) {
                let _ = Game::new(rules, changes.seats.unwrap_or(3), 0, &Start::default());
            }
        }
        Ok(_) => {}
        Err(malformed) => assert!(!malformed.problem.to_string().is_empty()),
    }
});
