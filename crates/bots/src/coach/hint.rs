use rand::SeedableRng;
use rummy_engine::Observation;
use rummy_protocol::Hint;

use crate::{
    Dice,
    families::{Family, Role, Strategy},
    search::{measure, try_out},
};

/// The first plan reads best, so it is the hint unless a search shows another to be clearly better.
pub(crate) fn hint<F: Family>(seen: &Observation) -> Hint {
    let strategy = F::strategy(seen, Role::Coach);
    let (plans, turns) = (strategy.plans(), F::EFFORT.hint);
    let dice = &mut Dice::seed_from_u64(seen.history.len() as u64);
    let favourite = try_out(&strategy, &plans, turns, dice, &|| true).best();
    // The best of several looks better than it is, so it is weighed again on fresh deals.
    let is_clearly_better = favourite > 0
        && measure(&strategy, &[plans[0].clone(), plans[favourite].clone()], turns, dice).beyond_doubt()
            > 0.0;
    strategy.explain(&plans[if is_clearly_better { favourite } else { 0 }])
}
