//! Tables that are stored in one object, as data frames are: column by column, or as rows under a
//! list of names.

use itertools::Itertools;

use super::value::{Member, Value};
use crate::import::dialect::Dialect;
use crate::import::found::Id;
use crate::import::names::Meaning;
use crate::import::records::claim::SAMPLE_SIZE;
use crate::import::records::columns::{Column, Columns};
use crate::import::records::content::{LONGEST_BOARD, Likeness};

/// A record that is put together from several parts of a document.
pub struct FrameRow<'v> {
    pub id: Option<Id>,
    pub members: Vec<Member<'v>>,
}

/// The rows of an object that is a table. `columns` are those that its names make, and `wanted` is
/// the one that `--column` gives.
pub fn rows<'v>(
    dialect: &Dialect,
    members: &[Member<'v>],
    columns: &Columns,
    wanted: Option<usize>,
) -> Option<Vec<FrameRow<'v>>> {
    if let Some(rows) = rows_under_names(members) {
        return Some(rows);
    }
    let series: Vec<Option<Series>> =
        members.iter().map(|member| Series::of(member.value)).collect();
    let frame = Frame { dialect, members, columns, series };
    let model = frame.series_of_boards(wanted).or_else(|| frame.series_of_cells())?;
    Some(frame.rows_like(model))
}

/// The rows of `{"columns": [names], "data": [rows]}`.
fn rows_under_names<'v>(members: &[Member<'v>]) -> Option<Vec<FrameRow<'v>>> {
    let list = |name: &str| members.iter().find(|member| member.name == name)?.value.items();
    let names = list("columns").or_else(|| list("header"))?;
    let data = list("data").or_else(|| list("rows"))?;
    let ids = list("index").unwrap_or_default();
    let mut rows = Vec::new();
    for (number, row) in data.iter().enumerate() {
        let cells = names.iter().zip(row.items()?);
        rows.push(FrameRow {
            id: ids.get(number).and_then(Value::as_id),
            members: cells.map(|(name, value)| Member { name: name.as_name(), value }).collect(),
        });
    }
    Some(rows)
}

/// A list or an object, as the cells of one column.
struct Series<'v> {
    cells: Vec<&'v Value<'v>>,
    /// The name of each cell's row. A list has none.
    keys: Vec<&'v str>,
}

impl<'v> Series<'v> {
    fn of(value: &'v Value<'v>) -> Option<Self> {
        if let Some(items) = value.items() {
            return Some(Self { cells: items.iter().collect(), keys: Vec::new() });
        }
        let members = value.members()?;
        let cells = members.iter().map(|member| member.value).collect();
        Some(Self { cells, keys: members.iter().map(|member| member.name).collect() })
    }

    fn is_in_step_with(&self, other: &Self) -> bool {
        self.cells.len() == other.cells.len() && self.keys == other.keys
    }

    /// Whether its keys can only name rows. Others are those of a record.
    fn has_row_keys(&self) -> bool {
        self.keys.iter().all(|key| key.contains(char::is_numeric))
    }
}

/// An object whose members may be columns.
struct Frame<'f, 'v> {
    dialect: &'f Dialect,
    members: &'f [Member<'v>],
    columns: &'f Columns,
    /// The cells of each member that has some.
    series: Vec<Option<Series<'v>>>,
}

impl<'v> Frame<'_, 'v> {
    /// The likeness of the best of a member's first cells, if those can be boards.
    fn likeness_of_cells(&self, place: usize) -> Likeness {
        let value = self.members[place].value;
        let Some(series) = &self.series[place] else {
            return Likeness::Unlike;
        };
        if !series.has_row_keys() || !value.is_collection(self.dialect) {
            return Likeness::Unlike;
        }
        let first = series.cells.iter().take(SAMPLE_SIZE);
        first.map(|cell| cell.likeness(self.dialect)).max().unwrap_or(Likeness::Unlike)
    }

    /// The member that is a column of boards. Several that have no such name are groups instead.
    fn series_of_boards(&self, wanted: Option<usize>) -> Option<&Series<'v>> {
        let mut named = None;
        let mut unnamed = Vec::new();
        for (place, column) in self.columns.all()[..self.members.len()].iter().enumerate() {
            let likeness = self.likeness_of_cells(place);
            if likeness == Likeness::Unlike {
                continue;
            }
            if wanted.map_or(column.meaning.is_start(), |wanted| place == wanted) {
                named = named.or(Some(place));
            } else if column.meaning == Meaning::Unknown && wanted.is_none() {
                unnamed.push((likeness, place));
            }
        }
        let likeliest = unnamed.into_iter().max_set_by_key(|&(likeness, _)| likeness);
        let place = match (named, &likeliest[..]) {
            (Some(place), _) | (None, &[(_, place)]) => place,
            (None, _) => return None,
        };
        let model = self.series[place].as_ref()?;
        // Without other columns there is nothing to put together.
        let in_step = self.series.iter().flatten().filter(|series| series.is_in_step_with(model));
        (in_step.count() > 1 || (named.is_some() && !model.keys.is_empty())).then_some(model)
    }

    /// The first of the members that have one cell of each board, as `t1`, `t2`, ... do, unless
    /// they are as likely to have a board each.
    fn series_of_cells(&self) -> Option<&Series<'v>> {
        let mut counted = self.columns.all().iter().filter(|column| column.is_counted);
        counted.find_map(|run| self.series_of_run(run))
    }

    fn series_of_run(&self, run: &Column) -> Option<&Series<'v>> {
        let all: Vec<&Series> =
            run.places.iter().map(|&place| self.series[place].as_ref()).collect::<Option<_>>()?;
        let model = all[0];
        let is_plain = |series: &&Series| {
            series.is_in_step_with(model) && !series.cells.iter().any(|cell| cell.has_objects())
        };
        if !model.has_row_keys() || !all.iter().all(is_plain) {
            return None;
        }
        let row = |number: usize| all.iter().map(|series| series.cells[number]).collect_vec();
        let across = self.usual_likeness((0..model.cells.len()).map(row));
        let along = self.usual_likeness(all.iter().map(|series| series.cells.clone()));
        // The members may also be the rows of one board.
        let is_one_board = self.dialect.form.is_grid() && !across.is_board();
        (across > along && !is_one_board).then_some(model)
    }

    /// The middle likeness of the first few of some groups of cells.
    fn usual_likeness(&self, groups: impl Iterator<Item = Vec<&'v Value<'v>>>) -> Likeness {
        let likeness = |cells: Vec<&Value>| {
            Likeness::of(self.dialect, &cells.iter().map(|cell| cell.text()).join(","))
        };
        let sorted = groups.take(SAMPLE_SIZE).map(likeness).sorted().collect_vec();
        sorted.get(sorted.len() / 2).copied().unwrap_or(Likeness::Unlike)
    }

    /// A row for each cell of `model`. A member that is no column, such as one goal for all the
    /// boards, belongs to each row.
    fn rows_like(&self, model: &Series<'v>) -> Vec<FrameRow<'v>> {
        let mut rows = Vec::new();
        for number in 0..model.cells.len() {
            let id = model.keys.get(number).map(|&key| Id::Text(key.to_owned()));
            rows.push(FrameRow { id, members: Vec::new() });
        }
        for (place, &member) in self.members.iter().enumerate() {
            let meaning = self.columns.all()[place].meaning;
            let is_one_goal = meaning.may_be_goal()
                && !member.value.is_collection(self.dialect)
                && member.value.likeness(self.dialect).is_board();
            let column = self.series[place].as_ref().filter(|series| series.is_in_step_with(model));
            if let Some(series) = column.filter(|_| !is_one_goal) {
                for (row, &value) in rows.iter_mut().zip(&series.cells) {
                    row.members.push(Member { value, ..member });
                }
            } else if is_shared(meaning, member.value) {
                for row in &mut rows {
                    row.members.push(member);
                }
            }
        }
        rows
    }
}

/// Whether a member that is no column says something of each row. A long one cannot, and would be
/// read once for each.
fn is_shared(meaning: Meaning, value: &Value) -> bool {
    let is_size = matches!(meaning, Meaning::Size | Meaning::Width | Meaning::Height);
    (meaning.may_be_goal() || is_size) && value.raw.len() <= LONGEST_BOARD
}
