//! What the frame of the play screen says in each state.

use super::{Phase, Play};
use crate::coach::{Tone, verdict, wording};
use crate::core::grid::Direction;
use crate::core::session::Actor;
use crate::core::text::count;
use crate::solver::Progress;
use crate::ui::context::Context;
use crate::ui::input::{Command, Key};
use crate::ui::screens::offer::offer_line;
use crate::ui::speed::Metronome;
use crate::ui::views::{Playable, View};
use crate::ui::widgets::{Button, Dashboard, Line};

impl<P: Playable> Play<P> {
    pub(super) fn dashboard(&self, context: &Context) -> Dashboard {
        let (session, board) = (self.round.session(), self.round.board());
        let mut dashboard = Dashboard {
            title: wording::game_title::<P>(&board.params()),
            tabs: tabs::<P>(),
            status: self.status(context),
            buttons: self.buttons(context),
            footer: self.footer(context),
            task: self.task(context),
            gauges: self.gauges(),
            ..Dashboard::default()
        };
        if !matches!(self.phase, Phase::Dealing { .. }) {
            dashboard.subtitle = self
                .round
                .terms()
                .caption
                .clone()
                .unwrap_or_else(|| wording::origin(session.origin()));
            if !self.is_paused() && !self.is_blindfolded() {
                dashboard.note = board.progress();
                dashboard.board_text = context.settings.board_text.then(|| board.to_string());
            }
            dashboard.counters = self.counters(context);
            if let Some(scores) =
                self.mode.scoreboard().filter(|_| self.round.terms().race().is_some())
            {
                self.show_race(&mut dashboard, scores, context);
            }
        }
        dashboard
    }

    fn counters(&self, context: &Context) -> Vec<(&'static str, String)> {
        let session = self.round.session();
        let mut counters = vec![
            ("STEPS", session.steps().to_string()),
            ("PAR", wording::par(session.origin(), self.adviser.par())),
        ];
        if !context.settings.hide_clock || self.round.is_won() {
            let face = if self.round.is_won() { wording::stopwatch } else { wording::clock_face };
            counters.push(("TIME", face(self.round.clock.read(context.now))));
        }
        if self.shows_distance {
            counters.push((
                "TO GO",
                wording::distance(self.adviser.advice(session.board()).map(|it| it.distance)),
            ));
        }
        counters
    }

    /// The player's moves against par, for a game that is all the player's own.
    fn gauges(&self) -> Vec<(&'static str, u32)> {
        let session = self.round.session();
        let is_own = self.round.is_won() && session.steps_by(Actor::Solver) == 0;
        match self.adviser.par().filter(|par| is_own && par.length > 0) {
            Some(par) => vec![("you", session.steps_by(Actor::Player)), ("par", par.length)],
            None => Vec::new(),
        }
    }

    fn status(&self, context: &Context) -> Vec<Line> {
        let session = self.round.session();
        match self.phase {
            Phase::RecordOutcome { .. } => Vec::new(),
            _ if self.round.is_won() => {
                let figures = verdict::figures(session, self.adviser.par(), self.round.filing());
                figures
                    .into_iter()
                    .chain(self.sequel.remarks.iter().cloned())
                    .map(Line::from)
                    .collect()
            }
            _ if let Some(guidance) = self.guidance() => {
                vec![Tone::Strong.line(&guidance.stage), Tone::Plain.line(&guidance.sentence)]
            }
            Phase::Solving { proven, metronome, .. } => {
                let kind =
                    if proven { "Optimal solution" } else { "Best found, not proven shortest" };
                vec![Tone::Strong.line(kind), Tone::Plain.line(metronome.status(context.speed))]
            }
            _ if let Some(percent) = context.tables.building() => {
                vec![Tone::Faint.line(format!("Building tables {percent}%"))]
            }
            _ if self.awaits_hint() || matches!(self.phase, Phase::Searching) => {
                vec![Tone::Strong.line(match self.adviser.progress(session.board()) {
                    Some(Progress { best_length: Some(length), .. }) => {
                        format!("Searching, found {length}")
                    }
                    Some(Progress { lower_bound, .. }) => format!("Searching depth {lower_bound}"),
                    None => "Searching".to_owned(),
                })]
            }
            _ if self.adviser.par().is_some_and(|par| !par.proven) => {
                vec![Tone::Faint.line("? = not proven")]
            }
            _ => Vec::new(),
        }
    }

    fn buttons(&self, context: &Context) -> Vec<Button> {
        use Command::*;

        let (own, commands, escape): (_, &[_], _) = match self.phase {
            Phase::Dealing { .. } => (Vec::new(), &[], "stop"),
            Phase::Searching => (Vec::new(), &[(Shuffle, "shuffle"), (Help, "help")], "stop"),
            Phase::Solving { metronome: Metronome::Paused, .. } => (
                [(Direction::Right, "next move"), (Direction::Left, "move before")]
                    .map(|(way, label)| Button::key(Key::Arrow(way), label))
                    .into(),
                &[(Pause, "play on"), (Shuffle, "shuffle"), (Help, "help")],
                "stop",
            ),
            Phase::Solving { .. } => (
                Vec::new(),
                &[
                    (Faster, "faster"),
                    (Slower, "slower"),
                    (Pause, "pause"),
                    (Shuffle, "shuffle"),
                    (Help, "help"),
                ],
                "stop",
            ),
            _ if self.round.terms().drill.is_some() => match self.round.is_won() {
                true => (
                    Vec::new(),
                    &[(Retry, "try it again"), (Shuffle, "another"), (Help, "help")],
                    "close",
                ),
                false => (
                    self.round.board().buttons(),
                    &[
                        (Explain, "next move"),
                        (Undo, "undo"),
                        (Solve, "show me"),
                        (Shuffle, "another"),
                        (Help, "help"),
                    ],
                    if self.explains { "close" } else { "leave" },
                ),
            },
            _ if self.round.is_won() => (
                Vec::new(),
                &[
                    (Review, "review"),
                    (Retry, "try it again"),
                    (Shuffle, "shuffle"),
                    (Level, "level"),
                    (Setup, "set up"),
                    (Text, "board as text"),
                    (Help, "help"),
                ],
                if let Phase::Won = self.phase { "close" } else { "leave" },
            ),
            Phase::Playing | Phase::RecordOutcome { .. } | Phase::Won => (
                self.round.board().buttons(),
                &[
                    (Shuffle, "shuffle"),
                    (Solve, "solve"),
                    (Hint, "hint"),
                    (Explain, "explain"),
                    (Undo, "undo"),
                    (Level, "level"),
                    (Setup, "set up"),
                    (PauseGame, "pause"),
                    (Distance, "moves to go"),
                    (Help, "help"),
                ],
                if self.explains { "close" } else { "leave" },
            ),
        };
        let button =
            |&(command, label): &(Command, &str)| Button::command(&context.keys, command, label);
        own.into_iter()
            .chain(commands.iter().map(button))
            .chain([Button::key(Key::Esc, escape)])
            .collect()
    }

    /// What to do, while there is nothing else to say.
    fn task(&self, context: &Context) -> Option<Line> {
        let shuffle = || format!("Press {} to shuffle.", context.keys.name(Command::Shuffle));
        (matches!(self.phase, Phase::Playing) && self.lead(context).is_none()).then(|| {
            if self.round.board().is_solved() {
                Tone::Strong.line(shuffle())
            } else {
                Tone::Plain.line(P::TASK)
            }
        })
    }

    /// What is going on.
    fn lead(&self, context: &Context) -> Option<Line> {
        let board = self.round.board();
        let praise: fn(u32) -> String = if board.is_solved() {
            P::win_message
        } else {
            |steps| format!("Done in {}!", count(steps, "move"))
        };
        let plain = |text: &str| Some(Tone::Plain.line(text));
        match self.phase {
            Phase::Won => Some(verdict::headline(self.round.session(), praise).into()),
            Phase::RecordOutcome { .. } => None,
            Phase::Dealing { par, .. } => plain(&format!("Dealing a board with a par of {par}...")),
            Phase::Searching => plain("The solver thinks. Esc stops it."),
            Phase::Solving { metronome: Metronome::Paused, .. } => {
                plain("The solver waits. The arrows step it, either way.")
            }
            Phase::Solving { proven: false, .. }
                if self.round.terms().drill.is_none()
                    && let Some(tip) = board.tip(&context.tables) =>
            {
                plain(tip)
            }
            Phase::Solving { .. } => plain("The solver plays. Esc stops it."),
            Phase::Playing => {
                let say = |lead, mv| {
                    Tone::Good
                        .line(format!("{lead}: {}.", board.describe(mv, context.theme.numerals)))
                };
                let advice = self
                    .hint()
                    .map(|mv| say("Hint", mv))
                    .or(self.explained_move().map(|mv| say("Next", mv)));
                self.message.clone().or_else(|| self.view.prompt()).or(advice)
            }
        }
    }

    fn footer(&self, context: &Context) -> Vec<Line> {
        let lead = self.lead(context);
        if let Phase::Won = self.phase {
            return lead
                .into_iter()
                .chain([Tone::Strong.line(self.sequel.question).with(Button::yes_and_no())])
                .collect();
        }
        let warning = context.warning().map(|text| Tone::Bad.line(text));
        let offer = self
            .offer
            .as_ref()
            .filter(|_| self.round.is_fresh() && self.round.terms().caption.is_none());
        let offer = offer.map(|save| offer_line(save, &context.keys));
        match lead {
            Some(lead) => [lead].into_iter().chain(warning.or(offer)).collect(),
            None => offer.into_iter().chain(warning).collect(),
        }
    }
}

/// The ways to the rest of the game's family.
fn tabs<P: Playable>() -> Vec<Button> {
    let Some((family, _)) = P::LISTING.family else { return Vec::new() };
    let others = family.members().into_iter().filter(|&(game, _)| game != P::GAME);
    let (way_back, label) = family.way_back;
    let tabs = others.map(|(game, key)| Button::key(Key::Char(key), &game.title()));
    tabs.chain([Button::key(Key::Char(way_back), label)]).collect()
}
