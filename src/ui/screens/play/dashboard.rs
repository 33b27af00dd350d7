//! What the frame of the play screen says in each state.

use super::buttons::NEXT_BOARD;
use super::{Play, family_keys};
use crate::coach::Tone;
use crate::coach::play::Phase;
use crate::solver::Progress;
use crate::ui::context::Context;
use crate::ui::input::Command;
use crate::ui::screens::offer::offer_line;
use crate::ui::widgets::{Button, Dashboard, Line};

impl Play {
    pub(super) fn dashboard(&self, context: &Context) -> Dashboard {
        let panel = self.panel();
        let mut dashboard = Dashboard {
            title: panel.rules().title(),
            status: self.status(context),
            buttons: self.buttons(context),
            footer: self.footer(context),
            task: self.task(context),
            gauges: panel.gauges(),
            ..Dashboard::default()
        };
        if panel.round_rules().stands_alone() {
            dashboard.tabs = family_keys::tabs(panel.rules().game());
        }
        if let Phase::Dealing(_) = panel.phase() {
            return dashboard;
        }
        dashboard.banner = panel.to_share();
        dashboard.subtitle = panel.caption();
        dashboard.counters = panel.counters(context.now, context.settings.hide_clock);
        dashboard.log = panel.log().into_iter().map(Line::from).collect();
        if let Some(session) = panel.session()
            && !self.is_paused()
        {
            dashboard.note = session.board().progress();
            if context.settings.board_text {
                dashboard.board_text = Some(session.board().to_string());
            }
        }
        dashboard
    }

    /// The lines under the counters.
    fn status(&self, context: &Context) -> Vec<Line> {
        let panel = self.panel();
        let is_timed = panel.round_rules().is_timed();
        if let Some(guidance) = panel.guidance() {
            return vec![Tone::Strong.line(&guidance.stage), Tone::Plain.line(&guidance.sentence)];
        }
        match panel.phase() {
            Phase::Filing { .. } => Vec::new(),
            // A race needs the room for its log, and has its verdict in the footer.
            Phase::Playing | Phase::Won if is_timed => Vec::new(),
            _ if panel.is_won() => panel.verdict().into_iter().map(Line::from).collect(),
            Phase::Solving(run) => {
                let speed = self.stage.metronome.status(context.speed);
                vec![Tone::Strong.line(run.kind()), Tone::Plain.line(speed)]
            }
            _ if let Some(result) = panel.task_result() => vec![result.into()],
            _ => self.search_status(context).into_iter().collect(),
        }
    }

    fn search_status(&self, context: &Context) -> Option<Line> {
        let panel = self.panel();
        if let Some(percent) = context.machine.tables.building() {
            return Some(Tone::Faint.line(format!("Building tables {percent}%")));
        }
        if panel.awaits_hint() || matches!(panel.phase(), Phase::Searching) {
            let text = match self.workers.progress(self.controller.board_for_input()) {
                Some(Progress { best_length: Some(length), .. }) => {
                    format!("Searching, found {length}")
                }
                Some(Progress { lower_bound, .. }) => format!("Searching depth {lower_bound}"),
                None => "Searching".to_owned(),
            };
            return Some(Tone::Strong.line(text));
        }
        let is_unproven = panel.par().is_some_and(|par| !par.proven);
        is_unproven.then(|| Tone::Faint.line("? = not proven"))
    }

    /// What to do, while there is nothing else to say.
    fn task(&self, context: &Context) -> Option<Line> {
        let panel = self.panel();
        if !matches!(panel.phase(), Phase::Playing | Phase::Judging { .. })
            || self.lead(context).is_some()
        {
            return None;
        }
        if panel.can_hand_in() {
            let hand_in = Button::command(&context.keys, Command::HandIn, "hands it in");
            return Some(
                Tone::Good
                    .line("Your best solution is kept. Look for a shorter one.")
                    .with(vec![hand_in]),
            );
        }
        if panel.session().is_some_and(|session| session.board().is_solved()) {
            let shuffle = context.keys.name(Command::Shuffle);
            return Some(Tone::Strong.line(format!("Press {shuffle} to shuffle.")));
        }
        Some(Tone::Plain.line(panel.task()))
    }

    /// What is going on, in the first line of the footer.
    fn lead(&self, context: &Context) -> Option<Line> {
        let panel = self.panel();
        let sentence = match panel.phase() {
            Phase::Judging { .. } | Phase::Filing { .. } => return None,
            Phase::Won => return Some(panel.headline().into()),
            Phase::Playing if self.stage.guard.is_asking => {
                let question = Tone::Strong.line("This try counts. Give it up to the solver?");
                return Some(question.with(Button::yes_and_no()));
            }
            Phase::Playing => {
                let advice = panel.advice().map(Line::from);
                return self.stage.message.clone().or_else(|| self.prompt()).or(advice);
            }
            Phase::Dealing(pending) => pending.sentence(),
            Phase::Searching => "The solver thinks. Esc stops it.".to_owned(),
            Phase::Solving(_) if self.stage.metronome.is_paused() => {
                "The solver waits. The arrows step it, either way.".to_owned()
            }
            Phase::Solving(_) => {
                let tip = panel.solver_tip(&context.machine.tables);
                tip.unwrap_or("The solver plays. Esc stops it.").to_owned()
            }
        };
        Some(Tone::Plain.line(sentence))
    }

    /// The most pressing line first.
    fn footer(&self, context: &Context) -> Vec<Line> {
        let warning = context.warning().map(|text| Tone::Bad.line(text));
        if let Phase::Won = self.phase() {
            return self.footer_after_win(warning);
        }
        let offer = self.panel().offer().map(|save| offer_line(save, &context.keys));
        let free_will = self.panel().free_will().map(Line::from);
        let lines = match self.lead(context) {
            Some(lead) => [Some(lead), warning.or(offer)],
            None => [offer, warning.or(free_will)],
        };
        lines.into_iter().flatten().collect()
    }

    fn footer_after_win(&self, warning: Option<Line>) -> Vec<Line> {
        let panel = self.panel();
        let headline = Line::from(panel.headline());
        if !panel.round_rules().is_timed() {
            let question = match &self.stage.message {
                Some(message) => format!("{} {}", message.text, panel.question()),
                None => panel.question().to_owned(),
            };
            return vec![headline, Tone::Strong.line(question).with(Button::yes_and_no())];
        }
        let mut lines = vec![headline.with(vec![Button::key(NEXT_BOARD, "deals the next")])];
        match self.stage.message.clone().or(warning) {
            Some(line) => lines.push(line),
            None => lines.extend(panel.verdict().into_iter().map(Line::from)),
        }
        lines
    }
}
