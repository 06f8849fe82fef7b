//! Gin Rummy, as docs/games/gin.md has it. Seat 0 is the non-dealer of the first hand.

mod choices;
mod deadwood;
mod options;
mod play;
mod scoring;
mod wire;

use rummy_engine::{Ending, GameKind, Rules};

use crate::support::*;

/// The worked hand. Ann's deadwood is 7, and Ben's is 13 after his lay-offs.
const ANN: &str = "3h 4h 5h 9c 9d 9s Jc Qc Kc 7d";
const ANNS_MELDS: &str = "run 3h 4h 5h, set 9c 9d 9s, run Jc Qc Kc";
const BEN: &str = "6h 7h 9h Td Th Ts 2d 2s Ac 8c";
/// With this, Ben keeps only the ace.
const BEN_UNDERCUTS: &str = "6h 7h 9h Td Th Ts 2d 2s Ac 2c";
/// Ann's melds, and a tenth card that joins one.
const GIN: &str = "3h 4h 5h 9c 9d 9s Jc Qc Kc Tc";
const GIN_MELDS: &str = "run 3h 4h 5h, set 9c 9d 9s, run Tc Jc Qc Kc";

fn gin() -> Rules {
    Rules::standard(GameKind::Gin)
}

/// Both pass the upcard, and seat 0 draws `Kd`.
fn drawn(rules: Rules, hands: [&str; 2], upcard: &str) -> Table {
    let mut table = Table::new(rules, &hands, &format!("{upcard} Kd"));
    table.play("pass; pass; draw");
    table
}

/// Seat 0 knocks with `Kd` and these melds.
fn knocked(rules: Rules, hands: [&str; 2], melds: &str) -> Table {
    let mut table = drawn(rules, hands, "Qd");
    table.play(&format!("knock Kd {melds}"));
    table
}

fn ending(table: &Table) -> Ending {
    table.view().result.unwrap().ending.unwrap()
}

/// Deals the next hand, in which `winner` takes the upcard and knocks for 6.
fn win_hand(table: &mut Table, winner: usize) {
    let almost = ANN.replace("7d", "Kd");
    table.deal(&if winner == 0 { [&almost, BEN] } else { [BEN, &almost] }, "7d");
    if table.game.turn() != Some(winner) {
        table.play("pass");
    }
    table.play(&format!("take; knock Kd {ANNS_MELDS}"));
}

/// Plays the hand that has just been dealt until it is void.
fn void_hand(table: &mut Table) {
    table.play("pass; pass").stall();
}
