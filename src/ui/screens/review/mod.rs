//! A finished game, move by move, with a chart of the distance to the goal. A replay is a review
//! that starts by playing.

mod dashboard;
mod stages;

use std::collections::VecDeque;
use std::time::Duration;

use crate::coach::Analysis;
use crate::coach::splits::worth_practising;
use crate::core::game::with_board_type;
use crate::core::session::Session;
use crate::store::{Par, Record, Transcript};
use crate::ui::context::Context;
use crate::ui::input::{Action, Command, Event, Key, Mouse};
use crate::ui::paint::{Rect, Size};
use crate::ui::screen::{FRAME, Flow, Route, Screen};
use crate::ui::speed::{Metronome, Speed};
use crate::ui::views::{Pace, Playable, Scene, View};
use crate::ui::widgets::{Button, Chart, Frame, List, Page, Pick};

/// The chart and the row of marks under it.
const LEAST_CHART_ROWS: i32 = 3;
const PRACTISE: Key = Key::Char('p');
const REAL_TIME: Key = Key::Char('t');

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tempo {
    Steady,
    /// As the moves were made, if their times are known.
    Real,
}

/// The error says why the record cannot be played back.
pub fn replay(record: &Record, tempo: Tempo) -> Result<Route, String> {
    with_board_type!(record.transcript.game, P => {
        let sessions: Result<_, _> = record.boards().map(Transcript::session::<P>).collect();
        let (sessions, par) = (sessions.map_err(|flaw| format!("that record {flaw}"))?, record.par);
        Ok(Route::to(move |context| Review { tempo, ..Review::replay(sessions, par, context) }))
    })
}

pub struct Review<P: Playable> {
    title: &'static str,
    /// Wound back to the move that is being looked at.
    session: Session<P>,
    view: P::View,
    analysis: Analysis<P>,
    metronome: Metronome,
    tempo: Tempo,
    /// The boards of an event that come after this one.
    later: VecDeque<Session<P>>,
    /// While the box of stages is open.
    stage_list: Option<List>,
}

impl<P: Playable> Review<P> {
    pub fn of(mut session: Session<P>, par: Option<Par>, context: &Context) -> Self {
        let analysis = Analysis::start(&session, par, context.theme.numerals, &context.tables);
        session.rewind(0);
        let view = P::View::new(session.start());
        Self {
            title: "Review",
            session,
            view,
            analysis,
            metronome: Metronome::Paused,
            tempo: Tempo::Steady,
            later: VecDeque::new(),
            stage_list: None,
        }
    }

    fn replay(mut later: VecDeque<Session<P>>, par: Option<Par>, context: &Context) -> Self {
        let first = Self::of(later.pop_front().expect("a record has a board"), par, context);
        Self { title: "Replay", metronome: Metronome::start(context.now), later, ..first }
    }

    fn go_to_next_board(&mut self, context: &Context) {
        *self = Self {
            tempo: self.tempo,
            ..Self::replay(std::mem::take(&mut self.later), None, context)
        };
    }

    /// What the clock showed at the last move that has been made.
    fn time(&self) -> Option<Duration> {
        self.session.moves().last().or(self.session.undone().first())?.at
    }

    /// Until the next move.
    fn speed(&self, context: &Context) -> Speed {
        let gap = || Some(self.session.undone().first()?.at?.saturating_sub(self.time()?));
        gap().filter(|_| self.tempo == Tempo::Real).map_or(context.speed, Speed::of_interval)
    }

    /// How many moves have been made on the board that is shown.
    fn position(&self) -> usize {
        self.session.moves().len()
    }

    fn length(&self) -> usize {
        self.position() + self.session.undone().len()
    }

    fn go_to(&mut self, position: usize, pace: Pace) {
        let mut effects =
            if position < self.position() { self.session.rewind(position) } else { Vec::new() };
        effects.extend((self.position()..position).map_while(|_| self.session.forward()));
        effects.into_iter().for_each(|effect| self.view.moved(effect, pace));
    }

    /// The frame, with the area of the board and the chart that share its middle.
    fn layout(&self, window: Size) -> (Frame, Rect, Chart) {
        let needs = P::View::smallest(self.session.board());
        let frame = Frame::new(window, needs);
        let rows =
            (frame.board.height / 5).min(frame.board.height - needs.rows).max(LEAST_CHART_ROWS);
        let (board, strip) = frame.board.split_rows(frame.board.height - rows);
        let area = Rect { height: rows - 1, ..strip.inset(1, 0) };
        (frame, board, Chart::scaled(area, self.length() + 1, self.farthest()))
    }

    fn farthest(&self) -> u32 {
        self.analysis.advice().iter().map(|it| it.distance.length).max().unwrap_or(0).max(1)
    }

    fn draw_chart(&self, page: &mut Page, chart: &Chart) {
        let (theme, advice) = (page.theme, self.analysis.advice());
        let farthest = self.farthest();
        chart.draw_scale(&mut page.canvas, farthest, theme);
        let draw = |page: &mut Page, bar: usize, colour| {
            let share = f64::from(advice[bar].distance.length) / f64::from(farthest);
            chart.draw_bar(&mut page.canvas, bar, share, colour);
        };
        let mark = |page: &mut Page, bar: usize, symbol, style| {
            page.canvas.text_centred(chart.place(bar).row(chart.area.height), symbol, style);
        };
        (0..advice.len()).for_each(|bar| draw(page, bar, theme.chart()));
        for bar in self.analysis.wasted_moves() {
            draw(page, bar, theme.bad);
            mark(page, bar, "x", theme.bad.plain());
        }
        mark(page, self.position(), "↑", theme.accent.bold());
    }

    /// The lesson that is most worth taking, once all the stages are known.
    fn practice(&self) -> Option<usize> {
        let par = self.analysis.advice().first()?.distance.length;
        let steps: u32 = self.analysis.splits().iter().map(|split| split.steps).sum();
        worth_practising(self.analysis.splits()).filter(|_| steps > par)
    }

    fn use_stage_list(&mut self, mut list: List, event: Event, context: &Context) {
        let (splits, command) = (self.analysis.splits(), context.command(event));
        match list.steer(event, command, stages::area(context.size, splits.len())) {
            Pick::Entered => self.go_to(splits[list.chosen].moves.start, context.pace()),
            Pick::Ignored
                if event == Event::Key(Key::Esc)
                    || command == Some(Command::Explain)
                    || event.click().is_some() => {}
            _ => self.stage_list = Some(list),
        }
    }

    fn better_move(&self) -> Option<P::Move> {
        self.analysis
            .advice()
            .get(self.position())
            .filter(|_| self.analysis.is_wasted(self.position()))?
            .next
    }
}

impl<P: Playable> Screen for Review<P> {
    fn needs(&self, window: Size) -> Size {
        let Size { columns, rows } = P::View::smallest(self.session.board());
        Frame::needs(window, Size { columns, rows: rows + LEAST_CHART_ROWS })
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Flow {
        let (here, end, (.., chart)) = (self.position(), self.length(), self.layout(context.size));
        let command =
            context.command(event).or((event == Event::Key(Key::Enter)).then_some(Command::Solve));
        let target = match (event, command) {
            (_, Some(Command::Quit)) => return Flow::Quit,
            (Event::Key(PRACTISE), None | Some(Command::Text))
                if let Some(lesson) = self.practice() =>
            {
                return Flow::Push(Route::Lesson(P::GAME, lesson));
            }
            _ if let Some(list) = self.stage_list.take() => {
                self.use_stage_list(list, event, context);
                return Flow::Stay;
            }
            (Event::Key(REAL_TIME), None) => {
                self.tempo = if self.tempo == Tempo::Real { Tempo::Steady } else { Tempo::Real };
                self.go_to(if here == end { 0 } else { here }, context.pace());
                self.metronome = Metronome::start(context.now);
                return Flow::Stay;
            }
            (Event::Key(Key::PageDown), _) if !self.later.is_empty() => {
                self.go_to_next_board(context);
                return Flow::Stay;
            }
            (_, Some(Command::Explain)) => {
                self.stage_list = Some(List::of(self.analysis.splits().len()));
                here
            }
            (Event::Key(Key::Esc), _) | (_, Some(Command::Review)) => return Flow::Back,
            (_, Some(Command::Left | Command::Up)) => here.saturating_sub(1),
            (_, Some(Command::Right | Command::Down)) => end.min(here + 1),
            (_, Some(Command::Hint)) => {
                let wasted = || self.analysis.wasted_moves();
                wasted().find(|&it| it > here).or_else(|| wasted().next()).unwrap_or(here)
            }
            (Event::Key(Key::Home), _) => 0,
            (Event::Key(Key::End), _) => end,
            (Event::Mouse(Mouse { action: Action::Press | Action::Drag, at }), _)
                if chart.area.inset(-1, -1).contains(at) =>
            {
                chart.bar_at(at.x)
            }
            (_, Some(command)) => {
                let command = if command == Command::Solve { Command::Pause } else { command };
                if command == Command::Pause && here == end {
                    self.go_to(0, context.pace());
                }
                self.metronome.obey(command, context.now, &mut context.speed);
                return Flow::Stay;
            }
            _ => return Flow::Stay,
        };
        self.metronome = Metronome::Paused;
        self.go_to(target, context.pace());
        Flow::Stay
    }

    fn advance(&mut self, context: &mut Context) -> Flow {
        self.analysis.update();
        self.stage_list.iter_mut().for_each(|list| list.resize(self.analysis.splits().len()));
        loop {
            let speed = self.speed(context);
            if !self.metronome.beat(context.now, speed) {
                return Flow::Stay;
            }
            self.go_to(self.position() + 1, context.playback_pace());
            match (self.position() == self.length(), self.later.is_empty()) {
                (true, true) => self.metronome = Metronome::Paused,
                (true, false) => self.go_to_next_board(context),
                (false, _) => {}
            }
        }
    }

    fn next_change(&self, context: &Context) -> Option<Duration> {
        let busy = self.view.is_moving(context.now) || !self.analysis.is_complete();
        busy.then_some(context.now + FRAME)
            .into_iter()
            .chain(self.metronome.next_beat(self.speed(context)))
            .min()
    }

    fn draw(&self, page: &mut Page, context: &Context) {
        let (frame, area, chart) = self.layout(context.size);
        let (board, hint, theme) = (self.session.board(), self.better_move(), page.theme);
        self.view.draw(
            &mut page.canvas,
            &Scene { hint, ..Scene::still(board, area, theme, context.now) },
        );
        self.draw_chart(page, &chart);
        frame.draw(page, &self.dashboard(context));
        if let Some(list) = self.stage_list {
            let practise = |lesson: usize| {
                Button::key(PRACTISE, &format!("practise: {}", P::LESSONS[lesson].name))
            };
            stages::draw(
                page,
                context.size,
                self.analysis.splits(),
                list,
                self.practice().map(practise),
            );
        }
    }
}
