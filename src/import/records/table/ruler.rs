//! Tables that are printed: their fields are lined up under their names, with spaces between them.

use std::ops::Range;

use itertools::Itertools;

/// The fewest spaces that part two columns, where fields may have spaces of their own.
const GUTTER: usize = 2;

/// Where the names of a header stand, in characters.
pub struct Ruler {
    names: Vec<Range<usize>>,
}

impl Ruler {
    /// The ruler of a header, if this row is lined up under it. A name may have several words.
    pub fn new(header: &str, row: &str) -> Option<Self> {
        let line = header.chars().collect_vec();
        let mut rulers = [1, GUTTER].into_iter().map(|gap| Self { names: spans(&line, gap) });
        rulers.find(|ruler| ruler.fields(row).is_some())
    }

    /// The fields of a line that is lined up. An index may stand before the first name.
    pub fn fields(&self, line: &str) -> Option<Vec<String>> {
        let line = line.chars().collect_vec();
        let fields = self.between_gutters(&line).or_else(|| self.flush_right(&line))?;
        Some(fields.into_iter().map(|field| line[field].iter().collect()).collect())
    }

    fn between_gutters(&self, line: &[char]) -> Option<Vec<Range<usize>>> {
        let fields = spans(line, GUTTER);
        let has_index = fields.first()?.end < self.names.first()?.start;
        let named = &fields[usize::from(has_index)..];
        let is_flush = |(field, name): (&Range<usize>, &Range<usize>)| {
            field.start == name.start || field.end == name.end
        };
        let fits = named.len() == self.names.len() && named.iter().zip(&self.names).all(is_flush);
        fits.then_some(fields)
    }

    /// pandas may leave only one space between columns, but each field ends where its name does.
    fn flush_right(&self, line: &[char]) -> Option<Vec<Range<usize>>> {
        let words = spans(line, 1);
        let mut rest = &words[..];
        let mut fields: Vec<Range<usize>> = Vec::new();
        for name in &self.names {
            let last = rest.iter().position(|word| word.end == name.end)?;
            let field = rest.split_off(..=last)?;
            // The two words of `Start state` are one name, and must not cut their field in two.
            if last > 0 && fields.last().is_some_and(|before| before.end + 1 == name.start) {
                return None;
            }
            fields.push(field[0].start..name.end);
        }
        let has_gutter = |field: &Range<usize>| spans(&line[field.clone()], GUTTER).len() > 1;
        (rest.is_empty() && !fields.iter().any(has_gutter)).then_some(fields)
    }
}

/// The parts of a line between runs of at least `gap` spaces.
fn spans(line: &[char], gap: usize) -> Vec<Range<usize>> {
    let mut spans: Vec<Range<usize>> = Vec::new();
    for at in line.iter().positions(|&c| c != ' ') {
        match spans.last_mut() {
            Some(last) if at < last.end + gap => last.end = at + 1,
            _ => spans.push(at..at + 1),
        }
    }
    spans
}
