//! Starts and their goals, and the names of the fields that hold them.

use itertools::{Itertools, peek_nth};

use super::item::{Dialect, Found, Item, Located, Role};
use super::stream::boards_in;
use crate::core::goal::Goal;
use crate::core::text::quote;

/// What the column or the field of a board may be called, besides a start.
const BOARD_NAMES: [&str; 11] = [
    "board",
    "puzzle",
    "state",
    "tiles",
    "grid",
    "scramble",
    "position",
    "list",
    "stack",
    "pancakes",
    "permutation",
];

/// Gives a goal to the start before it or, if the text begins with a goal, to those after it.
pub fn paired(
    dialect: Dialect,
    boards: impl Iterator<Item = Located>,
) -> impl Iterator<Item = Located> {
    let (mut boards, mut standing, mut is_first) = (peek_nth(boards), None, true);
    std::iter::from_fn(move || {
        let mut start = boards.next()?;
        while start.role == Some(Role::Goal)
            && (is_first || standing.is_some())
            && boards.peek().is_some()
        {
            standing = Some(start.found);
            start = boards.next()?;
        }
        is_first = false;
        let goal = match start.role {
            Some(Role::Goal) => Some(Err("it has no start; label one with `start:`".to_owned())),
            _ if standing.is_some() => standing.clone(),
            Some(Role::Start) => {
                boards.next_if(|it| it.role == Some(Role::Goal)).map(|it| it.found)
            }
            None if dialect.hints.pairs
                && !start.found.as_ref().is_ok_and(|it| it.goal.is_some()) =>
            {
                // A faulty line may have held a whole pair, as the next one does.
                let mut line = |index| boards.peek_nth(index).map(|it: &Located| it.line);
                let is_whole = start.found.is_err() && line(0).is_some() && line(0) == line(1);
                (!is_whole)
                    .then(|| boards.next().map_or(Err("it is missing".to_owned()), |it| it.found))
            }
            None => None,
        };
        Some(Located {
            found: with_goal(start.found, goal.map(|it| it.map(|it| written(&dialect, &it)))),
            ..start
        })
    })
}

fn written(dialect: &Dialect, Found { cells, .. }: &Found) -> String {
    dialect.form.write(&cells.pieces, cells.width)
}

fn with_goal(
    start: Result<Found, String>,
    goal: Option<Result<String, String>>,
) -> Result<Found, String> {
    let start = start?;
    Ok(Found {
        goal: goal
            .transpose()
            .map_err(|cause| format!("the goal: {cause}"))?
            .or(start.goal.clone()),
        ..start
    })
}

/// A goal by its name, or as a board in any notation.
pub fn read_goal(dialect: &Dialect, text: &str) -> Result<String, String> {
    let name = text.trim().trim_matches('"').to_lowercase();
    match Goal::NAMED.iter().any(|goal| goal.to_string() == name) {
        true => Ok(name),
        false => {
            let only = boards_in(dialect, text).into_iter().exactly_one();
            only.map_err(|_| format!("{} is not one board", quote(text)))?
                .map(|it| written(dialect, &it))
        }
    }
}

/// The boards in a field, toward the goal in another.
pub fn of_fields(dialect: &Dialect, start: &str, goal: Option<&str>) -> Vec<Item> {
    let (mut starts, goal) = (boards_in(dialect, start), goal.map(|text| read_goal(dialect, text)));
    if starts.is_empty() {
        starts.push(Err("the board's field is empty".to_owned()));
    }
    starts.into_iter().map(|start| Item::Board(with_goal(start, goal.clone()))).collect()
}

pub fn is_board(dialect: &Dialect, text: &str) -> bool {
    let is_rich =
        |it: &Found| it.cells.pieces.len() > 4 || it.cells.height() > 1 || dialect.form.is_list();
    text.len() > 2 && matches!(&boards_in(dialect, text)[..], [Ok(found), ..] if is_rich(found))
}

/// Whether a field of this name is meant to hold the start.
pub fn names_start(dialect: &Dialect, name: &str) -> bool {
    let name = name.trim().to_lowercase();
    match &dialect.hints.column {
        Some(column) => column.trim().to_lowercase() == name,
        None => {
            let mut parts = name.split(|c: char| !c.is_alphabetic()).filter(|it| !it.is_empty());
            Role::of(&name) != Some(Role::Goal)
                && parts.clone().next().is_some()
                && parts.all(|it| {
                    Role::of(it).is_some()
                        || BOARD_NAMES
                            .iter()
                            .any(|name| it.trim_end_matches('s') == name.trim_end_matches('s'))
                })
        }
    }
}
