//! Any goal for Reverse and Rotate. Their moves name places and not pieces, so the moves that lead
//! to a goal are those that sort the board once each piece is named after its place in that goal.

use super::fault::Fault;
use super::found::Arrangement;
use crate::core::form::{Cells, Form};

/// How the pieces of a board were renamed so that its goal is the usual one.
pub struct Renaming {
    form: Form,
    /// The goal, in the names that the input has.
    goal: Cells,
}

impl Renaming {
    /// Whether boards of this form have pieces that all differ, and no hole.
    pub fn suits(form: Form) -> bool {
        form.is_list() || (form.is_grid() && !form.has_hole())
    }

    /// The renamed `start`, and how it was renamed, unless `goal` is the usual one.
    pub fn toward(
        form: Form,
        start: Arrangement,
        goal: &Arrangement,
    ) -> Result<(Cells, Option<Self>), Fault> {
        goal.check_size_as_goal_of(&start.cells)?;
        let is_usual = goal.cells.pieces.is_sorted() && !goal.cells.flipped.contains(&true);
        if !(goal.matches(&start) || (is_usual && goal.is_plain_list())) {
            return Err(Fault::OtherPieces.in_goal());
        }
        if is_usual {
            return Ok((start.cells, None));
        }
        let renaming = Self { form, goal: goal.cells.clone() };
        let mut cells = start.cells;
        for place in 0..cells.pieces.len() {
            let home = renaming.home_of(cells.pieces[place].into());
            cells.pieces[place] = (home + renaming.first_piece()) as _;
            if form == Form::SignedList {
                cells.flipped[place] ^= goal.cells.flipped[home];
            }
        }
        Ok((cells, Some(renaming)))
    }

    pub fn goal(&self) -> String {
        self.form.write_cells(&self.goal)
    }

    /// The text of a renamed board, in the names that the input has.
    pub fn restore(&self, board: &str) -> String {
        let Ok(mut cells) = self.form.read(board) else { return board.to_owned() };
        for place in 0..cells.pieces.len() {
            let home = usize::from(cells.pieces[place]) - self.first_piece();
            cells.pieces[place] = self.goal.pieces[home];
            if self.form == Form::SignedList {
                cells.flipped[place] ^= self.goal.flipped[home];
            }
        }
        self.form.write_cells(&cells)
    }

    /// Moves with the letters of each swap, such as `A=B`, renamed.
    pub fn rename_swaps(&self, moves: &str) -> String {
        let Form::Letters(alphabet) = self.form else { return moves.to_owned() };
        let mut renamed = String::new();
        for (at, c) in moves.char_indices() {
            let is_swapped =
                moves[..at].ends_with('=') || moves[at + c.len_utf8()..].starts_with('=');
            match alphabet[..self.goal.pieces.len()].find(c.to_ascii_uppercase()) {
                Some(piece) if is_swapped => {
                    renamed.push(alphabet.as_bytes()[self.home_of(piece)].into())
                }
                _ => renamed.push(c),
            }
        }
        renamed
    }

    /// The place that a piece has in the goal.
    fn home_of(&self, piece: usize) -> usize {
        let place = self.goal.pieces.iter().position(|&other| usize::from(other) == piece);
        place.expect("a start and its goal have the same pieces")
    }

    /// Lists count from 1, and letters from 0.
    fn first_piece(&self) -> usize {
        self.form.is_list().into()
    }
}
