//! The columns of a table of text, which gives up some of them where room is short.

#[derive(Clone, Copy)]
pub struct Column {
    name: &'static str,
    /// The characters that it takes, with the gap to its neighbour.
    width: usize,
    is_figure: bool,
    is_optional: bool,
    /// Whether it takes the room that the others leave.
    stretches: bool,
}

impl Column {
    /// A column of words, which stand at its left.
    pub const fn text(name: &'static str, width: usize) -> Self {
        Self { name, width, is_figure: false, is_optional: false, stretches: false }
    }

    /// A column of figures, which stand at its right.
    pub const fn figure(name: &'static str, width: usize) -> Self {
        Self { is_figure: true, ..Self::text(name, width) }
    }

    pub const fn optional(self) -> Self {
        Self { is_optional: true, ..self }
    }

    pub const fn stretching(self) -> Self {
        Self { stretches: true, ..self }
    }
}

pub struct Columns<const N: usize>(pub [Column; N]);

impl<const N: usize> Columns<N> {
    pub fn heading(&self, room: usize) -> String {
        self.row(self.0.map(|column| column.name.to_owned()), room)
    }

    /// The cells in so many characters. Optional columns go from the right until the rest fit.
    pub fn row(&self, cells: [String; N], room: usize) -> String {
        let mut shown: Vec<(Column, String)> = self.0.into_iter().zip(cells).collect();
        let mut width: usize = self.0.iter().map(|column| column.width).sum();
        while width > room
            && let Some(index) = shown.iter().rposition(|(column, _)| column.is_optional)
        {
            width -= shown.remove(index).0.width;
        }
        let mut line = String::new();
        for (column, cell) in shown {
            let extra = if column.stretches { room.saturating_sub(width) } else { 0 };
            let within_gap = column.width + extra - 1;
            if column.is_figure {
                line.push_str(&format!(" {cell:>within_gap$}"));
            } else {
                line.push_str(&format!("{:within_gap$} ", shortened(cell, within_gap)));
            }
        }
        line.trim_end().to_owned()
    }
}

/// The text in at most so many characters, with dots where it is cut.
fn shortened(text: String, most: usize) -> String {
    if text.chars().count() <= most {
        return text;
    }
    text.chars().take(most.saturating_sub(2)).chain("..".chars()).collect()
}
