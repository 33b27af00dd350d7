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
    pub fn update(&mut self, now: Duration, size: Size, events: impl IntoIterator<Item = Input>) {
        (self.context.now, self.context.size) = (now, size);
        for input in events {
            match (input, self.screens.last_mut()) {
                (Input::Event(event), _) => self.receive(event),
                (Input::Paste(text), Some(screen)) => screen.paste(&text, &mut self.context),
                (Input::Suspended, Some(screen)) => screen.was_suspended(&self.context),
                (_, None) => {}
            }
        }
        loop {
            self.advance();
            let waiting = self.typed_ahead.len();
            std::mem::take(&mut self.typed_ahead).into_iter().for_each(|event| self.receive(event));
            if self.typed_ahead.len() == waiting {
                break;
            }
        }
        self.context.collect_notices();
    }

    /// A screen that has just come to the top gets its turn too.
    fn advance(&mut self) {
        while let Some(screen) = self.screens.last_mut() {
            match screen.advance(&mut self.context) {
                Flow::Stay => break,
                flow => self.follow(flow),
            }
        }
    }

    pub fn next_change(&self) -> Option<Duration> {
        let screen = self.screens.last()?.next_change(&self.context);
        screen.into_iter().chain(self.context.warning_ends()).min()
    }

    pub fn render(&self) -> Canvas {
        self.page().canvas
    }

    pub fn close(mut self) -> ExitMessages {
        self.follow(Flow::Quit);
        self.context.store.settle();
        self.context.collect_notices();
        self.context.parting
    }

    fn receive(&mut self, event: Event) {
        let event = event.click().and_then(|at| self.page().button_at(at)).unwrap_or(event);
        let event = self.in_latin(event).unwrap_or(event);
        let is_early = self.screens.last().is_some_and(|it| it.defers(event, &self.context));
        match event {
            Event::Redraw => {}
            // A click is aimed at what is on the screen now.
            Event::Mouse(_) if is_early => {}
            _ if is_early => self
                .typed_ahead
                .extend((self.typed_ahead.len() < MOST_TYPED_AHEAD).then_some(event)),
            _ => {
                // Whatever overtakes the keys that wait calls off what they were meant for.
                self.typed_ahead.clear();
                let flow = self.deliver(event);
                self.follow(flow);
            }
        }
    }

    /// A letter that the player has not bound acts as the English one on its key.
    fn in_latin(&self, event: Event) -> Option<Event> {
        let Event::Key(key) = event else { return None };
        let is_free =
            self.context.command(event).is_none() && !self.screens.last()?.takes_any_key();
        key.in_latin().filter(|_| is_free).map(Event::Key)
    }

    fn deliver(&mut self, event: Event) -> Flow {
        let Some(screen) = self.screens.last_mut() else { return Flow::Stay };
        match event {
            _ if screen.fits(self.context.size) || event == Event::Key(Key::Esc) => {
                screen.handle(event, &mut self.context)
            }
            // Nothing is played on a board that cannot be seen.
            _ if self.context.command(event) == Some(Command::Quit) => Flow::Quit,
            _ => Flow::Stay,
        }
    }

    fn follow(&mut self, flow: Flow) {
        match flow {
            Flow::Stay => {}
            Flow::Push(route) => self.screens.push(screens::open(route, &mut self.context)),
            Flow::Replace(route) => {
                self.pop();
                self.follow(Flow::Push(route));
            }
            Flow::ReplaceBoth(route) => {
                self.pop();
                self.follow(Flow::Replace(route));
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

    fn pop(&mut self) {
        if let Some(mut screen) = self.screens.pop() {
            screen.close(&mut self.context);
        }
    }

    fn page(&self) -> Page<'_> {
        let Context { size, ref theme, .. } = self.context;
        let mut page = Page::new(size, theme);
        match self.screens.last() {
            Some(screen) if screen.fits(size) => screen.draw(&mut page, &self.context),
            Some(screen) => ask_for_room(&mut page, screen.needs(size)),
            None => {}
        }
        page
    }
}

fn ask_for_room(page: &mut Page, Size { columns, rows }: Size) {
    let area = page.canvas.area();
    let text =
        format!("Window too small: needs {columns}x{rows}, has {}x{}.", area.width, area.height);
    let lines = textwrap::wrap(&text, area.width.max(1) as usize);
    let top = (area.height - lines.len() as i32).max(0) / 2;
    for (row, line) in (top..).zip(lines) {
        page.canvas.text_centred(area.row(row), &line, page.theme.text.bold());
    }
}
