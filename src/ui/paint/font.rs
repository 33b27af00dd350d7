//! Large letters and digits, five pixels square.

use super::{Canvas, Colour, Rect};

const SIDE: i32 = 5;

/// Each band names its characters, and then draws them side by side.
#[rustfmt::skip]
const BANDS: [(&str, [&str; SIDE as usize]); 3] = [
    ("0123456789", [
        ".###. ..#.. ####. ####. #..#. ##### .###. ##### .###. .###.",
        "#...# .##.. ....# ....# #..#. #.... #.... ....# #...# #...#",
        "#...# ..#.. .###. .###. ##### ####. ####. ...#. .###. .####",
        "#...# ..#.. #.... ....# ...#. ....# #...# ..#.. #...# ....#",
        ".###. .###. ##### ####. ...#. ####. .###. ..#.. .###. .###.",
    ]),
    ("ABCDEFGHIJ", [
        ".###. ####. .#### ####. ##### ##### .#### #...# .###. ....#",
        "#...# #...# #.... #...# #.... #.... #.... #...# ..#.. ....#",
        "##### ####. #.... #...# ####. ####. #..## ##### ..#.. ....#",
        "#...# #...# #.... #...# #.... #.... #...# #...# ..#.. #...#",
        "#...# ####. .#### ####. ##### #.... .###. #...# .###. .###.",
    ]),
    ("KLMNOPSUZ", [
        "#...# #.... #...# #...# .###. ####. .#### #...# #####",
        "#..#. #.... ##.## ##..# #...# #...# #.... #...# ...#.",
        "###.. #.... #.#.# #.#.# #...# ####. .###. #...# ..#..",
        "#..#. #.... #...# #..## #...# #.... ....# #...# .#...",
        "#...# ##### #...# #...# .###. #.... ####. .###. #####",
    ]),
];

fn width(characters: usize) -> i32 {
    characters as i32 * (SIDE + 1) - 1
}

/// The largest scale at which so many characters fit into `pixels`; 0 if they do not.
pub fn scale_to_fit(characters: usize, pixels: Rect) -> i32 {
    (pixels.width / width(characters)).min(pixels.height / SIDE).max(0)
}

/// Writes `text` in the middle of `pixels`. `colour` is given the index of a character.
pub fn write(
    canvas: &mut Canvas,
    pixels: Rect,
    text: &str,
    scale: i32,
    colour: impl Fn(usize) -> Colour,
) {
    let place = pixels.middle(width(text.len()) * scale, SIDE * scale);
    for (index, character) in text.chars().enumerate() {
        let found = BANDS.iter().find_map(|(names, rows)| Some((names.find(character)?, rows)));
        let Some((slot, rows)) = found else { continue };
        for (y, row) in (0..).zip(rows) {
            let dots = row.bytes().skip(slot * (SIDE as usize + 1)).take(SIDE as usize);
            for (x, _) in (index as i32 * (SIDE + 1)..).zip(dots).filter(|&(_, dot)| dot == b'#') {
                canvas.fill_pixels(
                    Rect::new(place.x + x * scale, place.y + y * scale, scale, scale),
                    colour(index),
                );
            }
        }
    }
}
