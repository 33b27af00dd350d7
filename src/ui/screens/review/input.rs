//! What keys and clicks do in a review.

use super::{Review, Tempo, stages};
use crate::ui::context::Context;
use crate::ui::input::{Action, Command, Event, Key, Mouse};
use crate::ui::screen::{Flow, Route};
use crate::ui::speed::Metronome;
use crate::ui::widgets::{List, Pick};

pub const PRACTISE: Key = Key::Char('p');
pub const SAVE_FILM: Key = Key::Char('g');
pub const SHOW_LINK: Key = Key::Char('c');
pub const REAL_TIME: Key = Key::Char('t');

impl Review {
    pub(super) fn react(&mut self, event: Event, context: &mut Context) -> Flow {
        if !event.is_idle_motion() {
            self.message = None;
        }
        let command = context.command(event);
        if command == Some(Command::Quit) {
            return Flow::Quit;
        }
        if let Some(link_box) = &mut self.link_box {
            if !event.is_idle_motion() && !link_box.steer(event, command, context.size) {
                self.link_box = None;
            }
            return Flow::Stay;
        }
        // The review has no board as text, so that command's usual key is free.
        if event == Event::Key(PRACTISE)
            && matches!(command, None | Some(Command::Text))
            && let Some(lesson) = self.practice()
        {
            return Flow::Push(Route::Lesson(lesson));
        }
        if let Some(list) = self.stage_list.take() {
            self.use_stage_list(list, event, context);
            return Flow::Stay;
        }
        if let Some(target) = self.target_of(event, context) {
            self.metronome = Metronome::Paused;
            self.go_to(target, context.pace());
            return Flow::Stay;
        }
        match (event, command) {
            (Event::Key(SAVE_FILM), None | Some(Command::Level)) => self.save_film(context),
            (Event::Key(SHOW_LINK), None | Some(Command::Continue)) => self.show_link(context),
            (Event::Key(REAL_TIME), None) => self.switch_tempo(context),
            (Event::Key(Key::PageDown), _) if !self.later.is_empty() => {
                self.go_to_next_board(context)
            }
            (Event::Key(Key::Enter), None) | (_, Some(Command::Solve | Command::Pause)) => {
                self.rewind_if_at_end(context);
                self.metronome.adjust(Command::Pause, context.now, &mut context.speed);
            }
            (_, Some(change @ (Command::Faster | Command::Slower))) => {
                self.metronome.adjust(change, context.now, &mut context.speed);
            }
            (_, Some(Command::Explain)) => {
                self.metronome = Metronome::Paused;
                self.stage_list = Some(List::of(self.analysis.splits().len()));
            }
            (_, Some(Command::Review)) => return Flow::Back,
            _ => return Flow::Ignored,
        }
        Flow::Stay
    }

    /// The position in the game to which an event leads.
    fn target_of(&self, event: Event, context: &Context) -> Option<usize> {
        match (event, context.command(event)) {
            (_, Some(Command::Left | Command::Up)) => Some(self.position().saturating_sub(1)),
            (_, Some(Command::Right | Command::Down)) => Some(self.position() + 1),
            (_, Some(Command::Hint)) => Some(self.next_wasted_move()),
            (Event::Key(Key::Home), _) => Some(0),
            (Event::Key(Key::End), _) => Some(self.length()),
            (Event::Mouse(Mouse { action: Action::Press | Action::Drag, at }), _) => {
                let chart = self.layout(context.size).chart;
                chart.area.inset(-1, -1).contains(at).then(|| chart.bar_at(at.x))
            }
            _ => None,
        }
    }

    /// After the last wasted move comes the first again.
    fn next_wasted_move(&self) -> usize {
        let here = self.position();
        let later = self.analysis.wasted_moves().find(|&index| index > here);
        later.or_else(|| self.analysis.wasted_moves().next()).unwrap_or(here)
    }

    fn switch_tempo(&mut self, context: &Context) {
        self.tempo = match self.tempo {
            Tempo::Steady => Tempo::Real,
            Tempo::Real => Tempo::Steady,
        };
        self.rewind_if_at_end(context);
        self.metronome = Metronome::start(context.now);
    }

    fn rewind_if_at_end(&mut self, context: &Context) {
        if self.is_at_end() {
            self.go_to(0, context.pace());
        }
    }

    /// Puts the list back, unless the event closes it.
    fn use_stage_list(&mut self, mut list: List, event: Event, context: &Context) {
        let splits = self.analysis.splits();
        let command = context.command(event);
        let closes = event == Event::Key(Key::Esc)
            || command == Some(Command::Explain)
            || event.click().is_some();
        match list.steer(event, command, stages::area(context.size, splits.len())) {
            Pick::Entered => self.go_to(splits[list.chosen].moves.start, context.pace()),
            Pick::Ignored if closes => {}
            _ => self.stage_list = Some(list),
        }
    }
}
