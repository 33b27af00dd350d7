//! The ways in for `scripts/fuzz`, which are built for it alone. None may panic or hang.

use crate::core::game::{Game, with_board_type};
use crate::core::params::Variant;
use crate::core::puzzle::Puzzle;
use crate::import::{Hints, Reader};

pub use crate::ui::fuzz_keys as keys;

/// The first byte chooses the game, and the second the flags.
pub fn boards(bytes: &[u8]) {
    let &[game, flags, ref text @ ..] = bytes else { return };
    with_board_type!(Game::ALL[usize::from(game) % Game::ALL.len()], P => read::<P>(flags, text));
}

fn read<P: Puzzle>(flags: u8, text: &[u8]) {
    const FIELDS: [(&str, &str); 4] =
        [("size", "3"), ("burnt", "yes"), ("goal", "snail"), ("both-ways", "yes")];
    let has = |bit: usize| (flags >> bit) & 1 == 1;
    let mut variant = Variant::default();
    for (bit, (name, value)) in FIELDS.into_iter().enumerate() {
        if has(bit) {
            variant.insert(name, value);
        }
    }
    let hints = Hints {
        column: has(4).then(|| "2".to_owned()),
        pairs: has(5),
        by_columns: has(6),
        is_live: has(7),
        ..Hints::default()
    };
    let reader = Reader::<P>::new(&variant).unwrap_or_default().with_hints(hints);
    for entry in reader.boards(text) {
        let shown = match entry.board {
            Ok(board) => entry.details.as_given(&board.to_string()),
            Err(bad) => bad.to_string(),
        };
        assert!(!shown.contains(char::is_control));
        assert!(!entry.details.origin.to_string().contains(char::is_control));
    }
    let _ = reader.board_or_scramble(&String::from_utf8_lossy(text));
}

/// What can be read must also add up, and be fit to show.
pub fn stored(bytes: &[u8]) {
    let records = crate::store::fuzz(bytes);
    for record in &records {
        drop(crate::coach::transcripts::read(&record.transcript));
        crate::coach::results::tables::record(record, 80);
    }
    for summary in crate::coach::results::stats::summaries(&records) {
        crate::coach::results::tables::summary_table(&summary, 80);
    }
}
