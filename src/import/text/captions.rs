//! What the lines around a board say of it: its role, its id and its length.

use super::queue::{LOOK_AHEAD, Queue};
use super::statement::{Heading, Statement};
use super::titles::names_board;
use crate::import::fault::Fault;
use crate::import::found::{Found, Id, Item, Role, Solve};

/// A label that waits for its board.
struct Pending {
    line: usize,
    heading: Heading,
}

#[derive(Default)]
pub struct Captions {
    label: Option<Pending>,
    /// The id of the next board.
    id: Option<String>,
    /// Whether a title such as `board` or `Puzzle 2` stands above the next board.
    is_announced: bool,
    /// Whether there has been an item.
    has_begun: bool,
    /// Whether ids stand above their boards.
    has_ids: bool,
    /// Whether any item has been a goal.
    has_goals: bool,
    /// The role of the last item, if it had one.
    last_role: Option<Role>,
}

impl Captions {
    /// Takes note of a label, and returns the fault of one before it that got no board.
    pub fn set_label(&mut self, line: usize, heading: Heading) -> Option<Item> {
        let missing = self.missing_goal();
        self.label = Some(Pending { line, heading });
        missing
    }

    /// Takes note of a title. An `end` above it has only ended the last board.
    pub fn set_title(&mut self, text: &str) {
        self.is_announced |= names_board(text);
        self.label.take_if(|label| label.heading == Heading::End);
    }

    pub fn has_label_on(&self, line: usize) -> bool {
        self.label.as_ref().is_some_and(|label| label.line == line)
    }

    /// If the first board had no id above it, an id may as well be that of the last, and is
    /// dropped.
    pub fn set_id(&mut self, id: String) {
        if !self.has_begun || self.has_ids {
            self.id = Some(id);
            self.has_ids = true;
        }
    }

    /// Drops the label that waits. If it announced the goal of the last start, that is a fault.
    pub fn missing_goal(&mut self) -> Option<Item> {
        let Pending { line, heading } = self.label.take()?;
        if heading != Heading::Goal || self.last_role != Some(Role::Start) {
            return None;
        }
        self.last_role = Some(Role::Goal);
        Some(Item::Board { found: Found::new(line, Err(Fault::Missing)), role: Some(Role::Goal) })
    }

    /// Adds to an item, which has just been taken from the `queue`, all that is said of it.
    pub fn add_to(&mut self, item: &mut Item, queue: &mut Queue) {
        let heading = self.label.take().map(|label| label.heading);
        let role = self.role_under(heading.as_ref(), queue);
        item.set_role(role);
        if let Item::Board { found, .. } = item {
            if let Some(id) = self.id.take() {
                found.id = Some(Id::Text(id));
            }
            found.length = found.length.or_else(|| length_below(queue));
            found.solve = found.solve.take().or_else(|| moves_below(queue));
            if let Some(Heading::Places { label, .. }) = heading {
                found.board = Err(Fault::PlacesOfCards(label));
            }
        }
        self.has_begun = true;
        self.is_announced = false;
        self.has_goals |= role == Some(Role::Goal);
        self.last_role = role;
    }

    /// The role of an item, from its heading and from the next label.
    fn role_under(&self, heading: Option<&Heading>, queue: &mut Queue) -> Option<Role> {
        let follows_start = self.last_role == Some(Role::Start);
        match heading {
            Some(Heading::Start | Heading::Places { is_goal: false, .. }) => Some(Role::Start),
            Some(Heading::Goal | Heading::Places { .. }) => Some(Role::Goal),
            Some(Heading::MaybeGoal | Heading::End) if follows_start => Some(Role::Goal),
            Some(Heading::MaybeGoal) => {
                let heads_start =
                    matches!(next_label(queue), Some(Heading::Start | Heading::Board));
                (self.has_goals || (!self.has_begun && heads_start)).then_some(Role::Goal)
            }
            Some(Heading::Board | Heading::End) | None => {
                // After several bare boards, it is not clear which of them a goal is for.
                let is_named = self.is_announced || heading == Some(&Heading::Board);
                let may_take_goal =
                    is_named || !self.has_begun || self.last_role == Some(Role::Goal);
                let is_goal = |next: Heading| {
                    matches!(next, Heading::Goal | Heading::MaybeGoal)
                        || (is_named && next == Heading::End)
                };
                (may_take_goal && next_label(queue).is_some_and(is_goal)).then_some(Role::Start)
            }
        }
    }
}

/// The label that comes before any more cells do.
fn next_label(queue: &mut Queue) -> Option<Heading> {
    use Statement::{Blank, Id, Label, Length, Moves, Strip, Title};
    for index in 0..LOOK_AHEAD {
        match &queue.peek_if_ready(index)?.statement {
            Label(heading) => return Some(heading.clone()),
            Blank | Title(_) | Id(_) | Length(_) | Moves(_) => {}
            Strip(strip) if strip.is_prose => {}
            _ => break,
        }
    }
    None
}

/// The length that a line straight under the last board states.
fn length_below(queue: &mut Queue) -> Option<u32> {
    for index in 0..LOOK_AHEAD {
        match queue.peek_if_ready(index)?.statement {
            Statement::Length(length) => return Some(length),
            Statement::Moves(_) => {}
            _ => break,
        }
    }
    None
}

/// The moves that a line straight under the last board gives.
fn moves_below(queue: &mut Queue) -> Option<Solve> {
    for index in 0..LOOK_AHEAD {
        match &queue.peek_if_ready(index)?.statement {
            Statement::Moves(text) => return Some(Solve::Written(text.clone())),
            Statement::Length(_) => {}
            _ => break,
        }
    }
    None
}
