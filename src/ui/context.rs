//! What all screens share.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use super::event::Event;
use super::paint::{Abilities, Size, Theme};
use super::shelf::Shelf;
use super::speed::Speed;
use super::view::Pace;
use crate::core::dice::Dice;
use crate::core::game::Game;
use crate::solver::Tables;
use crate::store::{Animation, Command, Settings, Store};

const WARNING_TIME: Duration = Duration::from_secs(15);
const MOST_WARNINGS: usize = 20;

/// What the command line sets for the whole run.
#[derive(Clone, Copy, Default)]
pub struct Options {
    pub seed: Option<u64>,
    pub speed: Speed,
    /// Without free will.
    pub calm: bool,
}

/// What is left to say in the shell.
#[derive(Default)]
pub struct Parting {
    /// The command that opens the last board again.
    pub command: Option<String>,
    /// In full, since the screen may have cut them short.
    pub warnings: Vec<String>,
}

pub struct Context {
    /// Since the start of the program.
    pub now: Duration,
    pub size: Size,
    pub theme: Theme,
    pub settings: Settings,
    pub shelf: Shelf,
    pub tables: Arc<Tables>,
    pub speed: Speed,
    pub calm: bool,
    /// For all that is random but the boards, which must not depend on timing.
    pub whims: Dice,
    /// The size at which each game was last played.
    pub sizes: HashMap<Game, String>,
    pub parting: Parting,
    next_seed: u64,
    warning: Option<(String, Duration)>,
}

impl Context {
    pub fn new(
        options: Options,
        settings: Settings,
        abilities: Abilities,
        store: Store,
        tables: Tables,
    ) -> Self {
        let seed = options.seed.unwrap_or_else(rand::random);
        Self {
            now: Duration::ZERO,
            size: Size::default(),
            theme: Theme::new(settings.theme, abilities),
            settings,
            shelf: Shelf::new(store),
            tables: Arc::new(tables),
            speed: options.speed,
            calm: options.calm,
            whims: Dice::seeded(!seed),
            sizes: HashMap::new(),
            parting: Parting::default(),
            next_seed: seed,
            warning: None,
        }
    }

    /// The dice for one board. The first deal what `puzzles scramble` does for the same seed.
    pub fn dice_for_a_deal(&mut self) -> Dice {
        let seed = self.next_seed;
        self.next_seed = Dice::seeded(seed).draw_seed();
        Dice::seeded(seed)
    }

    pub fn command(&self, event: Event) -> Option<Command> {
        match event {
            Event::Key(key) => self.settings.keys.command(key),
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

    /// Turns what has gone wrong with files into warnings, each of them once.
    pub fn collect_notices(&mut self) {
        self.warning.take_if(|(_, until)| *until <= self.now);
        for notice in self.tables.take_notices().into_iter().chain(self.shelf.take_complaints()) {
            if !self.parting.warnings.contains(&notice) {
                self.warn(notice);
            }
        }
    }
}
