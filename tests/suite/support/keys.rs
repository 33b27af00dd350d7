//! Keys, as xterm sends them.

pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";
pub const END: &str = "\x1b[F";
pub const PAGE_DOWN: &str = "\x1b[6~";
pub const DELETE: &str = "\x1b[3~";
pub const F1: &str = "\x1bOP";
pub const F12: &str = "\x1b[24~";
/// With a meaningless Alt key after it, the Esc key is known for what it is without a pause.
pub const QUICK_ESC: &str = "\x1b\x1bx";
pub const ENTER: &str = "\r";
pub const TAB: &str = "\t";
pub const ESC: &str = "\x1b";
pub const CTRL_C: &str = "\x03";
pub const CTRL_R: &str = "\x12";
pub const CTRL_Z: &str = "\x1a";

pub fn paste(text: &str) -> String {
    format!("\x1b[200~{text}\x1b[201~")
}

/// The keys for moves as `solve` prints them. A ring's cursor is taken to start at `cursor`, and
/// is left where the last bead was put down.
pub fn for_moves(game: &str, moves: &str, cursor: &mut usize) -> String {
    let arrow = |letter| [UP, DOWN, LEFT, RIGHT]["UDLR".find(letter).unwrap()];
    let walk =
        |from: usize, to: usize| if to > from { RIGHT } else { LEFT }.repeat(from.abs_diff(to));
    let carry = |word: &str| {
        let (from, to) = word.split_once('>').unwrap();
        let [from, to] = [from, to].map(|place| place.parse::<usize>().unwrap() - 1);
        format!("{} {} ", walk(std::mem::replace(cursor, to), from), walk(from, to))
    };
    match game {
        "slide" | "tile" => moves.chars().map(arrow).collect(),
        "ring" => moves.split(' ').map(carry).collect(),
        _ => moves.replace("10", "0").replace(' ', ""),
    }
}
