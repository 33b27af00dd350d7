//! Any bytes as the input from a terminal.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| term_puzzles::fuzzing::keys(bytes));
