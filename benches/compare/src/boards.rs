//! Sets of boards.

use std::path::Path;

use anyhow::Context;

#[derive(Clone)]
pub struct Board {
    pub text: String,
    pub listed_length: Option<u32>,
}

/// Reads lines of an id, a board and a length, separated by tabs.
pub fn read(folder: &Path, name: &str) -> anyhow::Result<Vec<Board>> {
    let path = folder.join(format!("{name}.tsv"));
    let text = std::fs::read_to_string(&path)
        .with_context(|| format!("cannot read {}", path.display()))?;
    let board = |line: &str| {
        let mut fields = line.split('\t').skip(1);
        Some(Board {
            text: fields.next()?.to_owned(),
            listed_length: Some(fields.next()?.parse().ok()?),
        })
    };
    (1..)
        .zip(text.lines())
        .filter(|(_, line)| !line.starts_with('#') && !line.is_empty())
        .map(|(number, line)| {
            board(line).with_context(|| format!("{}: line {number} is no board", path.display()))
        })
        .collect()
}

pub fn listed_total(boards: &[Board]) -> f64 {
    boards.iter().filter_map(|board| board.listed_length).map(f64::from).sum()
}

/// The sum, over square sliders, of each card's distance from its home.
pub fn manhattan_total(boards: &[Board]) -> f64 {
    let of_board = |board: &Board| -> usize {
        let cards: Vec<usize> =
            board.text.split([' ', '/']).filter_map(|it| it.parse().ok()).collect();
        let side = cards.len().isqrt();
        let apart =
            |a: usize, b: usize| (a % side).abs_diff(b % side) + (a / side).abs_diff(b / side);
        cards
            .iter()
            .enumerate()
            .filter(|&(_, &card)| card > 0)
            .map(|(cell, card)| apart(cell, card - 1))
            .sum()
    };
    boards.iter().map(of_board).sum::<usize>() as f64
}
