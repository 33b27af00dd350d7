//! What a mode has to say when one of its boards is won.

use crate::coach::remark::Remark;

/// What follows a win.
pub struct AfterWin {
    pub remarks: Vec<Remark>,
    pub question: &'static str,
    /// Whether yes leaves the game, and not only no.
    pub leads_back: bool,
    /// A line for the shell, once the program ends.
    pub to_share: Option<String>,
}

impl Default for AfterWin {
    fn default() -> Self {
        Self { remarks: Vec::new(), question: "Play again?", leads_back: false, to_share: None }
    }
}
