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
        | "attempt" | "score" | "scores" | "date" | "tags" | "version" => Meaning::Measurement,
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

impl Meaning {
    /// The meaning of a name. Its digits are passed over.
    pub fn of(name: &str) -> Self {
        let words = words(name);
        if words.is_empty() {
            // pandas gives its index no name, and people head it with `#`.
            return if matches!(name.trim(), "" | "#") { Self::Id } else { Self::Unknown };
        }
        let says = |choices: &[&str]| words.iter().any(|word| choices.contains(&word.as_str()));
        if says(&["positions", "position", "places", "locations"])
            && says(&["each", "every", "per", "by"])
            && says(&["tile", "card"])
        {
            return Self::Places;
        }
        let meanings: Vec<Option<Self>> = words.iter().map(|word| meaning_of_word(word)).collect();
        let has = |meaning| meanings.contains(&Some(meaning));
        let has_other_words = meanings.contains(&None);
        if has(Self::Measurement) && !has(Self::Board) {
            return Self::Measurement;
        }
        let is_about_solution = has(Self::Length) || has(Self::Moves);
        let side = [Self::Width, Self::Height, Self::Size].into_iter().find(|&side| has(side));

        if has(Self::Goal) && !has(Self::Start) && !is_about_solution && side.is_none() {
            let is_doubtful = has_other_words || (has(Self::Id) && !says(&["name", "names"]));
            return if is_doubtful { Self::Outcome } else { Self::Goal };
        }
        if has_other_words || (has(Self::Goal) && has(Self::Start)) {
            Self::Unknown
        } else if has(Self::Moves)
            && has(Self::Board)
            && !has(Self::Length)
            && !says(&["sequence", "list"])
        {
            Self::Outcome
        } else if is_about_solution {
            let is_counted =
                says(&["length", "len", "cost", "depth", "count", "num", "number", "n"]);
            if has(Self::Moves) && !is_counted { Self::Moves } else { Self::Length }
        } else if let Some(side) = side {
            side
        } else if says(&["count", "n", "type"]) {
            Self::Unknown
        } else if has(Self::Id) {
            Self::Id
        } else if has(Self::Start) {
            Self::Start
        } else if has(Self::Board) && (has(Self::End) || says(&["solved"])) {
            Self::Goal
        } else {
            let weaker = [Self::End, Self::Outcome, Self::Answer, Self::Board];
            weaker.into_iter().find(|&meaning| has(meaning)).unwrap_or(Self::Unknown)
        }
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
    let words = words(name);
    !words.is_empty() && words.iter().all(|word| meaning_of_word(word).is_some())
}

/// Whether a name of a board can hardly name anything else, as `state` or `source` can.
pub fn is_firm(name: &str) -> bool {
    const FIRM: [&str; 8] =
        ["board", "tiles", "stack", "pancakes", "permutation", "cells", "start", "initial"];
    Meaning::of(name).is_start() && words(name).iter().any(|word| FIRM.contains(&word.as_str()))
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
    words(name).iter().any(|word| word == "id" || word == "ids")
}

/// Whether a text has a word for a start and another for a goal.
pub fn names_both_boards(text: &str) -> bool {
    let meanings: Vec<Meaning> =
        words(text).iter().filter_map(|word| meaning_of_word(word)).collect();
    meanings.contains(&Meaning::Start)
        && (meanings.contains(&Meaning::Goal) || meanings.contains(&Meaning::End))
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
