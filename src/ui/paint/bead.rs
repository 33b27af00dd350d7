//! Round beads. Pixels are square, so a circle of them looks round.

use super::{Canvas, Colour, Hue, Theme};

/// A circle, in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Circle {
    pub x: f32,
    pub y: f32,
    pub radius: f32,
}

impl Circle {
    /// Moved to the middle of its cell, where a symbol can stand.
    pub fn snapped(self) -> Self {
        Self { x: self.x.floor() + 0.5, y: (self.y / 2.0).floor() * 2.0 + 1.0, ..self }
    }

    pub fn grown(self, pixels: f32) -> Self {
        Self { radius: self.radius + pixels, ..self }
    }

    /// `shade` is given a pixel's offset from the centre, in radii.
    fn paint(self, canvas: &mut Canvas, shade: impl Fn(f32, f32) -> Colour) {
        let span = |centre: f32| (centre - self.radius).floor() as i32..=(centre + self.radius).ceil() as i32;
        for y in span(self.y) {
            for x in span(self.x) {
                let (right, down) = ((x as f32 + 0.5 - self.x) / self.radius, (y as f32 + 0.5 - self.y) / self.radius);
                if right * right + down * down <= 1.0 {
                    canvas.pixel(x, y, shade(right, down));
                }
            }
        }
    }

    pub fn fill(self, canvas: &mut Canvas, colour: Colour) {
        self.paint(canvas, |_, _| colour);
    }

    /// As glass, lit from the top left.
    pub fn draw_bead(self, canvas: &mut Canvas, hue: Hue) {
        self.paint(canvas, |right, down| match () {
            () if self.radius < 2.0 => hue.bright,
            () if (right + 0.35).hypot(down + 0.45) < 0.3 => hue.light,
            () if (right + 0.2).hypot(down + 0.25) < 1.0 => hue.bright,
            () => hue.mid,
        });
    }

    pub fn draw_labelled_bead(self, canvas: &mut Canvas, hue: Hue, symbol: char, theme: &Theme) {
        let bead = self.snapped();
        bead.draw_bead(canvas, hue);
        bead.write(canvas, symbol, theme.on_bright);
    }

    pub fn write(self, canvas: &mut Canvas, symbol: char, ink: Colour) {
        canvas.text(self.x.floor() as i32, (self.y / 2.0).floor() as i32, &symbol.to_string(), ink.plain());
    }
}
