//! What all screens share.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use super::input::{Bindings, Command, Event};
use super::paint::{Abilities, Size, Theme};
use super::speed::Speed;
use super::views::Pace;
use crate::coach::Dealer;
use crate::core::game::Game;
use crate::core::params::Variant;
use crate::core::rng::SeededRng;
use crate::core::session::Level;
use crate::solver::Tables;
use crate::store::{Animation, Change, Choice, Settings, SettingsFile, Store};

const WARNING_TIME: Duration = Duration::from_secs(15);
const MOST_WARNINGS: usize = 20;

/// What the command line sets for the whole run.
#[derive(Default)]
pub struct Options {
    pub seed: Option<u64>,
    pub speed: Speed,
    /// Without free will.
    pub calm: bool,
    /// How these games are played when a menu leads to them.
    pub variants: HashMap<Game, Variant>,
}

/// What is left to say in the shell.
#[derive(Default)]
pub struct ExitMessages {
    /// The command that opens the last board again.
    pub command: Option<String>,
    /// The result of a daily board.
    pub to_share: Option<String>,
    /// In full, since the screen may have cut them short.
    pub warnings: Vec<String>,
}

pub struct Context {
    /// Since the start of the program.
    pub now: Duration,
    pub size: Size,
    pub theme: Theme,
    pub settings: Settings,
    settings_file: SettingsFile,
    pub keys: Bindings,
    pub store: Store,
    pub dealer: Dealer,
    pub tables: Arc<Tables>,
    pub speed: Speed,
    calm: bool,
    /// For all that is random but the boards, which must not depend on timing.
    pub animation_rng: SeededRng,
    /// How each game was last played.
    pub variants: HashMap<Game, Variant>,
    /// Whether menus lead to the games as they were last chosen, and not to the classic ones.
    pub recalls_choices: bool,
    pub parting: ExitMessages,
    warning: Option<(String, Duration)>,
}

impl Context {
    pub fn new(
        options: Options,
        (settings, settings_file): (Settings, SettingsFile),
        abilities: Abilities,
        store: Store,
        tables: Tables,
    ) -> Self {
        let seed = options.seed.unwrap_or_else(rand::random);
        let tables = Arc::new(tables);
        Self {
            now: Duration::ZERO,
            size: Size::default(),
            theme: Theme::new(&settings, abilities),
            keys: Bindings::of(&settings).unwrap_or_default(),
            settings,
            settings_file,
            recalls_choices: false,
            store,
            dealer: Dealer::new(seed, &tables),
            tables,
            speed: options.speed,
            calm: options.calm,
            animation_rng: SeededRng::seeded(!seed),
            variants: options.variants,
            parting: ExitMessages::default(),
            warning: None,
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
    pub fn choice(&mut self, game: Game) -> Choice {
        if self.recalls_choices {
            return Choice::remembered(game, &mut self.store);
        }
        Choice {
            variant: self.variants.get(&game).cloned().unwrap_or_default(),
            level: Level::Shuffle,
            race: None,
        }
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

    /// For a move that the player makes.
    pub fn pace(&self) -> Pace {
        let stretch = match self.settings.animation {
            Animation::None => 0.0,
            Animation::Fast => 0.5,
            Animation::Normal => 1.0,
            Animation::Slow => 2.0,
        };
        Pace { now: self.now, stretch, longest: Duration::MAX }
    }

    /// For a move that is played back, and must be over before the next.
    pub fn playback_pace(&self) -> Pace {
        Pace { longest: self.speed.interval(), ..self.pace() }
    }

    pub fn warn(&mut self, text: String) {
        let known = &mut self.parting.warnings;
        if !known.contains(&text) && known.len() < MOST_WARNINGS {
            known.push(text.clone());
        }
        self.warning = Some((text, self.now + WARNING_TIME));
    }

    pub fn warning(&self) -> Option<&str> {
        self.warning.as_ref().map(|(text, _)| text.as_str())
    }

    pub fn warning_ends(&self) -> Option<Duration> {
        self.warning.as_ref().map(|&(_, until)| until)
    }

    /// Turns what has gone wrong with files into warnings.
    pub fn collect_notices(&mut self) {
        self.warning.take_if(|(_, until)| *until <= self.now);
        let problems = self.store.take_problems().into_iter();
        let problems = problems.map(|problem| (problem.to_string(), problem.is_a_loss()));
        for (text, repeats) in
            self.tables.take_notices().into_iter().map(|it| (it, false)).chain(problems)
        {
            if repeats || !self.parting.warnings.contains(&text) {
                self.warn(text);
            }
        }
    }
}
