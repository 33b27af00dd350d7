//! All that a front end may show of a game. What a blindfold hides is not in here, so that no view
//! can give it away.

use std::time::Duration;

use super::assistant::Asked;
use super::controller::Controller;
use super::phase::Phase;
use super::plan::{GamePlan, Source};
use super::race_panel;
use super::round_rules::{NOT_FOR_PRACTICE, RoundRules};
use crate::coach::advice::Guidance;
use crate::coach::modes::lesson::Lesson;
use crate::coach::remark::{Remark, Tone};
use crate::coach::results::verdict;
use crate::coach::train::Trainer;
use crate::coach::unfinished::Unfinished;
use crate::coach::{transcripts, wording};
use crate::core::play::{Actor, Aid, Level, Par};
use crate::engine::{AnyBoard, AnyRules, MoveId, Session};
use crate::solver::Tables;

/// The board as the player may see it.
pub struct Sight {
    pub board: AnyBoard,
    /// Whether the board is only a stand-in, whose pieces are to be drawn all alike.
    pub is_blind: bool,
}

/// A look at a controller.
#[derive(Clone, Copy)]
pub struct Panel<'a>(&'a Controller);

impl<'a> Panel<'a> {
    pub fn of(controller: &'a Controller) -> Self {
        Self(controller)
    }

    pub fn phase(self) -> &'a Phase {
        &self.0.phase
    }

    pub fn rules(self) -> &'a AnyRules {
        self.0.round.session().rules()
    }

    pub fn round_rules(self) -> &'a RoundRules {
        self.0.round.rules()
    }

    /// The plan for more boards like this one, in the same race.
    pub fn plan_for_more(self) -> GamePlan {
        let source = Source::Level(self.level().unwrap_or(Level::Shuffle));
        // A relay has gone down the sizes, and begins again at the top.
        let rules = if self.round_rules().is_timed() { &self.0.plan.rules } else { self.rules() };
        GamePlan {
            race: self.0.plan.race,
            time_limit: self.0.plan.time_limit,
            ..GamePlan::new(rules.clone(), source)
        }
    }

    pub fn sight(self) -> Sight {
        let is_blind = self.0.round.is_blindfolded();
        let board = self.0.round.board();
        Sight { board: if is_blind { board.masked() } else { board.clone() }, is_blind }
    }

    /// The game so far, unless a blindfold hides it.
    pub fn session(self) -> Option<&'a Session> {
        if self.0.round.is_blindfolded() { None } else { Some(self.0.round.session()) }
    }

    /// Each board of the game so far, unless a blindfold hides it. An event has several.
    pub fn boards(self) -> Option<Vec<Session>> {
        let present = self.session()?.clone();
        let legs = self.0.round.legs().into_iter().filter_map(|leg| transcripts::read(leg).ok());
        Some(legs.chain([present]).collect())
    }

    /// The boards of the game that was won. The error says why there are none to review.
    pub fn boards_to_review(self) -> Result<Vec<Session>, &'static str> {
        if !self.round_rules().records() {
            return Err(NOT_FOR_PRACTICE);
        }
        self.boards().filter(|_| self.is_won()).ok_or("The review opens once the board is solved.")
    }

    /// Whether the player has found a solution, and may hand it in or go on searching.
    pub fn can_hand_in(self) -> bool {
        self.0.round.open_fewest().is_some_and(|fewest| fewest.best.is_some())
    }

    pub fn is_won(self) -> bool {
        self.0.round.is_won()
    }

    /// Whether a timed solve has begun, and has no result yet.
    pub fn is_racing(self) -> bool {
        self.0.round.is_racing()
    }

    pub fn is_clock_running(self) -> bool {
        self.0.round.clock().is_running()
    }

    /// The level that deals boards like this one, if any does.
    pub fn level(self) -> Option<Level> {
        Level::of(self.0.round.session().origin(), self.rules())
    }

    /// What the board is played for, or else where it came from.
    pub fn caption(self) -> String {
        if let Some(trainer) = self.0.trainer() {
            return trainer.caption();
        }
        let origin = self.0.round.session().origin();
        self.round_rules().caption().unwrap_or_else(|| wording::origin(origin))
    }

    pub fn steps(self) -> i64 {
        self.0.round.steps()
    }

    /// A try for the fewest moves has none until it is over.
    pub fn par(self) -> Option<Par> {
        if self.0.round.open_fewest().is_some() { None } else { self.0.assistant.adviser.par() }
    }

    /// Whether the par is not known, but is being sought.
    pub fn awaits_par(self) -> bool {
        self.par().is_none() && !self.0.assistant.adviser.is_resting
    }

    /// The counters, each with its name. A clock that is hidden is shown once it has stopped.
    pub fn counters(self, now: Duration, hides_clock: bool) -> Vec<(String, String)> {
        let round = &self.0.round;
        let mut counters = if round.rules().is_timed() {
            race_panel::counters(round, &self.0.scoreboard, now, hides_clock)
        } else if let Some(fewest) = round.open_fewest() {
            race_panel::counters_for_fewest(round, fewest, now)
        } else {
            self.usual_counters(now, hides_clock)
        };
        if self.0.assistant.shows_distance {
            let advice = self.0.assistant.adviser.advice(round.board());
            counters
                .push(("TO GO".into(), wording::distance(advice.map(|advice| advice.distance))));
        }
        counters
    }

    fn usual_counters(self, now: Duration, hides_clock: bool) -> Vec<(String, String)> {
        let round = &self.0.round;
        let mut counters = vec![
            ("STEPS".into(), round.steps().to_string()),
            ("PAR".into(), wording::par(round.session().origin(), self.par())),
        ];
        let time = round.clock().read(now);
        if let Some(trainer) = self.0.trainer() {
            counters.extend(trainer.counters());
        } else if round.is_won() {
            counters.push(("TIME".into(), wording::stopwatch(time)));
        } else if !hides_clock {
            counters.push(("TIME".into(), wording::clock_face(time)));
        }
        counters
    }

    /// The player's steps beside par, after a win that is all the player's own.
    pub fn gauges(self) -> Vec<(&'static str, u32)> {
        let session = self.0.round.session();
        let is_own_win = self.is_won() && session.solver_steps() == 0;
        match self.par() {
            Some(par) if is_own_win && par.length > 0 && !self.round_rules().is_timed() => {
                vec![("you", session.own_steps()), ("par", par.length)]
            }
            _ => Vec::new(),
        }
    }

    /// The timed solves so far, the latest first.
    pub fn log(self) -> Vec<Remark> {
        if self.round_rules().is_timed() { race_panel::log(&self.0.scoreboard) } else { Vec::new() }
    }

    /// The one line that says that the game is over.
    pub fn headline(self) -> Remark {
        match self.0.scoreboard.solves.last() {
            Some(solve) if self.round_rules().is_timed() => race_panel::result(solve, self.par()),
            _ if !self.is_won() => Tone::Bad.say("The time is up, and there was no solution."),
            _ => verdict::headline(self.0.round.session()),
        }
    }

    /// What else is said about a game that is won.
    pub fn verdict(self) -> Vec<Remark> {
        let round = &self.0.round;
        if !round.is_won() {
            return Vec::new();
        }
        if round.rules().is_timed() {
            let last = self.0.scoreboard.solves.last();
            return last.map(|solve| race_panel::standing(solve, round)).into_iter().collect();
        }
        if round.rules().task().is_some() {
            return Vec::from_iter(self.task_result());
        }
        let mut remarks = verdict::figures(round.session(), self.par(), round.outcome());
        remarks.extend_from_slice(&self.0.after_win.remarks);
        remarks
    }

    /// What to do on this board, in one line.
    pub fn task(self) -> String {
        match self.round_rules().task() {
            Some(task) => task.sentence(self.0.player.numerals),
            None => self.0.round.board().task().to_owned(),
        }
    }

    pub fn task_counters(self) -> Vec<(String, String)> {
        self.0.trainer().map(Trainer::counters).unwrap_or_default()
    }

    /// What has become of the first try at the trainer's task, once that is over.
    pub fn task_result(self) -> Option<Remark> {
        self.0.trainer()?.remark()
    }

    /// What is asked after a win.
    pub fn question(self) -> &'a str {
        self.0.trainer().map_or(&self.0.after_win.question, |trainer| trainer.question())
    }

    /// Whether the tutor has its say, since the player has asked for it or is practising.
    pub fn is_tutored(self) -> bool {
        self.0.assistant.is_tutoring(&self.0.round)
    }

    /// Whether the player has asked for the tutor, and can send it away.
    pub fn is_explaining(self) -> bool {
        self.0.assistant.asked == Asked::Explanation
    }

    pub fn guidance(self) -> Option<&'a Guidance> {
        self.0.assistant.guidance(&self.0.round)
    }

    pub fn awaits_hint(self) -> bool {
        self.0.assistant.awaits_hint(&self.0.round)
    }

    /// The move that the player has asked to be shown.
    pub fn shown_move(self) -> Option<MoveId> {
        let Controller { assistant, round, .. } = self.0;
        assistant.hint(round).or_else(|| assistant.explained_move(round))
    }

    /// That move in a sentence.
    pub fn advice(self) -> Option<Remark> {
        let in_words = self.0.round.board().describe(self.shown_move()?, self.0.player.numerals);
        let lead = if self.is_explaining() { "Next" } else { "Hint" };
        Some(Tone::Good.say(format!("{lead}: {in_words}.")))
    }

    /// What would let the solver prove a solution that it plays unproven.
    pub fn solver_tip(self, tables: &Tables) -> Option<&'static str> {
        let Phase::Solving(run) = self.phase() else { return None };
        if run.is_proven || !self.round_rules().records() {
            return None;
        }
        self.0.round.board().tip(tables)
    }

    /// The unfinished game that is worth mentioning: only on a plain board that is not begun.
    pub fn offer(self) -> Option<&'a Unfinished> {
        let is_due = self.0.round.is_fresh()
            && self.round_rules().caption().is_none()
            && self.round_rules().records();
        if is_due { self.0.offer.as_ref() } else { None }
    }

    /// The result of this daily board, as a line to share.
    pub fn to_share(self) -> Option<String> {
        self.0.line_to_share()
    }

    /// The same for every daily board that was won since the game was opened.
    pub fn all_to_share(self) -> Vec<String> {
        self.0.shared.iter().cloned().chain(self.to_share()).collect()
    }

    /// Whether the try still counts for something that the solver's first move would end.
    pub fn solver_would_spend_try(self) -> bool {
        let session = self.0.round.session();
        let is_unspoilt = self.round_rules().has_stakes() && !session.aids.contains(&Aid::Solver);
        (is_unspoilt || self.0.trainer().is_some_and(Trainer::is_open)) && !self.is_won()
    }

    /// The lesson that is being practised or tested.
    pub fn lesson(self) -> Option<&'a Lesson> {
        self.round_rules().purpose.lesson()
    }

    /// What the board did by itself, if that was the last thing to happen.
    pub fn free_will(self) -> Option<Remark> {
        let last = self.session()?.moves().last().filter(|last| last.by == Actor::Game)?;
        let in_words = self.0.round.board().describe(last.mv, self.0.player.numerals);
        Some(Tone::Faint.say(format!("Free will: {in_words}, at no cost.")))
    }

    /// The board that is worth playing again, for when the game is left.
    pub fn board_to_keep(self) -> Option<&'a AnyBoard> {
        let session = self.0.round.session();
        if self.round_rules().task().is_some() {
            return None;
        }
        [session.start(), session.board()].into_iter().find(|board| !board.is_solved())
    }

    /// When something will change by the clock alone, so that a tick is due.
    pub fn next_change(self, now: Duration) -> Option<Duration> {
        let filing = match self.0.phase {
            Phase::Filing { until } => Some(until),
            _ => None,
        };
        let round = &self.0.round;
        let is_memorising = round.rules().hides_labels() && round.session().is_untouched();
        let memorising = is_memorising.then_some(now + Duration::from_millis(250));
        let changes = [filing, memorising, self.0.free_will.due(), round.clock().next_second(now)];
        changes.into_iter().flatten().min()
    }
}
