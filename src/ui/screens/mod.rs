//! A file or a folder for each screen, and the step from a [`Route`] to the screen at its end.

mod learn;
mod menu;
mod offer;
mod play;
mod review;
mod saves;
mod settings;
mod setup;
mod statistics;

pub use review::{Tempo, replay, review, review_link};

use super::context::Context;
use super::screen::{Route, Screen};
use crate::engine::MenuEntry;
use learn::Course;
use play::Play;

pub fn open(route: Route, context: &mut Context) -> Box<dyn Screen> {
    match route {
        Route::Title => Box::new(menu::Title::new(context)),
        Route::Enter(MenuEntry::Family(family)) => Box::new(menu::FamilyMenu::new(family, context)),
        Route::Enter(MenuEntry::Game(game)) => {
            let plan = context.plan_for(game);
            if context.recalls_choices {
                plan.remember(&mut context.store);
            }
            Box::new(Play::start(plan, context))
        }
        Route::Play(plan) => Box::new(Play::start(plan, context)),
        Route::Continue(save) => Box::new(Play::continued(*save, context)),
        Route::Setup(plan, enter) => Box::new(setup::Setup::new(&plan, enter)),
        Route::Lessons(game) => Box::new(Course::new(&learn::LESSONS, game, context)),
        Route::Lesson(lesson) => Box::new(learn::LessonPage::new(lesson, context)),
        Route::Ladder(game) => Box::new(Course::new(&learn::LADDER, game, context)),
        Route::Training => Box::new(learn::TrainingMenu::new(context)),
        Route::Today => Box::new(menu::Today::new(context)),
        Route::Statistics => Box::new(statistics::Statistics::new(context)),
        Route::Saves => Box::new(saves::SavedGames::new(context)),
        Route::Settings => Box::new(settings::SettingsForm::new(context)),
        Route::Screen(make) => make(context),
    }
}
