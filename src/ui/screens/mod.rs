//! A file for each screen, and the step from a [`Route`] to the screen at its end.

mod course;
mod family;
mod ladder;
mod lesson;
mod lessons;
mod offer;
mod play;
mod review;
mod saves;
mod settings;
mod setup;
mod statistics;
mod title;
mod today;

pub use play::play;
pub use review::{Tempo, replay};

use super::context::Context;
use super::screen::{Route, Screen};
use super::views::MenuEntry;

use crate::core::game::with_board_type;
use course::Course;
use play::Play;

pub fn open(route: Route, context: &mut Context) -> Box<dyn Screen> {
    match route {
        Route::Title => Box::new(title::Title::new(context)),
        Route::Enter(MenuEntry::Family(family)) => {
            Box::new(family::FamilyMenu::new(family, context))
        }
        Route::Enter(MenuEntry::Game(game)) => {
            let choice = context.choice(game);
            if context.recalls_choices {
                choice.clone().remember(game, &mut context.store);
            }
            with_board_type!(game, P => {
                Box::new(Play::<P>::start(&choice.params(), choice.mode(choice.params()), context))
            })
        }
        Route::Setup(game, choice, enter) => Box::new(setup::Setup::new(game, &choice, enter)),
        Route::Lessons(game) => Box::new(Course::new(&lessons::KIND, game, context)),
        Route::Lesson(game, index) => {
            with_board_type!(game, P => Box::new(lesson::LessonPage::<P>::new(index, context)))
        }
        Route::Ladder(game) => Box::new(Course::new(&ladder::KIND, game, context)),
        Route::Today => Box::new(Course::new(&today::KIND, None, context)),
        Route::Saves => Box::new(saves::SavedGames::new(context)),
        Route::Settings => Box::new(settings::SettingsForm::new(context)),
        Route::Continue(save) => with_board_type!(save.transcript.game, P => {
            Box::new(Play::<P>::continued(&save, context))
        }),
        Route::Statistics => Box::new(statistics::Statistics::new(context)),
        Route::Screen(make) => make(context),
    }
}
