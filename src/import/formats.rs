//! The list of formats. Each claims a line by a sign, and what none claims is for the grammar.

use super::item::{Dialect, Item};
use super::lines::Lines;
use super::table::Table;
use super::{game_id, grammar, json};

/// What the formats remember from one line to the next.
pub struct State {
    dialect: Dialect,
    table: Table,
    has_cells: bool,
}

pub struct Format {
    /// As in the manual.
    pub name: &'static str,
    reading: Reading,
}

enum Reading {
    /// Gives the items of a line that has the format's sign, and may take the lines after it.
    Read(fn(&mut State, &str, &mut Lines) -> Option<Vec<Item>>),
    /// Whether the first line that could be a board has the sign. The whole text is then refused.
    Refused(fn(&str, &mut Lines) -> bool),
}

pub const FORMATS: [Format; 7] = {
    use Reading::{Read, Refused};
    [
        Format {
            name: "PDDL",
            reading: Refused(|line, _| line.to_lowercase().replace(' ', "").starts_with("(define")),
        },
        Format {
            name: "Prolog",
            reading: Refused(|line, _| {
                line.starts_with(char::is_lowercase)
                    && line.ends_with(").")
                    && line.split('(').next().is_some_and(|name| !name.contains(' '))
            }),
        },
        Format {
            name: "a saved game of Simon Tatham's",
            reading: Refused(|line, _| line.starts_with("SAVEFILE:")),
        },
        Format { name: "a link", reading: Refused(is_only_a_link) },
        Format {
            name: "JSON",
            reading: Read(|state, line, lines| json::read(&state.dialect, line, lines)),
        },
        Format {
            name: "a game ID",
            reading: Read(|state, line, _| game_id::read(&state.dialect, line.trim())),
        },
        Format {
            name: "a table",
            reading: Read(|state, line, lines| state.table.read(&state.dialect, line, lines)),
        },
    ]
};

/// Above boards, a link only says where they are from.
fn is_only_a_link(line: &str, lines: &mut Lines) -> bool {
    let is_link =
        |line: &str| ["http://", "https://", "www."].iter().any(|it| line.starts_with(it));
    let mut below = (0..3).filter_map(|it| lines.peek_nth(it)?.1.clone().ok());
    is_link(line) && below.all(|next| next.trim().is_empty() || is_link(&next))
}

impl State {
    pub fn new(dialect: Dialect) -> Self {
        Self { dialect, table: Table::default(), has_cells: false }
    }

    pub fn read(&mut self, line: &str, lines: &mut Lines, items: &mut Vec<Item>) {
        let claim = |Format { name, reading }: &Format| match reading {
            Reading::Read(read) => read(self, line, lines),
            Reading::Refused(has_sign) => {
                (!self.has_cells && has_sign(line.trim(), lines)).then(|| {
                    vec![Item::Refusal(format!(
                        "this is {name}, which is not read; give the board's cells"
                    ))]
                })
            }
        };
        match FORMATS.iter().find_map(claim) {
            Some(claimed) => items.extend(claimed),
            None => grammar::read(&self.dialect, line, lines, items),
        }
        self.has_cells |= items.iter().any(|item| {
            matches!(item, Item::Board(_)) || matches!(item, Item::Rows(it) if !it.is_prose)
        });
    }
}
