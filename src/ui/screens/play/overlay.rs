//! The boxes that open over a game: its help, the choice of a level, its board as text, and the
//! pause.

use crate::coach::{Tone, wording};
use crate::core::grid::Direction;
use crate::core::play::Level;
use crate::core::text::join;
use crate::engine::{AnyRules, MoveId, Session, command_for};
use crate::ui::context::Context;
use crate::ui::input::{Bindings, Command, Event, Key};
use crate::ui::paint::{Rect, Size};
use crate::ui::widgets::{Button, Line, Page};

const WIDEST: i32 = 80;

pub struct Overlay {
    heading: String,
    content: Content,
    /// The first line shown, or the level chosen.
    position: usize,
}

enum Content {
    Help(&'static [&'static str]),
    Paragraphs(Vec<Line>),
    /// What each deals.
    Levels([String; Level::ALL.len()]),
    Paused(Line),
}

pub enum Answer {
    Open,
    Closed,
    Level(Level),
}

impl Overlay {
    pub fn help(rules: &AnyRules) -> Self {
        let heading = format!("How to play {}", rules.game().title());
        Self { heading, content: Content::Help(rules.info().rules), position: 0 }
    }

    pub fn levels(rules: &AnyRules, present: Option<Level>) -> Self {
        let levels = Level::ALL.map(|level| level.distance(rules).to_string());
        let position = Level::ALL.iter().position(|&level| Some(level) == present).unwrap_or(0);
        Self { heading: "Level".to_owned(), content: Content::Levels(levels), position }
    }

    pub fn pause(keys: &Bindings) -> Self {
        let line = Line::default().with(vec![Button::command(
            keys,
            Command::PauseGame,
            "goes on with the game",
        )]);
        Self { heading: "Paused".to_owned(), content: Content::Paused(line), position: 0 }
    }

    pub fn stops_clock(&self) -> bool {
        matches!(self.content, Content::Help(_) | Content::Paused(_))
    }

    pub fn board_text(session: &Session) -> Self {
        let moves: Vec<MoveId> = session.moves().iter().map(|played| played.mv).collect();
        let moves = session.rules().write_moves(&moves);
        let parts = [
            ("To play this board (hold Shift to select it):", command_for(session.start())),
            ("The board now:", session.board().to_string()),
            ("The moves so far:", if moves.is_empty() { "none".to_owned() } else { moves }),
        ];
        let lines = parts
            .into_iter()
            .flat_map(|(name, text)| [Tone::Faint.line(name), Tone::Plain.line(text)]);
        Self {
            heading: "The board as text".to_owned(),
            content: Content::Paragraphs(lines.collect()),
            position: 0,
        }
    }

    pub fn handle(&mut self, event: Event, context: &Context) -> Answer {
        let (area, lines) = self.layout(context);
        let (last, page) = match &self.content {
            Content::Levels(levels) => (levels.len() - 1, 1),
            _ => (lines.len() - area.height as usize, area.height as usize),
        };
        let position = self.position.min(last);
        let direction = context.command(event).and_then(Command::direction);
        self.position = match (event, direction, &self.content) {
            (_, Some(Direction::Up), _) => position.saturating_sub(1),
            (_, Some(Direction::Down), _) => last.min(position + 1),
            (Event::Key(Key::PageUp), ..) => position.saturating_sub(page),
            (Event::Key(Key::PageDown), ..) => last.min(position + page),
            (Event::Key(Key::Enter), _, Content::Levels(_)) => {
                return Answer::Level(Level::ALL[position]);
            }
            (Event::Key(Key::Char(c)), _, Content::Levels(_))
                if let Some((_, level)) = ('1'..).zip(Level::ALL).find(|&(digit, level)| {
                    digit == c || wording::level(level).starts_with(c.to_ascii_uppercase())
                }) =>
            {
                return Answer::Level(level);
            }
            _ if closes(event, context) => return Answer::Closed,
            _ => position,
        };
        Answer::Open
    }

    /// The area inside the box, and all the lines, of which it may show only some.
    fn layout(&self, context: &Context) -> (Rect, Vec<Line>) {
        let Size { columns, rows } = context.size;
        let width = if let Content::Levels(_) | Content::Paused(_) = self.content {
            30
        } else {
            columns.min(WIDEST) - 4
        };
        let wrap = |line: &Line| line.wrapped(width);
        let lines: Vec<Line> = match &self.content {
            Content::Help(rules) => {
                let paragraphs = rules.iter().map(|text| Line::paragraph(text, width));
                Line::prose(paragraphs.chain([key_table(&context.keys, width)]).collect(), rows - 2)
            }
            Content::Paragraphs(lines) => lines.iter().flat_map(wrap).collect(),
            Content::Paused(line) => vec![line.clone()],
            Content::Levels(distances) => {
                let line = |((digit, level), distance): ((char, Level), &String)| {
                    let label = format!("{:<12}{distance:>10}", wording::level(level));
                    Line::default().with(vec![Button::key(Key::Char(digit), &label)])
                };
                ('1'..).zip(Level::ALL).zip(distances).map(line).collect()
            }
        };
        (Rect::from(context.size).middle(width, (lines.len() as i32).min(rows - 2)), lines)
    }

    pub fn draw(&self, page: &mut Page, context: &Context) {
        let (mut area, lines) = self.layout(context);
        let hidden = lines.len() - area.height as usize;
        let frame = area.inset(-2, if area.height + 4 <= context.size.rows { -2 } else { -1 });
        page.dialog(frame, &self.heading);
        let mut buttons = vec![Button::key(Key::Esc, "close")];
        if hidden > 0 {
            buttons.extend([Button::key(Key::PageDown, "more"), Button::key(Key::PageUp, "back")]);
        }
        let width = buttons.iter().map(|it| it.width() + Page::SPACING).sum();
        let edge = frame.row(frame.height - 1).middle(width, 1);
        page.canvas.fill(edge, page.theme.panel);
        page.buttons(edge.inset(1, 0), &buttons);

        if let Content::Levels(_) = self.content {
            page.line(area.row(self.position as i32), &Tone::Strong.line("▶"));
            area = area.split_columns(3).1;
        }
        for (row, line) in (0..area.height).zip(&lines[self.position.min(hidden)..]) {
            page.line(area.row(row), line);
        }
    }
}

fn closes(event: Event, context: &Context) -> bool {
    event.click().is_some()
        || matches!(event, Event::Key(Key::Esc | Key::Enter | Key::Char(' ')))
        || matches!(
            context.command(event),
            Some(Command::Help | Command::Text | Command::Level | Command::PauseGame)
        )
}

fn key_table(keys: &Bindings, width: i32) -> Vec<Line> {
    const COLUMN: usize = 36;
    let entry = |&command: &Command| {
        let label = command.purpose();
        Button::legend(
            &format!("{:<9}", join(keys.keys(command), " ")),
            &format!("{label:<0$}", COLUMN - 10),
        )
    };
    let columns = (width as usize / (COLUMN + 1)).max(1);
    let commands: Vec<Command> = Command::all().filter(|it| it.direction().is_none()).collect();
    commands
        .chunks(columns)
        .map(|row| Line::default().with(row.iter().map(entry).collect()))
        .collect()
}
