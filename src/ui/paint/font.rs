//! Large letters and digits, five dots high.

use super::canvas::Canvas;
use super::colour::Colour;
use super::geometry::{Point, Rect};

const HEIGHT: i32 = 5;

/// Some characters, and their pictures side by side with a space between.
struct Band {
    characters: &'static str,
    rows: [&'static str; HEIGHT as usize],
}

/// The pictures of characters that are all so many dots wide.
struct Face {
    width: i32,
    bands: &'static [Band],
}

#[rustfmt::skip]
const WIDE: Face = Face { width: 5, bands: &[
    Band { characters: "0123456789", rows: [
        ".###. ..#.. ####. ####. #..#. ##### .###. ##### .###. .###.",
        "#...# .##.. ....# ....# #..#. #.... #.... ....# #...# #...#",
        "#...# ..#.. .###. .###. ##### ####. ####. ...#. .###. .####",
        "#...# ..#.. #.... ....# ...#. ....# #...# ..#.. #...# ....#",
        ".###. .###. ##### ####. ...#. ####. .###. ..#.. .###. .###.",
    ]},
    Band { characters: "ABCDEFGHIJ", rows: [
        ".###. ####. .#### ####. ##### ##### .#### #...# .###. ....#",
        "#...# #...# #.... #...# #.... #.... #.... #...# ..#.. ....#",
        "##### ####. #.... #...# ####. ####. #..## ##### ..#.. ....#",
        "#...# #...# #.... #...# #.... #.... #...# #...# ..#.. #...#",
        "#...# ####. .#### ####. ##### #.... .###. #...# .###. .###.",
    ]},
    Band { characters: "KLMNOPSUZ", rows: [
        "#...# #.... #...# #...# .###. ####. .#### #...# #####",
        "#..#. #.... ##.## ##..# #...# #...# #.... #...# ...#.",
        "###.. #.... #.#.# #.#.# #...# ####. .###. #...# ..#..",
        "#..#. #.... #...# #..## #...# #.... ....# #...# .#...",
        "#...# ##### #...# #...# .###. #.... ####. .###. #####",
    ]},
    Band { characters: "QRTVWXY", rows: [
        ".###. ####. ##### #...# #...# #...# #...#",
        "#...# #...# ..#.. #...# #...# .#.#. .#.#.",
        "#...# ####. ..#.. #...# #.#.# ..#.. ..#..",
        "#..#. #..#. ..#.. .#.#. ##.## .#.#. ..#..",
        ".##.# #...# ..#.. ..#.. #...# #...# ..#..",
    ]},
]};

#[rustfmt::skip]
const NARROW: Face = Face { width: 3, bands: &[
    Band { characters: "0123456789", rows: [
        "### .#. ### ### #.# ### ### ### ### ###",
        "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.#",
        "#.# .#. ### .## ### ### ### ..# ### ###",
        "#.# .#. #.. ..# ..# ..# #.# ..# #.# ..#",
        "### ### ### ### ..# ### ### ..# ### ###",
    ]},
]};

/// What pictures for files need besides letters and digits.
#[rustfmt::skip]
const SIGNS: Face = Face { width: 5, bands: &[
    Band { characters: "-[]·♥♣♠♦▲■", rows: [
        "..... ..##. .##.. ..... .#.#. ..#.. ..#.. ..#.. ..... .....",
        "..... ..#.. ..#.. ..... ##### ..#.. .###. .###. ..#.. .###.",
        ".###. ..#.. ..#.. ..#.. ##### ##.## ##### ##### .###. .###.",
        "..... ..#.. ..#.. ..... .###. ..#.. ..#.. .###. ##### .###.",
        "..... ..##. .##.. ..... ..#.. .###. .###. ..#.. ..... .....",
    ]},
]};

/// The picture of a character that stands in one cell, where no terminal is there to draw it.
pub fn small_picture(character: char) -> Option<[&'static str; HEIGHT as usize]> {
    WIDE.picture(character.to_ascii_uppercase()).or_else(|| SIGNS.picture(character))
}

impl Face {
    /// The rows of a character's picture, in which `#` is a dot.
    fn picture(&self, character: char) -> Option<[&'static str; HEIGHT as usize]> {
        let width = self.width as usize;
        for band in self.bands {
            if let Some(index) = band.characters.chars().position(|own| own == character) {
                let left = index * (width + 1);
                return Some(band.rows.map(|row| &row[left..left + width]));
            }
        }
        None
    }

    /// The width of so many characters, in dots.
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
    /// The largest lettering in which `sample` fits into `pixels`, if there is any.
    pub fn to_fit(sample: &str, pixels: Rect, canvas: &Canvas) -> Option<Self> {
        let in_face = |face| Self::largest_in_face(face, sample, pixels, canvas);
        [&NARROW, &WIDE].into_iter().filter_map(in_face).max_by_key(|lettering| lettering.dot.y)
    }

    fn largest_in_face(
        face: &'static Face,
        sample: &str,
        pixels: Rect,
        canvas: &Canvas,
    ) -> Option<Self> {
        if sample.chars().any(|character| face.picture(character).is_none()) {
            return None;
        }
        let widest = pixels.width / face.span(sample.len());
        let highest = pixels.height / HEIGHT;
        let dot = if canvas.has_half_blocks() {
            let side = widest.min(highest);
            Point { x: side, y: side }
        } else {
            // A dot then takes whole rows, and may be up to twice as high as it is wide.
            let most_rows = highest / 2;
            Point { x: widest.min(2 * most_rows), y: 2 * most_rows.min(widest) }
        };
        (dot.x > 0).then_some(Self { face, dot })
    }

    /// The width and the height of `text`, in pixels.
    pub fn size(self, text: &str) -> Point {
        Point { x: self.face.span(text.len()) * self.dot.x, y: HEIGHT * self.dot.y }
    }

    /// The pixels that `text` takes in the middle of `pixels`.
    pub fn place(self, text: &str, pixels: Rect) -> Rect {
        let size = self.size(text);
        let mut place = pixels.middle(size.x, size.y);
        // Dots that can fill whole cells do so.
        if self.dot.y % 2 == 0 {
            place.y -= place.y.rem_euclid(2);
        }
        place
    }

    /// Writes `text` in the middle of `pixels`. `colour` is given the index of a character.
    pub fn write(
        self,
        canvas: &mut Canvas,
        pixels: Rect,
        text: &str,
        colour: impl Fn(usize) -> Colour,
    ) {
        let place = self.place(text, pixels);
        let pitch = (self.face.width + 1) * self.dot.x;
        for (index, character) in text.chars().enumerate() {
            let corner = Point { x: place.x + index as i32 * pitch, y: place.y };
            self.write_character(canvas, corner, character, colour(index));
        }
    }

    fn write_character(self, canvas: &mut Canvas, corner: Point, character: char, colour: Colour) {
        let Some(picture) = self.face.picture(character) else { return };
        for (row, marks) in (0..).zip(picture) {
            for (column, mark) in (0..).zip(marks.chars()) {
                if mark == '#' {
                    let x = corner.x + column * self.dot.x;
                    let y = corner.y + row * self.dot.y;
                    canvas.fill_pixels(Rect::new(x, y, self.dot.x, self.dot.y), colour);
                }
            }
        }
    }
}
