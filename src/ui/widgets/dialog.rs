//! A box in the middle of the window, with a heading on its upper edge and keys on its lower one.

use super::page::{Button, Page, width_of_buttons};
use crate::ui::paint::{Rect, Size};

/// The columns that the frame and its margin take on each side.
const SIDE: i32 = 2;

pub struct Dialog {
    frame: Rect,
    pub inside: Rect,
}

impl Dialog {
    /// The columns within a dialog that would like so many.
    pub fn columns_in(window: Size, wanted: i32) -> i32 {
        wanted.min(window.columns - 2 * SIDE)
    }

    /// As much of so many columns and rows as the window has room for.
    pub fn new(window: Size, columns: i32, rows: usize) -> Self {
        let rows = (rows as i32).min(window.rows - 2);
        let inside = Rect::from(window).middle(Self::columns_in(window, columns), rows);
        let has_room_for_margin = rows + 4 <= window.rows;
        let above = if has_room_for_margin { 2 } else { 1 };
        Self { frame: inside.inset(-SIDE, -above), inside }
    }

    /// Draws the empty box. Of the buttons, the last give way where the edge is too short.
    pub fn draw(&self, page: &mut Page, heading: &str, mut buttons: &[Button]) {
        page.dialog(self.frame, heading);
        while let [others @ .., _] = buttons
            && width_of_buttons(buttons) > self.frame.width - 2
        {
            buttons = others;
        }
        let edge = self.frame.row(self.frame.height - 1).middle(width_of_buttons(buttons), 1);
        page.canvas.fill(edge, page.theme.panel);
        page.buttons(edge.inset(1, 0), buttons);
    }
}
