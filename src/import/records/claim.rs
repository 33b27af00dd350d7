//! Ranks the columns that could hold the board: by their names, and only then by what they hold.

use std::cmp::Reverse;

use super::columns::{Column, Columns};
use super::content::{Likeness, is_empty, is_other_data};
use crate::import::dialect::Dialect;
use crate::import::names::Meaning;

/// How many records are looked at before a column is chosen, so that a faulty one decides nothing.
pub const SAMPLE_SIZE: usize = 8;

/// A record that is looked at.
#[derive(Clone, Copy)]
pub struct Sample<'a> {
    /// It has any shape that the record states.
    pub dialect: Dialect,
    pub values: &'a [String],
}

impl<'a> Sample<'a> {
    pub fn new(dialect: &Dialect, columns: &Columns, values: &'a [String]) -> Self {
        Self { dialect: dialect.with_flat_shape(columns.shape(values)), values }
    }
}

/// Why a column may be that of the board. The weakest reason comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Claim {
    /// It holds a board, but its name is that of something else.
    Misnamed,
    /// It has a name such as `state`, but holds nothing like a board.
    Name,
    /// Its name says nothing, and it holds what is remotely like a board.
    Remote,
    /// Its name says nothing, and it holds a faulty board.
    Faulty,
    /// Its name says nothing, and it holds what may be a board.
    Possible,
    /// It has a name such as `board`, but holds nothing like one.
    FirmName,
    /// Its name says nothing, and it holds a board.
    Certain,
    /// It has a board's name, and holds a faulty one or nothing.
    NamedFaulty,
    /// It has a board's name, and holds one.
    Named,
    /// `--column` names it.
    Wanted,
}

impl Claim {
    /// The claim of a text whose name says nothing.
    pub fn by_content(likeness: Likeness) -> Option<Self> {
        match likeness {
            Likeness::Unlike => None,
            Likeness::Remote => Some(Self::Remote),
            Likeness::Faulty => Some(Self::Faulty),
            Likeness::Possible => Some(Self::Possible),
            Likeness::Certain => Some(Self::Certain),
        }
    }

    /// The claim of a column whose `best` text among the `samples` is so much like a board.
    fn of(column: &Column, best: Likeness, samples: &[Sample]) -> Option<Self> {
        if matches!(column.meaning, Meaning::Unknown | Meaning::Id | Meaning::Answer) {
            return Self::by_content(best);
        }
        if !column.meaning.is_start() {
            return (best == Likeness::Certain).then_some(Self::Misnamed);
        }
        let is_sure = column.is_firm || column.meaning == Meaning::Start;
        let lacks_text = |sample: &Sample| is_empty(&column.text(sample.values));
        let has_data =
            |sample: &Sample| is_other_data(&sample.dialect, &column.text(sample.values));
        Some(match best {
            Likeness::Certain | Likeness::Possible => Self::Named,
            Likeness::Remote if is_sure || column.is_run() => Self::Named,
            Likeness::Remote => Self::Possible,
            Likeness::Faulty => Self::NamedFaulty,
            Likeness::Unlike if column.is_firm && samples.iter().all(lacks_text) => {
                Self::NamedFaulty
            }
            Likeness::Unlike if is_sure && !samples.iter().all(has_data) => Self::FirmName,
            Likeness::Unlike => Self::Name,
        })
    }

    pub fn is_named(self) -> bool {
        self >= Self::NamedFaulty
    }
}

/// A column that could hold the board.
#[derive(Clone, Copy)]
pub struct Candidate {
    /// Its index among the columns.
    pub index: usize,
    pub claim: Claim,
    /// The likeness of its best text.
    pub best: Likeness,
    /// The likeness of all its texts together.
    pub score: usize,
}

/// The columns that could hold the board, the likeliest first.
pub fn candidates(columns: &Columns, wanted: Option<usize>, samples: &[Sample]) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    for (index, column) in columns.all().iter().enumerate() {
        let mut best = Likeness::Unlike;
        let mut score = 0;
        for sample in samples {
            let likeness = column.likeness(&sample.dialect, sample.values);
            best = best.max(likeness);
            score += likeness as usize;
        }
        let claim = if wanted == Some(index) {
            Some(Claim::Wanted)
        } else {
            Claim::of(column, best, samples)
        };
        if let Some(claim) = claim {
            candidates.push(Candidate { index, claim, best, score });
        }
    }
    candidates.sort_by_key(|candidate| {
        let column = &columns.all()[candidate.index];
        let is_start = column.meaning == Meaning::Start;
        Reverse((candidate.claim, is_start, column.is_firm, !column.is_run(), candidate.score))
    });
    candidates
}

/// The likeliest column of one record.
pub fn likeliest(
    dialect: &Dialect,
    columns: &Columns,
    wanted: Option<usize>,
    values: &[String],
) -> Option<Candidate> {
    candidates(columns, wanted, &[Sample::new(dialect, columns, values)]).first().copied()
}
