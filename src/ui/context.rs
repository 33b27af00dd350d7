//! What all screens share.

use std::collections::HashMap;
use std::time::Duration;

use jiff::civil::Date;

use super::input::{Bindings, Command, Event, Key};
use super::paint::{Abilities, Size, Theme};
use super::speed::Speed;
use super::views::Pace;
use super::warnings::Warnings;
use super::widgets::Line;
use crate::coach::Tone;
use crate::coach::advice::Machine;
use crate::coach::modes::daily;
use crate::coach::play::{GamePlan, Player, Source};
use crate::core::game::Game;
use crate::core::rng::SeededRng;
use crate::engine::AnyRules;
use crate::store::{Animation, Change, Settings, SettingsFile, Store};

/// How often what could not be written is tried again.
const RETRY_INTERVAL: Duration = Duration::from_secs(5);

/// What the command line sets for the whole run.
#[derive(Default)]
pub struct Options {
    /// The seed of the animations.
    pub seed: Option<u64>,
    pub speed: Speed,
    /// Without free will.
    pub calm: bool,
    /// How these games are played when a menu leads to them.
    pub plans: HashMap<Game, GamePlan>,
}

/// What is left to say in the shell.
#[derive(Default)]
pub struct ExitMessages {
    /// The command that opens the last board again.
    pub command: Option<String>,
    /// The result of each daily board that was won, and each replay link that was asked for.
    pub to_share: Vec<String>,
    pub warnings: Vec<String>,
}

/// The settings in force, and the file that they came from.
pub struct LoadedSettings {
    pub settings: Settings,
    pub file: SettingsFile,
}

pub struct Context {
    /// Since the start of the program.
    pub now: Duration,
    /// It gives the local date.
    pub calendar: fn() -> Date,
    pub size: Size,
    /// The last key that a screen was given, unless there has been a click since.
    pub last_key: Option<Key>,
    pub theme: Theme,
    pub settings: Settings,
    settings_file: SettingsFile,
    pub keys: Bindings,
    pub store: Store,
    /// When the store is next to try what it could not write.
    next_retry: Option<Duration>,
    pub machine: Machine,
    pub speed: Speed,
    calm: bool,
    /// For all that is random but the boards, which must not depend on timing.
    pub animation_rng: SeededRng,
    /// How each game was last played in this run.
    pub plans: HashMap<Game, GamePlan>,
    /// Whether menus lead to the games as the player last chose them, in whichever run.
    pub recalls_choices: bool,
    pub exit_messages: ExitMessages,
    warnings: Warnings,
}

impl Context {
    pub fn new(
        options: Options,
        LoadedSettings { settings, file }: LoadedSettings,
        abilities: Abilities,
        store: Store,
        machine: Machine,
    ) -> Self {
        let seed = options.seed.unwrap_or_else(rand::random);
        Self {
            now: Duration::ZERO,
            calendar: daily::today,
            size: Size::default(),
            last_key: None,
            theme: Theme::new(&settings, abilities),
            keys: Bindings::of(&settings).unwrap_or_default(),
            settings,
            settings_file: file,
            store,
            next_retry: None,
            machine,
            speed: options.speed,
            calm: options.calm,
            animation_rng: SeededRng::seeded(!seed),
            plans: options.plans,
            recalls_choices: false,
            exit_messages: ExitMessages::default(),
            warnings: Warnings::default(),
        }
    }

    /// The changes take effect at once, even if they cannot be written.
    pub fn change_settings(&mut self, changes: &[Change]) {
        let (settings, written) = self.settings_file.change(changes);
        if let Some(settings) = settings {
            self.theme = Theme::new(&settings, self.theme.abilities);
            self.keys = Bindings::of(&settings).unwrap_or_default();
            self.settings = settings;
        }
        if let Err(error) = written {
            self.warn(format!("The change holds only until you quit: {error}"));
        }
    }

    /// How a game is played when a menu leads to it.
    pub fn plan_for(&mut self, game: Game) -> GamePlan {
        if self.recalls_choices {
            return GamePlan::remembered(game, &mut self.store);
        }
        match self.plans.get(&game) {
            Some(plan) => plan.clone(),
            None => GamePlan::new(AnyRules::classic(game), Source::Opening),
        }
    }

    pub fn today(&self) -> Date {
        (self.calendar)()
    }

    /// When a screen that shows the date is to look at the calendar again.
    pub fn next_look_at_date(&self) -> Duration {
        self.now + daily::until_tomorrow()
    }

    pub fn player(&self) -> Player {
        Player { numerals: self.theme.numerals, is_script: false }
    }

    pub fn is_calm(&self) -> bool {
        self.calm || self.settings.calm
    }

    pub fn is_animated(&self) -> bool {
        self.settings.animation != Animation::None
    }

    pub fn command(&self, event: Event) -> Option<Command> {
        match event {
            Event::Key(key) => self.keys.command(key),
            Event::Command(command) => Some(command),
            Event::Mouse(_) | Event::Redraw => None,
        }
    }

    /// The pace of a move that the player makes.
    pub fn pace(&self) -> Pace {
        let stretch = match self.settings.animation {
            Animation::None => 0.0,
            Animation::Fast => 0.5,
            Animation::Normal => 1.0,
            Animation::Slow => 2.0,
        };
        Pace { now: self.now, stretch, longest: Duration::MAX }
    }

    /// The pace of a move that is played back, and must be over before the next.
    pub fn playback_pace(&self) -> Pace {
        Pace { longest: self.speed.interval(), ..self.pace() }
    }

    pub fn warn(&mut self, text: String) {
        self.warnings.keep(&text);
        self.warnings.show(text, self.now);
    }

    /// Shows a sentence for a while, as a warning is, but does not keep it for the shell.
    pub fn say(&mut self, text: String) {
        self.warnings.show(text, self.now);
    }

    pub fn warning(&self) -> Option<&str> {
        self.warnings.shown()
    }

    /// A warning takes the place of a screen's own message.
    pub fn warning_or(&self, message: Line) -> Line {
        self.warning().map_or(message, |text| Tone::Bad.line(text))
    }

    /// When a warning ends, or a write is tried again.
    pub fn next_change(&self) -> Option<Duration> {
        [self.warnings.shown_until(), self.next_retry].into_iter().flatten().min()
    }

    /// Tries again what could not be written, and turns what has gone wrong into warnings.
    pub fn look_after_files(&mut self) {
        if self.next_retry.is_some_and(|due| due <= self.now) {
            // The player was told when it first failed, and is told again at the end.
            self.store.catch_up();
            self.next_retry = None;
        }
        if self.next_retry.is_none() && self.store.is_behind() {
            self.next_retry = Some(self.now + RETRY_INTERVAL);
        }
        self.warnings.drop_stale(self.now);
        self.collect_warnings();
    }

    fn collect_warnings(&mut self) {
        for notice in self.machine.tables.take_notices() {
            self.warn_once(notice);
        }
        for problem in self.store.take_problems() {
            if problem.is_a_failed_write() {
                self.warnings.show(problem.to_string(), self.now);
            } else {
                self.warn_once(problem.to_string());
            }
        }
    }

    fn warn_once(&mut self, text: String) {
        if self.warnings.keep(&text) {
            self.warnings.show(text, self.now);
        }
    }

    /// Writes all that still waits, and returns what is to be said in the shell.
    pub fn close(mut self) -> ExitMessages {
        let losses = self.store.settle();
        self.collect_warnings();
        for loss in losses {
            self.warnings.keep(&loss.to_string());
        }
        ExitMessages { warnings: self.warnings.into_kept(), ..self.exit_messages }
    }
}
