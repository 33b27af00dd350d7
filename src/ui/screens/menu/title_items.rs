//! What the title screen offers, with the player's progress in each.

use jiff::Timestamp;
use jiff::civil::Date;

use crate::coach::modes::lesson::Lesson;
use crate::coach::modes::{daily, ladder};
use crate::coach::play::GamePlan;
use crate::coach::train::Ledger;
use crate::coach::{unfinished, wording};
use crate::core::game::Game;
use crate::core::play::Level;
use crate::core::text::count;
use crate::engine::MenuEntry;
use crate::store::{Progress, Record};
use crate::ui::context::Context;
use crate::ui::input::{Command, Key};
use crate::ui::screen::Route;
use crate::ui::views::Picture;

pub struct Card {
    pub entry: MenuEntry,
    pub picture: Picture,
    /// What Enter will play, as in `4x4, easy`. A family has none.
    pub plan: String,
    pub achievements: String,
}

/// Somewhere to go that is not a game.
pub struct Place {
    pub key: Option<Key>,
    pub name: &'static str,
    pub progress: String,
    /// It is given the game that was chosen last.
    pub route: Box<dyn Fn(Game) -> Route>,
}

impl Place {
    fn new(letter: char, name: &'static str, route: fn(Game) -> Route) -> Self {
        Self { key: Some(Key::Char(letter)), name, progress: String::new(), route: Box::new(route) }
    }

    fn with(self, progress: String) -> Self {
        Self { progress, ..self }
    }
}

pub struct Items {
    pub cards: Vec<Card>,
    /// What to do next.
    pub next: Vec<Place>,
    pub more: Vec<Place>,
    /// The index in `next` of the game to continue.
    pub to_continue: Option<usize>,
}

impl Items {
    pub fn load(context: &mut Context) -> Self {
        let progress = context.store.progress();
        let entries = MenuEntry::all().into_iter();
        let cards = entries.map(|entry| card(entry, &progress, context)).collect();
        let mut next = Vec::from_iter(game_to_continue(context));
        let to_continue = next.first().map(|_| 0);
        next.extend([
            today(&progress, context.today()),
            lessons(&progress, context),
            ladder(&progress),
        ]);
        next.push(trainer(context));
        Self { cards, next, more: more(context), to_continue }
    }

    pub fn places(&self) -> impl Iterator<Item = &Place> {
        self.next.iter().chain(&self.more)
    }
}

fn card(entry: MenuEntry, progress: &Progress, context: &mut Context) -> Card {
    let games = entry.games();
    let plan = match entry {
        MenuEntry::Game(game) => plan_in_words(&context.plan_for(game)),
        MenuEntry::Family(_) => String::new(),
    };
    let achievements = wording::games_won(&games, context.store.records.all());
    let stars = ladder::stars_in(&games, progress);
    let achievements = match achievements {
        Some(won) if stars > 0 => format!("{won}, ★ {stars}"),
        won => won.unwrap_or_default(),
    };
    Card { entry, picture: Picture::sample(games[0]), plan, achievements }
}

fn plan_in_words(plan: &GamePlan) -> String {
    let size = plan.rules.size();
    let size = if size.contains('x') { size } else { format!("size {size}") };
    let variant = plan.rules.variant().brief();
    if let Some(race) = plan.race {
        return format!("{size}, {}", wording::race(race));
    }
    match plan.choice().level {
        _ if !variant.is_empty() => format!("{size}{variant}"),
        Level::Shuffle => size,
        level => format!("{size}, {}", wording::level(level).to_lowercase()),
    }
}

fn game_to_continue(context: &mut Context) -> Option<Place> {
    let save = unfinished::latest(&mut context.store, Game::ALL)?;
    let mut progress = save.game().title();
    if save.session.steps() != 0 {
        progress.push_str(&format!(", at step {}", save.session.steps()));
    }
    Some(Place {
        key: context.keys.keys(Command::Continue).next(),
        name: "Continue",
        progress,
        route: Box::new(move |_| Route::Continue(Box::new(save.clone()))),
    })
}

fn today(progress: &Progress, today: Date) -> Place {
    let mut tally = format!("{} of {} won", daily::boards_won(progress, today), Game::ALL.len());
    let streak = daily::streak(progress, today);
    if streak > 0 {
        tally.push_str(&format!(", streak {streak}"));
    }
    Place::new('d', "Today", |_| Route::Today).with(tally)
}

fn lessons(progress: &Progress, context: &mut Context) -> Place {
    let all: Vec<Lesson> = Game::ALL.iter().flat_map(|&game| Lesson::all(game)).collect();
    let done = all.iter().filter(|lesson| lesson.is_done(progress)).count();
    let has_played = context.store.records.all().iter().any(Record::counts);
    let tally = if progress.lessons.is_empty() && !has_played {
        "new here? Start here".to_owned()
    } else {
        format!("{done} of {} done", all.len())
    };
    Place::new('e', "Lessons", |game| Route::Lessons(Some(game))).with(tally)
}

fn ladder(progress: &Progress) -> Place {
    let tally = format!("★ {} of {}", ladder::stars_in(Game::ALL, progress), ladder::most_stars());
    Place::new('a', "Ladder", |game| Route::Ladder(Some(game))).with(tally)
}

fn trainer(context: &mut Context) -> Place {
    let ledger = Ledger::of(&mut context.store);
    let tally = match ledger.count_due(Game::ALL, Timestamp::now(), context.store.records.all()) {
        0 => "tasks at your level".to_owned(),
        due => format!("{} due", count(due, "mistake")),
    };
    Place::new('r', "Trainer", |_| Route::Training).with(tally)
}

fn more(context: &Context) -> Vec<Place> {
    let saves = match context.store.save_files(Game::ALL).len() {
        0 => String::new(),
        saves => count(saves, "game"),
    };
    vec![
        Place::new('s', "Statistics", |_| Route::Statistics),
        Place::new('g', "Saved games", |_| Route::Saves).with(saves),
        Place::new('i', "Settings", |_| Route::Settings),
    ]
}
