//! The engine through its public interface. A rule's test reads like the rule.

mod bad_rules;
mod buying;
mod choices;
mod classic;
mod fairness;
mod house_rules;
mod melds;
mod playouts;
mod presets;
mod records;
mod released;
mod secrecy;
mod support;
mod turns;
mod twelve_step;
