//! Recognising a solve by grids: the cards are sorted into halves, those into halves again, and only
//! then put in order. Which blocks are cut, and which way, is read from the solve.

use super::indices::FRINGE;
use crate::core::halving::{Block, Placing};
use crate::core::puzzle::Puzzle;
use crate::core::slide::{Metric, Slide};
use crate::core::text::Numerals;
use crate::methods::staging::{Fewest, Staging};

/// A shorter side is never cut, since halves of it would sort themselves by chance.
const SHORTEST_CUT_SIDE: usize = 6;
/// A hasty player leaves up to one card in so many for later.
const CARDS_A_STRAY: usize = 10;

pub struct Grids {
    tasks: Vec<Task>,
}

#[derive(Clone, Copy)]
enum Task {
    /// To give `half` of a block its own cards, but for a few `strays`.
    Sort {
        block: Block,
        half: Block,
        strays: usize,
    },
    Order(Block),
}

impl Grids {
    /// The stages of a game that went through these boards, if it began by halving.
    pub fn of_game(boards: &[Slide]) -> Option<Self> {
        let whole = Block::whole(boards.first()?.shape());
        if cuts_of(whole).is_empty() {
            return None;
        }
        let placings: Vec<Placing> = boards.iter().map(Placing::of).collect();
        let mut grids = Self { tasks: Vec::new() };
        grids.follow(whole, &placings);
        (grids.tasks.len() > 1).then_some(grids)
    }

    /// Adds the tasks by which `block` was finished. Returns the rest of the game, from then on.
    fn follow<'a>(&mut self, block: Block, game: &'a [Placing]) -> &'a [Placing] {
        for [half, other_half] in cuts_of(block) {
            if let Some((made, strays)) = sorting_of(half, game) {
                self.tasks.push(Task::Sort { block, half, strays });
                let rest = self.follow(half, &game[made..]);
                return self.follow(other_half, rest);
            }
        }
        self.tasks.push(Task::Order(block));
        let made = game.iter().take_while(|placing| !placing.is_in_order(block)).count();
        &game[made..]
    }

    fn next_task(&self, placing: &Placing) -> Option<Task> {
        self.tasks.iter().copied().find(|task| !task.is_done(placing))
    }
}

/// The ways to halve a block. An odd side has two.
fn cuts_of(block: Block) -> Vec<[Block; 2]> {
    let mut cuts = Vec::new();
    if block.height >= SHORTEST_CUT_SIDE {
        cuts.push(block.cut_rows(block.height / 2));
        cuts.push(block.cut_rows(block.height.div_ceil(2)));
    }
    if block.width >= SHORTEST_CUT_SIDE {
        cuts.push(block.cut_columns(block.width / 2));
        cuts.push(block.cut_columns(block.width.div_ceil(2)));
    }
    cuts.dedup();
    cuts
}

/// If a half was given its cards before they were put in order: after how many moves, and how many
/// strays were left in it. A half that begins with nearly all its cards tells nothing.
fn sorting_of(half: Block, game: &[Placing]) -> Option<(usize, usize)> {
    let most_strays = half.area() / CARDS_A_STRAY;
    let mut fewest_strays = most_strays + 1;
    if game.first()?.strangers(half) <= 2 * fewest_strays {
        return None;
    }
    let mut sorting = None;
    for (made, placing) in game.iter().enumerate() {
        if fewest_strays == 0 || placing.is_under_way(half) {
            break;
        }
        let strays = placing.strangers(half);
        if strays < fewest_strays {
            fewest_strays = strays;
            sorting = Some((made, strays));
        }
    }
    sorting
}

impl Task {
    fn is_done(self, placing: &Placing) -> bool {
        match self {
            Self::Sort { half, strays, .. } => placing.is_sorted(half, strays),
            Self::Order(block) => placing.is_in_order(block),
        }
    }

    /// As in "Halve 10x5 at 51", which is the block whose top left cell is the home of card 51.
    fn name(self, goal: &Slide, numerals: Numerals) -> String {
        let (verb, block) = match self {
            Self::Sort { block, .. } => ("Halve", block),
            Self::Order(block) => ("Order", block),
        };
        let shape = goal.shape();
        let size = format!("{}x{}", block.width, block.height);
        if block == Block::whole(shape) {
            return format!("{verb} {size}");
        }
        let corner = goal.pieces()[shape.cell(block.top, block.left)];
        format!("{verb} {size} at {}", numerals.card(corner, shape.cells()))
    }

    /// A lower bound on the moves, each of which takes one card one step.
    fn least_moves(self, placing: &Placing) -> usize {
        match self {
            Self::Sort { half, strays, .. } => least_moves_to_sort(half, strays, placing),
            Self::Order(block) => {
                let own_cards = placing.cards().filter(|&cell| block.contains(placing.home(cell)));
                own_cards.map(|cell| block.board().distance(cell, placing.home(cell))).sum()
            }
        }
    }
}

/// The steps that bring the cards of a half to its edge. The farthest may stay away, for the strays
/// and for the hole.
fn least_moves_to_sort(half: Block, strays: usize, placing: &Placing) -> usize {
    let own_cards = placing.cards().filter(|&cell| half.contains(placing.home(cell)));
    let mut distances: Vec<usize> = own_cards.map(|cell| half.distance_from(cell)).collect();
    distances.sort_unstable();
    distances.iter().rev().skip(strays + 1).sum()
}

impl Staging<Slide> for Grids {
    fn method(&self) -> Option<&'static str> {
        Some("grids")
    }

    fn finished(&self, board: &Slide) -> usize {
        let placing = Placing::of(board);
        self.tasks.iter().take_while(|task| task.is_done(&placing)).count()
    }

    fn next(&self, board: &Slide, numerals: Numerals) -> Option<(String, usize)> {
        let task = self.next_task(&Placing::of(board))?;
        Some((task.name(&Slide::goal(&board.params()), numerals), FRINGE))
    }

    fn fewest(&self, board: &Slide) -> Fewest {
        let placing = Placing::of(board);
        let moves = self.next_task(&placing).map_or(0, |task| task.least_moves(&placing));
        let shape = board.shape();
        let cards_a_step = match board.params().metric {
            Metric::Single => 1,
            Metric::Multi => shape.width().max(shape.height()) - 1,
        };
        Fewest::AtLeast(moves.div_ceil(cards_a_step).max(1) as u32)
    }
}
