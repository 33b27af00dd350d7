//! The rules of play, with no screen. A front end makes a [`GamePlan`], turns its input into
//! [`Action`]s for the [`Controller`], and shows the [`Outcome`]s and the [`Panel`].

mod action;
mod assistant;
mod attempt;
mod clock;
mod controller;
mod first_try;
mod free_will;
#[cfg(test)]
mod model_test;
mod panel;
mod phase;
mod plan;
mod race_panel;
mod round;
mod round_rules;
mod save_slot;
mod seed;

pub use action::{Action, Conditions, Cover, Notice, Outcome};
pub use controller::{Controller, Player};
pub use panel::Panel;
pub use phase::Phase;
pub use plan::{BadPlan, GamePlan, Source};
pub use seed::Seed;
