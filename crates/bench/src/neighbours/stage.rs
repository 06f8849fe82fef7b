//! What the abuses need to find in the database. It is made beforehand, with the limits off.

use rummy_engine::{Game, GameKind, Record, Rules, Seat, Start, Step};
use serde_json::{Value, json};

use crate::{
    Result,
    api::{Api, text},
    progress,
    table::{GAME, People, Seating, ask, connect, create, send, until},
};

const PUBLIC_TABLES: usize = 50;
const RESTARTED_TABLES: usize = 16;
/// One short of what an address may make at once.
const TABLES_OF_BOTS: usize = 59;
const BUSY_TABLES: usize = 8;
/// The most that the replay viewer takes.
const STEPS_IN_LONG_HAND: usize = 5000;
const UNDOS_IN_A_TURN: usize = 20;

#[derive(Clone)]
pub(super) struct Stage {
    pub(super) token: String,
    /// A table's code, and the token of the player who is to move there.
    pub(super) hinted: (String, String),
    pub(super) busy: Vec<Seating>,
    /// The codes of tables where the visitor sits with a bot.
    pub(super) restarted: Vec<String>,
    /// The codes of the visitor's tables where four bots sit.
    pub(super) of_bots: Vec<String>,
    /// The id of a game that the visitor may download.
    pub(super) long_game: String,
    /// The record of one hand, as JSON.
    pub(super) long_hand: String,
}

impl Stage {
    pub(super) async fn set(api: &Api, hands: u32) -> Result<Stage> {
        let (_, token) = api.player().await?;
        let long_game = long_game(api, &token, hands).await?;
        for _ in 0..PUBLIC_TABLES {
            table_with_bot(api, &api.player().await?.1, "public").await?;
        }
        let (mut restarted, mut of_bots, mut busy) = (Vec::new(), Vec::new(), Vec::new());
        for _ in 0..TABLES_OF_BOTS {
            of_bots.push(table_of_bots(api, &token, 1000, &["casual"; 4]).await?);
        }
        for _ in 0..RESTARTED_TABLES {
            restarted.push(table_with_bot(api, &token, "private").await?);
        }
        for _ in 0..BUSY_TABLES {
            busy.push(People::start(api).await?.seating);
        }
        let hinted = People::start(api).await?.code_and_token_to_move()?;
        Ok(Stage { token, hinted, busy, restarted, of_bots, long_game, long_hand: long_hand()? })
    }
}

async fn table_with_bot(api: &Api, token: &str, visibility: &str) -> Result<String> {
    let code =
        create(api, token, json!({"rules": {"game": "twelve_step"}, "visibility": visibility})).await?;
    let mut socket = connect(api, &code, token).await?;
    ask(&mut socket, json!({"type": "sit"})).await?;
    ask(&mut socket, json!({"type": "add_bot", "level": "casual"})).await?;
    Ok(code)
}

/// For a game of Classic in which they move with no delay.
async fn table_of_bots(api: &Api, token: &str, hands: u32, levels: &[&str]) -> Result<String> {
    let wish = json!({"rules": {"game": "classic", "length": {"hands": hands}}, "bot_delay_ms": 0});
    let code = create(api, token, wish).await?;
    let mut socket = connect(api, &code, token).await?;
    for level in levels {
        ask(&mut socket, json!({"type": "add_bot", "level": level})).await?;
    }
    Ok(code)
}

/// Has two bots play it, and gives its id.
async fn long_game(api: &Api, token: &str, hands: u32) -> Result<String> {
    let mut socket = connect(api, &table_of_bots(api, token, hands, &["steady"; 2]).await?, token).await?;
    send(&mut socket, json!({"type": "start"})).await?;
    let bar = progress("long game", hands as usize);
    loop {
        let frame = until(&mut socket, GAME).await?;
        if frame.contains(r#""phase":"game_over""#) {
            return text(&serde_json::from_str::<Value>(&frame)?["id"]);
        }
        bar.inc(frame.contains(r#""phase":"hand_over""#).into());
    }
}

/// In each turn a player draws, lays a run and takes it back as often as the rules allow, and discards.
fn long_hand() -> Result<String> {
    let names = ["A", "B", "C", "D"].map(String::from).to_vec();
    let mut record = Record::new(Rules::standard(GameKind::Classic), names, 0, Start::default())?;
    let mut game = record.new_game();
    shuffle_if_due(&mut game, &mut record)?;
    let dealt = game.open_hands();
    while record.steps.len() < STEPS_IN_LONG_HAND {
        let seat = game.turn().ok_or("the hand has ended")?;
        let mut hand = dealt[seat].clone();
        hand.sort_by_key(|card| (card.suit(), card.name()));

        act(&mut game, &mut record, seat, json!({"type": "draw", "from": "stock"}))?;
        for _ in 0..UNDOS_IN_A_TURN {
            act(
                &mut game,
                &mut record,
                seat,
                json!({"type": "meld", "melds": [{"kind": "run", "cards": hand[..3]}]}),
            )?;
            act(&mut game, &mut record, seat, json!({"type": "undo"}))?;
        }
        let mut held = game.open_hands().swap_remove(seat);
        held.retain(|card| !hand[..3].contains(card));
        act(&mut game, &mut record, seat, json!({"type": "discard", "card": held.last()}))?;
    }
    record.steps.truncate(STEPS_IN_LONG_HAND);
    Ok(serde_json::to_string(&record)?)
}

fn act(game: &mut Game, record: &mut Record, seat: Seat, action: Value) -> Result<()> {
    let step = Step::by_player(seat, serde_json::from_value(action)?);
    game.apply(&step)?;
    record.steps.push(step);
    shuffle_if_due(game, record)
}

fn shuffle_if_due(game: &mut Game, record: &mut Record) -> Result<()> {
    let Some(mut due) = game.shuffle_due() else { return Ok(()) };
    // Dealt in this order, every hand has a run.
    due.cards.sort_by_key(|card| card.name());
    let step = Step::Shuffle(due.cards);
    game.apply(&step)?;
    record.steps.push(step);
    Ok(())
}
