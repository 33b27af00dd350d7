//! Where the cells of a rectangular board lie on the screen.

use super::tweens::{AT_REST, Offset};
use crate::core::grid::Shape;
use crate::ui::paint::{Canvas, Point, Rect};

/// All its measures are in pixels. Every cell starts at the top of a row, so that text on it sits right.
#[derive(Clone, Copy)]
pub struct Lattice {
    shape: Shape,
    origin: Point,
    pitch: Point,
    gap: Point,
}

impl Lattice {
    /// As large as fits `area`, with cells about square. `gap` is given the height of a cell with
    /// its gap, and returns the gap across and down.
    pub fn fit(area: Rect, shape: Shape, gap: impl Fn(i32) -> Point) -> Self {
        let pixels = area.in_pixels();
        let across = shape.width() as i32;
        let down = shape.height() as i32;
        let widest = (pixels.width - 2) / across;
        let tallest = (pixels.height / down).min(widest + widest / 8).min(pixels.height / 3);
        let y = (tallest / 2 * 2).max(2);
        let gap = gap(y);
        let pitch = Point { x: widest.min((y + y / 4).max(gap.x + 4)), y };
        let place = pixels.middle(across * pitch.x - gap.x, down * pitch.y - gap.y);
        Self { shape, origin: Point { x: place.x, y: (place.y + 1) / 2 * 2 }, pitch, gap }
    }

    /// For [`Tweens::launch`](super::tweens::Tweens::launch), with offsets that count cells.
    pub fn rebase(shape: Shape) -> impl Fn(usize, usize, Offset) -> Offset {
        move |from, to, [right, down]| {
            let columns = shape.column(from) as f32 - shape.column(to) as f32;
            let rows = shape.row(from) as f32 - shape.row(to) as f32;
            [right + columns, down + rows]
        }
    }

    pub fn cell(self, cell: usize, [right, down]: Offset) -> Rect {
        let along = |index: usize, offset: f32, pitch: i32| {
            ((index as f32 + offset) * pitch as f32).round() as i32
        };
        Rect::new(
            self.origin.x + along(self.shape.column(cell), right, self.pitch.x),
            self.origin.y + along(self.shape.row(cell), down, self.pitch.y),
            self.pitch.x - self.gap.x,
            self.pitch.y - self.gap.y,
        )
    }

    /// The gap to the right of a cell and the one below it count as part of the cell.
    pub fn cell_at(self, point: Point) -> Option<usize> {
        let column = (point.x - self.origin.x).div_euclid(self.pitch.x);
        let row = (2 * point.y - self.origin.y).div_euclid(self.pitch.y);
        self.shape.offset(0, (column as isize, row as isize))
    }

    /// Around all the cells, with a rim.
    pub fn tray(self, canvas: &Canvas) -> Rect {
        let last = self.cell(self.shape.cells() - 1, AT_REST);
        let Point { x, y } = self.origin;
        let rim = 1 + self.pitch.y / 16;
        let cells = Rect::new(x, y, last.right() - x, last.bottom() - y);
        if canvas.has_half_blocks() {
            return cells.inset(-rim, -rim);
        }
        cells.in_cells().in_pixels().inset(-rim.max(self.gap.x.min(2)), -2)
    }
}
