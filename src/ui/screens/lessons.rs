//! The list of a game's lessons.

use super::course::{Contents, Kind, Task};
use crate::coach::modes::lesson::{boards_done, boards_wanted, demonstration};
use crate::core::game::with_board_type;
use crate::ui::context::Context;
use crate::ui::screen::Route;
use crate::ui::views::{Picture, Playable};

pub const KIND: Kind = Kind {
    title: "Lessons",
    is_by_game: true,
    load: |game, context| with_board_type!(game, P => load::<P>(context)),
};

fn load<P: Playable>(context: &mut Context) -> Contents {
    let progress = context.store.progress.read();
    let task = |index: usize| {
        let (done, wanted) = (boards_done::<P>(index, &progress), boards_wanted::<P>(index));
        let example = demonstration::<P>(index, None, context.theme.numerals).swap_remove(0);
        Task {
            name: format!("{}. {}", index + 1, P::LESSONS[index].name),
            state: match done {
                0 => String::new(),
                _ if done == wanted => "done".to_owned(),
                _ => format!("{done} of {wanted}"),
            },
            is_done: done == wanted,
            note: "A few words, a demonstration, and then boards to practise on.".to_owned(),
            picture: Picture::of(example.board),
            enter: Box::new(move |_| Route::Lesson(P::GAME, index)),
        }
    };
    let tasks: Vec<Task> = (0..P::LESSONS.len()).map(task).collect();
    let tally = format!("{} of {} done", tasks.iter().filter(|it| it.is_done).count(), tasks.len());
    Contents { tasks, tally }
}
