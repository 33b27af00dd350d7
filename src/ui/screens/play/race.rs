//! What the frame says against the clock: the time, the averages and the solves so far.

use super::{Phase, Play};
use crate::coach::averages::Score;
use crate::coach::scoreboard::{COUNTS, Scoreboard, Solve};
use crate::coach::{Tone, verdict, wording};
use crate::core::text::{count, list};
use crate::store::Race;
use crate::ui::context::Context;
use crate::ui::input::{Command, Key};
use crate::ui::views::Playable;
use crate::ui::widgets::{Button, Dashboard, Line};

pub const NEXT: Key = Key::Char(' ');
/// For each of the scoreboard's counts: its counter, and its name in a sentence.
const FIGURES: [(&str, &str); COUNTS.len()] = [
    ("BEST", "single"),
    ("AVG 5", "average of 5"),
    ("AVG 12", "average of 12"),
    ("AVG 100", "average of 100"),
];
const LONGEST_LOG: usize = 100;

impl<P: Playable> Play<P> {
    pub(super) fn is_blindfolded(&self) -> bool {
        self.round.terms().race() == Some(Race::Blindfold)
            && self.round.is_racing()
            && !self.round.is_won()
    }

    /// Changes the usual dashboard to that of a race.
    pub(super) fn show_race(
        &self,
        dashboard: &mut Dashboard,
        scores: &Scoreboard,
        context: &Context,
    ) {
        let (time, steps) = (self.round.clock.read(context.now), self.round.steps());
        let is_hidden = context.settings.hide_clock && self.round.clock.is_running();
        let shown = |text: String| if is_hidden { "-".to_owned() } else { text };
        dashboard.counters.retain(|&(name, _)| name == "TO GO");
        let own = [
            ("TIME", shown(wording::stopwatch(time))),
            ("STEPS", steps.to_string()),
            ("MOVES/S", shown(wording::pace(steps, time))),
        ];
        let figures = FIGURES.iter().enumerate().map(|(kind, &(name, _))| {
            let (score, is_best) = scores.figure(kind).unzip();
            (name, format!("{}{}", wording::timing(score), mark(is_best == Some(true))))
        });
        dashboard.counters.splice(..0, own.into_iter().chain(figures));
        dashboard.gauges.clear();
        dashboard.log =
            scores.solves.iter().enumerate().rev().take(LONGEST_LOG).map(logged).collect();

        let button = |command, label| Button::command(&context.keys, command, label);
        let leads = match self.phase {
            Phase::Won => vec![
                Button::key(NEXT, "next board"),
                button(Command::Review, "splits"),
                button(Command::Strike, "strike out"),
            ],
            Phase::Playing if !self.is_tutored() => {
                let label = if self.round.is_racing() { "give up" } else { "another" };
                vec![button(Command::Shuffle, label), button(Command::Setup, "set up")]
            }
            _ => return,
        };
        dashboard.status.clear();
        dashboard.buttons =
            [leads, vec![button(Command::Help, "help"), Button::key(Key::Esc, "leave")]].concat();
        if let (Phase::Won, Some(last)) = (&self.phase, scores.solves.last()) {
            let second = self.message.clone().or(context.warning().map(|it| Tone::Bad.line(it)));
            dashboard.footer =
                vec![self.result(last), second.unwrap_or_else(|| self.standing(last))];
        }
    }

    fn result(&self, Solve { record, .. }: &Solve) -> Line {
        let (time, steps) =
            (wording::stopwatch(record.transcript.elapsed()), count(record.steps, "move"));
        let par = self.adviser.par().filter(|_| record.legs.is_empty());
        let par =
            par.map(|it| format!(", par {}", wording::distance(Some(it)))).unwrap_or_default();
        Tone::Good
            .line(format!("Solved in {time}: {steps}{par}."))
            .with(vec![Button::key(NEXT, "deals the next")])
    }

    fn standing(&self, Solve { record, is_best, .. }: &Solve) -> Line {
        let bests =
            FIGURES.iter().zip(is_best).filter(|&(_, &is_best)| is_best).map(|(it, _)| it.1);
        let ranking = self.round.filing().and_then(|it| verdict::ranking(self.round.session(), it));
        match (record.time(), list(bests, "and").as_str()) {
            (None, _) => Tone::Faint.line("Struck out."),
            (Some(Score::Dnf), _) => Tone::Faint.line(format!(
                "{}. In the averages it is a DNF.",
                ranking.unwrap_or_default().text
            )),
            (_, "") => ranking.unwrap_or_default().into(),
            (_, bests) => Tone::Strong.line(format!("★ Personal best: {bests}")),
        }
    }
}

fn mark(is_best: bool) -> &'static str {
    if is_best { " ★" } else { "" }
}

fn logged((index, Solve { record, is_best, .. }): (usize, &Solve)) -> Line {
    let is_best = is_best.contains(&true) && !record.is_struck;
    let (tone, time) = match record.time() {
        None => (Tone::Faint, "struck".to_owned()),
        Some(Score::Dnf) => (Tone::Faint, "DNF".to_owned()),
        score => (if is_best { Tone::Good } else { Tone::Plain }, wording::timing(score)),
    };
    tone.line(format!("{:>3}.{time:>10}{:<2}{:>5}", index + 1, mark(is_best), record.steps))
}
