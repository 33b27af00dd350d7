//! The reader of one game's boards.

use std::io::Read;

use itertools::peek_nth;

use super::formats::State;
use super::grammar::CONTROL;
use super::item::{Dialect, Found, Hints, Located, Note};
use super::lines::{NOT_TEXT, lines};
use super::pairs::{paired, read_goal};
use super::stream::{Stream, items};
use crate::core::form::{BadBoard, Cells, Form};
use crate::core::params::{BadField, GOAL, Params, SIZE, Variant};
use crate::core::puzzle::Puzzle;

/// Input that starts with a control character is text only if one of so many entries is a board.
const TRIES_FOR_TEXT: usize = 20;

/// One board of a text, good or bad, and the line on which it starts.
pub struct Entry<P> {
    pub line: usize,
    pub board: Result<P, BadBoard>,
    /// Something that the user may not have meant. It is said once.
    pub note: Option<String>,
}

pub struct Reader<P: Puzzle> {
    rules: P::Params,
    /// Whether the boards must have the size of the `rules`. If not, each has that of its text.
    has_size: bool,
    pub hints: Hints,
}

/// For the classic rules, and boards of any size.
impl<P: Puzzle> Default for Reader<P> {
    fn default() -> Self {
        Self { rules: P::Params::default(), has_size: false, hints: Hints::default() }
    }
}

impl<P: Puzzle> Reader<P> {
    /// A goal may be written in any notation, and then settles the size.
    pub fn new(variant: &Variant) -> Result<Self, BadField> {
        let rules = P::Params::default()
            .with(&variant.fields().filter(|&(name, _)| name != GOAL).collect())?;
        let mut reader = Self { rules, has_size: variant.get(SIZE).is_some(), ..Self::default() };
        if let Some(text) = variant.get(GOAL) {
            let goal =
                read_goal(&reader.dialect(), text).map_err(|cause| BadField::new(GOAL, cause))?;
            reader.has_size |= goal.contains('/');
            reader.rules = reader.rules.with(&Variant::from_iter([(GOAL, goal)]))?;
        }
        Ok(reader)
    }

    pub fn rules(&self) -> &P::Params {
        &self.rules
    }

    fn dialect(&self) -> Dialect {
        let form = P::form(&self.rules);
        // Pieces that look alike do not show where a board ends.
        let size =
            (self.has_size || (form.has_hole() && form != Form::Cards)).then(|| self.rules.size());
        let check = |cells: Cells| match P::from_cells(cells, &P::Params::default()) {
            Err(BadBoard::Invalid(cause)) => Err(cause),
            _ => Ok(()),
        };
        Dialect {
            form,
            shape: size
                .as_ref()
                .filter(|_| matches!(form, Form::Cards | Form::Letters(_)))
                .and_then(|it| it.parse().ok()),
            length: size.filter(|_| form.is_list()).and_then(|it| it.parse().ok()),
            hints: self.hints.clone(),
            check,
        }
    }

    /// The boards of a text, one at a time.
    pub fn boards<'a, R: Read + Send + 'a>(
        &self,
        source: R,
    ) -> impl Iterator<Item = Entry<P>> + Send + use<'a, P, R> {
        let (rules, wanted) = (self.rules.clone(), self.has_size.then(|| self.rules.size()));
        let (mut formats, mut noted) = (State::new(self.dialect()), false);
        let items =
            items(lines(source), move |line, lines, items| formats.read(line, lines, items));
        paired(self.dialect(), only_text(Stream::new(self.dialect(), items))).map(
            move |Located { line, found, .. }| {
                let note = found
                    .as_ref()
                    .ok()
                    .and_then(|it| it.note)
                    .filter(|_| !std::mem::replace(&mut noted, true));
                let note = note.and_then(|note| match note {
                    Note::Twiddle => rules.variant().is_empty().then(|| {
                        "Twiddle itself turns both ways; for its lengths, give --both-ways"
                            .to_owned()
                    }),
                    Note::Index(size) => Some(format!(
                        "the first numbers count up; if they are an index, give --size {size}"
                    )),
                });
                let board = found
                    .map_err(BadBoard::from)
                    .and_then(|found| checked(found, &rules, wanted.as_deref()));
                Entry { line, board, note }
            },
        )
    }

    /// Reads a text that holds exactly one board.
    pub fn board(&self, text: &str) -> Result<P, BadBoard> {
        let mut entries = self.boards(text.as_bytes());
        let board = entries.next().ok_or("there is no board in the text".to_owned())?.board?;
        match entries.next() {
            Some(more) => {
                more.board.and(Err("the text holds more than one board".to_owned().into()))
            }
            None => Ok(board),
        }
    }

    /// Reads a board that a person typed or pasted. The reader's size counts only where the text
    /// leaves the size open. A text that is no board may be a scramble: moves from the goal.
    pub fn board_or_scramble(&self, text: &str) -> Result<P, BadBoard> {
        let reader = |has_size| Self { rules: self.rules.clone(), has_size, ..Self::default() };
        let fault = match reader(false).board(text) {
            Ok(board) => return Ok(board),
            Err(fault) => fault,
        };
        reader(true).board(text).or_else(|_| self.scrambled(text).ok_or(fault))
    }

    fn scrambled(&self, text: &str) -> Option<P> {
        let mut board = P::goal(&self.rules);
        for mv in super::read_moves::<P>(&self.rules, text).ok()? {
            board.apply(mv).ok()?;
        }
        (!board.is_solved() && !board.took_shortcut()).then_some(board)
    }
}

fn checked<P: Puzzle>(
    Found { cells, goal, .. }: Found,
    rules: &P::Params,
    size: Option<&str>,
) -> Result<P, BadBoard> {
    let own = goal.as_ref().map(|goal| rules.with(&Variant::from_iter([(GOAL, goal)])));
    let board =
        P::from_cells(cells, own.as_ref().and_then(|it| it.as_ref().ok()).unwrap_or(rules))?;
    let is_usual = |goal: &String| P::from_text(goal, rules).is_ok_and(|it| it.is_solved());
    let has = board.params().size();
    match (size, goal, own) {
        (Some(size), ..) if has != size => {
            Err(format!("the board's size is {has}, not {size}").into())
        }
        (_, Some(goal), Some(Err(_))) if !is_usual(&goal) => {
            Err("this game has only its usual goal".to_owned().into())
        }
        (.., Some(Ok(own))) if own.size() != has && own.size() != rules.size() => {
            Err(format!("the goal is {}, not {has}", own.size()).into())
        }
        _ => Ok(board),
    }
}

/// Refuses once what would otherwise be refused line by line.
fn only_text(boards: impl Iterator<Item = Located>) -> impl Iterator<Item = Located> {
    let (mut boards, mut is_text) = (peek_nth(boards), None::<bool>);
    std::iter::from_fn(move || match is_text {
        Some(is_text) => is_text.then(|| boards.next())?,
        None => {
            let is_odd =
                boards.peek()?.found.as_ref().is_err_and(|cause| cause.starts_with(CONTROL));
            let has_board = !is_odd
                || (1..TRIES_FOR_TEXT)
                    .any(|it| boards.peek_nth(it).is_some_and(|it| it.found.is_ok()));
            is_text = Some(has_board);
            boards.next().map(|first| {
                if has_board { first } else { Located { found: Err(NOT_TEXT.to_owned()), ..first } }
            })
        }
    })
}
