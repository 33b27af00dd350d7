//! Round beads. Pixels are square, so a circle of them looks round.

use super::{Canvas, Colour, Hue, Point, Rect, Theme};

/// A circle, in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Circle {
    pub x: f32,
    pub y: f32,
    pub radius: f32,
}

impl Circle {
    /// The largest circle that fits into `pixels`.
    pub fn inside(pixels: Rect) -> Self {
        let middle = |start: i32, length: i32| start as f32 + length as f32 / 2.0;
        let radius = pixels.width.min(pixels.height) as f32 / 2.0;
        Self { x: middle(pixels.x, pixels.width), y: middle(pixels.y, pixels.height), radius }
    }

    /// The cell of the centre.
    pub fn cell(self) -> Point {
        Point { x: self.x.floor() as i32, y: (self.y / 2.0).floor() as i32 }
    }

    /// The way from the centre to the middle of a cell, in pixels to the right and down.
    pub fn offset_of(self, cell: Point) -> (f32, f32) {
        let right = cell.x as f32 + 0.5 - self.x;
        let down = cell.y as f32 * 2.0 + 1.0 - self.y;
        (right, down)
    }

    /// Whether the middle of `cell` lies inside.
    pub fn contains(self, cell: Point) -> bool {
        let (right, down) = self.offset_of(cell);
        is_within(right, down, self.radius)
    }

    /// The circle moved to the middle of its cell, where a symbol can stand. Its radius just fails
    /// to reach a further row or column, since one that just does reach it would leave a spike.
    pub fn snapped(self) -> Self {
        let radius = (2.0 * self.radius + 0.2).round() / 2.0 - 0.1;
        Self { x: self.x.floor() + 0.5, y: (self.y / 2.0).floor() * 2.0 + 1.0, radius }
    }

    pub fn grown(self, pixels: f32) -> Self {
        Self { radius: self.radius + pixels, ..self }
    }

    /// Colours each pixel inside. `shade` is given the pixel's offset from the centre, in radii.
    fn paint(self, canvas: &mut Canvas, shade: impl Fn(f32, f32) -> Colour) {
        let span = |centre: f32| {
            (centre - self.radius).floor() as i32 - 1..=(centre + self.radius).ceil() as i32
        };
        for y in span(self.y) {
            // Where a cell has only one colour, its middle decides.
            let middle = if canvas.has_half_blocks() { y as f32 + 0.5 } else { (y | 1) as f32 };
            let down = (middle - self.y) / self.radius;
            for x in span(self.x) {
                let right = (x as f32 + 0.5 - self.x) / self.radius;
                if is_within(right, down, 1.0) {
                    canvas.pixel(x, y, shade(right, down));
                }
            }
        }
    }

    pub fn fill(self, canvas: &mut Canvas, colour: Colour) {
        self.paint(canvas, |_, _| colour);
    }

    /// Draws it as glass, lit from the top left.
    pub fn draw_bead(self, canvas: &mut Canvas, hue: Hue) {
        let least_for_shades = if canvas.has_half_blocks() { 2.0 } else { 4.0 };
        if self.radius < least_for_shades {
            self.fill(canvas, hue.bright);
            return;
        }
        self.paint(canvas, |right, down| {
            let is_gleam = is_within(right + 0.35, down + 0.45, 0.3);
            let is_lit = is_within(right + 0.2, down + 0.25, 1.0);
            if is_gleam {
                hue.light
            } else if is_lit {
                hue.bright
            } else {
                hue.mid
            }
        });
    }

    pub fn draw_labelled_bead(self, canvas: &mut Canvas, hue: Hue, symbol: char) {
        self.draw_bead(canvas, hue);
        let Point { x, y } = self.cell();
        canvas.fill(Rect::new(x, y, 1, 1), hue.bright);
        canvas.text(x, y, &symbol.to_string(), hue.bright.ink().plain());
    }

    /// Picks out the bead that is then drawn on top.
    pub fn draw_halo(self, canvas: &mut Canvas, colour: Colour, theme: &Theme) {
        if theme.has_colours() && canvas.has_half_blocks() {
            self.grown(1.0 + self.radius / 12.0).snapped().fill(canvas, colour);
        } else if theme.has_colours() && self.radius > 2.0 {
            self.grown(1.5).fill(canvas, colour);
        } else {
            let Point { x, y } = self.cell();
            let reach = self.radius.ceil() as i32;
            canvas.text(x - reach, y, "▶", colour.bold());
            canvas.text(x + reach, y, "◀", colour.bold());
        }
    }

    pub fn draw_outline(self, canvas: &mut Canvas, colour: Colour) {
        let dots = (self.radius * 8.0) as i32;
        for dot in 0..dots {
            let angle = dot as f32 / dots as f32 * std::f32::consts::TAU;
            let x = self.x + self.radius * angle.sin();
            let y = self.y + self.radius * angle.cos();
            canvas.pixel(x.floor() as i32, y.floor() as i32, colour);
        }
    }
}

/// Whether a point so far right of and below a centre is within `reach` of it.
fn is_within(right: f32, down: f32, reach: f32) -> bool {
    right * right + down * down <= reach * reach
}
