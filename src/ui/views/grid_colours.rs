//! The colours of a slider that is solved by grids. They show the cut that is to be sorted next, or
//! else the fringes of the block that is to be put in order.

use crate::core::grid::Shape;
use crate::core::halving::{Block, Placing};
use crate::ui::paint::{Hue, Theme};

/// A block with a side of so many cells is halved. A whole board is from one cell less.
const SHORTEST_CUT_SIDE: usize = 7;

/// For each home, the hue of its card.
pub fn hues(shape: Shape, placing: &Placing, theme: &Theme) -> Vec<Hue> {
    // Cards whose turn has not come stay white.
    let mut hues = vec![theme.bead_hue(Theme::WHITE); shape.cells()];
    colour(Block::whole(shape), placing, theme, &mut hues);
    hues
}

fn colour(block: Block, placing: &Placing, theme: &Theme, hues: &mut [Hue]) {
    let Some([first, second]) = halves(block) else {
        for home in block.cells() {
            hues[home] = theme.row_hue(block.fringe_of(home));
        }
        return;
    };
    if !placing.is_sorted(first, 0) {
        for home in block.cells() {
            let bead = if first.contains(home) { Theme::RED } else { Theme::BLUE };
            hues[home] = theme.bead_hue(bead);
        }
        return;
    }
    colour(first, placing, theme, hues);
    if placing.is_in_order(first) {
        colour(second, placing, theme, hues);
    }
}

/// The longer side is cut, and of a square the rows. The first half gets the odd line.
fn halves(block: Block) -> Option<[Block; 2]> {
    let is_long = |side: usize, of_board: usize| {
        side >= SHORTEST_CUT_SIDE || (side == of_board && side + 1 == SHORTEST_CUT_SIDE)
    };
    let board = block.board();
    if block.height >= block.width && is_long(block.height, board.height()) {
        Some(block.cut_rows(block.height.div_ceil(2)))
    } else if is_long(block.width, board.width()) {
        Some(block.cut_columns(block.width.div_ceil(2)))
    } else {
        None
    }
}
