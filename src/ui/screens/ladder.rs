//! The list of a game's ladder.

use super::course::{Contents, Kind, Task};
use super::play::play;
use crate::coach::modes::ladder::{Ladder, MOST_STARS, Rung, rungs};
use crate::coach::wording;
use crate::core::game::with_board_type;
use crate::ui::context::Context;
use crate::ui::views::{Picture, Playable};

pub const KIND: Kind = Kind {
    title: "Ladder",
    is_by_game: true,
    load: |game, context| with_board_type!(game, P => load::<P>(context)),
};

fn load<P: Playable>(context: &mut Context) -> Contents {
    let (progress, rungs) = (context.store.progress.read(), rungs::<P>());
    let earned: u32 = rungs.iter().map(|rung| u32::from(rung.stars(&progress))).sum();
    let tally = format!("★ {earned} of {}", rungs.len() * usize::from(MOST_STARS));
    let task = |(index, rung): (usize, Rung<P>)| {
        let (stars, params) = (rung.stars(&progress), rung.board.params());
        Task {
            name: format!("{:>2}.  par {}", index + 1, rung.par),
            state: wording::stars(stars, MOST_STARS),
            is_done: stars > 0,
            note: format!(
                "One star for solving it, two within {} steps, three in {} without help.",
                rung.near_par(),
                rung.par
            ),
            picture: Picture::of(rung.board),
            enter: Box::new(move |_| play(params.clone(), Box::new(Ladder::<P>::from_rung(index)))),
        }
    };
    Contents { tasks: rungs.into_iter().enumerate().map(task).collect(), tally }
}
