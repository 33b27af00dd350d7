//! A canvas as an SVG: a path for each colour, and its text as text.

use std::collections::BTreeMap;
use std::io::{self, Write};

use svg::Document;
use svg::node::element::path::Data;
use svg::node::element::{Path, Text};

use crate::ui::paint::{Canvas, Glyph, Rect, rgb};

/// The size of a pixel, as the picture is first shown.
const SCALE: i32 = 7;

pub fn write(canvas: &Canvas, area: Rect, out: impl Write) -> io::Result<()> {
    let pixels = area.in_pixels();
    let mut document = Document::new()
        .set("viewBox", (pixels.x, pixels.y, pixels.width, pixels.height))
        .set("width", pixels.width * SCALE)
        .set("height", pixels.height * SCALE)
        .set("shape-rendering", "crispEdges")
        .set("font-family", "monospace")
        .set("font-size", 1.7)
        .set("text-anchor", "middle");
    let cells: Vec<_> =
        canvas.changes_since(None).filter(|&(place, _)| area.contains(place)).collect();

    let mut shapes: BTreeMap<u8, Data> = BTreeMap::new();
    for row in cells.chunk_by(|(one, _), (next, _)| one.y == next.y) {
        for half in 0..2 {
            for run in row.chunk_by(|(_, one), (_, next)| halves(*one)[half] == halves(*next)[half])
            {
                let (start, glyph) = run[0];
                let shape = shapes.entry(halves(glyph)[half]).or_default();
                *shape = with_run(
                    std::mem::take(shape),
                    start.x,
                    2 * start.y + half as i32,
                    run.len() as i32,
                );
            }
        }
    }
    for (colour, shape) in shapes {
        document = document.add(Path::new().set("fill", in_hex(colour)).set("d", shape));
    }
    for (place, glyph) in cells.into_iter().filter(|(_, glyph)| !" ▀▄".contains(glyph.symbol)) {
        let text = Text::new(glyph.symbol)
            .set("x", place.x as f32 + 0.5)
            .set("y", 2.0 * place.y as f32 + 1.6);
        document = document.add(text.set("fill", in_hex(glyph.ink.index())));
    }
    svg::write(out, &document)
}

/// Adds so many pixels in a row.
fn with_run(shape: Data, x: i32, y: i32, length: i32) -> Data {
    shape
        .move_to((x, y))
        .horizontal_line_by(length)
        .vertical_line_by(1)
        .horizontal_line_by(-length)
        .close()
}

/// The colours of a cell's upper and lower pixel.
fn halves(glyph: Glyph) -> [u8; 2] {
    let ink = glyph.ink.index();
    let paper = glyph.paper.index();
    match glyph.symbol {
        '▀' => [ink, paper],
        '▄' => [paper, ink],
        _ => [paper; 2],
    }
}

fn in_hex(colour: u8) -> String {
    let [red, green, blue] = rgb(colour);
    format!("#{red:02x}{green:02x}{blue:02x}")
}
