//! What the name of a column, a key of JSON or a label says about the text that it names.

use crate::core::goal::Goal;

/// What a name says that its text is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Start,
    Board,
    Goal,
    /// A word such as `end`, which names the goal where another names the start.
    End,
    /// A word such as `solved` or `target_time`, whose text is a goal only if it looks like one.
    Outcome,
    /// A word such as `output`, whose text is a goal only if it is a whole one.
    Answer,
    Id,
    /// The length of a solution.
    Length,
    /// A solution, or else its length.
    Moves,
    /// A word such as `time` or `run`, whose numbers are no board however many there are.
    Measurement,
    Size,
    Width,
    Height,
    /// For each card its place, which is the inverse of a board.
    Places,
    Unknown,
}

/// The meaning of one word in lower case. Fillers mean nothing, but are known.
fn meaning_of_word(word: &str) -> Option<Meaning> {
    Some(match word {
        "start" | "starts" | "starting" | "initial" | "init" | "begin" | "beginning" | "source"
        | "src" | "from" | "scrambled" | "shuffled" | "unsolved" | "unsorted" | "current"
        | "input" | "origin" | "original" => Meaning::Start,
        "board" | "boards" | "puzzle" | "puzzles" | "state" | "states" | "tile" | "tiles"
        | "grid" | "grids" | "scramble" | "scrambles" | "position" | "positions" | "pos"
        | "list" | "lists" | "stack" | "stacks" | "pancake" | "pancakes" | "permutation"
        | "permutations" | "perm" | "configuration" | "config" | "layout" | "cell" | "cells"
        | "card" | "cards" | "instance" | "problem" | "arrangement" | "numbers" | "letters"
        | "beads" | "ring" | "sequence" | "order" | "array" | "matrix" | "node" => Meaning::Board,
        "goal" | "goals" | "target" | "targets" => Meaning::Goal,
        "end" | "ends" | "ending" | "final" | "finish" | "to" | "dest" | "destination" | "dst"
        | "desired" | "wanted" | "objective" => Meaning::End,
        "solved" | "sorted" => Meaning::Outcome,
        "expected" | "output" | "result" | "answer" => Meaning::Answer,
        "id" | "ids" | "name" | "names" | "index" | "idx" | "no" | "nr" | "num" | "number"
        | "label" | "case" | "key" | "uuid" | "title" | "unnamed" => Meaning::Id,
        "length" | "lengths" | "len" | "optimal" | "optimum" | "opt" | "shortest" | "distance"
        | "dist" | "depth" | "cost" | "par" | "min" | "minimum" | "fewest" => Meaning::Length,
        "moves" | "move" | "steps" | "step" | "flips" | "turns" | "solution" | "solutions"
        | "path" | "actions" | "plan" => Meaning::Moves,
        "time" | "times" | "timings" | "seconds" | "ms" | "run" | "runs" | "trial" | "trials"
        | "attempt" | "nodes" | "seed" | "score" | "scores" | "date" | "tags" | "version" => {
            Meaning::Measurement
        }
        "size" | "shape" | "dimensions" | "side" => Meaning::Size,
        "width" | "cols" | "columns" => Meaning::Width,
        "height" | "rows" => Meaning::Height,
        "the" | "is" | "of" | "n" | "count" | "str" | "string" | "text" | "flat" | "json"
        | "raw" | "repr" | "values" | "type" | "your" | "known" => Meaning::Unknown,
        _ => return None,
    })
}

/// The words of a name in lower case, whether it is `goal_state`, `goalState` or `goalstate`.
fn words(name: &str) -> Vec<String> {
    let mut spaced = String::with_capacity(name.len());
    let mut follows_lower_case = false;
    for c in name.chars().map(narrow) {
        if !c.is_alphabetic() || (follows_lower_case && c.is_uppercase()) {
            spaced.push(' ');
        }
        if c.is_alphabetic() {
            spaced.extend(c.to_lowercase());
        }
        follows_lower_case = c.is_lowercase();
    }
    let mut words = Vec::new();
    for word in spaced.split_whitespace() {
        let split_before = |prefix| Some((prefix, word.strip_prefix(prefix)?));
        let mut splits = ["start", "initial", "goal", "target", "final", "end"]
            .into_iter()
            .filter_map(split_before);
        match splits.find(|&(_, rest)| meaning_of_word(rest) == Some(Meaning::Board)) {
            Some((prefix, rest)) => words.extend([prefix.to_owned(), rest.to_owned()]),
            None => words.push(word.to_owned()),
        }
    }
    words
}

/// The ASCII character for its full-width form, and any other character as it is.
pub fn narrow(c: char) -> char {
    const DISTANCE_TO_ASCII: u32 = 0xfee0;
    match c {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - DISTANCE_TO_ASCII).unwrap_or(c),
        _ => c,
    }
}

/// The words of a name, and what each means.
struct Name {
    words: Vec<String>,
    /// A word that the reader does not know has none.
    meanings: Vec<Option<Meaning>>,
}

impl Name {
    fn new(name: &str) -> Self {
        let words = words(name);
        let meanings = words.iter().map(|word| meaning_of_word(word)).collect();
        Self { words, meanings }
    }

    /// Whether it has one of these words.
    fn says(&self, choices: &[&str]) -> bool {
        self.words.iter().any(|word| choices.contains(&word.as_str()))
    }

    /// Whether it has a word of this meaning.
    fn has(&self, meaning: Meaning) -> bool {
        self.meanings.contains(&Some(meaning))
    }

    fn has_other_words(&self) -> bool {
        self.meanings.contains(&None)
    }

    fn first_of(&self, meanings: &[Meaning]) -> Option<Meaning> {
        meanings.iter().copied().find(|&meaning| self.has(meaning))
    }

    fn meaning(&self) -> Meaning {
        let is_about_places = self.says(&["positions", "position", "places", "locations"])
            && self.says(&["each", "every", "per", "by"])
            && self.says(&["tile", "card"]);
        if is_about_places {
            Meaning::Places
        } else if self.has(Meaning::Measurement) && !self.has(Meaning::Board) {
            Meaning::Measurement
        } else if self.has(Meaning::Goal) && self.has(Meaning::Start) {
            Meaning::Unknown
        } else {
            self.as_figure().or_else(|| self.as_goal()).unwrap_or_else(|| self.as_other())
        }
    }

    /// The meaning of a name such as `moves_to_goal` or `board_size`.
    fn as_figure(&self) -> Option<Meaning> {
        use Meaning::{Board, Height, Length, Moves, Size, Width};
        let figure = self.first_of(&[Moves, Length, Width, Height, Size])?;
        let is_counted =
            self.says(&["length", "len", "cost", "depth", "count", "num", "number", "n"]);
        let is_board = self.has(Board) && !self.has(Length) && !self.says(&["sequence", "list"]);
        Some(match figure {
            _ if self.has_other_words() => Meaning::Unknown,
            // A `solution_state` is where a solution ends.
            Moves if is_board => Meaning::Outcome,
            Moves if is_counted => Length,
            figure => figure,
        })
    }

    fn as_goal(&self) -> Option<Meaning> {
        if self.has(Meaning::Goal) {
            let is_id = self.has(Meaning::Id) && !self.says(&["name", "names"]);
            let is_doubtful = is_id || self.has_other_words();
            return Some(if is_doubtful { Meaning::Outcome } else { Meaning::Goal });
        }
        let may_be_end = self.has_other_words() && self.says(&["end", "final"]);
        may_be_end.then_some(Meaning::Outcome)
    }

    fn as_other(&self) -> Meaning {
        use Meaning::{Answer, Board, End, Id, Outcome, Start};
        if self.has_other_words() || self.says(&["count", "n", "type"]) {
            return Meaning::Unknown;
        }
        match self.first_of(&[Id, Start, End, Outcome, Answer, Board]) {
            Some(End | Outcome) if self.has(Board) && !self.says(&["sorted"]) => Meaning::Goal,
            meaning => meaning.unwrap_or(Meaning::Unknown),
        }
    }
}

impl Meaning {
    /// The meaning of a name. Its digits are passed over.
    pub fn of(name: &str) -> Self {
        // pandas gives its index no name, and people head it with `#`.
        if matches!(name.trim(), "" | "#") { Self::Id } else { Name::new(name).meaning() }
    }

    /// Whether it names the board that is to be solved.
    pub fn is_start(self) -> bool {
        matches!(self, Self::Start | Self::Board)
    }

    /// Whether it names a goal, or may.
    pub fn may_be_goal(self) -> bool {
        matches!(self, Self::Goal | Self::End | Self::Outcome | Self::Answer)
    }
}

/// Whether the reader knows this word, which is in lower case.
pub fn is_known_word(word: &str) -> bool {
    meaning_of_word(word).is_some()
}

/// Whether a name is made only of words that the reader knows.
pub fn is_known(name: &str) -> bool {
    let name = Name::new(name);
    !name.words.is_empty() && !name.has_other_words()
}

/// Whether a name of a board can hardly name anything else, as `state` or `source` can.
pub fn is_firm(name: &str) -> bool {
    const FIRM: [&str; 8] =
        ["board", "tiles", "stack", "pancakes", "permutation", "cells", "start", "initial"];
    let name = Name::new(name);
    name.meaning().is_start() && name.says(&FIRM)
}

/// Whether a name is that of moves or of an answer, whoever's they are, and not of their number.
pub fn speaks_of_moves(name: &str) -> bool {
    let words = words(name);
    let meanings: Vec<Meaning> = words.iter().filter_map(|word| meaning_of_word(word)).collect();
    let is_answer = |word: &String| ["answer", "response", "submission"].contains(&word.as_str());
    let is_other = |meaning: &Meaning| matches!(meaning, Meaning::Id | Meaning::Measurement);
    (meanings.contains(&Meaning::Moves) || words.iter().any(is_answer))
        && !meanings.iter().any(is_other)
        && Meaning::of(name) != Meaning::Length
}

/// Whether a name is that of a true id, and so outranks a name, a label or an index.
pub fn is_id(name: &str) -> bool {
    Name::new(name).says(&["id", "ids"])
}

/// Whether a name is that of a row which sums up a table.
pub fn names_total(name: &str) -> bool {
    const TOTALS: [&str; 8] =
        ["total", "totals", "grand total", "sum", "average", "avg", "mean", "median"];
    TOTALS.iter().any(|total| name.trim_end_matches(':').eq_ignore_ascii_case(total))
}

/// Whether a text has a word for a start and another for a goal.
pub fn names_both_boards(text: &str) -> bool {
    let name = Name::new(text);
    name.has(Meaning::Start) && (name.has(Meaning::Goal) || name.has(Meaning::End))
}

/// Whether a sentence is such as `Enter the goal state`, and not such as `Far from the goal`.
pub fn announces_goal(text: &str) -> bool {
    let name = Name::new(text);
    let mut from_the_end = name.meanings.iter().rev();
    let subject = from_the_end.find(|&&meaning| meaning != Some(Meaning::Board));
    subject == Some(&Some(Meaning::Goal))
        && !name.has(Meaning::Start)
        && !name.says(&["to", "toward", "towards", "with", "at", "near", "of"])
}

/// The goal of this name, in any case and with any sign between its words.
pub fn goal_named(text: &str) -> Option<Goal> {
    const LONGEST: usize = 20;
    if text.len() > LONGEST || text.contains(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let name = words(text).join("-");
    Goal::NAMED.into_iter().find(|goal| goal.to_string() == name)
}
