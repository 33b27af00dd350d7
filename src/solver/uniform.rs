//! Deals different boards from a range of pars, each as likely as the next.
//!
//! Where such boards are common, shuffles are drawn until they fit. Where they are rare, they may
//! be few enough for breadth-first search to list. Either way the next board is an even draw from
//! those that are left, so the second method can take over from the first.

use std::ops::RangeInclusive;

use indexmap::IndexSet;

use super::{Limit, Request, Solvable, Stopped};
use crate::core::rng::SeededRng;

/// Shuffling is given up after so many misses in a row. The boards of a seed depend on this number.
const MOST_MISSES: u32 = 20_000;
/// Breadth-first search is given up beyond this many boards, and no deal is larger.
const MOST_BOARDS: usize = 1_000_000;
/// Of boards with more pieces than this, it keeps only a quarter as many, to bound its memory.
const MANY_PIECES: usize = 200;

/// Why there is no even deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoEvenDeal {
    #[error("the number of boards of that par is only {0}")]
    TooFew(usize),
    #[error("boards of that par are too rare to find by shuffling, and too many to list")]
    TooRare,
    #[error("it deals at most {MOST_BOARDS} boards")]
    TooMany,
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

/// Deals `count` different boards whose shortest solutions are in `pars`, which starts above 0.
pub fn deal_evenly<P: Solvable>(
    params: &P::Params,
    pars: &RangeInclusive<u32>,
    count: usize,
    rng: &mut SeededRng,
    request: &Request,
) -> Result<IndexSet<P>, NoEvenDeal> {
    if count > MOST_BOARDS {
        return Err(NoEvenDeal::TooMany);
    }
    let request = Request { limit: Limit::Proof, ..*request };
    let mut dealt = IndexSet::new();
    let mut misses = 0;
    while dealt.len() < count && misses < MOST_MISSES {
        let board = P::random(params, rng);
        if !dealt.contains(&board) && has_par_in(pars, &board, &request)? {
            dealt.insert(board);
            misses = 0;
        } else {
            misses += 1;
        }
    }
    if dealt.len() == count {
        return Ok(dealt);
    }

    let mut left: Vec<P> = list(params, pars).ok_or(NoEvenDeal::TooRare)?;
    if left.len() < count {
        return Err(NoEvenDeal::TooFew(left.len()));
    }
    while dealt.len() < count {
        // A board that was dealt already changes nothing.
        dealt.insert(left.swap_remove(rng.below(left.len())));
    }
    Ok(dealt)
}

fn has_par_in<P: Solvable>(
    pars: &RangeInclusive<u32>,
    board: &P,
    request: &Request,
) -> Result<bool, Stopped> {
    Ok(board.is_within(*pars.end(), request)? && !board.is_within(pars.start() - 1, request)?)
}

/// Every board whose distance is in `pars`, unless there are too many up to there.
fn list<P: Solvable>(params: &P::Params, pars: &RangeInclusive<u32>) -> Option<Vec<P>> {
    let mut reached: IndexSet<P> = P::goals(params).into_iter().collect();
    let is_large = reached[0].pieces().len() > MANY_PIECES;
    let most_boards = if is_large { MOST_BOARDS / 4 } else { MOST_BOARDS };
    let mut layer = 0..reached.len();
    let mut first_wanted = 0;
    for distance in 1..=*pars.end() {
        if distance == *pars.start() {
            first_wanted = reached.len();
        }
        for index in layer.clone() {
            reached.extend(reached[index].predecessors());
            if reached.len() > most_boards {
                return None;
            }
        }
        layer = layer.end..reached.len();
    }
    Some(reached.into_iter().skip(first_wanted).collect())
}
