//! Formats that are known by their first line, and are not read.

use super::lines::{Lines, is_blank};
use super::link;

/// How many lines under a link are searched for boards.
const LINES_UNDER_LINK: usize = 3;

/// The name of the format that starts at the line `index`, if it is one of these.
pub fn name(lines: &mut Lines, index: usize) -> Option<&'static str> {
    let line = lines.text(index)?.trim();
    if is_definition(line) {
        Some("PDDL")
    } else if is_fact(line) {
        Some("Prolog")
    } else if line.starts_with("SAVEFILE:") {
        Some("a saved game of Simon Tatham's")
    } else if is_link(line) {
        // Above boards, a link only says where they are from.
        let has_more = |line: &str| !is_blank(line) && !is_link(line);
        let mut below = index + 1..=index + LINES_UNDER_LINK;
        let is_alone = !below.any(|index| lines.text(index).is_some_and(has_more));
        is_alone.then_some("a link other than a replay of slidysim")
    } else {
        None
    }
}

fn is_definition(line: &str) -> bool {
    let rest = line.strip_prefix('(').unwrap_or_default();
    rest.trim_start().to_lowercase().starts_with("define")
}

/// Whether a line is such as `board(3, 1, 2).`
fn is_fact(line: &str) -> bool {
    let name = line.split('(').next().unwrap_or_default();
    name.starts_with(char::is_lowercase) && !name.contains(' ') && line.ends_with(").")
}

/// Whether a line is a link that holds no board.
fn is_link(line: &str) -> bool {
    link::is_address(line) && link::find(line).is_none()
}
