//! The conventions in which boards and moves are read and printed.

use anyhow::ensure;
use clap::ValueEnum;

use crate::core::game::Game;
use crate::core::puzzle::{Goal, Puzzle};

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
enum GoalName {
    /// 1 2 3 ... with the hole at the bottom right
    #[default]
    HoleLast,
    /// The hole at the top left, as in research papers
    HoleFirst,
}

#[derive(Clone, Copy, Default, clap::Args)]
pub struct GoalOption {
    /// The solved slider
    #[arg(long, value_enum, default_value_t)]
    goal: GoalName,
}

impl GoalOption {
    pub fn for_game(self, game: Game) -> anyhow::Result<Goal> {
        match self.goal {
            GoalName::HoleLast => Ok(Goal::HoleLast),
            GoalName::HoleFirst => {
                ensure!(game == Game::Slide, "--goal is for slide; {game} has only one goal");
                Ok(Goal::HoleFirst)
            }
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
enum Mover {
    /// The way the card moves, as with the arrow keys
    #[default]
    Card,
    /// The way the hole moves
    Hole,
}

#[derive(Clone, Copy, clap::Args)]
pub struct NotationOptions {
    #[command(flatten)]
    goal: GoalOption,
    /// What a move names
    #[arg(long = "moves", value_name = "MOVER", value_enum, default_value_t)]
    mover: Mover,
}

#[derive(Clone, Copy)]
pub struct Notation {
    pub goal: Goal,
    opposite: bool,
}

impl NotationOptions {
    pub fn for_game(self, game: Game) -> anyhow::Result<Notation> {
        let has_hole = matches!(game, Game::Slide | Game::Tile | Game::Disc);
        ensure!(has_hole || self.mover == Mover::Card, "--moves hole: {game} has no hole");
        let goal = self.goal.for_game(game)?;
        // A hole-first board is solved upside down, which also turns every move round.
        Ok(Notation { goal, opposite: (goal == Goal::HoleFirst) != (self.mover == Mover::Hole) })
    }
}

impl Notation {
    /// From a move as written to the move on the board, or back.
    pub fn translate<P: Puzzle>(self, mv: P::Move) -> P::Move {
        P::seen_from_hole(mv).filter(|_| self.opposite).unwrap_or(mv)
    }
}
