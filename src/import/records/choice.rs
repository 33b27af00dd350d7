//! Chooses the columns of the board, its goal and its length, for tables and JSON alike.

use itertools::Itertools;

use super::claim::{Candidate, Claim, SAMPLE_SIZE, Sample, candidates};
use super::columns::{Column, Columns, SHORTEST_RUN};
use super::content::{Likeness, board_in, boards_in, is_empty, is_other_data, whole_number};
use super::solves::moves_column;
use crate::core::form::Form;
use crate::import::dialect::MovesHint;
use crate::import::fault::Fault;
use crate::import::found::{Arrangement, Found, Role};
use crate::import::names::{Meaning, goal_named};

/// What the columns of some records are for. Each is given by its index.
pub struct Choice {
    pub start: usize,
    /// Whether enough has been seen. If not, the choice is made again for the next record.
    pub is_settled: bool,
    /// The columns that hold goals, the likeliest first. Any text in them is a goal, sound or not.
    goals: Vec<usize>,
    /// The columns whose text is a goal only where it looks like one.
    possible_goals: Vec<usize>,
    /// The columns that must not hold a second board, since nothing says what that would be for.
    unexplained: Vec<usize>,
    length: Option<usize>,
    pub moves: Option<usize>,
}

impl Choice {
    /// The choice for records of which `samples` are the first few. There is at least one.
    pub fn new(
        columns: &Columns,
        wanted: Option<usize>,
        moves: &MovesHint,
        samples: &[Sample],
    ) -> Result<Self, Fault> {
        let mut candidates = candidates(columns, wanted, samples);
        if let MovesHint::Column(name) = moves {
            candidates.retain(|candidate| Some(candidate.index) != columns.find(name));
        }
        let best = *candidates.first().ok_or(Fault::NoBoardField)?;
        let mut choice = Self {
            start: best.index,
            is_settled: best.best.is_board()
                || best.claim >= Claim::Named
                || (best.claim.is_named() && samples.len() == SAMPLE_SIZE),
            goals: Vec::new(),
            possible_goals: Vec::new(),
            unexplained: Vec::new(),
            length: length_column(columns, best.index, samples),
            moves: moves_column(moves, columns, best.index, samples)?,
        };
        if wanted.is_none() && !columns.has_names() {
            check_other_numbers(columns, best, samples)?;
        }
        choice.sort_other_columns(columns, samples);
        let pairs = samples[0].dialect.pairs;
        if !choice.goals.is_empty() || (wanted.is_some() && !pairs) {
            choice.unexplained.clear();
        }
        match choice.rivals(columns, &candidates, samples)[..] {
            [] => {}
            [rival] if pairs => choice.take_as_pair(best, rival),
            ref rivals => return Err(choice.several_columns(columns, rivals)),
        }
        Ok(choice)
    }

    /// Puts each column that is not the start's among the goals or the unexplained, if it belongs.
    fn sort_other_columns(&mut self, columns: &Columns, samples: &[Sample]) {
        let own = &columns.all()[self.start];
        let starts: Vec<Option<Arrangement>> =
            samples.iter().map(|sample| board_at(own, sample)).collect();
        for (index, column) in columns.all().iter().enumerate() {
            if column.overlaps(own) || Some(index) == self.moves {
                continue;
            }
            let holds_goal = |(sample, start): (&Sample, &Option<Arrangement>)| {
                looks_like_goal(column, sample, start.as_ref())
            };
            // An answer is a goal only to a question that is named as a board.
            if column.meaning == Meaning::Answer && !own.meaning.is_start() {
                self.unexplained.push(index);
                continue;
            }
            if is_named_as_goal(column, own, samples) || samples.iter().zip(&starts).any(holds_goal)
            {
                self.goals.push(index);
            } else if column.meaning.may_be_goal() {
                self.possible_goals.push(index);
            } else if column.meaning.is_start() || column.meaning == Meaning::Unknown {
                // Beside a column that is named as the board, `run1`, `run2`, ... are measurements.
                let is_series = column.is_run() && own.meaning.is_start() && !own.is_run();
                if !is_series {
                    self.unexplained.push(index);
                }
            }
        }
        self.goals.sort_by_key(|&index| columns.all()[index].meaning != Meaning::Goal);
    }

    /// The unexplained columns that hold a second board, or are just as likely to hold the first.
    fn rivals(
        &self,
        columns: &Columns,
        candidates: &[Candidate],
        samples: &[Sample],
    ) -> Vec<usize> {
        let best = candidates[0];
        let mut rivals = Vec::new();
        for sample in samples {
            if let Some(board) = board_at(&columns.all()[self.start], sample) {
                rivals.extend(self.rivals_in(columns, sample, &board));
            }
        }
        for other in &candidates[1..] {
            let is_as_likely = other.claim == best.claim && other.score == best.score;
            let is_doubtful = matches!(best.claim, Claim::Remote | Claim::Possible);
            if is_as_likely && is_doubtful && self.unexplained.contains(&other.index) {
                rivals.push(other.index);
            }
        }
        rivals.sort_unstable();
        rivals.dedup();
        rivals
    }

    /// The unexplained columns of one record that hold a board which could be the goal of `board`.
    fn rivals_in(&self, columns: &Columns, sample: &Sample, board: &Arrangement) -> Vec<usize> {
        let dialect = sample.dialect.with_flat_shape(board.shape());
        let is_rival = |other: &Arrangement| {
            let changes_nothing = other == board || other.is_usual_goal(&dialect);
            other.matches(board) && (dialect.pairs || !changes_nothing)
        };
        let mut rivals = Vec::new();
        for &index in &self.unexplained {
            let text = columns.all()[index].text(sample.values);
            // Most fields are too short for such a board, and need not be read.
            if text.len() >= board.cells.pieces.len()
                && boards_in(&dialect, &text).iter().flat_map(Found::arrangements).any(is_rival)
            {
                rivals.push(index);
            }
        }
        rivals
    }

    /// Under `--pairs`, the first of two columns is the start, unless its name says otherwise.
    fn take_as_pair(&mut self, best: Candidate, rival: usize) {
        let is_swapped = rival < best.index && !best.claim.is_named();
        self.start = if is_swapped { rival } else { best.index };
        self.goals = vec![if is_swapped { best.index } else { rival }];
        self.unexplained.clear();
    }

    fn several_columns(&self, columns: &Columns, rivals: &[usize]) -> Fault {
        let indices = rivals.iter().chain([&self.start]).sorted();
        Fault::SeveralColumns(indices.map(|&index| columns.all()[index].name.clone()).collect())
    }

    /// The column of one record's goal, if it has one. A second board that may or may not be the
    /// goal is a fault.
    pub fn goal<'a>(
        &self,
        columns: &'a Columns,
        record: &Sample,
        start: Option<&Arrangement>,
    ) -> Result<Option<&'a Column>, Fault> {
        let column = |&index: &usize| &columns.all()[index];
        let has_text = |column: &&Column| !is_empty(&column.text(record.values));
        let has_goal = |column: &&Column| looks_like_goal(column, record, start);
        let sure = self.goals.iter().map(column).find(has_text);
        let possible = || self.possible_goals.iter().map(column).find(has_goal);
        if let Some(goal) = sure.or_else(possible) {
            return Ok(Some(goal));
        }
        match start.map(|board| self.rivals_in(columns, record, board)) {
            Some(rivals) if !rivals.is_empty() => Err(self.several_columns(columns, &rivals)),
            _ => Ok(None),
        }
    }

    /// Whether a record is a start or a goal, if one of its fields is just such a word.
    pub fn role(&self, columns: &Columns, values: &[String]) -> Option<Role> {
        let own = &columns.all()[self.start];
        let mut others = values.iter().enumerate().filter(|(place, _)| !own.places.contains(place));
        others.find_map(|(_, value)| role_named(value))
    }

    /// The length that one record states for its solution.
    pub fn length(&self, columns: &Columns, values: &[String]) -> Option<u32> {
        whole_number(&columns.all()[self.length?].text(values))
    }
}

/// Refuses rows without names whose numbers, one to a field, are as likely their board as the
/// `best` field is. That may be their moves.
fn check_other_numbers(
    columns: &Columns,
    best: Candidate,
    samples: &[Sample],
) -> Result<(), Fault> {
    let is_number = |value: &String| value.len() <= 4 && value.parse::<i32>().is_ok();
    let places: Vec<usize> = samples[0]
        .values
        .iter()
        .positions(is_number)
        .filter(|&place| place != best.index && place < columns.names().len())
        .collect();
    if places.len() < SHORTEST_RUN {
        return Ok(());
    }
    let run = Column::run(columns.names(), places, Meaning::Unknown);
    let is_as_likely = |sample: &Sample| {
        let likeness = run.likeness(&sample.dialect, sample.values);
        likeness == Likeness::Certain || (likeness.is_meant() && best.best < Likeness::Certain)
    };
    if 2 * samples.iter().filter(|sample| is_as_likely(sample)).count() > samples.len() {
        return Err(Fault::CellsBesideField(columns.names()[best.index].clone()));
    }
    Ok(())
}

fn role_named(word: &str) -> Option<Role> {
    let is_one_of = |names: [&str; 2]| names.iter().any(|name| word.eq_ignore_ascii_case(name));
    if is_one_of(["start", "initial"]) {
        Some(Role::Start)
    } else {
        is_one_of(["goal", "target"]).then_some(Role::Goal)
    }
}

fn board_at(column: &Column, sample: &Sample) -> Option<Arrangement> {
    board_in(&column.dialect(&sample.dialect), &column.text(sample.values))
}

/// Whether a column has the name of the goal of `own`. Unless it has that very word, it must also
/// hold more than other data, as a `target` that is a number does not.
fn is_named_as_goal(column: &Column, own: &Column, samples: &[Sample]) -> bool {
    if column.meaning == Meaning::Goal && column.name.to_lowercase().contains("goal") {
        return true;
    }
    let ends_start = column.meaning == Meaning::End && own.meaning == Meaning::Start;
    let has_data = |sample: &Sample| is_other_data(&sample.dialect, &column.text(sample.values));
    let has_more = |sample: &Sample| !has_data(sample) && !is_empty(&column.text(sample.values));
    (column.meaning == Meaning::Goal || ends_start)
        && (samples.iter().any(has_more) || !samples.iter().any(has_data))
}

/// Whether a field whose name does not settle it holds the goal of `start`, sound or not.
fn looks_like_goal(column: &Column, record: &Sample, start: Option<&Arrangement>) -> bool {
    let dialect = record.dialect.with_flat_shape(start.and_then(Arrangement::shape));
    let text = column.text(record.values);
    let is_slider = dialect.form == Form::Cards;
    let has_same_pieces = |goal: Arrangement| start.is_some_and(|start| goal.matches(start));
    let is_other_board = || {
        board_in(&dialect, &text).is_some_and(|goal| Some(&goal) != start && has_same_pieces(goal))
    };
    match column.meaning {
        Meaning::Goal | Meaning::End | Meaning::Outcome => {
            goal_named(&text).is_some()
                || Likeness::of(&dialect, &text).is_meant()
                || board_in(&dialect, &text).is_some_and(has_same_pieces)
        }
        Meaning::Answer => is_other_board(),
        // The moves of the other games may be such numbers too.
        Meaning::Moves => is_slider && is_other_board(),
        Meaning::Unknown | Meaning::Board => is_slider && goal_named(&text).is_some(),
        _ => false,
    }
}

/// The column that states the lengths. Without names, it is the only one after the board.
fn length_column(columns: &Columns, start: usize, samples: &[Sample]) -> Option<usize> {
    let counts = |column: &Column| {
        let texts = samples.iter().map(|sample| column.text(sample.values));
        texts.filter(|text| !text.is_empty()).all(|text| whole_number(&text).is_some())
    };
    let all = columns.all();
    if !columns.has_names() {
        return (start + 2 == all.len() && counts(&all[start + 1])).then_some(start + 1);
    }
    // Where moves are numbers, a solution of one move looks like a count.
    let counts_moves = |column: &Column| {
        let may_be_move = samples[0].dialect.form != Form::Cards && column.name.contains("olution");
        column.meaning == Meaning::Moves && !may_be_move && counts(column)
    };
    let named = all.iter().position(|column| column.meaning == Meaning::Length && counts(column));
    named.or_else(|| all.iter().position(counts_moves))
}
