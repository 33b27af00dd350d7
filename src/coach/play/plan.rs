//! What is to be played. Flags, the title, the set-up and every list of boards make one of these.

use std::time::Duration;

use jiff::civil::Date;

use super::round_rules::RoundRules;
use super::seed::Seed;
use crate::coach::advice::Order;
use crate::coach::modes::exam::Test;
use crate::coach::modes::lesson::Lesson;
use crate::coach::modes::{Purpose, daily, ladder};
use crate::coach::train::Trainer;
use crate::coach::unfinished::{self, Unfinished};
use crate::core::game::Game;
use crate::core::params::Variant;
use crate::core::play::{Level, Origin};
use crate::engine::{AnyBoard, AnyRules, Distance, Session};
use crate::store::{Achievement, Choice, ModeTag, Race, Store};

/// The boards that are still to come. Dealing one moves the plan on to the next.
#[derive(Clone, Debug)]
pub struct GamePlan {
    pub rules: AnyRules,
    pub source: Source,
    pub race: Option<Race>,
    /// How long a try for the fewest moves may take.
    pub time_limit: Option<Duration>,
    pub seed: Seed,
}

/// Where the boards come from.
#[derive(Clone, Debug)]
pub enum Source {
    /// The game's own opening board, if it has one, and then shuffles. A seed that was chosen and
    /// a race both go straight to the shuffles.
    Opening,
    /// This board, and then shuffles.
    Given(AnyBoard),
    Level(Level),
    Par(u32),
    /// The ladder, from the rung with this index up.
    Ladder(usize),
    Lesson(Lesson),
    Training(Box<Trainer>),
}

/// Why a plan cannot be played.
#[derive(Debug, thiserror::Error)]
pub enum BadPlan {
    #[error("a relay needs a game with smaller sizes")]
    NoSmallerSize,
    #[error("{0}")]
    Par(String),
}

/// A board to play, with all that it means.
pub(super) struct Deal {
    pub board: Supply,
    /// The seed that deals it, if one does.
    pub seed: Option<Seed>,
    pub rules: RoundRules,
}

pub(super) enum Supply {
    Ready(Box<Session>),
    ToOrder(Order),
}

impl Supply {
    fn ready(board: AnyBoard, origin: Origin) -> Self {
        Self::Ready(Box::new(Session::new(board, origin)))
    }
}

impl GamePlan {
    /// A plan without a race, whose boards come by chance.
    pub fn new(rules: AnyRules, source: Source) -> Self {
        let rules = match &source {
            Source::Given(board) => board.rules(),
            _ => rules,
        };
        Self { rules, source, race: None, time_limit: None, seed: Seed::by_chance() }
    }

    /// The board of a date, and then more shuffles.
    pub fn daily(game: Game, date: Date) -> Self {
        Self { seed: Seed::Day(date), ..Self::new(AnyRules::classic(game), Source::Opening) }
    }

    pub fn training(trainer: Trainer) -> Self {
        Self::new(AnyRules::classic(trainer.games()[0]), Source::Training(Box::new(trainer)))
    }

    pub(super) fn trainer(&self) -> Option<&Trainer> {
        if let Source::Training(trainer) = &self.source { Some(trainer) } else { None }
    }

    pub(super) fn trainer_mut(&mut self) -> Option<&mut Trainer> {
        if let Source::Training(trainer) = &mut self.source { Some(trainer) } else { None }
    }

    /// What a choice stands for. One that is not sound gets the classic rules, or no race.
    pub fn chosen(game: Game, choice: &Choice) -> Self {
        let rules = crate::engine::read_rules(game, &choice.variant);
        let rules = rules.unwrap_or_else(|_| AnyRules::classic(game));
        let source = match choice.level {
            Level::Shuffle => Source::Opening,
            level => Source::Level(level),
        };
        let mut plan = Self { race: choice.race, ..Self::new(rules, source) };
        if plan.check().is_err() {
            plan.race = None;
        }
        plan
    }

    /// What the player chose last for a game. One who is new to it starts on an easy board.
    pub fn remembered(game: Game, store: &mut Store) -> Self {
        if let Some(choice) = store.progress().choices.get(&game) {
            return Self::chosen(game, choice);
        }
        let mut records = store.records.all().iter();
        let has_played = records.any(|record| record.transcript.game == game && record.counts());
        let level = if has_played { Level::Shuffle } else { Level::Easy };
        Self::chosen(game, &Choice { variant: Variant::default(), level, race: None })
    }

    /// The nearest choice that a menu can offer.
    pub fn choice(&self) -> Choice {
        let level = match self.source {
            Source::Level(level) => level,
            Source::Par(par) => Level::of(Origin::Par(par), &self.rules).unwrap_or(Level::Shuffle),
            _ => Level::Shuffle,
        };
        Choice { variant: self.rules.to_variant(), level, race: self.race }
    }

    /// Makes this the plan that the menus offer for its game.
    pub fn remember(&self, store: &mut Store) {
        store.achieve(Achievement::Chose { game: self.rules.game(), choice: self.choice() });
    }

    /// The plan in which a saved game goes on.
    pub(super) fn after(session: &Session, rules: &RoundRules) -> Self {
        let source = match &rules.purpose {
            Purpose::Ladder(rung) => Source::Ladder(rung.index + 1),
            Purpose::Test(test) => Source::Lesson(test.lesson),
            _ => Source::like(session.origin(), session.rules()),
        };
        Self {
            race: rules.race,
            time_limit: rules.time_limit,
            ..Self::new(session.rules().clone(), source)
        }
    }

    /// The save of the only try at the next board, if that has been begun.
    pub(super) fn try_to_go_on_with(&self, store: &mut Store) -> Option<Unfinished> {
        let game = self.rules.game();
        if let Some(date) = self.date_of_next_board() {
            return unfinished::find(store, game, |save| save.mode == Some(ModeTag::Daily(date)));
        }
        if let Source::Lesson(lesson) = self.source {
            return unfinished::find(store, game, |save| {
                save.lesson.as_deref() == Some(lesson.text.key)
            });
        }
        if self.race != Some(Race::Fewest) || self.seed.is_chance() {
            return None;
        }
        let seed = Some(self.seed.number());
        let save =
            unfinished::find(store, game, |save| save.fewest.is_some() && save.seed == seed)?;
        let origin = self.source.origin(&self.rules);
        (*save.session.rules() == self.rules && save.session.origin() == origin).then_some(save)
    }

    pub fn check(&self) -> Result<(), BadPlan> {
        if self.race == Some(Race::Relay) && self.rules.smaller().is_none() {
            return Err(BadPlan::NoSmallerSize);
        }
        if let Source::Par(par) = self.source {
            self.rules.check_par(par).map_err(BadPlan::Par)?;
        }
        Ok(())
    }

    /// The date whose board comes next. Only the classic shuffle is the board of a day: other
    /// sizes and pars just share its seed.
    fn date_of_next_board(&self) -> Option<Date> {
        let is_shuffle = matches!(self.source, Source::Opening | Source::Level(Level::Shuffle));
        match self.seed {
            Seed::Day(date) if is_shuffle && self.rules.is_classic() => Some(date),
            _ => None,
        }
    }

    pub(super) fn deal(&mut self, store: &mut Store) -> Deal {
        let game = self.rules.game();
        let mut rules =
            RoundRules { race: self.race, time_limit: self.time_limit, ..RoundRules::default() };
        if let Some(date) = self.date_of_next_board() {
            let is_spent = daily::is_begun(&store.progress(), date, game);
            rules.purpose = if is_spent { Purpose::DailyAgain(date) } else { Purpose::Daily(date) };
        }
        let fixed_board = match self.source {
            Source::Training(ref mut trainer) => {
                Some(Supply::ToOrder(Order::Task(trainer.order(self.seed.take().number(), store))))
            }
            Source::Level(_) | Source::Par(_) => None,
            Source::Opening => {
                self.source = Source::Level(Level::Shuffle);
                self.opening_board()
            }
            Source::Given(ref board) => {
                let board = board.clone();
                self.source = Source::Level(Level::Shuffle);
                Some(Supply::ready(board, Origin::Given))
            }
            Source::Ladder(index) => {
                let mut rungs = ladder::rungs(game);
                let rung = rungs.swap_remove(index.min(rungs.len() - 1));
                self.source = Source::Ladder(rung.index + 1);
                rules.purpose = Purpose::Ladder(rung.clone());
                Some(Supply::ready(rung.board, Origin::Given))
            }
            Source::Lesson(lesson) => {
                let mut rng = self.seed.take().rng();
                let progress = store.progress();
                let (board, practice) = lesson.practice(&mut rng, &progress);
                rules.purpose = if lesson.is_test_due(&progress) {
                    Purpose::Test(Test::next_of(lesson, &progress))
                } else {
                    Purpose::Practice(practice)
                };
                Some(Supply::ready(board, Origin::Given))
            }
        };
        match fixed_board {
            Some(board) => Deal { board, seed: None, rules },
            None => self.source.deal_from_seed(&self.rules, self.seed.take(), rules),
        }
    }

    fn opening_board(&self) -> Option<Supply> {
        if self.race.is_some() || !self.seed.is_chance() {
            return None;
        }
        Some(Supply::ready(self.rules.opening()?, Origin::Opening))
    }

    /// The board that follows on the same clock, if the one that was `won` does not end the event.
    pub(super) fn deal_next_leg(&mut self, won: &Session, won_under: &RoundRules) -> Option<Deal> {
        let legs_won = won_under.legs_won + 1;
        let rules = RoundRules { purpose: Purpose::Free, legs_won, ..won_under.clone() };
        match won_under.race? {
            Race::Marathon(boards) if legs_won < boards => {
                let source = Source::like(won.origin(), won.rules());
                Some(source.deal_from_seed(won.rules(), self.seed.take(), rules))
            }
            Race::Relay => {
                let smaller = won.rules().smaller()?;
                let source = Source::like(won.origin(), &smaller);
                Some(source.deal_from_seed(&smaller, self.seed.take(), rules))
            }
            Race::Marathon(_) | Race::Timed | Race::Blindfold | Race::Fewest => None,
        }
    }
}

impl Source {
    /// More boards of this origin.
    fn like(origin: Origin, rules: &AnyRules) -> Self {
        match origin {
            // A smaller size, or a save that was edited by hand, may have no board of that par.
            Origin::Par(par) if rules.check_par(par).is_ok() => Self::Par(par),
            Origin::Level(level) => Self::Level(level),
            _ => Self::Level(Level::Shuffle),
        }
    }

    /// The origin of the boards that a seed deals from it.
    fn origin(&self, rules: &AnyRules) -> Origin {
        match *self {
            Self::Par(par) => Origin::Par(par),
            Self::Level(level) => level.origin(rules),
            _ => Origin::Shuffle,
        }
    }

    /// Deals at this level or par. Any other source gives a shuffle.
    fn deal_from_seed(&self, variant: &AnyRules, seed: Seed, rules: RoundRules) -> Deal {
        let origin = self.origin(variant);
        let distance = match *self {
            Self::Par(par) => Distance::Par(par),
            Self::Level(level) => level.distance(variant),
            _ => Distance::Any,
        };
        let mut rng = seed.rng();
        let board = match distance {
            Distance::Any => Supply::ready(variant.shuffled(&mut rng), origin),
            Distance::AtLeast(least) => {
                Supply::ready(variant.deal_at_least(least, &mut rng), origin)
            }
            Distance::Par(par) => {
                Supply::ToOrder(Order::Par { rules: variant.clone(), par, seed: seed.number() })
            }
        };
        Deal { board, seed: Some(seed), rules }
    }
}
