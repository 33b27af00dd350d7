//! Any bytes as each of the stored files.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| term_puzzles::fuzzing::stored(bytes));
