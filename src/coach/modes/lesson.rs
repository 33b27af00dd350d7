//! The boards of a lesson: to be shown, and to practise on.

use super::after_win::{AfterWin, Next};
use crate::coach::advice::Guidance;
use crate::coach::remark::Tone;
use crate::core::game::Game;
use crate::core::play::Aid;
use crate::core::rng::SeededRng;
use crate::core::text::Numerals;
use crate::engine::{AnyBoard, AnyRules, BoardFor, LessonText, Wording};
use crate::store::{Achievement, Arrows, Progress, Record, Settings};

/// So many boards complete a lesson on a stage. One on whole boards has one, and then its test.
const PRACTICE_BOARDS: u32 = 3;
pub(super) const TEST_BOARDS: u32 = 2;

/// One lesson of one game.
#[derive(Clone, Copy, Debug)]
pub struct Lesson {
    pub game: Game,
    pub index: usize,
    pub text: LessonText,
}

impl Lesson {
    /// A game's lessons, in the order in which to take them.
    pub fn all(game: Game) -> Vec<Self> {
        let texts = AnyRules::classic(game).lessons().into_iter();
        texts.enumerate().map(|(index, text)| Self { game, index, text }).collect()
    }

    pub fn boards_wanted(&self) -> u32 {
        if self.text.is_whole { 1 } else { PRACTICE_BOARDS }
    }

    /// How many of the boards that it wants are done.
    pub fn boards_done(&self, progress: &Progress) -> u32 {
        self.boards_ever_done(progress).min(self.boards_wanted())
    }

    pub fn is_done(&self, progress: &Progress) -> bool {
        self.boards_done(progress) == self.boards_wanted() && !self.is_test_due(progress)
    }

    /// A lesson on whole boards ends a course. Once it is practised, its test is due.
    pub fn is_test_due(&self, progress: &Progress) -> bool {
        self.text.is_whole
            && self.boards_done(progress) > 0
            && self.tests_passed(progress) < TEST_BOARDS
    }

    pub(super) fn key_of_test(&self) -> String {
        format!("{}-test", self.text.key)
    }

    /// The boards of its test that were solved without help.
    pub(super) fn tests_passed(&self, progress: &Progress) -> u32 {
        self.count_of(&self.key_of_test(), progress)
    }

    /// How many are done since it was last complete, so that it can be taken again and again.
    fn boards_done_this_time(&self, progress: &Progress) -> u32 {
        self.boards_ever_done(progress) % self.boards_wanted()
    }

    fn boards_ever_done(&self, progress: &Progress) -> u32 {
        self.count_of(self.text.key, progress)
    }

    fn count_of(&self, key: &str, progress: &Progress) -> u32 {
        let of_game = progress.lessons.get(&self.game);
        of_game.and_then(|lessons| lessons.get(key)).copied().unwrap_or(0)
    }

    /// Its paragraphs, in the words that suit the settings.
    pub fn paragraphs(&self, settings: &Settings) -> Vec<String> {
        let arrows_move_hole = settings.arrows == Arrows::Hole;
        self.text.paragraphs(Wording { numerals: settings.numerals, arrows_move_hole })
    }

    fn board(&self, purpose: BoardFor) -> AnyBoard {
        AnyRules::classic(self.game).lesson_board(self.index, purpose)
    }

    /// Each move of the demonstration that the lesson's text speaks of.
    pub fn example(&self, numerals: Numerals) -> Vec<Guidance> {
        self.demonstrate(self.board(BoardFor::FirstExample), numerals)
    }

    /// Each move of a demonstration on a random board.
    pub fn another_example(&self, rng: &mut SeededRng, numerals: Numerals) -> Vec<Guidance> {
        self.demonstrate(self.board(BoardFor::AnotherExample(rng)), numerals)
    }

    fn demonstrate(&self, mut board: AnyBoard, numerals: Numerals) -> Vec<Guidance> {
        let mut moves = Vec::new();
        while let Some(stage) = board.next_stage(Some(self.index), numerals) {
            let plan = Guidance::through(&board, &stage, Some(self.index));
            // The plan ends as soon as more is finished, which can be before the stage does.
            let last = plan.last().expect("a stage has moves");
            board = last.board.play(last.mv).expect("a method keeps the rules").0;
            moves.extend(plan);
            if !self.text.is_whole {
                break;
            }
        }
        moves
    }

    /// A fresh board to practise on.
    pub fn practice(self, rng: &mut SeededRng, progress: &Progress) -> (AnyBoard, Practice) {
        let done = self.boards_done_this_time(progress);
        let board = self.board(BoardFor::Practice { done: done as usize, rng });
        let par = if self.text.is_whole { None } else { Some(board.fewest()) };
        (board, Practice { lesson: self, number: done + 1, par })
    }
}

/// One practice board of a lesson.
#[derive(Clone, Copy, Debug)]
pub struct Practice {
    pub lesson: Lesson,
    /// Which of the boards that the lesson wants it is, from 1.
    number: u32,
    /// For a stage, the fewest moves that do it.
    pub(super) par: Option<u32>,
}

impl Practice {
    pub(super) fn caption(&self) -> String {
        format!(
            "{}: board {} of {}",
            self.lesson.text.name,
            self.number,
            self.lesson.boards_wanted()
        )
    }

    pub(super) fn achievement(&self, record: &Record) -> Option<Achievement> {
        if record.transcript.aids.contains(&Aid::Solver) {
            return None;
        }
        Some(Achievement::Practised {
            game: self.lesson.game,
            lesson: self.lesson.text.key.to_owned(),
        })
    }

    pub(super) fn after_win(&self, record: &Record, progress: &Progress) -> AfterWin {
        let go_on = |remark| AfterWin::asking("Another board?", vec![remark]);
        if self.achievement(record).is_none() {
            return go_on(Tone::Plain.say("Now do one by yourself."));
        }
        if self.lesson.is_test_due(progress) {
            let remark = Tone::Good
                .say(format!("Now for the test: {TEST_BOARDS} fresh boards, without help."));
            return AfterWin::asking("Take the test?", vec![remark]);
        }
        let done = self.lesson.boards_done_this_time(progress);
        if done > 0 {
            let left = self.lesson.boards_wanted() - done;
            return go_on(Tone::Good.say(format!("{left} more to go")));
        }
        let remarks = vec![Tone::Good.say("Lesson complete!")];
        AfterWin { next: Next::Back, ..AfterWin::asking("Back to the lessons?", remarks) }
    }
}
