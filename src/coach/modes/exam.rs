//! The test that ends a course: fresh boards, solved without help.

use super::after_win::{AfterWin, Next};
use super::lesson::{Lesson, TEST_BOARDS};
use crate::coach::remark::Tone;
use crate::core::play::Aid;
use crate::store::{Achievement, Progress, Record};

/// One board of the test that follows a lesson on whole boards.
#[derive(Clone, Copy, Debug)]
pub struct Test {
    pub lesson: Lesson,
    /// Which of the test's boards it is, from 1.
    number: u32,
}

impl Test {
    pub fn next_of(lesson: Lesson, progress: &Progress) -> Self {
        Self { lesson, number: (lesson.tests_passed(progress) + 1).min(TEST_BOARDS) }
    }

    pub(super) fn caption(&self) -> String {
        format!("test, board {} of {TEST_BOARDS}", self.number)
    }

    /// Taking a move back is no help from anybody.
    pub(super) fn achievement(&self, record: &Record) -> Option<Achievement> {
        let is_own = record.transcript.aids.iter().all(|&aid| aid == Aid::Undo);
        is_own.then(|| Achievement::Practised {
            game: self.lesson.game,
            lesson: self.lesson.key_of_test(),
        })
    }

    pub(super) fn after_win(&self, record: &Record, progress: &Progress) -> AfterWin {
        if self.achievement(record).is_none() {
            let remark = Tone::Plain.say("With help it does not count for the test.");
            return AfterWin::asking("Another board?", vec![remark]);
        }
        if self.lesson.is_test_due(progress) {
            return AfterWin::asking(
                "On to the next board?",
                vec![Tone::Good.say("That one counts.")],
            );
        }
        let remarks =
            vec![Tone::Good.say("Test passed! The review shows where you can do better.")];
        let mut later = Lesson::all(self.lesson.game).into_iter().skip(self.lesson.index + 1);
        match later.find(|lesson| !lesson.is_done(progress)) {
            Some(next) => {
                let question = format!("Next is \"{}\". Back to the lessons?", next.text.name);
                AfterWin { next: Next::Back, ..AfterWin::asking(&question, remarks) }
            }
            None => {
                let next = Next::Training(self.lesson.game);
                AfterWin { next, ..AfterWin::asking("Go on to the trainer?", remarks) }
            }
        }
    }
}
