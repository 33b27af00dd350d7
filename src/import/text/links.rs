//! Replay links in a line of text.

use super::Glance;
use crate::core::form::Form;
use crate::core::goal::Goal;
use crate::import::fault::Fault;
use crate::import::found::{Arrangement, Found, Id, Solve, Target};
use crate::import::lines::starts_comment;
use crate::import::link::{self, BadLink, Replay};

/// The solves of a line that has replay links. It has none if they are in a comment, or beside
/// what could be a board.
pub fn solves_in(form: Form, number: usize, line: &str) -> Vec<Found> {
    let mut solves = Vec::new();
    let mut rest = line;
    while let Some(place) = link::find(rest) {
        let before = &rest[..place.start];
        if starts_comment(rest) || before.contains(" #") {
            break;
        }
        if Glance::at(form, before).could_be_board {
            return Vec::new();
        }
        let mut found = solve_of(form, number, &rest[place.clone()]);
        let name = before.trim_matches(|c: char| !c.is_alphanumeric());
        found.id = (!name.is_empty()).then(|| Id::Text(name.to_owned()));
        solves.push(found);
        rest = &rest[place.end..];
    }
    if !solves.is_empty() && Glance::at(form, rest).could_be_board {
        return Vec::new();
    }
    solves
}

fn solve_of(form: Form, line: usize, link: &str) -> Found {
    let replay = if form == Form::Cards { Replay::read(link) } else { Err(BadLink::OtherGame) };
    match replay {
        Ok(replay) => {
            let board = Arrangement { cells: replay.start.clone(), values: Vec::new() };
            Found {
                goal: Some(Target::Named(Goal::HoleLast)),
                solve: Some(Solve::Replay(Box::new(replay))),
                ..Found::new(line, Ok(board))
            }
        }
        Err(bad) => Found::new(line, Err(Fault::Link(bad))),
    }
}
