//! Plays bots against each other. Each deal is played once for each rotation of the seats, so luck cancels.

use rand::prelude::*;
use rummy_engine::{Action, BadRules, Due, Game, Observation, Record, Refusal, Rules, Seat, Start, Step};
use rummy_protocol::Level;

use crate::Dice;

/// Plays on until `stop` says so or the game is over, with the deals and dice that follow from `seed`.
///
/// `choose` gets a waiting seat's observation and a seed. The steps are added to `record`.
pub fn play(
    record: &mut Record,
    seed: u64,
    choose: &mut dyn FnMut(&Observation, u64) -> Action,
    stop: &dyn Fn(&Game) -> bool,
) -> Result<Game, Refusal> {
    let mut game = record.replay().map_err(|illegal| illegal.refusal)?;
    let dice = |stream: u64| Dice::seed_from_u64(Dice::seed_from_u64(seed).next_u64() ^ stream);
    let mut seeds = dice(0);
    while game.due() != Due::GameOver && !stop(&game) {
        let step = match (game.shuffle_due(), game.waiting().first().and_then(|&seat| game.observe(seat))) {
            (Some(mut due), _) => {
                due.cards.shuffle(&mut dice(u64::from(due.hand_number) << 32 | due.index as u64));
                Step::Shuffle(due.cards)
            }
            (None, Some(seen)) => Step::by_player(seen.position.seat(), choose(&seen, seeds.next_u64())),
            (None, None) => break,
        };
        game.apply(&step)?;
        record.steps.push(step);
    }
    Ok(game)
}

/// A match between bots, one for each seat.
pub struct Arena {
    empty: Record,
    levels: Vec<Level>,
    seed: u64,
    games: usize,
    /// By the index of `levels`.
    results: Vec<Results>,
}

#[derive(Clone, Copy, Default)]
struct Results {
    /// A shared first place is a share of a win.
    wins: f64,
    places: usize,
    points: i64,
}

/// How the bots of one level did. The figures are for one seat, however many the level has.
#[derive(Clone, Debug, PartialEq)]
pub struct LevelResult {
    pub level: Level,
    pub seats: usize,
    pub win_rate: f64,
    /// The 95% Wilson interval of the win rate.
    pub interval: (f64, f64),
    pub mean_place: f64,
    pub mean_points: f64,
}

impl Arena {
    pub fn new(rules: Rules, levels: Vec<Level>, seed: u64) -> Result<Arena, BadRules> {
        let empty = Record::new(rules, vec![String::new(); levels.len()], 0, Start::default())?;
        Ok(Arena { empty, results: vec![Results::default(); levels.len()], levels, seed, games: 0 })
    }

    /// Plays the next game. It fails only if a bot breaks the rules.
    pub fn play_game(&mut self) -> Result<(), Refusal> {
        let seats = self.levels.len();
        let (deal, rotation) = (self.games / seats, self.games % seats);
        let bot = |seat: Seat| (seat + rotation) % seats;
        let mut choose = |seen: &Observation, seed| {
            crate::choose(self.levels[bot(seen.position.seat())], seen, seed, &|| true)
        };
        let game =
            play(&mut self.empty.clone(), self.seed.rotate_left(32) ^ deal as u64, &mut choose, &|_| false)?;

        let seats = game.public_view().seats;
        let winners = seats.iter().filter(|seat| seat.place == Some(1)).count();
        for (seat, view) in seats.iter().enumerate() {
            let results = &mut self.results[bot(seat)];
            results.wins += if view.place == Some(1) { 1.0 / winners as f64 } else { 0.0 };
            results.places += view.place.unwrap_or(0);
            results.points += i64::from(view.score);
        }
        self.games += 1;
        Ok(())
    }

    /// One for each level, in the order first listed.
    pub fn standings(&self) -> Vec<LevelResult> {
        let games = self.games.max(1) as f64;
        let standing = |level: Level| {
            let own = || {
                self.results
                    .iter()
                    .zip(&self.levels)
                    .filter(move |(_, own)| **own == level)
                    .map(|(results, _)| results)
            };
            let seats = own().count();
            let mean = |figure: fn(&Results) -> f64| own().map(figure).sum::<f64>() / games / seats as f64;
            let win_rate = mean(|results| results.wins);
            // Seats of one level share the same games, so the interval is that of their wins together.
            let (low, high) = wilson((win_rate * seats as f64).min(1.0), games);
            LevelResult {
                level,
                seats,
                win_rate,
                interval: (low / seats as f64, high / seats as f64),
                mean_place: mean(|results| results.places as f64),
                mean_points: mean(|results| results.points as f64),
            }
        };
        let firsts =
            self.levels.iter().enumerate().filter(|&(index, level)| !self.levels[..index].contains(level));
        firsts.map(|(_, &level)| standing(level)).collect()
    }
}

fn wilson(rate: f64, trials: f64) -> (f64, f64) {
    const Z: f64 = 1.96;
    let spread = Z * (rate * (1.0 - rate) / trials + Z * Z / (4.0 * trials * trials)).sqrt();
    let (centre, scale) = (rate + Z * Z / (2.0 * trials), 1.0 + Z * Z / trials);
    (((centre - spread) / scale).max(0.0), (centre + spread) / scale)
}

#[cfg(test)]
mod tests {
    use rummy_engine::GameKind;

    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        let (low, high) = wilson(0.5, 100.0);
        assert!((low - 0.4038).abs() < 1e-4 && (high - 0.5962).abs() < 1e-4, "{low} to {high}");
    }

    /// `steady` leaves nothing to chance, so each bot must meet exactly the luck that the others do.
    #[test]
    fn equal_bots_win_equally_on_rotated_deals() {
        let mut arena = Arena::new(Rules::standard(GameKind::Classic), vec![Level::Steady; 3], 1).unwrap();
        let each_bot = |arena: &Arena| -> Vec<_> {
            arena.results.iter().map(|bot| (bot.wins, bot.places, bot.points)).collect()
        };
        arena.play_game().unwrap();
        assert_ne!(each_bot(&arena), vec![each_bot(&arena)[0]; 3]);
        (1..6).for_each(|_| arena.play_game().unwrap());
        assert_eq!(each_bot(&arena), vec![each_bot(&arena)[0]; 3]);
    }
}
