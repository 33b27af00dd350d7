//! Places on the screen, from the top left. They count cells unless they are said to count
//! *pixels*: half cells, two to a row, which are about square.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
    pub columns: i32,
    pub rows: i32,
}

impl Size {
    /// Whether `other` fits into this size.
    pub fn holds(self, other: Self) -> bool {
        self.columns >= other.columns && self.rows >= other.rows
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl From<Size> for Rect {
    fn from(size: Size) -> Self {
        Self::new(0, 0, size.columns, size.rows)
    }
}

impl Rect {
    pub fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    /// The first column past the right edge.
    pub fn right(self) -> i32 {
        self.x + self.width
    }

    /// The first row past the bottom edge.
    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    /// The rectangle with so much taken off at each side. A negative amount adds to it.
    pub fn inset(self, x: i32, y: i32) -> Self {
        Self::new(self.x + x, self.y + y, self.width - 2 * x, self.height - 2 * y)
    }

    /// A rectangle of this size in the middle.
    pub fn middle(self, width: i32, height: i32) -> Self {
        let x = self.x + (self.width - width) / 2;
        let y = self.y + (self.height - height) / 2;
        Self::new(x, y, width, height)
    }

    /// One row, counted from the top. It may lie outside.
    pub fn row(self, index: i32) -> Self {
        Self::new(self.x, self.y + index, self.width, 1)
    }

    /// What lies below the first `rows`.
    pub fn without_top(self, rows: i32) -> Self {
        Self { y: self.y + rows, height: self.height - rows, ..self }
    }

    /// What lies right of the first `columns`.
    pub fn without_left(self, columns: i32) -> Self {
        Self { x: self.x + columns, width: self.width - columns, ..self }
    }

    /// The first `rows`, and the rest.
    pub fn split_rows(self, rows: i32) -> (Self, Self) {
        (Self { height: rows, ..self }, self.without_top(rows))
    }

    /// The first `columns`, and the rest.
    pub fn split_columns(self, columns: i32) -> (Self, Self) {
        (Self { width: columns, ..self }, self.without_left(columns))
    }

    /// The whole cells that lie inside a rectangle of pixels, and at least one row.
    pub fn in_cells(self) -> Self {
        Self { y: (self.y + 1).div_euclid(2), height: (self.height / 2).max(1), ..self }
    }

    /// The pixels of a rectangle of cells.
    pub fn in_pixels(self) -> Self {
        Self { y: 2 * self.y, height: 2 * self.height, ..self }
    }
}
