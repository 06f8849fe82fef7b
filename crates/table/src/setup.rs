//! What is stored about a table, besides its game's steps. These shapes are a stored format.

use std::{collections::HashMap, ops::RangeInclusive, sync::Arc};

use rand::{CryptoRng, RngExt};
use rummy_engine::{BadRules, Fairness, Record, Rules, Seat, Start, Step, secret_for_hand};
use rummy_protocol::{Level, NewTable, Problem, Settings, TableCode, TableInfo, TableStage};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::PlayerId;

const DEFAULT_BOT_DELAY_MS: u32 = 900;
const MAX_TURN_SECONDS: u32 = 365 * 24 * 3600;

/// It holds the dealer's secret, so it is not `Debug` and is serialised only for the store.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    /// The host whenever they are present.
    pub owner: PlayerId,
    pub rules: Arc<Rules>,
    pub settings: Settings,
    pub seats: Vec<Option<Occupant>>,
    pub stage: TableStage,
    /// Set unless the stage is `Waiting`.
    pub game: Option<Uuid>,
    pub(crate) paused_by: Option<PlayerId>,
    /// The end of the chain of secrets for the next game, or for the one in play.
    pub(crate) last_secret: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Occupant {
    pub who: Who,
    /// Who had this seat before it was given away, and may take it back.
    pub(crate) first_owner: Option<PlayerId>,
    pub(crate) entropy: String,
    pub(crate) start_contract: Option<usize>,
    pub(crate) start_score: Option<i32>,
    pub(crate) stand_in: bool,
    /// The player asked for the stand-in, so it stays when they reconnect.
    #[serde(default)]
    pub(crate) stepped_out: bool,
    pub(crate) ready: bool,
    pub(crate) games: u32,
    pub(crate) wins: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Who {
    Person(PlayerId),
    Bot { name: String, level: Level },
}

impl Who {
    pub fn person(&self) -> Option<PlayerId> {
        match self {
            Who::Person(id) => Some(*id),
            Who::Bot { .. } => None,
        }
    }

    pub(crate) fn name(&self, names: &HashMap<PlayerId, String>) -> String {
        match self {
            Who::Person(id) => names.get(id).cloned().unwrap_or_default(),
            Who::Bot { name, .. } => name.clone(),
        }
    }
}

impl Occupant {
    pub(crate) fn new(who: Who, entropy: String) -> Occupant {
        Occupant {
            who,
            first_owner: None,
            entropy,
            start_contract: None,
            start_score: None,
            stand_in: false,
            stepped_out: false,
            ready: false,
            games: 0,
            wins: 0,
        }
    }

    pub(crate) fn set_stand_in(&mut self, stand_in: bool) {
        (self.stand_in, self.stepped_out) = (stand_in, false);
    }
}

impl Setup {
    /// An empty table. The caller deals with the password and the host key.
    pub fn new(owner: PlayerId, wish: &NewTable, rng: &mut impl CryptoRng) -> Result<Setup, Problem> {
        let rules = Rules::try_from(wish.rules.clone())?;
        let seats = wish.seats.unwrap_or(*rules.seats().end());
        rules.check_table(seats, &Start::default())?;
        let settings = Settings {
            visibility: wish.visibility.unwrap_or_default(),
            turn_seconds: wish.turn_seconds,
            bot_delay_ms: wish.bot_delay_ms.unwrap_or(DEFAULT_BOT_DELAY_MS),
            hints: wish.hints.unwrap_or(true),
            locked: false,
        };
        check_settings(&settings)?;
        Ok(Setup {
            owner,
            rules: Arc::new(rules),
            settings,
            seats: vec![None; seats],
            stage: TableStage::Waiting,
            game: None,
            paused_by: None,
            last_secret: new_secret(rng),
        })
    }

    pub(crate) fn occupants(&self) -> impl Iterator<Item = (Seat, &Occupant)> {
        self.seats.iter().enumerate().filter_map(|(seat, occupant)| Some((seat, occupant.as_ref()?)))
    }

    pub(crate) fn seated_people(&self) -> impl Iterator<Item = (Seat, PlayerId)> {
        self.occupants().filter_map(|(seat, occupant)| Some((seat, occupant.who.person()?)))
    }

    pub(crate) fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        self.seated_people().find(|&(_, id)| id == player).map(|(seat, _)| seat)
    }

    pub(crate) fn former_seat_of(&self, player: PlayerId) -> Option<Seat> {
        self.occupants().find(|(_, occupant)| occupant.first_owner == Some(player)).map(|(seat, _)| seat)
    }

    /// Everyone whose name the table shows.
    pub fn people(&self) -> impl Iterator<Item = PlayerId> {
        self.seated_people().map(|(_, id)| id).chain([self.owner]).chain(self.paused_by)
    }

    /// Whether the player gets past a lock, a password and the limit on spectators.
    pub fn belongs(&self, player: PlayerId) -> bool {
        player == self.owner || self.seat_of(player).or(self.former_seat_of(player)).is_some()
    }

    /// The table as seen from its door. One who is `locked_out`, or still `needs_password`, learns no names.
    pub fn info(
        &self,
        code: TableCode,
        asker: Option<PlayerId>,
        needs_password: bool,
        locked_out: bool,
        names: &HashMap<PlayerId, String>,
    ) -> TableInfo {
        let may_look = !needs_password && !locked_out;
        let shown = self.occupants().filter(|_| may_look);
        TableInfo {
            code,
            rules: self.rules.options(),
            stage: self.stage,
            seats: self.seats.len(),
            free_seats: self.seats.len() - self.occupants().count(),
            names: shown.map(|(_, occupant)| occupant.who.name(names)).collect(),
            host_name: names.get(&self.owner).filter(|_| may_look).cloned(),
            needs_password,
            locked: locked_out,
            seated: asker.is_some_and(|asker| self.seat_of(asker).is_some()),
            yours: asker == Some(self.owner),
            turn_seconds: self.settings.turn_seconds,
            game_id: self.game.filter(|_| may_look),
        }
    }
}

pub(crate) fn check_settings(settings: &Settings) -> Result<(), Problem> {
    let within = |setting, value, range: RangeInclusive<u32>| match range.contains(&value) {
        true => Ok(()),
        false => Err(Problem::BadSetting { setting, min: *range.start(), max: *range.end() }),
    };
    settings.turn_seconds.map_or(Ok(()), |seconds| within("turn_seconds", seconds, 10..=MAX_TURN_SECONDS))?;
    within("bot_delay_ms", settings.bot_delay_ms, 0..=5000)
}

pub(crate) fn new_secret(rng: &mut impl CryptoRng) -> String {
    hex::encode(rng.random::<[u8; 32]>())
}

/// All that is fixed when a game starts. It holds the dealer's secret, like [`Setup`].
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GameHeader {
    pub rules: Arc<Rules>,
    pub(crate) dealer: Seat,
    pub(crate) start: Start,
    pub(crate) entropy: Vec<String>,
    pub(crate) last_secret: String,
}

impl GameHeader {
    /// The record of the first `hands` hands, whose steps these must be. It reveals their secrets and no others.
    pub fn record(&self, names: Vec<String>, steps: Vec<Step>, hands: u32) -> Result<Record, BadRules> {
        let mut record = Record::new((*self.rules).clone(), names, self.dealer, self.start.clone())?;
        record.steps = steps;
        record.fairness = Some(Fairness::reveal(&self.last_secret, self.entropy.clone(), hands));
        Ok(record)
    }

    pub fn starting_score(&self, seat: Seat) -> i32 {
        self.start.scores.get(seat).copied().unwrap_or(0)
    }

    pub(crate) fn secret(&self, hand_number: u32) -> String {
        secret_for_hand(&self.last_secret, hand_number)
    }
}
