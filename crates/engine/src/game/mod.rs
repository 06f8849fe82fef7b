mod blocked;
mod buying;
mod deal;
mod scoring;
mod turn;
mod viewing;

use std::sync::Arc;

pub use deal::ShuffleDue;
pub use scoring::HandScore;
use serde::{Deserialize, Serialize};

use crate::{
    Action, BadRules, Card, Meld, Position, Refusal, Rules, Seat, Step,
    event::Fact,
    position::{Down, insert_sorted},
};

/// Contracts and scores to start from, one for each seat. An empty list is a fresh start.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Start {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "ts", ts(as = "Option<Vec<usize>>", optional))]
    pub contracts: Vec<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "ts", ts(as = "Option<Vec<i32>>", optional))]
    pub scores: Vec<i32>,
}

/// The whole state of a game, hidden cards included. It is neither `Serialize` nor `Debug`, so that it
/// cannot slip into a message or a log.
#[derive(Clone)]
pub struct Game {
    rules: Arc<Rules>,
    players: Vec<Player>,
    dealer: Seat,
    hand_number: u32,
    /// How many steps have been applied.
    steps: usize,
    sheet: Vec<HandScore>,
    stage: Stage,
    turn: Turn,
    /// The top card of each pile is its last.
    stock: Vec<Card>,
    discards: Vec<Card>,
    melds: Vec<Meld>,
    /// Who made the top discard, unless it was dealt.
    discarder: Option<Seat>,
    /// Turns in a row that have left the melds unchanged.
    idle_turns: usize,
    /// Shuffles in this hand, the deal included.
    shuffles: usize,
    /// What has happened in this hand, each with the index of its step.
    log: Vec<(usize, Fact)>,
}

#[derive(Clone)]
struct Player {
    /// Sorted.
    hand: Vec<Card>,
    down: Down,
    buys: usize,
    contract: Option<usize>,
    score: i32,
}

#[derive(Clone, Default)]
struct Turn {
    seat: Seat,
    barred: Option<Card>,
    /// The position before each play that stands, oldest first.
    plays: Vec<Position>,
    undos: usize,
}

#[derive(Clone, PartialEq, Eq)]
enum Stage {
    FirstDeal,
    Draw,
    Buy {
        waiting: Vec<Seat>,
        claims: Vec<Seat>,
    },
    Play,
    /// A new stock is due. If `for_seat` is set, that seat is waiting for its top card.
    Reshuffle {
        for_seat: Option<Seat>,
    },
    HandOver,
    GameOver,
}

impl Game {
    /// A game that waits for its first shuffle.
    pub fn new(
        rules: impl Into<Arc<Rules>>,
        seats: usize,
        dealer: Seat,
        start: &Start,
    ) -> Result<Game, BadRules> {
        let rules = rules.into();
        rules.check_table(seats, start)?;
        Rules::check_dealer(dealer, seats)?;
        let player = |seat| Player {
            hand: Vec::new(),
            down: Down::No,
            buys: 0,
            contract: (!rules.contracts.is_empty()).then(|| start.contracts.get(seat).copied().unwrap_or(1)),
            score: start.scores.get(seat).copied().unwrap_or(0),
        };
        let mut game = Game {
            players: (0..seats).map(player).collect(),
            rules,
            dealer,
            hand_number: 1,
            steps: 0,
            sheet: Vec::new(),
            stage: Stage::FirstDeal,
            turn: Turn::default(),
            stock: Vec::new(),
            discards: Vec::new(),
            melds: Vec::new(),
            discarder: None,
            idle_turns: 0,
            shuffles: 0,
            log: Vec::new(),
        };
        game.turn.seat = game.leader();
        Ok(game)
    }

    /// Applies a step. A refused step changes nothing.
    pub fn apply(&mut self, step: &Step) -> Result<(), Refusal> {
        match step {
            Step::Shuffle(cards) => self.shuffle(cards)?,
            Step::Move { seat, action, .. } => self.act(*seat, action)?,
        }
        self.steps += 1;
        Ok(())
    }

    fn act(&mut self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        match (&self.stage, action) {
            (Stage::GameOver, _) => Err(Refusal::GameOver),
            (Stage::HandOver, _) => Err(Refusal::HandOver),
            (Stage::FirstDeal | Stage::Reshuffle { .. }, _) => Err(Refusal::ShuffleDue),
            (Stage::Draw | Stage::Play, Action::Buy {} | Action::Pass {}) => Err(Refusal::NothingToBuy),
            _ if !self.waiting().contains(&seat) => Err(Refusal::NotYourTurn),
            (Stage::Buy { .. }, _) => self.answer_offer(seat, action),
            (Stage::Draw, Action::Draw { from }) => {
                self.draw(*from);
                Ok(())
            }
            (Stage::Draw, _) => Err(Refusal::DrawFirst),
            (Stage::Play, Action::Discard { card }) => self.discard(*card),
            (Stage::Play, Action::Undo {}) => self.undo(),
            (Stage::Play, _) => self.play(action),
        }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn seats(&self) -> usize {
        self.players.len()
    }

    /// How many steps have been applied.
    pub fn steps(&self) -> usize {
        self.steps
    }

    pub fn hand_number(&self) -> u32 {
        self.hand_number
    }

    /// Every seat whose action is awaited.
    pub fn waiting(&self) -> &[Seat] {
        match &self.stage {
            Stage::Draw | Stage::Play => std::slice::from_ref(&self.turn.seat),
            Stage::Buy { waiting, .. } => waiting,
            _ => &[],
        }
    }

    /// The seat `places` further on in order of play.
    fn seat_after(&self, seat: Seat, places: usize) -> Seat {
        (seat + places) % self.seats()
    }

    fn give(&mut self, seat: Seat, card: Card) {
        insert_sorted(&mut self.players[seat].hand, card);
    }

    fn note(&mut self, fact: impl Into<Fact>) {
        self.log.push((self.steps, fact.into()));
    }
}
