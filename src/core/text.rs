//! Small pieces of the messages that people read.

use std::fmt::{Display, Write};

use serde::Deserialize;

const LONGEST_QUOTE: usize = 40;

/// Input as it may appear in a message: in quotes, cut short, and unable to steer the terminal.
pub fn quote(input: &str) -> String {
    let shown: String = input.chars().take(LONGEST_QUOTE).collect();
    let cut = if shown.len() < input.len() { "..." } else { "" };
    format!("'{}{cut}'", escape(&shown))
}

/// Text with its control and invisible characters spelled out.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        match character {
            '"' | '\'' | '\\' => escaped.push(character),
            _ => escaped.extend(character.escape_debug()),
        }
    }
    escaped
}

/// A number with its noun: `1 step`, `2 steps`.
pub fn count(number: impl Display, noun: &str) -> String {
    let number = number.to_string();
    let ending = if number == "1" { "" } else { "s" };
    format!("{number} {noun}{ending}")
}

/// The items one after another, with `separator` between them.
pub fn join(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    let mut text = String::new();
    for (index, item) in items.into_iter().enumerate() {
        if index > 0 {
            text.push_str(separator);
        }
        write!(text, "{item}").expect("a string takes any text");
    }
    text
}

/// The items as `a, b and c`, or with another word before the last.
pub fn list(items: impl IntoIterator<Item = impl Display>, last_word: &str) -> String {
    let mut words = Vec::new();
    for item in items {
        words.push(item.to_string());
    }
    list_words(&words, last_word)
}

/// The part of [`list`] that is compiled only once.
fn list_words(words: &[String], last_word: &str) -> String {
    match words {
        [] => String::new(),
        [only] => only.clone(),
        [others @ .., last] => format!("{} {last_word} {last}", others.join(", ")),
    }
}

/// The text with a capital first letter.
pub fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    match characters.next() {
        Some(first) => format!("{}{}", first.to_uppercase(), characters.as_str()),
        None => String::new(),
    }
}

/// The two numbers of a size such as `4x3`. A single number stands for both.
pub fn size_pair(text: &str) -> Option<(usize, usize)> {
    let (first, second) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}

/// How the cards above 9 are named on a board of up to 16 cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Numerals {
    #[default]
    Letters,
    Decimal,
}

impl Numerals {
    /// The name of a card, on a board of so many cells.
    pub fn card(self, card: u16, cells: usize) -> String {
        if self == Self::Letters && cells <= 16 { format!("{card:X}") } else { card.to_string() }
    }
}
