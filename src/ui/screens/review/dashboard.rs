//! What the frame of the review says.

use super::{PRACTISE, REAL_TIME, Review, Tempo};
use crate::coach::{Tone, wording};
use crate::core::session::{Actor, Played};
use crate::core::text::{Numerals, count};
use crate::ui::context::Context;
use crate::ui::input::{Command, Key};
use crate::ui::speed::Metronome;
use crate::ui::views::Playable;
use crate::ui::widgets::{Button, Dashboard, Line};

impl<P: Playable> Review<P> {
    /// About the move that comes next.
    fn comment(&self, numerals: Numerals) -> Vec<Line> {
        let (index, board) = (self.position(), self.session.board());
        let Some(&Played { mv, by, .. }) = self.session.undone().first() else {
            return vec![Tone::Plain.line("The end of the game.")];
        };
        let who = match by {
            Actor::Player => "You",
            Actor::Solver => "The solver",
            Actor::Game => "Free will",
        };
        let played = format!(
            "Move {} of {}. {who}: {}.",
            index + 1,
            self.length(),
            board.describe(mv, numerals)
        );
        let judgement = match (self.analysis.loss(index), self.better_move()) {
            _ if by == Actor::Game => Line::default(),
            (Some(loss), Some(better)) => Tone::Bad.line(format!(
                "Wasted {}. Better: {}.",
                count(loss, "step"),
                board.describe(better, numerals)
            )),
            (Some(loss @ 1..), _) => Tone::Plain.line(format!(
                "By the method. The shortest way has {} fewer.",
                count(loss, "step")
            )),
            (Some(0), _) => Tone::Good.line("On a shortest way."),
            (Some(gain), _) => Tone::Good.line(format!("A shortcut of {}.", count(-gain, "step"))),
            (None, _) if self.analysis.is_by_method(index) => Tone::Plain.line("By the method."),
            (None, _) if self.analysis.advice().len() > index + 1 => {
                Tone::Faint.line("Too far from the goal to judge.")
            }
            (None, _) => Tone::Faint.line("Working it out..."),
        };
        vec![Tone::Plain.line(played), judgement]
    }

    pub(super) fn dashboard(&self, context: &Context) -> Dashboard {
        let (session, keys) = (&self.session, &context.keys);
        let distance = |index: usize| self.analysis.advice().get(index).map(|it| it.distance);
        let mut status = vec![match self.analysis.is_complete() {
            true => Tone::Plain.line(count(self.analysis.wasted_moves().count(), "wasted move")),
            false => Tone::Faint.line(format!("Judging move {}", self.analysis.advice().len())),
        }];
        if let Some(split) =
            self.analysis.splits().iter().find(|it| it.moves.contains(&self.position()))
        {
            let moves = count(split.steps, "move");
            status.push(
                Tone::Plain.line(format!("{}: {moves}, fewest {}", split.name, split.fewest)),
            );
        }
        status.push(Tone::Faint.line("Bars: moves to go"));
        if let Metronome::Running { .. } = self.metronome {
            let is_real = self.tempo == Tempo::Real && self.time().is_some();
            status.push(Tone::Plain.line(if is_real {
                "In real time".to_owned()
            } else {
                self.metronome.status(context.speed)
            }));
        }
        let commands = [
            (Command::Right, "next move"),
            (Command::Left, "move before"),
            (Command::Hint, "next wasted"),
            (Command::Explain, "by stage"),
            (Command::Pause, "play, pause"),
            (Command::Faster, "faster"),
            (Command::Slower, "slower"),
        ];
        let buttons = commands.map(|(command, label)| Button::command(keys, command, label));
        let ends = [(Key::Home, "start"), (Key::End, "end"), (Key::Esc, "back")];
        Dashboard {
            title: format!(
                "{}: {}",
                self.title,
                wording::game_title::<P>(&session.board().params())
            ),
            note: session.board().progress(),
            board_text: context.settings.board_text.then(|| session.board().to_string()),
            counters: vec![
                ("STEPS", session.steps().to_string()),
                ("PAR", wording::par(session.origin(), distance(0))),
                ("TO GO", wording::distance(distance(self.position()))),
            ]
            .into_iter()
            .chain(self.time().map(|it| ("TIME", wording::stopwatch(it))))
            .collect(),
            status,
            buttons: self
                .practice()
                .map(|_| Button::key(PRACTISE, "practise"))
                .into_iter()
                .chain(self.later.front().map(|_| Button::key(Key::PageDown, "next board")))
                .chain(self.time().map(|_| Button::key(REAL_TIME, "real time")))
                .chain(buttons)
                .chain(ends.map(|(key, label)| Button::key(key, label)))
                .collect(),
            footer: self.comment(context.theme.numerals),
            ..Dashboard::default()
        }
    }
}
