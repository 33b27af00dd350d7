//! Tells a header from a title or a board: it is names that the rows under it bear out.

use super::layout::{Doubt, Table};
use super::ruler::Ruler;
use super::splitter::{Row, Splitter};
use crate::import::dialect::{Dialect, UsualGoal};
use crate::import::lines::{Lines, is_blank, is_decoration, starts_comment};
use crate::import::names::{Meaning, is_known};
use crate::import::records::claim::{Claim, SAMPLE_SIZE, likeliest};
use crate::import::records::columns::{Column, Columns, MOST_FIELDS};
use crate::import::records::content::{Likeness, board_in, is_list_of_digits, whole_number};
use crate::import::text::{Glance, has_role_label, only_board};

/// How many lines are searched for the next row.
const WIDEST_GAP: usize = 64;

/// What the fields of a line say, if they are names.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Names {
    /// One of them names the board, or several name its cells.
    Board,
    /// Some are numbers that count the columns.
    Counting,
    Unknown,
}

impl Names {
    fn of(columns: &Columns) -> Option<Self> {
        let names = columns.names();
        let is_number = |name: &&String| name.parse::<f64>().is_ok_and(f64::is_finite);
        let numbers: Vec<&String> = names.iter().filter(is_number).collect();
        if numbers.is_empty() {
            let names_board = |column: &Column| column.meaning.is_start() || column.is_counted;
            let is_padded_title = names.iter().skip(1).all(String::is_empty);
            let has_board = columns.all().iter().any(names_board);
            return (!is_padded_title).then_some(if has_board {
                Self::Board
            } else {
                Self::Unknown
            });
        }
        // `1,2,3` alone is a board, and `1,oops` is a row.
        let counts_from =
            |first: u32| (first..).zip(&numbers).all(|(next, number)| number.parse() == Ok(next));
        let has_words = names.iter().any(|name| name.contains(char::is_alphabetic));
        let has_index = has_words || names[0].is_empty();
        let has_label = names.iter().any(|name| name.contains([':', '=', '[', ']']));
        let counts = counts_from(0) || (counts_from(1) && has_index);
        (counts && !has_label && (numbers.len() >= 3 || !has_words)).then_some(Self::Counting)
    }
}

/// Whether a field is a board, good or bad, and so is no name.
pub fn is_data(dialect: &Dialect, field: &str) -> bool {
    !is_known(field) && Likeness::of(dialect, field).is_meant()
}

/// A row under the header.
struct RowBelow {
    /// There are none if it cannot be split.
    fields: Vec<String>,
    /// The text of its first line.
    text: String,
    /// The index of the line after it.
    end: usize,
}

/// A line that is tried as a header. It and the lines under it are only looked at.
pub struct HeaderTrial<'s, 'a> {
    pub dialect: &'s Dialect,
    /// The name that `--column` gives.
    pub wanted: Option<&'s str>,
    pub lines: &'s mut Lines<'a>,
    pub index: usize,
    pub text: &'s str,
}

impl HeaderTrial<'_, '_> {
    /// The table that the line heads, if `splitter` splits one there.
    pub fn table(&mut self, splitter: Splitter) -> Option<Table> {
        let mut table = self.as_header(splitter)?;
        let first = self.row(&mut table, self.index)?;
        if self.has_unnamed_index(&table, &first) {
            let names = std::iter::once(String::new()).chain(table.columns.names().to_vec());
            table.set_names(names.collect(), self.wanted);
        }
        if table.width() == 1 {
            return self.is_column_of_digits(&table, &first).then_some(table);
        }
        let mut names = Names::of(&table.columns)?;
        if names != Names::Counting && self.is_faulty_board(&table.columns) {
            return None;
        }
        if names == Names::Unknown {
            if self.wanted.is_some_and(|name| table.columns.called(name).is_some()) {
                names = Names::Board;
            } else if self.is_board() {
                return None;
            }
        }
        let is_above_labels = names == Names::Unknown
            && first.text.contains([':', '=', '>'])
            && has_role_label(self.dialect, &first.text);
        if is_above_labels {
            return None;
        }
        self.if_borne_out(table, names, first)
    }

    /// Whether the line is a board. Any letters would make a list, so those must be the first few.
    fn is_board(&self) -> bool {
        only_board(self.dialect, self.text)
            .is_some_and(|board| !self.dialect.form.is_list() || board.is_plain_list())
    }

    /// Whether the line has cells, as a board with a slip in it has, and nothing makes them names.
    fn is_faulty_board(&self, columns: &Columns) -> bool {
        const MOST_CELLS_IN_NAMES: usize = 2;
        let names = columns.names();
        let is_alphabet =
            ('a'..='z').zip(names).all(|(c, name)| name.eq_ignore_ascii_case(&c.to_string()));
        let is_word = |name: &String| {
            name.len() > 1 && name.chars().all(|c| c.is_alphabetic() || " _".contains(c))
        };
        let has_known_name = names.iter().any(|name| is_word(name) && is_known(name));
        Glance::at(self.dialect.form, self.text).lone_cells > MOST_CELLS_IN_NAMES
            && !is_alphabet
            && !has_known_name
            && !columns.all().iter().any(|column| column.is_counted)
    }

    /// The table that the line would head, unless it has data or can as well be a title.
    fn as_header(&mut self, mut splitter: Splitter) -> Option<Table> {
        if splitter.delimiter() == ' ' && self.text.contains("  ") {
            // A title may be lined up by chance, but it is not padded.
            splitter.ruler = self.ruler();
        }
        let Row { fields: mut names, height } = splitter.row(self.lines, self.index).ok()?;
        if splitter.delimiter() == ' ' {
            names.retain(|name| !name.is_empty());
        }
        // numpy writes its header as a comment.
        let is_comment = names.first()?.len() > 1 && starts_comment(self.text);
        if is_comment {
            names[0] = names[0].trim_start_matches(['#', '/', ' ']).to_owned();
        }
        if names.len() > MOST_FIELDS {
            return None;
        }
        // A spreadsheet writes the names 0, 1, ... as it writes the numbers under them.
        for name in &mut names {
            if let Some(number) = whole_number(name).filter(|_| name.contains(['.', '+'])) {
                *name = number.to_string();
            }
        }
        let columns = Columns::named(names);
        let has_run = columns.all().iter().any(|column| column.is_counted);
        let is_doubtful = |name: &String| {
            is_data(self.dialect, name) && !(has_run && board_in(self.dialect, name).is_none())
        };
        if columns.names().iter().any(is_doubtful) {
            return None;
        }
        let mut table = Table::new(splitter, columns, self.wanted);
        table.header_height = height;
        let is_lined_up = table.splitter.ruler.is_some()
            && table.named_place().is_some()
            && !self.text.contains([':', '='])
            && !table.columns.names().iter().any(|name| name.starts_with(char::is_numeric));
        let may_be_title = (table.is_spaced() && !is_lined_up) || is_comment;
        (!may_be_title || self.is_plainly_header(&table.columns, is_comment)).then_some(table)
    }

    /// Where the names of the line stand, if the next row is lined up under them.
    fn ruler(&mut self) -> Option<Ruler> {
        let is_row = |&index: &usize| {
            self.lines.text(index).is_none_or(|text| !is_blank(text) && !is_decoration(text))
        };
        let next = (self.index + 1..self.index + WIDEST_GAP).find(is_row)?;
        Ruler::new(self.text, self.lines.text(next)?)
    }

    /// Whether words with only spaces between them, or in a comment, can hardly be a title.
    fn is_plainly_header(&self, columns: &Columns, is_comment: bool) -> bool {
        use Meaning::{End, Goal, Id, Length, Moves};
        let has_phrase = is_comment && columns.names().iter().any(|name| name.contains(' '));
        if has_phrase || self.text.contains([':', '=', '.']) {
            return false;
        }
        let has = |is_wanted: fn(&Column) -> bool| columns.all().iter().any(is_wanted);
        let has_run = has(|column| column.is_counted && column.name.contains(char::is_alphabetic));
        let stands_over_index = self.text.starts_with("   ") && columns.names()[0] == "0";
        let names_board = has(|column| column.meaning.is_start());
        let names_more = has(|column| matches!(column.meaning, Id | Length | Moves | Goal | End));
        has_run || stands_over_index || (names_board && names_more)
    }

    /// The first row after the header and after the line `start`.
    fn row(&mut self, table: &mut Table, start: usize) -> Option<RowBelow> {
        let start = start.max(self.index + table.header_height);
        for index in start..start + WIDEST_GAP {
            let text = self.lines.peek(index)?.text.clone().unwrap_or_default();
            let is_comment = starts_comment(&text) && !text.contains(table.splitter.delimiter());
            if is_blank(&text) || is_decoration(&text) || is_comment {
                continue;
            }
            return Some(match table.splitter.row(self.lines, index) {
                Ok(Row { fields, height }) => RowBelow { fields, text, end: index + height },
                Err(_) => RowBelow { fields: Vec::new(), text, end: index + 1 },
            });
        }
        None
    }

    /// One column needs no table, unless it has lists such as `312`, which in plain text are
    /// numbers.
    fn is_column_of_digits(&self, table: &Table, first: &RowBelow) -> bool {
        self.dialect.form.is_list()
            && table.named_place().is_some()
            && matches!(&first.fields[..], [field] if is_list_of_digits(field))
    }

    /// Whether a row under the line is a header itself, so that the line is a title.
    fn is_better_header(&self, row: &RowBelow, table: &Table, names: Names) -> bool {
        let fields = &row.fields;
        if !(2..=MOST_FIELDS).contains(&fields.len())
            || fields == table.columns.names()
            || fields.iter().any(|field| is_data(self.dialect, field))
        {
            return false;
        }
        let words = fields.iter().filter(|field| field.contains(char::is_alphabetic)).count();
        let has_gaps = table.columns.names().iter().any(String::is_empty);
        match Names::of(&Columns::named(fields.clone())) {
            Some(Names::Board) => words > 0 && (names != Names::Board || words == fields.len()),
            Some(Names::Unknown) => words > 1 && has_gaps && names != Names::Board,
            None => names != Names::Board && Meaning::of(&fields[0]).is_start(),
            Some(Names::Counting) => false,
        }
    }

    /// R and pandas may give the rows an index, for which the header has no field.
    fn has_unnamed_index(&self, table: &Table, first: &RowBelow) -> bool {
        if let Some(fields) =
            table.splitter.ruler.as_ref().and_then(|ruler| ruler.fields(&first.text))
        {
            return fields.len() > table.width();
        }
        if table.is_spaced() && !self.text.starts_with('"') {
            return self.text.starts_with(' ') && first.text.starts_with("0  ");
        }
        first.fields.len() == table.width() + 1
            && first.text.starts_with("\"1\"")
            && first.fields.last().is_some_and(|last| !last.is_empty())
    }

    /// The table, if one of its first rows has a board, or if they all fit a header that names one.
    fn if_borne_out(&mut self, mut table: Table, names: Names, first: RowBelow) -> Option<Table> {
        let has_one_name =
            table.columns.names().iter().filter(|name| !name.is_empty()).count() == 1;
        let may_be_title = table.is_spaced() || starts_comment(self.text) || has_one_name;
        let mut all_fit = names == Names::Board && !may_be_title;
        let mut row = first;
        for number in 0..SAMPLE_SIZE {
            if self.is_better_header(&row, &table, names)
                && (number == 0 || names == Names::Unknown)
            {
                return None;
            }
            if self.bears_out(&table, names, &row) {
                return self.unless_board(table, names, &row);
            }
            all_fit &= row.fields.len() == table.width();
            // `0,1,2,3` may be the top of a grid, one of whose other rows is a board by chance.
            let may_be_top_row = names == Names::Counting && table.width() <= 4;
            // Only names that speak of a board are worth waiting for more rows.
            if may_be_top_row || (names != Names::Board && !self.lines.is_ready(row.end)) {
                break;
            }
            let Some(next) = self.row(&mut table, row.end) else { break };
            row = next;
        }
        all_fit.then_some(table)
    }

    /// Whether a row fits the header, and has a board.
    fn bears_out(&self, table: &Table, names: Names, row: &RowBelow) -> bool {
        let Ok(values) = table.fit(self.dialect.form, row.fields.clone(), &row.text) else {
            return false;
        };
        let may_be_short = names == Names::Board && values.len() > 1;
        let fits = values.len() == table.width() || (may_be_short && values.len() < table.width());
        let is_joined = !row.fields.starts_with(&values);
        if !fits || (is_joined && !self.may_join_cells(table, row)) {
            return false;
        }
        if names == Names::Counting && self.is_row_like(table, &values) {
            return false;
        }
        likeliest(self.dialect, &table.columns, table.wanted, &values).is_some_and(|column| {
            let is_whole = column.best.is_board() || column.best == Likeness::Remote;
            let is_faulty = column.best == Likeness::Faulty && names == Names::Board;
            (is_whole || is_faulty) && column.claim != Claim::Name
        })
    }

    /// A title may have commas too, so cells are joined only under names that are all known.
    fn may_join_cells(&self, table: &Table, row: &RowBelow) -> bool {
        let names = table.columns.names();
        if !table.is_spaced() {
            return names.iter().all(|name| name.is_empty() || is_known(name));
        }
        let is_identifier = |name: &str| name.chars().all(|c| c.is_ascii_lowercase() || c == '_');
        let is_only_board = board_in(self.dialect, &row.text)
            .is_some_and(|board| !self.dialect.form.is_list() || board.is_plain_list());
        names.iter().all(|name| is_known(name) || is_identifier(name))
            && (!is_only_board || row.text.contains("  "))
    }

    /// In `a,1,2,3` above `b,3,1,2`, both lines are rows.
    fn is_row_like(&self, table: &Table, values: &[String]) -> bool {
        let names = table.columns.names();
        let is_word = |text: &String| text.contains(char::is_alphabetic);
        self.dialect.form.is_list()
            && !names.iter().any(|name| is_known(name))
            && names.iter().zip(values).any(|(name, value)| is_word(name) && is_word(value))
    }

    /// The table, unless its header is only numbers and is rather the first of some boards.
    fn unless_board(&self, mut table: Table, names: Names, row: &RowBelow) -> Option<Table> {
        let are_numbers = table.columns.names().iter().all(|name| whole_number(name).is_some());
        if names != Names::Counting || !are_numbers {
            return Some(table);
        }
        let boards = (board_in(self.dialect, self.text), board_in(self.dialect, &row.text));
        let (Some(first), Some(second)) = boards else {
            return Some(table);
        };
        if self.dialect.pairs || self.text.contains(", ") {
            return None;
        }
        let is_goal =
            self.dialect.form.is_list() || self.dialect.usual_goal == UsualGoal::HoleFirst;
        let is_open = is_goal && first.matches(&second);
        table.doubt = Some(if is_open { Doubt::Open(self.text.to_owned()) } else { Doubt::Slight });
        Some(table)
    }
}
