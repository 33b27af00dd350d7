//! The rules and the boards of any game.

use std::any::Any;
use std::fmt::{self, Debug, Display};
use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::sync::Arc;
use std::time::Duration;

use super::listing::Listing;
use super::moves::MoveId;
use crate::core::effect::Effect;
use crate::core::form::BadBoard;
use crate::core::game::Game;
use crate::core::params::{About, BadField, Variant};
use crate::core::puzzle::Refusal;
use crate::core::rng::SeededRng;
use crate::core::text::Numerals;
use crate::methods::{BoardFor, Staging, Wording};
use crate::solver::{ProofTime, Request, Solution, Stopped, Tables};

/// What is the same in every variant of a game.
pub struct GameInfo {
    pub game: Game,
    pub listing: Listing,
    /// Paragraphs. One that starts with a space is a diagram, and is shown as it is.
    pub rules: &'static [&'static str],
    /// The aim, and how moves are typed, for one who plays line by line.
    pub in_lines: &'static str,
    /// How often the board gets the chance to move by itself.
    pub idle_tick: Option<Duration>,
    /// The fixed boards of the ladder, from easy to hard: on each line a par, a tab and a board.
    pub ladder: &'static str,
}

/// One variant of one game.
pub trait Ruleset: Send + Sync {
    fn info(&self) -> &'static GameInfo;

    /// The game's lessons, in the order in which to take them.
    fn lessons(&self) -> Vec<LessonText>;

    /// A board for the lesson with this index. It has its own rules, which need not be these.
    fn lesson_board(&self, lesson: usize, purpose: BoardFor) -> AnyBoard;

    /// The variants that are worth trying, each with its name, the smallest first.
    fn presets(&self) -> Vec<(&'static str, AnyRules)>;

    /// The fields that make a variant, the size first, each with its value in this one.
    fn fields(&self) -> Vec<(About, String)>;

    /// The size, as for `--size`.
    fn size(&self) -> String;

    /// The name of the game and its variant, as in `Slide 4x4`.
    fn title(&self) -> String;

    /// What sets these rules apart from the classic ones, other than their size.
    fn variant(&self) -> Variant;

    /// The whole text form: the size, and all else that is not classic.
    fn to_variant(&self) -> Variant;

    /// The same rules, but for the fields that `changes` names in our own strict form.
    fn with(&self, changes: &Variant) -> Result<AnyRules, BadField>;

    /// The rules of the next size of a relay.
    fn smaller(&self) -> Option<AnyRules>;

    fn goal(&self) -> AnyBoard;

    /// The goal, if there is just one and it cannot be guessed from the pieces.
    fn goal_to_show(&self) -> Option<AnyBoard>;

    /// The board that the game opens on, if it does not open on a shuffle.
    fn opening(&self) -> Option<AnyBoard>;

    /// Reads exactly what a board's `Display` writes. The text settles the size.
    fn parse_board(&self, text: &str) -> Result<AnyBoard, BadBoard>;

    /// Reads exactly what [`Self::write_moves`] writes.
    fn parse_moves(&self, text: &str) -> Result<Vec<MoveId>, String>;

    /// Reads moves as a person writes them.
    fn read_moves(&self, text: &str) -> Result<Vec<MoveId>, String>;

    fn write_moves(&self, moves: &[MoveId]) -> String;

    /// Every move that the solver may make on some board.
    fn moves(&self) -> Vec<MoveId>;

    /// The steps that `mv` adds to a count, straight after `previous`.
    fn added_steps(&self, previous: Option<MoveId>, mv: MoveId) -> u32;

    /// Whether `mv` is part of the same step as the move before it.
    fn continues_step(&self, previous: MoveId, mv: MoveId) -> bool;

    /// What is said to a player who has won in so many steps.
    fn win_message(&self, steps: u32) -> String;

    /// The longest par that can be dealt within seconds.
    fn longest_par(&self) -> u32;

    /// Refuses a par that cannot be dealt within seconds.
    fn check_par(&self, par: u32) -> Result<(), String>;

    /// For a size at which hard boards cannot be dealt to a par: the mean of a quick lower bound
    /// over all boards.
    fn bound_of_a_shuffle(&self) -> Option<u32>;

    /// A random board that is not solved.
    fn shuffled(&self, rng: &mut SeededRng) -> AnyBoard;

    /// A board that takes at least so many moves, or a shuffle where there is no quick bound.
    fn deal_at_least(&self, least: u32, rng: &mut SeededRng) -> AnyBoard;

    /// A board whose shortest solution has exactly this length. That takes a search.
    fn deal_to_par(
        &self,
        par: u32,
        rng: &mut SeededRng,
        request: &Request,
    ) -> Result<AnyBoard, Stopped>;
}

/// One board of one game. It never changes: a move gives another.
pub trait Position: Debug + Display + Send + Sync {
    fn rules(&self) -> AnyRules;

    /// The board in its game's own type.
    fn as_any(&self) -> &dyn Any;

    fn equals(&self, other: &dyn Position) -> bool;

    fn hash_into(&self, hasher: &mut dyn Hasher);

    fn is_solved(&self) -> bool;

    /// Whether the player has used a move that the solver and par do without.
    fn took_shortcut(&self) -> bool;

    /// In how many orders the pieces of this board can lie.
    fn arrangements(&self) -> f64;

    /// The board after `mv`, and what the move did to its places.
    fn play(&self, mv: MoveId) -> Result<(AnyBoard, Effect), Refusal>;

    /// A board that shows of this one only what a blindfolded player may know.
    fn masked(&self) -> AnyBoard;

    /// A move on this board in words, as in "turn 7".
    fn describe(&self, mv: MoveId, numerals: Numerals) -> String;

    /// What to do, in one line.
    fn task(&self) -> &'static str;

    /// How far from the goal the board looks, to one who does not think ahead.
    fn disorder(&self) -> usize;

    /// How far the board has come, in a few words.
    fn progress(&self) -> String;

    /// The move, if any, that the board makes in one idle tick.
    fn idle_move(&self, rng: &mut SeededRng) -> Option<MoveId>;

    /// Always finds a solution, unless it is stopped: the limit only bounds how good that is.
    fn solve(&self, request: &Request) -> Result<Solution<MoveId>, Stopped>;

    /// A solution that is no longer than `moves`, which solve the board.
    fn shorten(&self, moves: &[MoveId], request: &Request) -> Vec<MoveId>;

    /// The first move of every shortest solution, if that can be proven within the limit.
    fn best_moves(&self, request: &Request) -> Result<Option<Vec<MoveId>>, Stopped>;

    fn proof_time(&self) -> ProofTime;

    /// What to tell someone whose search is slow for want of tables that are built on request.
    fn tip(&self, tables: &Tables) -> Option<&'static str>;

    /// The next stage by the way that `lesson` teaches, or else by the game's usual method. A
    /// solved board has none.
    fn next_stage(&self, lesson: Option<usize>, numerals: Numerals) -> Option<Stage>;

    /// How much of the method is finished. Every stage raises it.
    fn finished(&self) -> usize {
        self.finished_in(None)
    }

    /// Like [`Self::finished`], in the order that `lesson` teaches.
    fn finished_in(&self, lesson: Option<usize>) -> usize;

    /// The fewest moves in which the next stage can be done.
    fn fewest(&self) -> u32;

    /// What is spoilt on this board, if more was finished before, as in "broke the top row".
    fn damage(&self, lesson: Option<usize>) -> String;

    /// The order of stages that suits a game which went through these boards, from this one on.
    fn stage_order(&self, boards: &[AnyBoard]) -> Box<dyn Staging<AnyBoard>>;
}

/// A shared handle on a [`Ruleset`].
#[derive(Clone)]
pub struct AnyRules(pub(super) Arc<dyn Ruleset>);

impl AnyRules {
    pub fn game(&self) -> Game {
        self.info().game
    }

    pub fn is_classic(&self) -> bool {
        *self == Self::classic(self.game())
    }

    /// The steps that some moves in a row count as.
    pub fn steps(&self, moves: impl IntoIterator<Item = MoveId>) -> u32 {
        let mut steps = 0;
        let mut previous = None;
        for mv in moves {
            steps += self.added_steps(previous, mv);
            previous = Some(mv);
        }
        steps
    }
}

impl Deref for AnyRules {
    type Target = dyn Ruleset;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl PartialEq for AnyRules {
    fn eq(&self, other: &Self) -> bool {
        self.game() == other.game() && self.to_variant() == other.to_variant()
    }
}

impl Eq for AnyRules {}

impl Debug for AnyRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.game(), self.to_variant().flags())
    }
}

/// A shared handle on a [`Position`].
#[derive(Clone, Debug)]
pub struct AnyBoard(pub(super) Arc<dyn Position>);

impl AnyBoard {
    /// The board in its game's own type.
    ///
    /// # Panics
    ///
    /// If it is a board of another game.
    pub fn typed<P: Any>(&self) -> &P {
        self.as_any().downcast_ref().expect("the board is of this game")
    }
}

impl Deref for AnyBoard {
    type Target = dyn Position;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl PartialEq for AnyBoard {
    fn eq(&self, other: &Self) -> bool {
        self.equals(&*other.0)
    }
}

impl Eq for AnyBoard {}

impl Hash for AnyBoard {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.hash_into(hasher);
    }
}

impl Display for AnyBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(&self.0, f)
    }
}

/// How far from the goal a board is to be dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Distance {
    Par(u32),
    AtLeast(u32),
    Any,
}

impl Display for Distance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Par(par) => write!(f, "par {par}"),
            Self::AtLeast(least) => write!(f, "par {least}+"),
            Self::Any => f.write_str("shuffled"),
        }
    }
}

/// What is said in a lesson, and what it practises.
#[derive(Clone, Copy, Debug)]
pub struct LessonText {
    /// Progress is kept under it, so it never changes.
    pub key: &'static str,
    pub name: &'static str,
    pub(super) text: &'static [&'static str],
    /// Whether it practises whole boards, and not the stages that name it.
    pub is_whole: bool,
}

impl LessonText {
    /// Its paragraphs. One that starts with a space is a diagram, and is shown as it is.
    pub fn paragraphs(&self, wording: Wording) -> Vec<String> {
        self.text.iter().map(|paragraph| wording.fill(paragraph)).collect()
    }
}

/// One stage of a method, planned for one board.
#[derive(Clone, Debug)]
pub struct Stage {
    pub name: String,
    pub instructions: Vec<Instruction>,
}

/// The moves that one sentence describes.
#[derive(Clone, Debug)]
pub struct Instruction {
    pub sentence: String,
    /// For each piece to watch: its place before the moves, and after them.
    pub journeys: Vec<(usize, usize)>,
    pub moves: Vec<MoveId>,
}
