//! Rotate's last four letters: one sequence puts them in clockwise order, and their block then
//! turns them home.

use itertools::Itertools;

use super::{ENDING, cells_of, name};
use crate::core::grid::{Keypad, Shape};
use crate::core::puzzle::Puzzle;
use crate::core::rotate::{Move, Rotate, RotateParams, Turn};
use crate::core::text::list;
use crate::methods::stage::{Case, Stage};

/// The sequence for a kind of board.
struct Recipe {
    /// Its digits lie as on a keypad whose 1 is at the bottom left of the last so many columns.
    columns: usize,
    runs: &'static str,
    /// The side of the last block on which it takes two swapped letters, clockwise from the top.
    side: usize,
}

const SIDES: [&str; 4] = ["at the top", "on the right", "at the bottom", "on the left"];

impl Recipe {
    /// Two blocks that meet in one cell give the short sequence. A narrow board has no such two.
    fn for_shape(shape: Shape) -> Self {
        match (shape.width(), shape.height()) {
            (2, _) => Self { columns: 2, runs: "777 4 777 1 4 777 11 4", side: 0 },
            (_, 2) => Self { columns: 4, runs: "111 2 111 3 2 111 33 2", side: 3 },
            (3, _) => Self { columns: 3, runs: "111 5 1 555", side: 1 },
            _ => Self { columns: 4, runs: "222 6 2 666", side: 1 },
        }
    }

    /// The turn for which a digit stands.
    fn turn(&self, shape: Shape, digit: Keypad) -> Turn {
        let rows_up = 2 - digit.row();
        let row = shape.height() - 2 - rows_up;
        let column = shape.width() - self.columns + digit.column();
        Turn::at(shape.cell(row, column))
    }
}

/// One turn of the sequence.
struct Link {
    turn: Turn,
    written: String,
    starts_run: bool,
}

/// How the last four letters stand, read clockwise.
enum Standing {
    InOrder,
    /// Two neighbours have changed places. They are on this side of the block.
    Swapped {
        side: usize,
    },
    Backwards,
}

/// The ending of one variant.
pub struct Ending {
    shape: Shape,
    recipe: Recipe,
    sequence: Vec<Link>,
    /// The clockwise turn of the last block.
    last: Turn,
}

impl Ending {
    pub fn of(params: RotateParams) -> Self {
        let shape = params.shape;
        let recipe = Recipe::for_shape(shape);
        let mut sequence = Vec::new();
        for run in recipe.runs.split(' ') {
            let digit = run.chars().find_map(Keypad::from_char).expect("a run repeats one digit");
            let turn = recipe.turn(shape, digit);
            // Where turns go both ways, a run of three is one turn the other way.
            if run.len() == 3 && params.both_ways {
                let written = format!("{digit}'");
                sequence.push(Link { turn: turn.reversed(), written, starts_run: true });
                continue;
            }
            for index in 0..run.len() {
                sequence.push(Link { turn, written: digit.to_string(), starts_run: index == 0 });
            }
        }
        let last = Turn::at(shape.cell(shape.height() - 2, shape.width() - 2));
        Self { shape, recipe, sequence, last }
    }

    /// The cells of the last block, clockwise from the top left.
    fn block(&self) -> [usize; 4] {
        self.last.cells(self.shape)
    }

    /// The two cells on a side of the last block, clockwise.
    fn side(&self, side: usize) -> [usize; 2] {
        let block = self.block();
        [block[side], block[(side + 1) % 4]]
    }

    /// The cells that the ending moves.
    pub fn cells(&self) -> Vec<usize> {
        let turns = self.sequence.iter().map(|link| link.turn).chain([self.last]);
        turns.flat_map(|turn| turn.cells(self.shape)).unique().collect()
    }

    /// The stage for a board on which only the last four letters are left.
    pub fn stage(&self, board: &Rotate) -> Stage<Rotate> {
        let mut stage = Stage::new(board, ENDING, "The last four");
        self.finish(&mut stage);
        stage
    }

    /// The rest of the ending, if the board is in the middle of the sequence. That is read from the
    /// board alone, so no slip or undo can lose the place.
    pub fn resumed(&self, board: &Rotate) -> Option<Stage<Rotate>> {
        let made = (1..self.sequence.len()).rfind(|&made| self.is_after(board, made))?;
        let mut stage = Stage::new(board, ENDING, "The last four");
        self.play_sequence(&mut stage, "from the turn in brackets", made);
        self.finish(&mut stage);
        Some(stage)
    }

    /// Whether so many turns of the sequence lead to `board`, from one that calls for it.
    fn is_after(&self, board: &Rotate, made: usize) -> bool {
        let mut before = board.clone();
        for link in self.sequence[..made].iter().rev() {
            // Three more turns take one back.
            for _ in 0..3 {
                before.apply(Move::Turn(link.turn)).expect("the sequence keeps the rules");
            }
        }
        let block = self.block();
        let mut others = (0..self.shape.cells()).filter(|cell| !block.contains(cell));
        if others.any(|cell| before.letter(cell).home() != cell) {
            return false;
        }
        match self.standing(&before) {
            Standing::InOrder => false,
            Standing::Swapped { side } => side == self.recipe.side,
            Standing::Backwards => true,
        }
    }

    fn standing(&self, board: &Rotate) -> Standing {
        let runs_backwards = |&side: &usize| {
            let [earlier, later] = self.side(side).map(|cell| board.letter(cell).home());
            (0..4).any(|other| self.side(other) == [later, earlier])
        };
        let wrong_sides: Vec<usize> = (0..4).filter(runs_backwards).collect();
        match wrong_sides[..] {
            [] => Standing::InOrder,
            [side] => Standing::Swapped { side },
            _ => Standing::Backwards,
        }
    }

    /// Adds the steps that take the last four letters home.
    fn finish(&self, stage: &mut Stage<Rotate>) {
        let block = self.block();
        let order = list(block.map(name), "and");
        if let Standing::Backwards = self.standing(&stage.board) {
            stage.run_into(Case::Backwards);
            self.play_sequence(stage, &format!("as {order} run anticlockwise"), 0);
        }
        if let Standing::Swapped { side } = self.standing(&stage.board) {
            stage.run_into(Case::Swapped);
            let cells = self.side(side);
            let letters = list(cells.map(|cell| stage.board.letter(cell)), "and");
            let place = SIDES[self.recipe.side];
            let sentence =
                format!("{letters} have changed places. Turn their block until they are {place}.");
            stage.step(sentence, &cells, self.turns_between(stage, side, self.recipe.side));
            self.play_sequence(stage, &format!("as {letters} are {place}"), 0);
        }
        let first_at = cells_of(&stage.board, &block[..1])[0];
        let corner = block.iter().position(|&cell| cell == first_at).expect("it is in the block");
        let sentence =
            format!("{order} are in clockwise order. Turn their block until they are home.");
        stage.step(sentence, &block, self.turns_between(stage, corner, 0));
    }

    /// The fewest turns of the last block that take one of its sides or corners to another.
    fn turns_between(&self, stage: &Stage<Rotate>, from: usize, to: usize) -> Vec<Move> {
        let clockwise = (to + 4 - from) % 4;
        if clockwise == 3 && stage.board.params().both_ways {
            return vec![Move::Turn(self.last.reversed())];
        }
        vec![Move::Turn(self.last); clockwise]
    }

    /// Adds the sequence from the turn with the index `first` on. Each turn is a step, whose
    /// sentence shows its place. The turns come first there, so that a narrow panel keeps them in
    /// one row.
    fn play_sequence(&self, stage: &mut Stage<Rotate>, reason: &str, first: usize) {
        let keypad = if self.shape == Shape::CLASSIC {
            String::new()
        } else {
            format!(" (the last block is {})", self.recipe.columns - 1)
        };
        let place = if first == 0 { None } else { Some(first) };
        stage.give_reason(format!("Play {}{keypad}, {reason}.", self.written(place)));
        for (index, link) in self.sequence.iter().enumerate().skip(first) {
            let sentence = format!("Play {}{keypad}, {reason}.", self.written(Some(index)));
            stage.instruct(sentence, &[], vec![Move::Turn(link.turn)]);
        }
    }

    /// The sequence as text, with brackets round the turn that is `next`, as in `222 [6] 2 666`.
    fn written(&self, next: Option<usize>) -> String {
        let mut text = String::new();
        for (index, link) in self.sequence.iter().enumerate() {
            if link.starts_run && index > 0 {
                text.push(' ');
            }
            if next == Some(index) {
                text += &format!("[{}]", link.written);
            } else {
                text += &link.written;
            }
        }
        text
    }
}
