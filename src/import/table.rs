//! Tables: CSV with commas, semicolons or tabs. Their sign is a field that is a board by itself, or
//! a header whose names count up, one for each cell.

use itertools::Itertools;

use super::grammar::is_language;
use super::item::{Dialect, Item, Role};
use super::lines::Lines;
use super::pairs::{is_board, names_start, of_fields};
use super::stream::boards_in;
use crate::core::text::{join, list, quote};

/// A field in quotes may hold a board of so many lines.
const TALLEST_RECORD: usize = 24;
/// The strongest first.
const DELIMITERS: [u8; 3] = [b'\t', b';', b','];

#[derive(Default)]
pub struct Table {
    /// Of the last line that could be a header.
    names: Vec<String>,
    /// Once a header or a row has shown them.
    columns: Option<Columns>,
}

#[derive(Clone)]
struct Columns {
    delimiter: u8,
    count: usize,
    /// One column, or one for each cell.
    start: Vec<usize>,
    goal: Vec<usize>,
}

impl Table {
    pub fn read(&mut self, dialect: &Dialect, line: &str, lines: &mut Lines) -> Option<Vec<Item>> {
        if !self.could_be_record(line) {
            return None;
        }
        let (record, more_lines) = whole_record(line, lines);
        let known = self.columns.clone().filter(|columns| {
            let fields = fields(&record, columns.delimiter);
            fields.len() > columns.count / 2 && fields != self.names
        });
        let columns = match known.map(Ok).or_else(|| self.columns_of_row(dialect, &record)) {
            Some(Ok(columns)) => self.columns.insert(columns),
            Some(Err(cause)) => return Some(vec![Item::Refusal(cause)]),
            None => return self.take_header(dialect, &record, lines).then(Vec::new),
        };
        lines.take(more_lines).for_each(drop);
        let fields = fields(&record, columns.delimiter);
        let goal = Some(text(&fields, &columns.goal)).filter(|it| !it.trim_matches(',').is_empty());
        Some(of_fields(dialect, &text(&fields, &columns.start), goal.as_deref()))
    }

    /// Most lines of most files are passed over here, at little cost.
    fn could_be_record(&self, line: &str) -> bool {
        let is_list_or_comment =
            line.trim_start().starts_with(['#', '[', '{', '(']) && !line.starts_with("#,");
        let is_empty = line.trim_matches([' ', ',', ';', '\t', '"']).is_empty();
        let is_cell = |field: &str| field.len() <= 2 && field.bytes().all(|it| it.is_ascii_digit());
        let is_bare = line.split([',', ';', '\t']).map(str::trim).all(is_cell);
        !(is_list_or_comment || is_empty || (is_bare && self.names.is_empty()))
    }

    /// The columns that a row shows by holding a board in one field.
    fn columns_of_row(&self, dialect: &Dialect, record: &str) -> Option<Result<Columns, String>> {
        let (delimiter, fields, boards, named) =
            splits(record).find_map(|(delimiter, fields)| {
                let all = || 0..fields.len();
                let boards = all().filter(|&it| is_board(dialect, &fields[it])).collect_vec();
                let named = all().filter(|&it| names_start(dialect, &self.name(&fields, it)));
                let named = named.collect_vec();
                // Under a header that names it, even a faulty board shows the column.
                let is_meant =
                    matches!(named[..], [it] if self.heads(&fields) && fields[it].len() > 4);
                (is_meant || !boards.is_empty()).then_some((delimiter, fields, boards, named))
            })?;
        let name = |column: usize| self.name(&fields, column);
        let (mut goal, mut start): (Vec<_>, Vec<_>) =
            boards.iter().partition(|&&it| names_goal(dialect, &name(it)));
        let is_chosen =
            |it: &usize| start.is_empty() || start.contains(it) || dialect.hints.column.is_some();
        // In `1 2 3,4 5 6,7 8 0` the fields are the rows of one board.
        let is_grid = || {
            let is_field_for_field = match record.contains('"') {
                true => {
                    boards.len() == fields.len() && (boards.len() == 1 || !dialect.form.is_list())
                }
                false => true,
            };
            is_field_for_field
                && !self.heads(&fields)
                && boards_in(dialect, record).iter().all(Result::is_ok)
        };
        match (named.into_iter().filter(is_chosen).exactly_one(), &start[..]) {
            (Ok(column), _) => start = vec![column],
            _ if let Some(column) = &dialect.hints.column => {
                return Some(Err(format!("there is no column {}", quote(column))));
            }
            (_, []) => return None,
            _ if is_grid() => return None,
            (_, [_]) => {}
            (_, [_, _]) if dialect.hints.pairs => goal = start.split_off(1),
            _ => {
                let names = list(start.iter().take(4).map(|&it| quote(&name(it))), "and");
                let advice = "choose one with --column, or give --pairs";
                return Some(Err(format!("the columns {names} each hold a board; {advice}")));
            }
        }
        // A goal may be a name, but `goal_distance` is none.
        let is_plainly_goal =
            |name: String| name.len() <= "target".len() && names_goal(dialect, &name);
        goal.extend((0..fields.len()).filter(|&it| is_plainly_goal(name(it))));
        goal.truncate(1);
        Some(Ok(Columns { delimiter, count: fields.len(), start, goal }))
    }

    /// Remembers the names of a line that could be a header. Says whether it is one for certain:
    /// if they count up, or name the start among others.
    fn take_header(&mut self, dialect: &Dialect, record: &str, lines: &mut Lines) -> bool {
        let Some((delimiter, names)) = splits(record).max_by_key(|(_, names)| names.len()) else {
            return false;
        };
        let is_word = |name: &String| {
            name.contains(char::is_alphabetic)
                && (name.len() > 1 || is_language(dialect.form, name))
        };
        if !names.iter().any(is_word) || boards_in(dialect, record).iter().any(Result::is_ok) {
            return false;
        }
        let is_goal = |column: usize| names_goal(dialect, &names[column]);
        // `1,2,3,4,6,five` is a faulty board. A header has no other numbers, and a board under it.
        let is_header = |start: &Vec<usize>| {
            let numbers = names.iter().filter(|it| it.parse::<usize>().is_ok()).count();
            let mut below = (0..3).filter_map(|it| lines.peek_nth(it)?.1.clone().ok());
            let holds_board =
                |row: String| is_board(dialect, &text(&fields(&row, delimiter), start));
            numbers == 0 || (numbers == start.len() && below.any(holds_board))
        };
        let columns =
            counting(&names, |it| !is_goal(it)).into_iter().find(is_header).map(|start| {
                let goal = counting(&names, is_goal).unwrap_or_default();
                Columns { delimiter, count: names.len(), start, goal }
            });
        let is_named = names.iter().any(|it| names_start(dialect, it))
            && names.iter().filter(|it| is_word(it)).count() > 1;
        (self.names, self.columns) = (names, columns);
        is_named || self.columns.is_some()
    }

    /// Whether the last header could be that of this row.
    fn heads(&self, fields: &[String]) -> bool {
        self.names.len() == fields.len() && fields.len() > 1 && self.names != fields
    }

    /// Without a header, a column goes by its number.
    fn name(&self, fields: &[String], column: usize) -> String {
        if self.heads(fields) { self.names[column].clone() } else { (column + 1).to_string() }
    }
}

fn names_goal(dialect: &Dialect, name: &str) -> bool {
    Role::of(name) == Some(Role::Goal) && !names_start(dialect, name)
}

/// The line with as many after it as close its quotes, and their number.
fn whole_record(line: &str, lines: &mut Lines) -> (String, usize) {
    let quotes = |text: &str| text.matches('"').count();
    let mut record = line.to_owned();
    for index in (0..TALLEST_RECORD).take_while(|_| quotes(line) % 2 == 1) {
        let Some((_, Ok(next))) = lines.peek_nth(index) else { break };
        record = record + "\n" + next;
        match quotes(next) {
            0 => {}
            1 => return (record, index + 1),
            // A record of its own, which an open quote must not swallow.
            _ => break,
        }
    }
    (line.to_owned(), 0)
}

/// The record's fields by each delimiter that it has.
fn splits(record: &str) -> impl Iterator<Item = (u8, Vec<String>)> {
    let has = |it: &u8| record.contains(char::from(*it)) || (*it == b',' && record.contains('"'));
    DELIMITERS.into_iter().filter(has).map(|delimiter| (delimiter, fields(record, delimiter)))
}

fn fields(record: &str, delimiter: u8) -> Vec<String> {
    // A space before a quote would keep it from grouping.
    let sign = char::from(delimiter);
    let record = record.replace(&format!("{sign} \""), &format!("{sign}\""));
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .delimiter(delimiter)
        .buffer_capacity(record.len() + 1)
        .from_reader(record.trim_start_matches(' ').as_bytes());
    let first = reader.records().flatten().next().unwrap_or_default();
    first.iter().map(|field| field.trim().to_owned()).collect()
}

fn text(fields: &[String], columns: &[usize]) -> String {
    join(columns.iter().map(|&it| fields.get(it).map_or("", String::as_str)), ",")
}

/// The `wanted` columns whose names differ only by a number that counts up, in the order of those.
fn counting(names: &[String], wanted: impl Fn(usize) -> bool) -> Option<Vec<usize>> {
    let parts = |column: usize| {
        let stem = names[column].trim_end_matches(|c: char| c.is_ascii_digit());
        Some((stem, names[column][stem.len()..].parse::<usize>().ok()?, column))
    };
    let numbered =
        (0..names.len()).filter(|&it| wanted(it)).filter_map(parts).sorted().collect_vec();
    let mut runs = numbered.chunk_by(|a, b| a.0 == b.0 && b.1 - a.1 == 1);
    let run = runs.find(|run| run[0].1 <= 1 && run.len() >= 3)?;
    Some(run.iter().map(|&(.., column)| column).collect())
}
