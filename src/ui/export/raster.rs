//! A canvas as a PNG, or as the frames of a GIF. Both use the terminal's palette of 256.

use std::io::{self, Write};
use std::time::Duration;

use crate::ui::paint::{Canvas, Glyph, Point, Rect, font, rgb};

/// The dots of an image that one cell takes.
const CELL: Point = Point { x: 7, y: 14 };

fn palette() -> Vec<u8> {
    (0..=u8::MAX).flat_map(rgb).collect()
}

/// The palette's index for each dot of `area`, row by row.
fn dots(canvas: &Canvas, area: Rect) -> Vec<u8> {
    let width = area.width * CELL.x;
    let mut dots = vec![0; (width * area.height * CELL.y) as usize];
    for (place, glyph) in canvas.changes_since(None).filter(|&(place, _)| area.contains(place)) {
        let letter = font::small_picture(glyph.symbol);
        for y in 0..CELL.y {
            let row_start = ((place.y - area.y) * CELL.y + y) * width + (place.x - area.x) * CELL.x;
            for x in 0..CELL.x {
                let colour = if is_inked(glyph, letter, x, y) { glyph.ink } else { glyph.paper };
                dots[(row_start + x) as usize] = colour.index();
            }
        }
    }
    dots
}

/// A letter of five dots by five stands in the middle of its cell, at twice its height.
fn is_inked(glyph: Glyph, letter: Option<[&str; 5]>, x: i32, y: i32) -> bool {
    match (glyph.symbol, letter) {
        ('▀', _) => y < CELL.y / 2,
        ('▄', _) => y >= CELL.y / 2,
        ('░', _) => x % 2 == 0 && y % 2 == 0,
        (_, Some(rows)) if (1..6).contains(&x) && (2..12).contains(&y) => {
            rows[(y as usize - 2) / 2].as_bytes()[x as usize - 1] == b'#'
        }
        _ => false,
    }
}

pub fn write_png(canvas: &Canvas, area: Rect, out: impl Write) -> io::Result<()> {
    let mut encoder =
        png::Encoder::new(out, (area.width * CELL.x) as u32, (area.height * CELL.y) as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette());
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&dots(canvas, area))?;
    Ok(writer.finish()?)
}

/// A GIF that is being written. Each frame holds only what has changed.
pub struct Film<W: Write> {
    encoder: gif::Encoder<W>,
    area: Rect,
    last: Option<Canvas>,
}

impl<W: Write> Film<W> {
    pub fn new(area: Rect, out: W) -> io::Result<Self> {
        let width = (area.width * CELL.x) as u16;
        let height = (area.height * CELL.y) as u16;
        let mut encoder =
            gif::Encoder::new(out, width, height, &palette()).map_err(io::Error::other)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
        Ok(Self { encoder, area, last: None })
    }

    pub fn add(&mut self, canvas: Canvas, shown_for: Duration) -> io::Result<()> {
        let changed = self.changed_part(&canvas);
        let frame = gif::Frame {
            left: ((changed.x - self.area.x) * CELL.x) as u16,
            top: ((changed.y - self.area.y) * CELL.y) as u16,
            width: (changed.width * CELL.x) as u16,
            height: (changed.height * CELL.y) as u16,
            delay: (shown_for.as_millis() / 10) as u16,
            buffer: dots(&canvas, changed).into(),
            ..gif::Frame::default()
        };
        self.last = Some(canvas);
        self.encoder.write_frame(&frame).map_err(io::Error::other)
    }

    /// The cells that differ from the last frame's. A frame needs at least one.
    fn changed_part(&self, canvas: &Canvas) -> Rect {
        let changes = canvas.changes_since(self.last.as_ref()).map(|(place, _)| place);
        let places: Vec<Point> = changes.filter(|&place| self.area.contains(place)).collect();
        let columns = places.iter().map(|place| place.x);
        let rows = places.iter().map(|place| place.y);
        let left = columns.clone().min().unwrap_or(self.area.x);
        let top = rows.clone().min().unwrap_or(self.area.y);
        Rect::new(
            left,
            top,
            columns.max().unwrap_or(left) - left + 1,
            rows.max().unwrap_or(top) - top + 1,
        )
    }

    pub fn finish(self) -> io::Result<()> {
        self.encoder.into_inner().map_err(io::Error::other)?.flush()
    }
}
