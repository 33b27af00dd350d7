//! What cannot be seen from outside, or only by waiting for it.

mod bench;
mod enter;
mod panic;
mod ring;
mod screens;
