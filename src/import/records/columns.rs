//! What the names of a record's fields say, before any value is looked at.

use std::borrow::Cow;
use std::sync::{Arc, LazyLock};

use itertools::Itertools;

use super::content::{Likeness, whole_number};
use crate::core::grid::Shape;
use crate::core::text::size_pair;
use crate::import::dialect::Dialect;
use crate::import::names::{Meaning, is_firm, is_id, narrow};

/// A line or an object with more fields is no record.
pub const MOST_FIELDS: usize = 2048;
/// Fewer columns are not the cells of a board.
pub const SHORTEST_RUN: usize = 3;

/// One field of a record, or a run of fields that have one cell or one row each.
pub struct Column {
    pub name: String,
    pub meaning: Meaning,
    /// The places of its fields in the record, in reading order.
    pub places: Vec<usize>,
    /// The shape that names such as `r0c0` give to a run.
    shape: Option<Shape>,
    /// Whether it is a run whose names count up.
    pub is_counted: bool,
    /// Whether its name can hardly be that of anything but the board.
    pub is_firm: bool,
}

impl Column {
    fn new(name: String, meaning: Meaning, places: Vec<usize>) -> Self {
        Self { name, meaning, places, shape: None, is_counted: false, is_firm: false }
    }

    fn single(place: usize, name: &str) -> Self {
        let is_numbered = name.contains(char::is_numeric);
        let meaning = match Meaning::of(name) {
            // `board2` is one of several, and `goal_3` may be a cell.
            Meaning::Board | Meaning::Start if is_numbered => Meaning::Unknown,
            Meaning::Goal | Meaning::End if is_numbered => Meaning::Outcome,
            meaning => meaning,
        };
        let is_firm = meaning.is_start() && is_firm(name);
        Self { is_firm, ..Self::new(name.to_owned(), meaning, vec![place]) }
    }

    pub fn run(names: &[String], places: Vec<usize>, meaning: Meaning) -> Self {
        let name = format!("{}..{}", names[places[0]], names[places[places.len() - 1]]);
        Self::new(name, meaning, places)
    }

    pub fn is_run(&self) -> bool {
        self.places.len() > 1
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.places.iter().any(|place| other.places.contains(place))
    }

    fn fields<'a>(&self, values: &'a [String]) -> impl Iterator<Item = &'a str> {
        self.places.iter().map(|&place| values.get(place).map_or("", String::as_str))
    }

    /// Its text in a record. A field that the record lacks is empty.
    pub fn text<'a>(&self, values: &'a [String]) -> Cow<'a, str> {
        if let Ok(field) = self.fields(values).exactly_one() {
            return field.into();
        }
        let mut fields: Vec<&str> = self.fields(values).collect();
        if fields.iter().copied().all(has_several_cells) {
            return fields.join("/").into();
        }
        // An empty cell is the hole, or else it is missing. Only at the end may it be mere padding.
        let filled = fields.iter().rposition(|field| !field.is_empty()).unwrap_or(0);
        for field in &mut fields[..filled] {
            if field.is_empty() {
                *field = "_";
            }
        }
        fields.join(",").into()
    }

    /// The dialect of its text.
    pub fn dialect(&self, of_record: &Dialect) -> Dialect {
        of_record.with_flat_shape(self.shape)
    }

    pub fn likeness(&self, dialect: &Dialect, values: &[String]) -> Likeness {
        let is_more_than_part = |field: &str| {
            if dialect.form.is_list() {
                has_several_cells(field)
            } else {
                Likeness::of(dialect, field).is_board() && dialect.form.is_grid()
            }
        };
        if self.is_run() && self.fields(values).any(is_more_than_part) {
            return Likeness::Unlike;
        }
        Likeness::of(&self.dialect(dialect), &self.text(values))
    }
}

fn has_several_cells(field: &str) -> bool {
    field.contains([' ', ','])
}

/// The columns of the records that have the same names.
pub struct Columns {
    names: Vec<String>,
    /// A column for each field, and then one for each run.
    all: Vec<Column>,
    has_names: bool,
    /// The place of the field that says what the record is called.
    id_place: Option<usize>,
}

impl Columns {
    pub fn named(names: Vec<String>) -> Self {
        let mut all = Vec::new();
        for (place, name) in names.iter().enumerate() {
            all.push(Column::single(place, name));
        }
        // A true id outranks a name, a label or an index.
        let ids = all.iter().filter(|column| column.meaning == Meaning::Id);
        let id = ids.min_by_key(|column| (!is_id(&column.name), column.name.is_empty()));
        let id_place = id.map(|column| column.places[0]);

        let mut runs = counted_runs(&names);
        // Columns whose names say nothing may have a cell each.
        let unknown: Vec<usize> =
            all.iter().positions(|column| column.meaning == Meaning::Unknown).collect();
        if runs.is_empty() && unknown.len() >= SHORTEST_RUN {
            runs.push(Column::run(&names, unknown, Meaning::Unknown));
        }
        all.extend(runs);
        Self { names, all, has_names: true, id_place }
    }

    /// Without names, a column goes by its number, and the first may be an id.
    pub fn numbered(count: usize) -> Self {
        let names: Vec<String> = (1..=count).map(|number| number.to_string()).collect();
        let mut all = Vec::new();
        for (place, name) in names.iter().enumerate() {
            all.push(Column::new(name.clone(), Meaning::Unknown, vec![place]));
        }
        Self { names, all, has_names: false, id_place: Some(0) }
    }

    /// The one column of a record that is only a board.
    pub fn lone() -> Arc<Self> {
        static LONE: LazyLock<Arc<Columns>> = LazyLock::new(|| {
            let board = Column::new(String::new(), Meaning::Board, vec![0]);
            let all = vec![Column { is_firm: true, ..board }];
            Arc::new(Columns { names: vec![String::new()], all, has_names: false, id_place: None })
        });
        Arc::clone(&LONE)
    }

    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// Whether the names are from the input.
    pub fn has_names(&self) -> bool {
        self.has_names
    }

    pub fn all(&self) -> &[Column] {
        &self.all
    }

    pub fn id_place(&self) -> Option<usize> {
        self.id_place
    }

    /// The index of the column with this name, or of the run whose names start so.
    pub fn called(&self, name: &str) -> Option<usize> {
        let name = name.trim().to_lowercase();
        let has_name = |column: &Column| column.name.to_lowercase() == name;
        let has_stem = |column: &Column| {
            let first = self.names[column.places[0]].to_lowercase();
            column.is_counted && first.trim_end_matches(|c: char| !c.is_alphabetic()) == name
        };
        self.all.iter().position(has_name).or_else(|| self.all.iter().position(has_stem))
    }

    /// The index of the column that `--column` gives by its name or its number.
    pub fn find(&self, wanted: &str) -> Option<usize> {
        let by_number =
            wanted.trim().parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        self.called(wanted).or(by_number.filter(|&place| place < self.names.len()))
    }

    /// The text of the first column that has this meaning.
    pub fn text_of<'a>(&self, meaning: Meaning, values: &'a [String]) -> Option<Cow<'a, str>> {
        let column = self.all.iter().find(|column| column.meaning == meaning)?;
        Some(column.text(values))
    }

    /// The shape that a record states, as a width and a height or as a size.
    pub fn shape(&self, values: &[String]) -> Option<Shape> {
        let side = |meaning| whole_number(&self.text_of(meaning, values)?);
        let (width, height) = match (side(Meaning::Width), side(Meaning::Height)) {
            (Some(width), Some(height)) => (width as usize, height as usize),
            _ => size_pair(&self.text_of(Meaning::Size, values)?)?,
        };
        Shape::new(width, height).ok()
    }
}

/// The runs of names that have one stem and count up.
fn counted_runs(names: &[String]) -> Vec<Column> {
    let mut numbered: Vec<Numbered> =
        names.iter().enumerate().filter_map(Numbered::parse).collect();
    numbered.sort();
    let mut runs = Vec::new();
    for alike in numbered.chunk_by(|a, b| a.stem == b.stem) {
        runs.extend(counted_run(names, alike));
    }
    runs.sort_by_key(|run| run.places[0]);
    // Beside a run `g0`, `g1`, ..., one such as `s0`, `s1`, ... is the start.
    if let [first, second] = &mut runs[..]
        && first.name.starts_with('s')
        && second.name.starts_with('g')
        && second.meaning == Meaning::Unknown
    {
        first.meaning = Meaning::Start;
        second.meaning = Meaning::Goal;
    }
    runs
}

/// The name without its numbers.
pub fn stem(name: &str) -> String {
    name.to_lowercase().replace(|c: char| c.is_ascii_digit(), "")
}

/// A name with numbers in it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Numbered {
    stem: String,
    /// There is at least one.
    numbers: Vec<usize>,
    place: usize,
}

impl Numbered {
    fn parse((place, name): (usize, &String)) -> Option<Self> {
        let name: String = name.chars().map(narrow).collect();
        let mut numbers = Vec::new();
        for digits in name.split(|c: char| !c.is_ascii_digit()) {
            if !digits.is_empty() {
                numbers.push(digits.parse().ok()?);
            }
        }
        (!numbers.is_empty()).then(|| Self { stem: stem(&name), numbers, place })
    }

    /// The row and the column of `r1c2`, or of `c12`.
    fn coordinates(&self) -> [usize; 2] {
        match self.numbers[..] {
            [.., row, column] => [row, column],
            _ => [self.numbers[0] / 10, self.numbers[0] % 10],
        }
    }
}

/// The run that some names with one stem make, if they count from 0 or 1, or name a grid's cells.
fn counted_run(names: &[String], alike: &[Numbered]) -> Option<Column> {
    let first = &alike[0];
    if alike.len() < SHORTEST_RUN || !alike.iter().map(|name| name.numbers.len()).all_equal() {
        return None;
    }
    let start = first.numbers[0];
    let counts_up = start <= 1 && (start..).zip(alike).all(|(next, name)| name.numbers == [next]);
    let shape = if counts_up { None } else { Some(grid_of(alike)?) };
    let meaning = match Meaning::of(&first.stem) {
        Meaning::End | Meaning::Outcome => Meaning::Outcome,
        meaning @ (Meaning::Start | Meaning::Board | Meaning::Goal) => meaning,
        Meaning::Measurement | Meaning::Moves | Meaning::Length => Meaning::Measurement,
        _ if first.stem.is_empty() => Meaning::Board,
        _ => Meaning::Unknown,
    };
    let places = alike.iter().map(|name| name.place).collect();
    Some(Column { shape, is_counted: true, ..Column::run(names, places, meaning) })
}

/// The shape whose cells have these names, in reading order.
fn grid_of(cells: &[Numbered]) -> Option<Shape> {
    let [top, left] = cells[0].coordinates();
    if top > 1 || left > 1 {
        return None;
    }
    let width = cells.iter().take_while(|cell| cell.coordinates()[0] == top).count();
    let shape = Shape::new(width, cells.len() / width).ok()?;
    let expected =
        (0..shape.cells()).map(|cell| [top + shape.row(cell), left + shape.column(cell)]);
    expected.eq(cells.iter().map(Numbered::coordinates)).then_some(shape)
}
