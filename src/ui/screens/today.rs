//! The list of today's boards.

use super::course::{Contents, Kind, Task};
use super::play::play;
use crate::coach::modes::daily::{self, Daily};
use crate::coach::{modes, unfinished, wording};
use crate::core::game::{Game, with_board_type};
use crate::core::session::Level;
use crate::store::ModeTag;
use crate::ui::context::Context;
use crate::ui::screen::Route;
use crate::ui::views::Picture;

pub const KIND: Kind = Kind { title: "Today's boards", is_by_game: false, load };

fn load(_: Game, context: &mut Context) -> Contents {
    let (progress, today) = (context.store.progress.read(), daily::today());
    let task = |&game: &Game| {
        let first_try = progress.daily.get(&today).and_then(|tries| tries.get(&game)).copied();
        let (state, note) = match first_try {
            None => (
                String::new(),
                "The same board for everyone. Only the first try counts.".to_owned(),
            ),
            Some(None) => {
                ("begun".to_owned(), "Your first try goes on, if it is unfinished.".to_owned())
            }
            Some(Some(result)) => {
                (wording::daily_result(result), daily::to_share(&progress, today, game, result))
            }
        };
        // The board itself is not shown, since its clock has not started.
        let picture = Picture::sample(game);
        let enter = Box::new(move |context: &mut Context| enter(game, context));
        Task {
            name: game.title(),
            state,
            is_done: first_try.flatten().is_some(),
            note,
            picture,
            enter,
        }
    };
    let tally = format!("{today}, streak {}", daily::streak(&progress, today));
    Contents { tasks: Game::ALL.iter().map(task).collect(), tally }
}

fn enter(game: Game, context: &mut Context) -> Route {
    match unfinished::on(&mut context.store.saves, game, ModeTag::Daily(daily::today())) {
        Some(save) => Route::Continue(Box::new(save)),
        None => with_board_type!(game, P => {
            let shuffles = modes::at_level::<P>(Default::default(), Level::Shuffle);
            play(Default::default(), Box::new(Daily::new(shuffles, true)))
        }),
    }
}
