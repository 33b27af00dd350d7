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
    let mut boards = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        let complaint = || format!("{}: line {number} is no board", path.display());
        boards.push(read_line(line).with_context(complaint)?);
    }
    Ok(boards)
}

fn read_line(line: &str) -> Option<Board> {
    let mut fields = line.split('\t').skip(1);
    let text = fields.next()?.to_owned();
    let length = fields.next()?.parse().ok()?;
    Some(Board { text, listed_length: Some(length) })
}

pub fn listed_total(boards: &[Board]) -> f64 {
    boards.iter().filter_map(|board| board.listed_length).map(f64::from).sum()
}

/// The sum, over square sliders, of each card's distance from its home.
pub fn manhattan_total(boards: &[Board]) -> f64 {
    boards.iter().map(manhattan).sum::<usize>() as f64
}

fn manhattan(board: &Board) -> usize {
    let words = board.text.split([' ', '/']);
    let cards: Vec<usize> = words.filter_map(|word| word.parse().ok()).collect();
    let side = cards.len().isqrt();
    let mut distance = 0;
    for (cell, card) in cards.into_iter().enumerate() {
        if let Some(home) = card.checked_sub(1) {
            distance += (cell % side).abs_diff(home % side) + (cell / side).abs_diff(home / side);
        }
    }
    distance
}
