//! The reader of one game's boards: the thin layer between a game and all that knows none.

use std::io::Read;

use super::dialect::{Dialect, Hints, UsualGoal};
use super::fault::Fault;
use super::format;
use super::found::{Arrangement, Found, Id, Note, Origin, Solve, Target};
use super::lines::{Lines, Source};
use super::link::Replay;
use super::moves::read_moves;
use super::pairs::Starts;
use super::renaming::Renaming;
use super::text::read_goal;
use crate::core::form::{BadBoard, Cells, Form};
use crate::core::goal::Goal;
use crate::core::params::{BadField, GOAL, Params, SIZE, Variant};
use crate::core::puzzle::Puzzle;

/// One board of a text, good or bad.
pub struct Entry<P> {
    pub board: Result<P, BadBoard>,
    pub details: Details,
}

/// What a text says of a board besides its pieces.
pub struct Details {
    /// The line on which it starts.
    pub line: usize,
    pub id: Option<Id>,
    /// The length that the text states for its solution.
    pub stated_length: Option<u32>,
    pub solve: Option<Solve>,
    pub origin: Origin,
    /// How its pieces were renamed, if it has a goal in a game that knows only its usual one.
    pub renaming: Option<Box<Renaming>>,
    /// Something that the user may not have meant. It is said once.
    pub note: Option<String>,
}

impl Details {
    /// The solve, if it is from a link.
    pub fn replay(&self) -> Option<&Replay> {
        match &self.solve {
            Some(Solve::Replay(replay)) => Some(replay),
            Some(Solve::Written(_)) | None => None,
        }
    }

    /// The text of a board of this entry, with its pieces named as the input names them.
    pub fn as_given(&self, board: &str) -> String {
        match &self.renaming {
            Some(renaming) => renaming.restore(board),
            None => board.to_owned(),
        }
    }
}

impl From<Fault> for BadBoard {
    fn from(fault: Fault) -> Self {
        Self::Invalid(fault.to_string())
    }
}

/// Reads the boards of one variant of a game.
#[derive(Clone)]
pub struct Reader<P: Puzzle> {
    rules: P::Params,
    /// Whether the boards must have the size of the `rules`. If not, each has that of its text.
    has_size: bool,
    hints: Hints,
}

/// For the classic rules, and boards of any size.
impl<P: Puzzle> Default for Reader<P> {
    fn default() -> Self {
        Self::of_any_size(P::Params::default())
    }
}

impl<P: Puzzle> Reader<P> {
    /// A goal may be written in any notation, and then settles the size.
    pub fn new(variant: &Variant) -> Result<Self, BadField> {
        let without_goal = variant.fields().filter(|&(name, _)| name != GOAL).collect();
        let rules = P::Params::default().with(&without_goal)?;
        let mut reader = Self { rules, has_size: variant.get(SIZE).is_some(), ..Self::default() };
        if let Some(text) = variant.get(GOAL) {
            let dialect = reader.dialect();
            let goal = read_goal(&dialect, text)
                .map_err(|fault| BadField::new(GOAL, fault.to_string()))?;
            reader.has_size |= matches!(goal, Target::Board(_));
            reader.rules = reader.rules.with(&goal_as_variant(dialect.form, &goal))?;
        }
        Ok(reader)
    }

    pub fn of_any_size(rules: P::Params) -> Self {
        Self { rules, has_size: false, hints: Hints::default() }
    }

    pub fn with_hints(self, hints: Hints) -> Self {
        Self { hints, ..self }
    }

    pub fn rules(&self) -> &P::Params {
        &self.rules
    }

    /// The boards of a text, one at a time.
    pub fn boards<'a>(&self, source: impl Read + Send + 'a) -> Entries<'a, P> {
        self.entries(self.dialect(), Box::new(source))
    }

    /// Reads a text that holds exactly one board.
    pub fn board(&self, text: &str) -> Result<P, BadBoard> {
        self.entry(text)?.board
    }

    /// The same, with all else that the text says of the board.
    pub fn entry(&self, text: &str) -> Result<Entry<P>, BadBoard> {
        self.only_entry(self.dialect(), text)
    }

    /// Reads a board that a person typed or pasted. The reader's size counts only where the text
    /// leaves the size open. A text that is no board may be a scramble: moves from the goal.
    pub fn board_or_scramble(&self, text: &str) -> Result<P, BadBoard> {
        let sized = Self { has_size: true, ..self.clone() };
        let of_any_size = Self { has_size: false, ..self.clone() };
        let dialect = Dialect { flat_shape: sized.dialect().shape, ..of_any_size.dialect() };
        match of_any_size.only_entry(dialect, text).and_then(|entry| entry.board) {
            Err(fault @ BadBoard::Invalid(_)) => match sized.board(text) {
                Err(BadBoard::Invalid(_)) => self.scrambled(text).ok_or(fault),
                board => board,
            },
            board => board,
        }
    }

    /// The unsolved board to which some moves lead from the goal.
    fn scrambled(&self, text: &str) -> Option<P> {
        let mut board = P::goal(&self.rules);
        for mv in read_moves::<P>(&self.rules, text).ok()? {
            board.apply(mv).ok()?;
        }
        (!board.is_solved() && !board.took_shortcut()).then_some(board)
    }

    fn only_entry(&self, dialect: Dialect, text: &str) -> Result<Entry<P>, BadBoard> {
        let mut entries = self.entries(dialect, Box::new(text.as_bytes()));
        let first = entries.next().ok_or(Fault::NoBoard)?;
        if first.board.is_ok()
            && let Some(second) = entries.next()
        {
            second.board?;
            return Err(Fault::SeveralBoards.into());
        }
        Ok(first)
    }

    fn entries<'a>(&self, dialect: Dialect, source: Source<'a>) -> Entries<'a, P> {
        Entries {
            found: find_boards(dialect, &self.hints, source),
            rules: self.rules.clone(),
            size: self.has_size.then(|| self.rules.size()),
            has_given_note: false,
        }
    }

    fn dialect(&self) -> Dialect {
        let form = P::form(&self.rules);
        // Pieces that look alike do not show where a board ends.
        let has_size = self.has_size || (form.has_hole() && form != Form::Cards);
        let size = if has_size { self.rules.size() } else { String::new() };
        let usual_goal = match self.rules.variant().get(GOAL) {
            None if form == Form::Cards || Renaming::suits(form) => UsualGoal::InOrder,
            Some(name) if name == Goal::HoleFirst.to_string() => UsualGoal::HoleFirst,
            _ => UsualGoal::Other,
        };
        Dialect {
            form,
            shape: if form.is_grid() { size.parse().ok() } else { None },
            flat_shape: None,
            length: if form.is_list() { size.parse().ok() } else { None },
            usual_goal,
            pairs: self.hints.pairs,
            by_columns: self.hints.by_columns,
            has_margins: true,
            check_letters: |cells| match P::from_cells(cells, &P::Params::default()) {
                Err(BadBoard::Invalid(cause)) => Err(cause),
                _ => Ok(()),
            },
        }
    }
}

/// The starts of an input. Nothing is read before the first of them is asked for.
fn find_boards<'a>(
    dialect: Dialect,
    hints: &Hints,
    source: Source<'a>,
) -> Box<dyn Iterator<Item = Found> + Send + 'a> {
    let lines = Lines::new(source, hints.is_live);
    let hints = hints.clone();
    let starts = move || Starts::new(format::items(dialect, hints, lines), dialect.pairs);
    Box::new(std::iter::once_with(starts).flatten())
}

fn goal_as_variant(form: Form, goal: &Target) -> Variant {
    let text = match goal {
        Target::Named(goal) => goal.to_string(),
        Target::Board(Arrangement { cells, .. }) => form.write(&cells.pieces, cells.width),
    };
    Variant::from_iter([(GOAL, text)])
}

/// The boards of a text, as those of one game.
pub struct Entries<'a, P: Puzzle> {
    found: Box<dyn Iterator<Item = Found> + Send + 'a>,
    rules: P::Params,
    /// The size that each board must have.
    size: Option<String>,
    has_given_note: bool,
}

impl<P: Puzzle> Entries<'_, P> {
    /// The board that a start and its goal make. A renaming of its pieces goes into `details`.
    fn board(
        &self,
        start: Arrangement,
        goal: Option<Target>,
        details: &mut Details,
    ) -> Result<P, BadBoard> {
        let form = P::form(&self.rules);
        let has_goal_field = P::Params::FIELDS.iter().any(|field| field.about.name == GOAL);
        let board = match goal {
            None => P::from_cells(start.cells, &self.rules)?,
            Some(goal) if has_goal_field => self.toward(start.cells, goal)?,
            Some(Target::Board(goal)) if Renaming::suits(form) => {
                let (cells, renaming) = Renaming::toward(form, start, &goal)?;
                details.renaming = renaming.map(Box::new);
                P::from_cells(cells, &self.rules)?
            }
            Some(Target::Board(goal)) if self.is_solved(&goal) => {
                P::from_cells(start.cells, &self.rules)?
            }
            Some(_) => return Err(Fault::OnlyUsualGoal.into()),
        };
        match &self.size {
            Some(wanted) if *wanted != board.params().size() => {
                Err(Fault::WrongSize { has: board.params().size(), wanted: wanted.clone() }.into())
            }
            _ => Ok(board),
        }
    }

    /// The board of a game whose rules take any goal.
    fn toward(&self, start: Cells, goal: Target) -> Result<P, BadBoard> {
        if let Target::Board(goal) = &goal {
            goal.check_size_as_goal_of(&start)?;
        }
        let rules = self.rules.with(&goal_as_variant(P::form(&self.rules), &goal));
        P::from_cells(start, &rules.map_err(|bad| Fault::Rule(bad.cause).in_goal())?)
    }

    fn is_solved(&self, board: &Arrangement) -> bool {
        P::from_cells(board.cells.clone(), &self.rules).is_ok_and(|board| board.is_solved())
    }

    /// The words of a note, unless one has been given, or the user has chosen the rules it advises.
    fn give(&mut self, note: Note) -> Option<String> {
        let is_first = !std::mem::replace(&mut self.has_given_note, true);
        let is_heeded = note == Note::Twiddle && !self.rules.variant().is_empty();
        (is_first && !is_heeded).then(|| note.to_string())
    }
}

impl<P: Puzzle> Iterator for Entries<'_, P> {
    type Item = Entry<P>;

    fn next(&mut self) -> Option<Entry<P>> {
        let Found { line, board, goal, id, length, solve, note, origin } = self.found.next()?;
        let mut details =
            Details { line, id, stated_length: length, solve, origin, renaming: None, note: None };
        let board = match board {
            Ok(start) => self.board(start, goal, &mut details),
            Err(fault) => Err(fault.into()),
        };
        if let Some(note) = note
            && board.is_ok()
        {
            details.note = self.give(note);
        }
        Some(Entry { board, details })
    }
}
