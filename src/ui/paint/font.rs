//! Large letters and digits, five dots high.

use super::canvas::Canvas;
use super::colour::Colour;
use super::geometry::{Point, Rect};

const HEIGHT: i32 = 5;

/// Each band names its characters, and then draws them side by side.
type Band = (&'static str, [&'static str; HEIGHT as usize]);

struct Face {
    width: i32,
    bands: &'static [Band],
}

#[rustfmt::skip]
const WIDE: Face = Face { width: 5, bands: &[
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
    ("QRTVWXY", [
        ".###. ####. ##### #...# #...# #...# #...#",
        "#...# #...# ..#.. #...# #...# .#.#. .#.#.",
        "#...# ####. ..#.. #...# #.#.# ..#.. ..#..",
        "#..#. #..#. ..#.. .#.#. ##.## .#.#. ..#..",
        ".##.# #...# ..#.. ..#.. #...# #...# ..#..",
    ]),
]};

#[rustfmt::skip]
const NARROW: Face = Face { width: 3, bands: &[
    ("0123456789", [
        "### .#. ### ### #.# ### ### ### ### ###",
        "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.#",
        "#.# .#. ### .## ### ### ### ..# ### ###",
        "#.# .#. #.. ..# ..# ..# #.# ..# #.# ..#",
        "### ### ### ### ..# ### ### ..# ### ###",
    ]),
]};

impl Face {
    fn glyph(&self, character: char) -> Option<(usize, &[&str])> {
        self.bands.iter().find_map(|(names, rows)| Some((names.find(character)?, &rows[..])))
    }

    fn span(&self, characters: usize) -> i32 {
        characters as i32 * (self.width + 1) - 1
    }
}

/// A face, and the size of its dots in pixels.
#[derive(Clone, Copy)]
pub struct Lettering {
    face: &'static Face,
    dot: Point,
}

impl Lettering {
    /// The largest in which `sample` fits into `pixels`, if there is any.
    pub fn to_fit(sample: &str, pixels: Rect, canvas: &Canvas) -> Option<Self> {
        let in_face = |face: &'static Face| {
            let (across, down) = (pixels.width / face.span(sample.len()), pixels.height / HEIGHT);
            let dot = match canvas.has_half_blocks() {
                true => Point { x: across.min(down), y: across.min(down) },
                false => Point { x: across.min(down / 2 * 2), y: (down / 2).min(across) * 2 },
            };
            let has_all = sample.chars().all(|character| face.glyph(character).is_some());
            (dot.x > 0 && has_all).then_some(Self { face, dot })
        };
        [&NARROW, &WIDE].into_iter().filter_map(in_face).max_by_key(|it| it.dot.y)
    }

    /// The pixels that `text` takes in the middle of `pixels`.
    pub fn place(self, text: &str, pixels: Rect) -> Rect {
        let place = pixels.middle(self.face.span(text.len()) * self.dot.x, HEIGHT * self.dot.y);
        // Dots that can fill whole cells do so.
        if self.dot.y % 2 == 0 { Rect { y: place.y & !1, ..place } } else { place }
    }

    /// `colour` is given the index of a character.
    pub fn write(
        self,
        canvas: &mut Canvas,
        pixels: Rect,
        text: &str,
        colour: impl Fn(usize) -> Colour,
    ) {
        let (Self { face, dot }, place) = (self, self.place(text, pixels));
        for (index, character) in text.chars().enumerate() {
            let Some((slot, rows)) = face.glyph(character) else { continue };
            for (y, row) in (0..).zip(rows) {
                let dots =
                    row.bytes().skip(slot * (face.width as usize + 1)).take(face.width as usize);
                let first = index as i32 * (face.width + 1);
                for (x, _) in (first..).zip(dots).filter(|&(_, dot)| dot == b'#') {
                    let pixels = Rect::new(place.x + x * dot.x, place.y + y * dot.y, dot.x, dot.y);
                    canvas.fill_pixels(pixels, colour(index));
                }
            }
        }
    }
}
