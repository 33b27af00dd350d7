//! Any bytes as a file of boards, or as moves.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| term_puzzles::fuzzing::boards(bytes));
