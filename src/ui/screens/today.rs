//! The list of today's boards.

use super::course::{Contents, Kind, Task};
use crate::coach::modes::daily;
use crate::coach::play::GamePlan;
use crate::coach::wording;
use crate::core::game::Game;
use crate::ui::context::Context;
use crate::ui::screen::Route;
use crate::ui::views::Picture;

pub const KIND: Kind = Kind { title: "Today's boards", is_by_game: false, load };

fn load(_: Game, context: &mut Context) -> Contents {
    let progress = context.store.progress();
    let today = daily::today();
    let mut tasks = Vec::new();
    for &game in Game::ALL {
        let mut task = Task {
            name: game.title(),
            state: String::new(),
            is_done: false,
            note: "The same board for everyone. Only the first try counts.".to_owned(),
            // The board itself is not shown, since its clock has not started.
            picture: Picture::sample(game),
            enter: Box::new(move || Route::Play(GamePlan::daily(game, daily::today()))),
        };
        if let Some(result) = daily::result(&progress, today, game) {
            task.state = wording::daily_result(result);
            task.note = daily::to_share(&progress, today, game, result);
            task.is_done = true;
        } else if daily::is_begun(&progress, today, game) {
            task.state = "begun".to_owned();
            task.note = "Your first try goes on, if it is unfinished.".to_owned();
        }
        tasks.push(task);
    }
    Contents { tasks, tally: format!("{today}, streak {}", daily::streak(&progress, today)) }
}
