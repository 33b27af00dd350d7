//! One lesson: its words, beside a demonstration that plays by itself.

use std::time::Duration;

use super::play::play;
use crate::coach::modes::lesson::{Practice, demonstration};
use crate::coach::{Guidance, Tone};
use crate::core::grid::Direction;
use crate::ui::context::Context;
use crate::ui::input::{Command, Event, Key};
use crate::ui::paint::{Rect, Size};
use crate::ui::screen::{FRAME, Flow, Screen};
use crate::ui::views::{Playable, Scene, View};
use crate::ui::widgets::{Button, Line, Page, Sheet};

const TEXT_COLUMNS: i32 = 42;
const A_MOVE: Duration = Duration::from_millis(650);
/// Before the first move of a sentence, so that it can be read.
const A_SENTENCE: Duration = Duration::from_secs(3);

pub struct LessonPage<P: Playable> {
    index: usize,
    plan: Vec<Guidance<P>>,
    /// How many of the plan's moves have been made on `board`.
    made: usize,
    board: P,
    view: P::View,
    /// None while it is paused or over.
    next_move: Option<Duration>,
}

impl<P: Playable> LessonPage<P> {
    pub fn new(index: usize, context: &Context) -> Self {
        Self::showing(index, demonstration(index, None, context.theme.numerals), context.now)
    }

    fn showing(index: usize, plan: Vec<Guidance<P>>, now: Duration) -> Self {
        let board = plan[0].board.clone();
        let view = P::View::new(&board);
        Self { index, plan, made: 0, board, view, next_move: Some(now + A_SENTENCE) }
    }

    fn step_forward(&mut self, context: &Context) {
        if let Some(effect) = self.plan.get(self.made).and_then(|it| self.board.play(it.mv).ok()) {
            self.view.moved(effect, context.pace());
            self.made += 1;
        }
    }

    fn step_back(&mut self, context: &Context) {
        let Some(last) = self.plan[..self.made].last() else { return };
        (self.board, self.made) = (last.board.clone(), self.made - 1);
        if let Ok(effect) = self.board.effect(last.mv) {
            self.view.moved(effect.inverse(), context.pace());
        }
    }

    /// The words and the board.
    fn areas(&self, window: Size) -> (Rect, Rect) {
        let sheet = Sheet::new(window);
        sheet.beside(TEXT_COLUMNS.max(sheet.body.width * 2 / 5))
    }
}

impl<P: Playable> Screen for LessonPage<P> {
    fn needs(&self, _: Size) -> Size {
        Size { rows: 20, ..Sheet::NEEDS }
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Flow {
        let command = context.command(event);
        match (event, command, command.and_then(Command::direction)) {
            (Event::Key(Key::Esc), ..) => return Flow::Back,
            (Event::Key(Key::Enter), ..) => {
                let practice = Practice::<P>::new(self.index, &context.store.progress.read());
                return Flow::Replace(play(Default::default(), Box::new(practice)));
            }
            (_, Some(Command::Quit), _) => return Flow::Quit,
            (_, Some(Command::Shuffle), _) => {
                let plan = demonstration(
                    self.index,
                    Some(&mut context.animation_rng),
                    context.theme.numerals,
                );
                *self = Self::showing(self.index, plan, context.now);
            }
            (_, Some(Command::Pause), _) if self.made == self.plan.len() => {
                *self = Self::showing(self.index, std::mem::take(&mut self.plan), context.now);
            }
            (_, Some(Command::Pause), _) => self.next_move = self.next_move.xor(Some(context.now)),
            (.., Some(way)) => {
                self.next_move = None;
                match way {
                    Direction::Right | Direction::Down => self.step_forward(context),
                    Direction::Left | Direction::Up => self.step_back(context),
                }
            }
            _ => {}
        }
        Flow::Stay
    }

    fn advance(&mut self, context: &mut Context) -> Flow {
        if self.next_move.is_some_and(|at| at <= context.now) {
            self.step_forward(context);
            let is_new = |next: &Guidance<P>| next.sentence != self.plan[self.made - 1].sentence;
            let wait =
                self.plan.get(self.made).map(|next| if is_new(next) { A_SENTENCE } else { A_MOVE });
            self.next_move = wait.map(|wait| context.now + wait);
        }
        Flow::Stay
    }

    fn next_change(&self, context: &Context) -> Option<Duration> {
        let frame = self.view.is_moving(context.now).then_some(context.now + FRAME);
        frame.into_iter().chain(self.next_move).min()
    }

    fn draw(&self, page: &mut Page, context: &Context) {
        let ((words, area), lesson) = (self.areas(context.size), &P::LESSONS[self.index]);
        let paragraphs = lesson.text.iter().map(|text| Line::paragraph(text, words.width - 1));
        for (row, line) in (0..words.height).zip(Line::prose(paragraphs.collect(), words.height)) {
            page.line(words.row(row), &line);
        }
        let next = self.plan.get(self.made);
        let scene = Scene {
            hint: next.map(|it| it.mv),
            journeys: next.map_or(&[], |it| &it.journeys),
            ..Scene::still(&self.board, area, page.theme, context.now)
        };
        page.canvas.within(area, |canvas| self.view.draw(canvas, &scene));

        let message = match next {
            Some(next) => Tone::Strong.line(&next.sentence),
            None => Tone::Good.line("That is all there is to it. Now it is your turn."),
        };
        let keys = [
            Button::key(Key::Enter, "practise"),
            Button::command(
                &context.keys,
                Command::Pause,
                if self.next_move.is_some() { "pause" } else { "play" },
            ),
            Button::legend("←→", "step"),
            Button::command(&context.keys, Command::Shuffle, "another"),
            Button::key(Key::Esc, "back"),
        ];
        let title = format!("{}, lesson {}: {}", P::GAME.title(), self.index + 1, lesson.name);
        let place = format!("move {} of {}", self.made, self.plan.len());
        Sheet::new(context.size).draw(page, (&title, &place), &message, &keys);
    }
}
