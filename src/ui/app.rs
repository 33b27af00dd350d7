//! The stack of screens.

use std::time::Duration;

use super::context::{Context, ExitMessages};
use super::input::{Command, Event, Input, Key};
use super::paint::{Canvas, Size};
use super::screen::{Flow, Route, Screen};
use super::screens;
use super::widgets::Page;

/// So many keys are kept for a screen that cannot take them yet.
const MOST_TYPED_AHEAD: usize = 4096;

pub struct App {
    context: Context,
    screens: Vec<Box<dyn Screen>>,
    typed_ahead: Vec<Event>,
}

impl App {
    pub fn new(mut context: Context, first: Route) -> Self {
        let screens = vec![screens::open(first, &mut context)];
        Self { context, screens, typed_ahead: Vec::new() }
    }

    pub fn is_over(&self) -> bool {
        self.screens.is_empty()
    }

    /// `now` counts from the start of the program.
    pub fn update(&mut self, now: Duration, size: Size, inputs: Vec<Input>) {
        self.context.now = now;
        self.context.size = size;
        for input in inputs {
            self.take_in(input);
        }
        self.advance();
        while self.deliver_typed_ahead() {
            self.advance();
        }
        self.context.look_after_files();
    }

    pub fn next_change(&self) -> Option<Duration> {
        let of_screen = self.screens.last()?.next_change(&self.context);
        [of_screen, self.context.next_change()].into_iter().flatten().min()
    }

    pub fn wants_mouse(&self) -> bool {
        self.context.settings.mouse
    }

    pub fn render(&self) -> Canvas {
        self.page().canvas
    }

    pub fn close(mut self) -> ExitMessages {
        self.follow(Flow::Quit);
        self.context.close()
    }

    fn take_in(&mut self, input: Input) {
        let Some(screen) = self.screens.last_mut() else { return };
        match input {
            Input::Event(event) => self.receive(event),
            Input::Paste(text) => {
                let flow = screen.paste(&text, &mut self.context);
                let flow = flow.or_else(|| screens::review_link(&text, &mut self.context));
                self.follow(flow);
            }
            Input::Suspended => screen.was_suspended(&mut self.context),
        }
    }

    fn advance(&mut self) {
        if let Some(screen) = self.screens.last_mut() {
            screen.advance(&mut self.context);
        }
    }

    /// Offers the keys that wait again, and returns whether any of them was taken.
    fn deliver_typed_ahead(&mut self) -> bool {
        let waiting = std::mem::take(&mut self.typed_ahead);
        for &event in &waiting {
            self.receive(event);
        }
        self.typed_ahead.len() < waiting.len()
    }

    fn receive(&mut self, event: Event) {
        let key = if let Event::Key(key) = event { Some(key) } else { None };
        let event = self.button_under(event).unwrap_or(event);
        let event = self.in_latin(event).unwrap_or(event);
        let Some(screen) = self.screens.last() else { return };
        if event == Event::Redraw {
            return;
        }
        if screen.defers(event, &self.context) {
            // A click is aimed at what is on the screen now, so it is not kept.
            let is_worth_keeping = !matches!(event, Event::Mouse(_));
            if is_worth_keeping && self.typed_ahead.len() < MOST_TYPED_AHEAD {
                self.typed_ahead.push(event);
            }
            return;
        }
        // Whatever overtakes the keys that wait calls off what they were meant for.
        self.typed_ahead.clear();
        if !event.is_idle_motion() {
            self.context.last_key = key;
        }
        let flow = self.deliver(event);
        self.follow(flow);
    }

    /// What a click on a button stands for.
    fn button_under(&self, event: Event) -> Option<Event> {
        let at = event.click()?;
        self.page().button_at(at)
    }

    /// A letter that the player has not bound acts as the English one on its key.
    fn in_latin(&self, event: Event) -> Option<Event> {
        let Event::Key(key) = event else { return None };
        if self.context.command(event).is_some() || self.screens.last()?.takes_any_key() {
            return None;
        }
        key.in_latin().map(Event::Key)
    }

    /// An event goes to the screen, and if that ignores it, Esc leads back and the quit key quits.
    fn deliver(&mut self, event: Event) -> Flow {
        let Some(screen) = self.screens.last_mut() else { return Flow::Stay };
        let is_escape = event == Event::Key(Key::Esc);
        // Nothing is played on a board that cannot be seen.
        let flow = if is_escape || screen.fits(self.context.size) {
            screen.handle(event, &mut self.context)
        } else {
            Flow::Ignored
        };
        match flow {
            Flow::Ignored if is_escape => Flow::Back,
            Flow::Ignored if self.context.command(event) == Some(Command::Quit) => Flow::Quit,
            flow => flow,
        }
    }

    fn follow(&mut self, flow: Flow) {
        match flow {
            Flow::Ignored | Flow::Stay => {}
            Flow::Push(route) => self.push(route),
            Flow::Replace(route) => {
                self.pop();
                self.push(route);
            }
            Flow::ReplaceBoth(route) => {
                self.pop();
                self.pop();
                self.push(route);
            }
            Flow::Back => {
                self.pop();
                if let Some(screen) = self.screens.last_mut() {
                    screen.resume(&mut self.context);
                }
            }
            Flow::Quit => {
                while !self.is_over() {
                    self.pop();
                }
            }
        }
    }

    fn push(&mut self, route: Route) {
        let screen = screens::open(route, &mut self.context);
        self.screens.push(screen);
    }

    fn pop(&mut self) {
        if let Some(mut screen) = self.screens.pop() {
            screen.close(&mut self.context);
        }
    }

    fn page(&self) -> Page<'_> {
        let size = self.context.size;
        let mut page = Page::new(size, &self.context.theme);
        match self.screens.last() {
            Some(screen) if screen.fits(size) => screen.draw(&mut page, &self.context),
            Some(screen) => ask_for_room(&mut page, screen.needs()),
            None => {}
        }
        page
    }
}

fn ask_for_room(page: &mut Page, Size { columns, rows }: Size) {
    let area = page.canvas.area();
    let needs =
        format!("Window too small: needs {columns}x{rows}, has {}x{}.", area.width, area.height);
    let way_on = "Enlarge it, or press Esc. A smaller --size needs less room, and --plain none.";
    let width = area.width.max(1) as usize;
    let lines = [textwrap::wrap(&needs, width), textwrap::wrap(way_on, width)].concat();
    let top = (area.height - lines.len() as i32).max(0) / 2;
    for (row, line) in (top..).zip(lines) {
        page.canvas.text_centred(area.row(row), &line, page.theme.text.bold());
    }
}
