//! Gives each start its goal, where the two are not fields of one record.

use itertools::{PeekNth, peek_nth};

use super::fault::Fault;
use super::found::{Found, Item, Items, Role, Target};

/// The starts of an input. A goal belongs to the start before it or, if the input begins with a
/// goal, to all the starts after it.
pub struct Starts<'a> {
    items: PeekNth<Items<'a>>,
    /// Whether unlabelled boards take turns as start and goal.
    has_pairs: bool,
    /// The goal that heads the starts.
    standing: Option<Result<Target, Fault>>,
    has_begun: bool,
}

impl<'a> Starts<'a> {
    pub fn new(items: Items<'a>, has_pairs: bool) -> Self {
        Self { items: peek_nth(items), has_pairs, standing: None, has_begun: false }
    }

    /// The next item that is not a goal for those after it.
    fn next_start(&mut self) -> Option<Item> {
        let takes_headings = !self.has_begun || self.standing.is_some();
        self.has_begun = true;
        loop {
            let item = self.items.next()?;
            if !takes_headings || item.role() != Some(Role::Goal) || self.items.peek().is_none() {
                return Some(item);
            }
            self.standing = Some(item.into_goal());
        }
    }

    fn goal_of(&mut self, start: &Found, role: Option<Role>) -> Option<Result<Target, Fault>> {
        if role == Some(Role::Goal) {
            return None;
        }
        if self.standing.is_some() {
            return self.standing.clone();
        }
        if role == Some(Role::Start) {
            let has_pairs = self.has_pairs;
            let is_goal = |next: &Item| next.role().map_or(has_pairs, |role| role == Role::Goal);
            return self.items.next_if(is_goal).map(Item::into_goal);
        }
        if !self.has_pairs || (start.board.is_err() && self.next_line_is_a_pair()) {
            return None;
        }
        Some(self.items.next().map_or(Err(Fault::Missing), Item::into_goal))
    }

    /// Whether the next line has both its boards. A faulty line before it then had both too.
    fn next_line_is_a_pair(&mut self) -> bool {
        let line = self.items.peek().map(Item::line);
        line.is_some() && line == self.items.peek_nth(1).map(Item::line)
    }
}

impl Iterator for Starts<'_> {
    type Item = Found;

    fn next(&mut self) -> Option<Found> {
        let item = self.next_start()?;
        let role = item.role();
        let is_complete = matches!(item, Item::Complete(_));
        let mut start = item.into_start();
        if !is_complete && let Some(goal) = self.goal_of(&start, role) {
            start.set_goal(goal);
        }
        Some(start)
    }
}
