//! What the frame of the review says.

use super::input::{PRACTISE, REAL_TIME, SAVE_FILM, SHOW_LINK};
use super::{Review, Tempo};
use crate::coach::{Tone, wording};
use crate::core::play::{Actor, Par};
use crate::core::text::{Numerals, count, list};
use crate::ui::context::Context;
use crate::ui::input::{Command, Key};
use crate::ui::widgets::{Button, Dashboard, Line};

const COMMANDS: [(Command, &str); 6] = [
    (Command::Right, "next move"),
    (Command::Left, "move before"),
    (Command::Hint, "next wasted"),
    (Command::Explain, "by stage"),
    (Command::Faster, "faster"),
    (Command::Slower, "slower"),
];

impl Review {
    pub(super) fn dashboard(&self, context: &Context) -> Dashboard {
        let board = self.session.board();
        Dashboard {
            title: format!("{}: {}", self.title, self.session.rules().title()),
            note: board.progress(),
            board_text: context.settings.board_text.then(|| board.to_string()),
            counters: self.counters(),
            status: self.status(context),
            buttons: self.buttons(context),
            footer: match &self.message {
                Some(message) => vec![message.clone()],
                None => self.comment(context.theme.numerals),
            },
            ..Dashboard::default()
        }
    }

    fn distance_after(&self, moves: usize) -> Option<Par> {
        self.analysis.advice().get(moves).map(|advice| advice.distance)
    }

    fn counters(&self) -> Vec<(String, String)> {
        let mut counters = vec![
            ("STEPS".into(), self.session.steps().to_string()),
            ("PAR".into(), wording::par(self.session.origin(), self.distance_after(0))),
            ("TO GO".into(), wording::distance(self.distance_after(self.position()))),
        ];
        if let Some(time) = self.time() {
            counters.push(("TIME".into(), wording::stopwatch(time)));
        }
        counters
    }

    fn status(&self, context: &Context) -> Vec<Line> {
        let mut lines = Vec::new();
        if self.analysis.is_complete() {
            lines
                .push(Tone::Plain.line(count(self.analysis.wasted_moves().count(), "wasted move")));
        } else {
            lines.push(Tone::Faint.line(format!("Judging move {}", self.analysis.advice().len())));
        }
        let mut splits = self.analysis.splits().iter();
        if let Some(split) = splits.find(|split| split.moves.contains(&self.position())) {
            let moves = count(split.steps, "move");
            lines.push(
                Tone::Plain.line(format!("{}: {moves}, fewest {}", split.name, split.fewest)),
            );
        }
        lines.push(Tone::Faint.line("Bars: moves to go"));
        if self.metronome.is_paused() {
            return lines;
        }
        if self.tempo == Tempo::Real && self.time().is_some() {
            lines.push(Tone::Plain.line("In real time"));
        } else {
            lines.push(Tone::Plain.line(self.metronome.status(context.speed)));
        }
        lines
    }

    fn buttons(&self, context: &Context) -> Vec<Button> {
        let mut buttons = Vec::new();
        if self.practice().is_some() {
            buttons.push(Button::key(PRACTISE, "practise"));
        }
        if !self.later.is_empty() {
            buttons.push(Button::key(Key::PageDown, "next board"));
        }
        if self.time().is_some() {
            buttons.push(Button::key(REAL_TIME, "real time"));
        }
        for (command, label) in COMMANDS {
            buttons.push(Button::command(&context.keys, command, label));
        }
        buttons.push(Button::key(SAVE_FILM, "save as GIF"));
        if self.link.is_some() {
            buttons.push(Button::key(SHOW_LINK, "link"));
        }
        buttons.push(Button::key(Key::Home, "start"));
        buttons.push(Button::key(Key::End, "end"));
        buttons.push(Button::command(&context.keys, Command::Pause, "play, pause"));
        buttons.push(Button::key(Key::Esc, "back"));
        buttons
    }

    /// The move that comes next, and what it was worth.
    fn comment(&self, numerals: Numerals) -> Vec<Line> {
        let Some(next) = self.session.undone().first() else {
            return vec![Tone::Plain.line("The end of the game.")];
        };
        let who = match next.by {
            Actor::Player => "You",
            Actor::Solver => "The solver",
            Actor::Game => "Free will",
        };
        let place = format!("Move {} of {}", self.position() + 1, self.length());
        let in_words = self.session.board().describe(next.mv, numerals);
        let mut lines = vec![Tone::Plain.line(format!("{place}. {who}: {in_words}."))];
        if next.by != Actor::Game {
            lines.push(self.judgement(numerals));
        }
        lines
    }

    fn judgement(&self, numerals: Numerals) -> Line {
        let index = self.position();
        let Some(loss) = self.analysis.loss(index) else {
            return self.judgement_without_proof();
        };
        let steps = count(loss.abs(), "step");
        if let Some(better) = self.better_move() {
            let better = self
                .other_best_moves(numerals)
                .unwrap_or_else(|| self.session.board().describe(better, numerals));
            return Tone::Bad.line(format!("Wasted {steps}. Better: {better}."));
        }
        match loss {
            1.. => Tone::Plain.line(format!("By the method. The shortest way has {steps} fewer.")),
            0 if let Some(others) = self.other_best_moves(numerals) => {
                Tone::Good.line(format!("On a shortest way. As good: {others}."))
            }
            0 => Tone::Good.line("On a shortest way."),
            ..0 => Tone::Good.line(format!("A shortcut of {steps}.")),
        }
    }

    /// All the best moves but the one that was made, once they are known. Many are given in
    /// notation, since their words would not fit.
    fn other_best_moves(&self, numerals: Numerals) -> Option<String> {
        let board = self.session.board();
        let made = self.session.undone().first()?.mv;
        let others: Vec<_> =
            self.best_moves.of(board)?.iter().copied().filter(|&mv| mv != made).collect();
        match others.len() {
            0 => None,
            1..=2 => Some(list(others.iter().map(|&mv| board.describe(mv, numerals)), "or")),
            _ => Some(list(others.iter().map(|&mv| board.rules().write_moves(&[mv])), "or")),
        }
    }

    fn judgement_without_proof(&self) -> Line {
        let index = self.position();
        if self.analysis.is_by_method(index) {
            Tone::Plain.line("By the method.")
        } else if self.distance_after(index + 1).is_some() {
            Tone::Faint.line("Too far from the goal to judge.")
        } else {
            Tone::Faint.line("Working it out...")
        }
    }
}
