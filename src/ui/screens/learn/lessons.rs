//! The list of a game's lessons.

use super::course::{Contents, CourseKind, Task};
use crate::coach::modes::lesson::Lesson;
use crate::core::game::Game;
use crate::core::text::Numerals;
use crate::store::Progress;
use crate::ui::context::Context;
use crate::ui::screen::Route;
use crate::ui::views::Picture;

pub const LESSONS: CourseKind = CourseKind { title: "Lessons", load };
const STAGE: &str = "A few words, a demonstration, and then boards to practise on.";
const WHOLE: &str = "A demonstration, one board with the tutor, and then a test without help.";

fn load(game: Game, context: &mut Context) -> Contents {
    let progress = context.store.progress();
    let mut tasks = Vec::new();
    for lesson in Lesson::all(game) {
        tasks.push(task(lesson, &progress, context.theme.numerals));
    }
    let done = tasks.iter().filter(|task| task.is_done).count();
    let tally = format!("{done} of {} done", tasks.len());
    Contents { tasks, tally }
}

fn task(lesson: Lesson, progress: &Progress, numerals: Numerals) -> Task {
    let done = lesson.boards_done(progress);
    let wanted = lesson.boards_wanted();
    Task {
        name: format!("{}. {}", lesson.index + 1, lesson.text.name),
        state: match done {
            0 => String::new(),
            _ if lesson.is_test_due(progress) => "test next".to_owned(),
            _ if done == wanted => "done".to_owned(),
            _ => format!("{done} of {wanted}"),
        },
        is_done: lesson.is_done(progress),
        note: if lesson.text.is_whole { WHOLE } else { STAGE }.to_owned(),
        picture: Picture::of(lesson.example(numerals).swap_remove(0).board),
        enter: Box::new(move || Route::Lesson(lesson)),
    }
}
