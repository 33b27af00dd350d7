//! Moves, as the screen names them.

use super::Term;

/// The move that a hint or a review names, as `solve` would print it.
pub fn named_move(game: &str, words: &str) -> String {
    let numbers: Vec<&str> =
        words.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()).collect();
    let [up, down, left, right] =
        ["up", "down", "left", "right"].map(|way| i32::from(words.contains(way)));
    match game {
        "slide" | "tile" => {
            ["D", "L", "", "R", "U"][(2 + 2 * (up - down) + right - left) as usize].into()
        }
        "disc" => (5 + 3 * (up - down) + right - left).to_string(),
        _ => numbers.join(">"),
    }
}

pub fn sentence_after(term: &mut Term, lead: &str) -> String {
    term.wait_for(lead, |term| Some(term.text().split_once(lead)?.1.split_once('.')?.0.to_owned()))
}
