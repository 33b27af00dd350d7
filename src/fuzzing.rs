//! The ways in for `scripts/fuzz`, which are built for it alone. None may panic or hang.

use crate::core::game::{Game, with_board_type};
use crate::core::params::Variant;
use crate::core::puzzle::Puzzle;
use crate::import::{Hints, Reader, read_moves};

pub use crate::ui::fuzz_keys as keys;

/// The first byte chooses the game, and the second the flags.
pub fn boards(bytes: &[u8]) {
    let &[game, flags, ref text @ ..] = bytes else { return };
    with_board_type!(Game::ALL[usize::from(game) % Game::ALL.len()], P => read::<P>(flags, text));
}

fn read<P: Puzzle>(flags: u8, text: &[u8]) {
    let has = |bit: usize| flags >> bit & 1 == 1;
    let fields = [("size", "3"), ("burnt", "yes"), ("goal", "snail"), ("both-ways", "yes")];
    let variant: Variant = (0..4).filter(|&bit| has(bit)).map(|bit| fields[bit]).collect();
    let mut reader = Reader::<P>::new(&variant).unwrap_or_default();
    reader.hints =
        Hints { column: has(4).then(|| "2".to_owned()), pairs: has(5), by_columns: has(6) };
    for bad in reader.boards(text).filter_map(|entry| entry.board.err()) {
        assert!(!bad.to_string().contains(char::is_control));
    }
    let _ = read_moves::<P>(reader.rules(), &String::from_utf8_lossy(text));
}

/// What can be read must also add up, and be fit to show.
pub fn stored(bytes: &[u8]) {
    let records = crate::store::fuzz(bytes);
    for record in &records {
        drop(crate::coach::transcripts::read(&record.transcript));
        crate::coach::results::tables::record(record);
    }
    for summary in crate::coach::results::stats::summaries(&records) {
        crate::coach::results::tables::summary_table(&summary);
    }
}
