//! One lesson: its words, beside a demonstration that plays by itself.

use std::time::Duration;

use crate::coach::Tone;
use crate::coach::advice::Guidance;
use crate::coach::modes::lesson::Lesson;
use crate::coach::play::{GamePlan, Source};
use crate::coach::wording;
use crate::engine::{AnyBoard, AnyRules};
use crate::ui::context::Context;
use crate::ui::input::{Command, Event, Key};
use crate::ui::paint::{Rect, Size};
use crate::ui::screen::{FRAME, Flow, Route, Screen};
use crate::ui::views::{AnyScene, BoardView, view_of};
use crate::ui::widgets::{Button, Line, Page, Sheet};

const TEXT_COLUMNS: i32 = 42;
const A_MOVE: Duration = Duration::from_millis(650);
/// Before the first move of a sentence, so that it can be read.
const A_SENTENCE: Duration = Duration::from_secs(3);

pub struct LessonPage {
    lesson: Lesson,
    paragraphs: Vec<String>,
    plan: Vec<Guidance>,
    /// How many of the plan's moves have been made on `board`.
    made: usize,
    board: AnyBoard,
    view: Box<dyn BoardView>,
    /// None while it is paused or over.
    next_move: Option<Duration>,
    /// The first line of the words that is shown, where not all fit.
    top: usize,
    /// In a window too narrow for both, whether the board is shown and not the words.
    shows_board: bool,
}

/// The words and the board. One of them is empty in a narrow window.
struct Layout {
    words: Rect,
    board: Rect,
}

impl LessonPage {
    pub fn new(lesson: Lesson, context: &Context) -> Self {
        let mut paragraphs = lesson.paragraphs(&context.settings);
        if lesson.index == 0 {
            paragraphs.push(wording::FRAMES.to_owned());
        }
        Self::showing(lesson, paragraphs, lesson.example(context.theme.numerals), context.now)
    }

    fn showing(
        lesson: Lesson,
        paragraphs: Vec<String>,
        plan: Vec<Guidance>,
        now: Duration,
    ) -> Self {
        let board = plan[0].board.clone();
        let view = view_of(&board);
        Self {
            lesson,
            paragraphs,
            plan,
            made: 0,
            board,
            view,
            next_move: Some(now + A_SENTENCE),
            top: 0,
            shows_board: false,
        }
    }

    fn restart(&mut self, plan: Vec<Guidance>, now: Duration) {
        let fresh = Self::showing(self.lesson, std::mem::take(&mut self.paragraphs), plan, now);
        *self = Self { shows_board: true, top: self.top, ..fresh };
    }

    fn has_room_for_both(&self, window: Size) -> bool {
        Sheet::new(window).body.width > TEXT_COLUMNS + self.view.smallest().columns
    }

    fn layout(&self, window: Size) -> Layout {
        let sheet = Sheet::new(window);
        if self.has_room_for_both(window) {
            let (words, board) = sheet.beside(TEXT_COLUMNS.max(sheet.body.width * 2 / 5));
            Layout { words, board }
        } else if self.shows_board {
            Layout { words: Rect::default(), board: sheet.body }
        } else {
            Layout { words: sheet.body, board: Rect::default() }
        }
    }

    fn lines(&self, area: Rect) -> Vec<Line> {
        let texts = self.paragraphs.iter();
        Line::prose(texts.map(|text| Line::paragraph(text, area.width - 1)).collect(), area.height)
    }

    fn has_more_words(&self, window: Size) -> bool {
        let area = self.layout(window).words;
        area.height > 0 && self.top + (area.height as usize) < self.lines(area).len()
    }

    /// Goes on through the words, in a narrow window then to the board, and then back to the start.
    fn turn_page(&mut self, context: &Context) {
        if self.has_more_words(context.size) {
            self.top += self.layout(context.size).words.height as usize;
            return;
        }
        self.top = 0;
        if self.has_room_for_both(context.size) || self.shows_board {
            self.shows_board = false;
        } else {
            let plan = std::mem::take(&mut self.plan);
            self.restart(plan, context.now);
        }
    }

    fn step_forward(&mut self, context: &Context) {
        let Some(next) = self.plan.get(self.made) else { return };
        let (board, effect) = next.board.play(next.mv).expect("a method keeps the rules");
        self.board = board;
        self.made += 1;
        self.view.moved(effect, context.pace());
    }

    fn step_back(&mut self, context: &Context) {
        let Some(last) = self.plan[..self.made].last() else { return };
        let (_, effect) = last.board.play(last.mv).expect("a method keeps the rules");
        self.board = last.board.clone();
        self.made -= 1;
        self.view.moved(effect.inverse(), context.pace());
    }

    /// A demonstration that is over starts again.
    fn play_or_pause(&mut self, now: Duration) {
        if self.made == self.plan.len() {
            let plan = std::mem::take(&mut self.plan);
            self.restart(plan, now);
        } else if self.next_move.is_some() {
            self.next_move = None;
        } else {
            self.next_move = Some(now);
        }
    }

    /// The wait before the next move, after one has been made. There is none at the end.
    fn wait(&self) -> Option<Duration> {
        let next = self.plan.get(self.made)?;
        let is_new_sentence = next.sentence != self.plan[self.made - 1].sentence;
        Some(if is_new_sentence { A_SENTENCE } else { A_MOVE })
    }

    fn draw_words(&self, page: &mut Page, area: Rect) {
        for (row, line) in (0..area.height).zip(self.lines(area).into_iter().skip(self.top)) {
            page.line(area.row(row), &line);
        }
    }

    fn draw_board(&self, page: &mut Page, area: Rect, now: Duration) {
        let mut scene = AnyScene::still(&self.board, area, page.theme, now);
        if let Some(next) = self.plan.get(self.made) {
            scene.hint = Some(next.mv);
            scene.journeys = &next.journeys;
        }
        page.canvas.within(area, |canvas| self.view.draw(canvas, &scene));
    }

    /// What Tab leads to, unless all is on the screen.
    fn next_page(&self, window: Size) -> Option<&'static str> {
        if self.has_more_words(window) {
            Some("read on")
        } else if self.has_room_for_both(window) {
            (self.top > 0).then_some("top")
        } else {
            Some(if self.shows_board { "words" } else { "watch" })
        }
    }

    fn buttons(&self, context: &Context) -> Vec<Button> {
        let mut buttons =
            Vec::from_iter(self.next_page(context.size).map(|name| Button::key(Key::Tab, name)));
        buttons.push(Button::key(Key::Enter, "practise"));
        if self.layout(context.size).board.width > 0 {
            let play_or_pause = if self.next_move.is_some() { "pause" } else { "play" };
            buttons.push(Button::command(&context.keys, Command::Pause, play_or_pause));
            buttons.push(Button::legend("←→", "step"));
        }
        if self.has_room_for_both(context.size) {
            buttons.push(Button::command(&context.keys, Command::Shuffle, "another"));
        }
        buttons.push(Button::key(Key::Esc, "back"));
        buttons
    }
}

impl Screen for LessonPage {
    fn needs(&self) -> Size {
        Size { rows: 18, ..Sheet::NEEDS }
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Flow {
        if event == Event::Key(Key::Enter) {
            let rules = AnyRules::classic(self.lesson.game);
            return Flow::Replace(Route::Play(GamePlan::new(rules, Source::Lesson(self.lesson))));
        }
        match context.command(event) {
            _ if matches!(event, Event::Key(Key::Tab | Key::PageDown)) => self.turn_page(context),
            Some(Command::Shuffle) => {
                let plan =
                    self.lesson.another_example(&mut context.animation_rng, context.theme.numerals);
                self.restart(plan, context.now);
            }
            Some(Command::Pause) => self.play_or_pause(context.now),
            Some(Command::Right | Command::Down) => {
                self.next_move = None;
                self.step_forward(context);
            }
            Some(Command::Left | Command::Up) => {
                self.next_move = None;
                self.step_back(context);
            }
            _ => return Flow::Ignored,
        }
        Flow::Stay
    }

    fn advance(&mut self, context: &mut Context) {
        if self.next_move.is_some_and(|due| due <= context.now) {
            self.step_forward(context);
            self.next_move = self.wait().map(|wait| context.now + wait);
        }
    }

    fn next_change(&self, context: &Context) -> Option<Duration> {
        let next_frame = self.view.is_moving(context.now).then_some(context.now + FRAME);
        [next_frame, self.next_move].into_iter().flatten().min()
    }

    fn draw(&self, page: &mut Page, context: &Context) {
        let sheet = Sheet::new(context.size);
        let Layout { words, board } = self.layout(context.size);
        self.draw_words(page, words);
        if board.width > 0 {
            self.draw_board(page, board, context.now);
        }

        let message = match self.plan.get(self.made) {
            _ if board.width == 0 => Line::default(),
            Some(next) => Tone::Strong.line(&next.sentence),
            None => Tone::Good.line("That is all there is to it. Now it is your turn."),
        };
        let Lesson { game, index, text } = self.lesson;
        let title = format!("{}, lesson {}: {}", game.title(), index + 1, text.name);
        let place = format!("move {} of {}", self.made, self.plan.len());
        sheet.draw(page, (&title, &place), &message, &self.buttons(context));
    }
}
