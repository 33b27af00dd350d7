//! The list of a game's ladder.

use super::course::{Contents, CourseKind, Task};
use crate::coach::modes::ladder::{self, MOST_STARS, Rung};
use crate::coach::play::{GamePlan, Source};
use crate::coach::wording;
use crate::core::game::Game;
use crate::store::Progress;
use crate::ui::context::Context;
use crate::ui::screen::Route;
use crate::ui::views::Picture;

pub const LADDER: CourseKind = CourseKind { title: "Ladder", load };

fn load(game: Game, context: &mut Context) -> Contents {
    let progress = context.store.progress();
    let rungs = ladder::rungs(game);
    let earned: u32 = rungs.iter().map(|rung| u32::from(rung.stars(&progress))).sum();
    let tally = format!("★ {earned} of {}", rungs.len() * usize::from(MOST_STARS));
    Contents { tasks: rungs.into_iter().map(|rung| task(rung, &progress)).collect(), tally }
}

fn task(rung: Rung, progress: &Progress) -> Task {
    let stars = rung.stars(progress);
    let near_par = rung.near_par();
    let Rung { index, par, board, .. } = rung;
    let rules = board.rules();
    Task {
        name: format!("{:>2}.  par {par}", index + 1),
        state: wording::stars(stars, MOST_STARS),
        is_done: stars > 0,
        note: format!(
            "One star for solving it, two within {near_par} steps, three in {par} without help."
        ),
        picture: Picture::of(board),
        enter: Box::new(move || Route::Play(GamePlan::new(rules.clone(), Source::Ladder(index)))),
    }
}
