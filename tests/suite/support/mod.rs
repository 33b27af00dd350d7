//! What the tests share.

pub mod colour;
mod home;
pub mod judge;
pub mod keys;
pub mod models;
mod output;
pub mod player;
pub mod rules;
mod term;
pub mod words;

pub use home::{BOARD_AS_TEXT, Home, SETTINGS};
pub use term::{Spot, Term};

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

pub const GAMES: [&str; 6] = ["slide", "rotate", "reverse", "ring", "tile", "disc"];
pub const ORDERED: &str = "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0";
/// Two moves from the goal: Left, Left.
pub const NEARLY_ORDERED: &str = "1 2 3 4/5 6 7 8/9 10 11 12/13 0 14 15";

pub fn seeded(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}
