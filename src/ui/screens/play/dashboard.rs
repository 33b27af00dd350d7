//! What the frame of the play screen says in each state.

use super::{Phase, Play};
use crate::coach::Tone;
use crate::coach::{verdict, wording};
use crate::solver::{LARGE_TABLES_TIP, Progress};
use crate::ui::context::Context;
use crate::ui::input::{Command, Key};
use crate::ui::screens::offer::offer_line;
use crate::ui::views::{Playable, View};
use crate::ui::widgets::{Button, Line};
use crate::ui::widgets::{Dashboard, clock_face};

impl<P: Playable> Play<P> {
    pub(super) fn dashboard(&self, context: &Context) -> Dashboard {
        let (session, board) = (self.round.session(), self.round.board());
        let mut dashboard = Dashboard {
            title: wording::game_title::<P>(&board.params()),
            tabs: tabs::<P>(),
            status: self.status(context),
            buttons: self.buttons(context),
            footer: self.footer(context),
            ..Dashboard::default()
        };
        if !matches!(self.phase, Phase::Dealing { .. }) {
            dashboard.subtitle = wording::origin(session.origin());
            dashboard.board_text = board.to_string();
            dashboard.counters = self.counters(context);
        }
        dashboard
    }

    fn counters(&self, context: &Context) -> Vec<(&'static str, String)> {
        let session = self.round.session();
        let mut counters = vec![
            ("STEPS", session.steps().to_string()),
            ("PAR", wording::par(session.origin(), self.adviser.par())),
            ("TIME", clock_face(self.round.time(context.now))),
        ];
        if self.shows_distance {
            counters.push((
                "TO GO",
                wording::distance(self.adviser.advice(session.board()).map(|it| it.distance)),
            ));
        }
        counters
    }

    fn status(&self, context: &Context) -> Vec<Line> {
        let session = self.round.session();
        match self.phase {
            Phase::Filing { .. } => Vec::new(),
            _ if session.is_won() => {
                let figures = verdict::figures(session, self.adviser.par(), self.round.filing());
                figures.into_iter().chain(self.result.iter().cloned()).map(Line::from).collect()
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
                    Some(Progress::Threshold(depth)) => format!("Searching depth {depth}"),
                    Some(Progress::Shortening(length)) => format!("Searching, found {length}"),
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
            _ if self.round.session().is_won() => (
                Vec::new(),
                &[
                    (Review, "review"),
                    (Retry, "try it again"),
                    (Shuffle, "shuffle"),
                    (Level, "level"),
                    (Text, "board as text"),
                    (Help, "help"),
                ],
                if let Phase::Won = self.phase { "close" } else { "leave" },
            ),
            Phase::Playing | Phase::Filing { .. } | Phase::Won => (
                self.round.board().buttons(),
                &[
                    (Shuffle, "shuffle"),
                    (Solve, "solve"),
                    (Hint, "hint"),
                    (Undo, "undo"),
                    (Redo, "redo"),
                    (Level, "level"),
                    (Distance, "moves to go"),
                    (Text, "board as text"),
                    (Help, "help"),
                ],
                "leave",
            ),
        };
        let button =
            |&(command, label): &(Command, &str)| Button::command(&context.keys, command, label);
        own.into_iter()
            .chain(commands.iter().map(button))
            .chain([Button::key(Key::Esc, escape)])
            .collect()
    }

    /// The most pressing lines first, since only two are shown.
    fn footer(&self, context: &Context) -> Vec<Line> {
        let (session, board, keys) = (self.round.session(), self.round.board(), &context.keys);
        let lead = match self.phase {
            Phase::Filing { .. } => return Vec::new(),
            Phase::Won => {
                return vec![
                    verdict::headline(session, P::win_message).into(),
                    Tone::Strong.line("Play again?").with(Button::yes_and_no()),
                ];
            }
            Phase::Dealing { par, .. } => {
                Some(Tone::Plain.line(format!("Dealing a board with a par of {par}...")))
            }
            Phase::Solving { proven: false, .. }
                if board.would_gain_from_large_tables(&context.tables) =>
            {
                Some(Tone::Plain.line(LARGE_TABLES_TIP))
            }
            Phase::Searching | Phase::Solving { .. } => {
                Some(Tone::Plain.line("The solver plays. Esc stops it."))
            }
            Phase::Playing => {
                let hint = || {
                    self.hint().map(|mv| Tone::Good.line(format!("Hint: {}.", board.describe(mv))))
                };
                self.message.clone().or_else(|| self.view.prompt()).or_else(hint)
            }
        };
        let task = match board.is_solved() {
            true => Tone::Strong.line(format!("Press {} to shuffle.", keys.name(Command::Shuffle))),
            false => Tone::Plain.line(P::TASK),
        };
        let warning = context.warning().map(|text| Tone::Bad.line(text));
        let offer = self
            .offer
            .as_ref()
            .filter(|_| session.is_untouched())
            .map(|save| offer_line(save, keys));
        match (lead, warning, offer) {
            (None, Some(warning), Some(offer)) => vec![offer, warning],
            (lead, warning, offer) => {
                [lead.unwrap_or(task)].into_iter().chain(warning.or(offer)).collect()
            }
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
