//! The one place where a game's board type is erased.

use std::any::Any;
use std::fmt;
use std::hash::Hasher;
use std::sync::Arc;

use super::interface::{
    AnyBoard, AnyRules, GameInfo, Instruction, LessonText, Position, Ruleset, Stage,
};
use super::moves::{MoveId, Packed};
use super::words::Described;
use crate::core::effect::Effect;
use crate::core::form::{BadBoard, Form, Piece};
use crate::core::game::{Game, with_board_type};
use crate::core::params::{About, BadField, Params, SIZE, Variant};
use crate::core::puzzle::{Puzzle, Refusal};
use crate::core::rng::SeededRng;
use crate::core::text::{Numerals, quote};
use crate::import::{Reader, read_moves};
use crate::methods::{BoardFor, Fewest, Guide, Lesson, Staging};
use crate::solver::{self, ProofTime, Request, Shortest, Solution, Stopped, Tables};

impl AnyRules {
    pub fn classic(game: Game) -> Self {
        with_board_type!(game, P => Self::of::<P>(<P as Puzzle>::Params::default()))
    }

    fn of<P: Described>(params: P::Params) -> Self {
        Self(Arc::new(TypedRules::<P>(params)))
    }
}

impl AnyBoard {
    pub fn of<P: Described>(board: P) -> Self {
        Self(Arc::new(TypedBoard(board)))
    }
}

/// Why what a person typed gives no board to play.
#[derive(Debug, thiserror::Error)]
pub enum BadEntry {
    #[error(transparent)]
    Field(#[from] BadField),
    #[error(transparent)]
    Board(#[from] BadBoard),
}

/// The rules that a person asks for, as they are played. A goal may be in any notation.
pub fn read_rules(game: Game, variant: &Variant) -> Result<AnyRules, BadField> {
    with_board_type!(game, P => {
        let reader = Reader::<P>::new(variant)?;
        let goal = P::goal(reader.rules()).for_play().map_err(|cause| BadField::new(SIZE, cause))?;
        Ok(AnyRules::of::<P>(goal.params()))
    })
}

/// The board that a person typed or pasted, as it is played. The text may be a board in any
/// notation, or a scramble: the moves that lead to one from the goal.
pub fn read_board(game: Game, variant: &Variant, text: &str) -> Result<AnyBoard, BadEntry> {
    with_board_type!(game, P => {
        let board = Reader::<P>::new(variant)?.board_or_scramble(text)?;
        Ok(AnyBoard::of(board.for_play().map_err(BadBoard::Invalid)?))
    })
}

/// Packs a move that a board has allowed, and that therefore names only places which exist.
fn pack_legal(mv: impl Packed) -> MoveId {
    mv.pack().expect("a legal move can be packed")
}

struct TypedRules<P: Described>(P::Params);

impl<P: Described> TypedRules<P> {
    const INFO: GameInfo = GameInfo {
        game: P::GAME,
        listing: P::LISTING,
        rules: P::RULES,
        in_lines: P::IN_LINES,
        idle_tick: P::IDLE_TICK,
        ladder: P::LADDER,
    };

    fn pack_all(&self, moves: Vec<P::Move>) -> Result<Vec<MoveId>, String> {
        let mut packed = Vec::new();
        for mv in moves {
            let Some(id) = mv.pack() else {
                let written = P::write_move(&self.0, mv);
                return Err(format!("{} names a place that no board has", quote(&written)));
            };
            packed.push(id);
        }
        Ok(packed)
    }
}

impl<P: Described> Ruleset for TypedRules<P> {
    fn info(&self) -> &'static GameInfo {
        &Self::INFO
    }

    fn lessons(&self) -> Vec<LessonText> {
        let mut lessons = Vec::new();
        for lesson in P::LESSONS {
            lessons.push(LessonText {
                key: lesson.key,
                name: lesson.name,
                text: lesson.text,
                is_whole: lesson.is_whole(),
            });
        }
        lessons
    }

    fn lesson_board(&self, lesson: usize, purpose: BoardFor) -> AnyBoard {
        AnyBoard::of(Lesson::<P>::board(lesson, purpose))
    }

    fn presets(&self) -> Vec<(&'static str, AnyRules)> {
        P::Params::presets().map(|(name, params)| (name, AnyRules::of::<P>(params))).collect()
    }

    fn fields(&self) -> Vec<(About, String)> {
        P::Params::FIELDS.iter().map(|field| (field.about, (field.get)(&self.0))).collect()
    }

    fn size(&self) -> String {
        self.0.size()
    }

    fn title(&self) -> String {
        format!("{} {}{}", P::GAME.title(), self.0.size_in_words(), self.0.variant().brief())
    }

    fn variant(&self) -> Variant {
        self.0.variant()
    }

    fn to_variant(&self) -> Variant {
        self.0.to_variant()
    }

    fn with(&self, changes: &Variant) -> Result<AnyRules, BadField> {
        self.0.with(changes).map(AnyRules::of::<P>)
    }

    fn smaller(&self) -> Option<AnyRules> {
        self.0.smaller().map(AnyRules::of::<P>)
    }

    fn goal(&self) -> AnyBoard {
        AnyBoard::of(P::goal(&self.0))
    }

    fn goal_to_show(&self) -> Option<AnyBoard> {
        let goal = P::goal(&self.0);
        goal.shows_goal().then(|| AnyBoard::of(goal))
    }

    fn opening(&self) -> Option<AnyBoard> {
        P::opening(&self.0).map(AnyBoard::of)
    }

    fn parse_board(&self, text: &str) -> Result<AnyBoard, BadBoard> {
        P::from_text(text, &self.0).map(AnyBoard::of)
    }

    fn parse_moves(&self, text: &str) -> Result<Vec<MoveId>, String> {
        self.pack_all(P::parse_moves(&self.0, text)?)
    }

    fn read_moves(&self, text: &str) -> Result<Vec<MoveId>, String> {
        self.pack_all(read_moves::<P>(&self.0, text).map_err(|bad| bad.to_string())?)
    }

    fn write_moves(&self, moves: &[MoveId]) -> String {
        P::write_moves(&self.0, moves.iter().map(|&mv| Packed::unpack(mv)))
    }

    fn moves(&self) -> Vec<MoveId> {
        P::moves(&self.0).into_iter().map(pack_legal).collect()
    }

    fn added_steps(&self, previous: Option<MoveId>, mv: MoveId) -> u32 {
        match previous {
            Some(previous) if self.continues_step(previous, mv) => 0,
            _ => P::cost(Packed::unpack(mv)),
        }
    }

    fn continues_step(&self, previous: MoveId, mv: MoveId) -> bool {
        P::continues_step(&self.0, Packed::unpack(previous), Packed::unpack(mv))
    }

    fn win_message(&self, steps: u32) -> String {
        P::win_message(steps)
    }

    fn longest_par(&self) -> u32 {
        P::longest_par(&self.0)
    }

    fn check_par(&self, par: u32) -> Result<(), String> {
        solver::check_par::<P>(&self.0, par)
    }

    fn bound_of_a_shuffle(&self) -> Option<u32> {
        P::lower_bound(&self.0).map(|bound| bound.of_a_shuffle)
    }

    fn shuffled(&self, rng: &mut SeededRng) -> AnyBoard {
        AnyBoard::of(P::shuffled(&self.0, rng))
    }

    fn deal_at_least(&self, least: u32, rng: &mut SeededRng) -> AnyBoard {
        match P::lower_bound(&self.0) {
            Some(bound) => AnyBoard::of(solver::deal_roughly(&self.0, least, &bound, rng)),
            None => self.shuffled(rng),
        }
    }

    fn deal_to_par(
        &self,
        par: u32,
        rng: &mut SeededRng,
        request: &Request,
    ) -> Result<AnyBoard, Stopped> {
        solver::deal::<P>(&self.0, par, rng, request).map(AnyBoard::of)
    }
}

#[derive(Debug)]
struct TypedBoard<P>(P);

impl<P: Described> TypedBoard<P> {
    fn guide(lesson: Option<usize>) -> &'static Guide<P> {
        match lesson {
            Some(index) => &P::LESSONS[index].guide,
            None => &Guide::USUAL,
        }
    }
}

impl<P: Described> fmt::Display for TypedBoard<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

impl<P: Described> Position for TypedBoard<P> {
    fn rules(&self) -> AnyRules {
        AnyRules::of::<P>(self.0.params())
    }

    fn as_any(&self) -> &dyn Any {
        &self.0
    }

    fn equals(&self, other: &dyn Position) -> bool {
        other.as_any().downcast_ref() == Some(&self.0)
    }

    fn hash_into(&self, mut hasher: &mut dyn Hasher) {
        self.0.hash(&mut hasher);
    }

    fn is_solved(&self) -> bool {
        self.0.is_solved()
    }

    fn took_shortcut(&self) -> bool {
        self.0.took_shortcut()
    }

    fn arrangements(&self) -> f64 {
        let is_signed = P::form(&self.0.params()) == Form::SignedList;
        count_arrangements(self.0.pieces(), if is_signed { 2.0 } else { 1.0 })
    }

    fn play(&self, mv: MoveId) -> Result<(AnyBoard, Effect), Refusal> {
        let mut after = self.0.clone();
        let effect = after.play(Packed::unpack(mv))?;
        Ok((AnyBoard::of(after), effect))
    }

    fn masked(&self) -> AnyBoard {
        AnyBoard::of(self.0.masked())
    }

    fn describe(&self, mv: MoveId, numerals: Numerals) -> String {
        self.0.describe(Packed::unpack(mv), numerals)
    }

    fn task(&self) -> &'static str {
        self.0.task()
    }

    fn disorder(&self) -> usize {
        self.0.disorder()
    }

    fn progress(&self) -> String {
        self.0.progress()
    }

    fn idle_move(&self, rng: &mut SeededRng) -> Option<MoveId> {
        self.0.idle_move(rng).map(pack_legal)
    }

    fn solve(&self, request: &Request) -> Result<Solution<MoveId>, Stopped> {
        let Solution { moves, length, lower_bound, nodes, time } = self.0.solve(request)?;
        let moves = moves.into_iter().map(pack_legal).collect();
        Ok(Solution { moves, length, lower_bound, nodes, time })
    }

    fn shorten(&self, moves: &[MoveId], request: &Request) -> Vec<MoveId> {
        let moves = moves.iter().copied().map(Packed::unpack).collect();
        self.0.shorten(moves, request).into_iter().map(pack_legal).collect()
    }

    fn best_moves(&self, request: &Request) -> Result<Option<Vec<MoveId>>, Stopped> {
        let solution = self.0.solve(request)?;
        let steps =
            Shortest::after(&self.0, &solution, request).and_then(|mut all| all.first_steps());
        let Ok(steps) = steps else { return Ok(None) };
        let mut moves: Vec<MoveId> = steps.iter().map(|step| pack_legal(step[0])).collect();
        // Steps of several lengths may begin with the same move.
        moves.dedup();
        Ok(Some(moves))
    }

    fn proof_time(&self) -> ProofTime {
        self.0.proof_time()
    }

    fn tip(&self, tables: &Tables) -> Option<&'static str> {
        self.0.tip(tables)
    }

    fn next_stage(&self, lesson: Option<usize>, numerals: Numerals) -> Option<Stage> {
        let stage = (Self::guide(lesson).planner)(&self.0, numerals)?;
        let mut instructions = Vec::new();
        for step in stage.steps {
            let moves = step.moves.into_iter().map(pack_legal).collect();
            instructions.push(Instruction {
                sentence: step.sentence,
                journeys: step.journeys,
                moves,
            });
        }
        Some(Stage { name: stage.name, instructions })
    }

    fn finished_in(&self, lesson: Option<usize>) -> usize {
        (Self::guide(lesson).finished)(&self.0)
    }

    fn fewest(&self) -> u32 {
        self.0.fewest()
    }

    fn damage(&self, lesson: Option<usize>) -> String {
        (Self::guide(lesson).damage)(&self.0)
    }

    fn stage_order(&self, boards: &[AnyBoard]) -> Box<dyn Staging<AnyBoard>> {
        let boards: Vec<P> = boards.iter().map(|board| board.typed::<P>().clone()).collect();
        Box::new(TypedStaging(P::staging(&boards)))
    }
}

/// The orders of these pieces, of which some may look alike, if each has so many sides.
fn count_arrangements(pieces: &[Piece], sides: f64) -> f64 {
    let mut arrangements = 1.0;
    for (place, piece) in pieces.iter().enumerate() {
        let alike_so_far = pieces[..=place].iter().filter(|&other| other == piece).count();
        arrangements *= sides * (place + 1) as f64 / alike_so_far as f64;
    }
    arrangements
}

struct TypedStaging<P>(Box<dyn Staging<P>>);

impl<P: Described> Staging<AnyBoard> for TypedStaging<P> {
    fn method(&self) -> Option<&'static str> {
        self.0.method()
    }

    fn finished(&self, board: &AnyBoard) -> usize {
        self.0.finished(board.typed())
    }

    fn next(&self, board: &AnyBoard, numerals: Numerals) -> Option<(String, usize)> {
        self.0.next(board.typed(), numerals)
    }

    fn fewest(&self, board: &AnyBoard) -> Fewest {
        self.0.fewest(board.typed())
    }
}
