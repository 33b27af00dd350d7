//! A finished game, move by move, with a chart of the distance to the goal. A replay is a review
//! that starts by playing.

mod chart;
mod dashboard;
mod input;
mod sharing;
mod stages;

use std::collections::VecDeque;
use std::time::Duration;

use crate::coach::advice::{Analysis, BestMoves};
use crate::coach::modes::lesson::Lesson;
use crate::coach::transcripts;
use crate::core::game::Game;
use crate::core::play::Par;
use crate::engine::{AnyRules, MoveId, Session, link_of, read_link};
use crate::store::Record;
use crate::ui::context::Context;
use crate::ui::input::Event;
use crate::ui::paint::{Rect, Size};
use crate::ui::screen::{FRAME, Flow, Route, Screen};
use crate::ui::speed::{Metronome, Speed};
use crate::ui::views::{AnyScene, BoardView, Pace, view_of};
use crate::ui::widgets::{Button, Chart, Frame, Line, List, Page, TextBox};

/// The chart and the row of marks under it.
const LEAST_CHART_ROWS: i32 = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tempo {
    Steady,
    /// As the moves were made, if their times are known.
    Real,
}

/// The way to the replay of a record. The error says why it cannot be played back.
pub fn replay(record: &Record, tempo: Tempo) -> Result<Route, String> {
    let mut boards = Vec::new();
    for transcript in record.boards() {
        let session =
            transcripts::read(transcript).map_err(|flaw| format!("that record {flaw}"))?;
        boards.push(session);
    }
    let par = record.par;
    Ok(Route::to(move |context| Review::replay(boards, par, tempo, context)))
}

/// The way to the replay of a solve that has no record, in real time if it has times.
pub fn review(session: Session) -> Route {
    Route::to(move |context| Review::replay(vec![session], None, Tempo::Real, context))
}

/// Opens the review of a pasted replay link, and ignores any other text.
pub fn review_link(text: &str, context: &mut Context) -> Flow {
    match read_link(&AnyRules::classic(Game::Slide), text) {
        Some(Ok(solve)) => Flow::Push(review(solve)),
        Some(Err(cause)) => {
            context.say(format!("That paste cannot be shown: {cause}."));
            Flow::Stay
        }
        None => Flow::Ignored,
    }
}

pub struct Review {
    title: &'static str,
    /// Wound back to the move that is being looked at.
    session: Session,
    view: Box<dyn BoardView>,
    analysis: Analysis,
    best_moves: BestMoves,
    /// An answer to the last key.
    message: Option<Line>,
    /// The replay link of the game, if it can have one.
    link: Option<String>,
    link_box: Option<TextBox>,
    metronome: Metronome,
    tempo: Tempo,
    /// The boards of an event that come after this one.
    later: VecDeque<Session>,
    /// The choice in the box of stages, while that is open.
    stage_list: Option<List>,
}

/// The frame, with the board and the chart that share its middle.
struct Layout {
    frame: Frame,
    board: Rect,
    chart: Chart,
}

impl Review {
    /// The boards of a game that has just been won. Only a single board has a par.
    pub fn of_boards(boards: Vec<Session>, par: Option<Par>, context: &Context) -> Self {
        let par = if boards.len() == 1 { par } else { None };
        let mut later = VecDeque::from(boards);
        let first = later.pop_front().expect("a game has a board");
        Self { later, ..Self::of(first, par, context) }
    }

    fn of(mut session: Session, par: Option<Par>, context: &Context) -> Self {
        let analysis = Analysis::start(&session, par, context.theme.numerals, &context.machine);
        let link = link_of(&session);
        session.go_to(0);
        Self {
            title: "Review",
            view: view_of(session.start()),
            session,
            analysis,
            best_moves: BestMoves::default(),
            message: None,
            link,
            link_box: None,
            metronome: Metronome::Paused,
            tempo: Tempo::Steady,
            later: VecDeque::new(),
            stage_list: None,
        }
    }

    fn replay(boards: Vec<Session>, par: Option<Par>, tempo: Tempo, context: &Context) -> Self {
        let metronome = Metronome::start(context.now);
        Self { title: "Replay", metronome, tempo, ..Self::of_boards(boards, par, context) }
    }

    fn go_to_next_board(&mut self, context: &Context) {
        let later = std::mem::take(&mut self.later).into();
        let metronome = if self.metronome.is_paused() {
            Metronome::Paused
        } else {
            Metronome::start(context.now)
        };
        *self = Self {
            title: self.title,
            metronome,
            tempo: self.tempo,
            ..Self::of_boards(later, None, context)
        };
    }

    /// What the clock showed at the last move that has been made.
    fn time(&self) -> Option<Duration> {
        let nearest = self.session.moves().last().or(self.session.undone().first())?;
        nearest.at
    }

    /// The time that passed before the next move, if that is known.
    fn real_pause(&self) -> Option<Duration> {
        let next = self.session.undone().first()?;
        Some(next.at?.saturating_sub(self.time()?))
    }

    /// The speed up to the next move.
    fn speed(&self, context: &Context) -> Speed {
        match (self.tempo, self.real_pause()) {
            (Tempo::Real, Some(pause)) => Speed::of_interval(pause),
            _ => context.speed,
        }
    }

    /// How many moves have been made on the board that is shown.
    fn position(&self) -> usize {
        self.session.moves().len()
    }

    fn length(&self) -> usize {
        self.position() + self.session.undone().len()
    }

    fn is_at_end(&self) -> bool {
        self.session.undone().is_empty()
    }

    fn go_to(&mut self, position: usize, pace: Pace) {
        for effect in self.session.go_to(position) {
            self.view.moved(effect, pace);
        }
    }

    fn play_next_move(&mut self, context: &Context) {
        self.go_to(self.position() + 1, context.playback_pace());
        if !self.is_at_end() {
            return;
        }
        if self.later.is_empty() {
            self.metronome = Metronome::Paused;
        } else {
            self.go_to_next_board(context);
        }
    }

    fn layout(&self, window: Size) -> Layout {
        let needs = self.view.smallest();
        let frame = Frame::new(window, needs);
        let spare_rows = frame.board.height - needs.rows;
        let chart_rows = (frame.board.height / 5).min(spare_rows).max(LEAST_CHART_ROWS);
        let (board, strip) = frame.board.split_rows(frame.board.height - chart_rows);
        let bars = Rect { height: chart_rows - 1, ..strip.inset(1, 0) };
        let chart = Chart::scaled(bars, self.length() + 1, chart::farthest(&self.analysis));
        Layout { frame, board, chart }
    }

    /// The lesson that is most worth taking, once all the stages are known.
    fn practice(&self) -> Option<Lesson> {
        let index = self.analysis.lesson_worth_practising()?;
        Lesson::all(self.session.rules().game()).get(index).copied()
    }

    /// The move that would have been better than the next, if that is a wasted one.
    fn better_move(&self) -> Option<MoveId> {
        if !self.analysis.is_wasted(self.position()) {
            return None;
        }
        self.analysis.advice().get(self.position())?.next
    }
}

impl Screen for Review {
    fn needs(&self) -> Size {
        let Size { columns, rows } = self.view.smallest();
        Frame::needs(Size { columns, rows: rows + LEAST_CHART_ROWS })
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Flow {
        self.react(event, context)
    }

    fn advance(&mut self, context: &mut Context) {
        self.analysis.update();
        if let Some(list) = &mut self.stage_list {
            list.resize(self.analysis.splits().len());
        }
        while self.metronome.beat(context.now, self.speed(context)) {
            self.play_next_move(context);
        }
        let is_judged = self.analysis.loss(self.position()).is_some();
        if self.metronome.is_paused() && !self.is_at_end() && is_judged {
            self.best_moves.follow(self.session.board(), &context.machine);
        } else {
            self.best_moves = BestMoves::default();
        }
    }

    fn next_change(&self, context: &Context) -> Option<Duration> {
        let is_busy = self.view.is_moving(context.now)
            || !self.analysis.is_complete()
            || self.best_moves.is_busy();
        let next_frame = is_busy.then_some(context.now + FRAME);
        let next_move = self.metronome.next_beat(self.speed(context));
        [next_frame, next_move].into_iter().flatten().min()
    }

    fn draw(&self, page: &mut Page, context: &Context) {
        let layout = self.layout(context.size);
        let still = AnyScene::still(self.session.board(), layout.board, page.theme, context.now);
        self.view.draw(&mut page.canvas, &AnyScene { hint: self.better_move(), ..still });
        chart::draw(page, &layout.chart, &self.analysis, self.position());
        layout.frame.draw(page, &self.dashboard(context));
        if let Some(link_box) = &self.link_box {
            link_box.draw(page, context.size);
        }
        if let Some(list) = self.stage_list {
            let practise = self.practice().map(|lesson| {
                Button::key(input::PRACTISE, &format!("practise: {}", lesson.text.name))
            });
            stages::draw(page, context.size, &self.analysis, list, practise);
        }
    }
}
