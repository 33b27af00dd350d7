//! The stack of screens.

use std::time::Duration;

use super::context::{Context, Parting};
use super::event::Event;
use super::page::Page;
use super::paint::{Canvas, Size};
use super::screen::{Flow, Screen};
use crate::store::{Command, Key};

pub struct App {
    context: Context,
    screens: Vec<Box<dyn Screen>>,
}

impl App {
    pub fn new(context: Context, first: Box<dyn Screen>) -> Self {
        Self { context, screens: vec![first] }
    }

    pub fn is_over(&self) -> bool {
        self.screens.is_empty()
    }

    /// `now` counts from the start of the program.
    pub fn update(&mut self, now: Duration, size: Size, events: impl IntoIterator<Item = Event>) {
        (self.context.now, self.context.size) = (now, size);
        for event in events {
            let flow = self.deliver(event);
            self.follow(flow);
        }
        // A screen that has just come to the top gets its turn too.
        while let Some(screen) = self.screens.last_mut() {
            match screen.advance(&mut self.context) {
                Flow::Stay => break,
                flow => self.follow(flow),
            }
        }
        self.context.collect_notices();
    }

    pub fn next_change(&self) -> Option<Duration> {
        let screen = self.screens.last()?.next_change(&self.context);
        screen.into_iter().chain(self.context.warning_ends()).min()
    }

    pub fn render(&self) -> Canvas {
        self.page().canvas
    }

    pub fn close(mut self) -> Parting {
        self.follow(Flow::Quit);
        self.context.parting
    }

    fn deliver(&mut self, event: Event) -> Flow {
        let event = event.click().and_then(|at| self.page().button_at(at)).unwrap_or(event);
        let Some(screen) = self.screens.last_mut() else { return Flow::Stay };
        match event {
            Event::Redraw => Flow::Stay,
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
            Flow::Push(screen) => self.screens.push(screen),
            Flow::Replace(screen) => {
                self.pop();
                self.screens.push(screen);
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
