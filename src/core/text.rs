//! Small pieces of the messages that people read.

use std::fmt::Display;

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
    for c in text.chars() {
        match c {
            '"' | '\'' | '\\' => escaped.push(c),
            _ => escaped.extend(c.escape_debug()),
        }
    }
    escaped
}

/// `1 step`, `2 steps`.
pub fn count(number: impl Display, noun: &str) -> String {
    match number.to_string() {
        one if one == "1" => format!("1 {noun}"),
        many => format!("{many} {noun}s"),
    }
}

pub fn join(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(separator)
}

/// `a, b and c`, or with another word before the last.
pub fn list(items: impl IntoIterator<Item = impl Display>, last_word: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {last_word} {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

/// With a capital first letter.
pub fn capitalised(text: &str) -> String {
    let mut rest = text.chars();
    rest.next().into_iter().flat_map(char::to_uppercase).chain(rest).collect()
}

/// The two numbers of a size such as `4x3`. A single number stands for both.
pub fn size_pair(text: &str) -> Option<(usize, usize)> {
    let (first, second) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}

/// How the cards above 9 are named on a board of up to 16 cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Numerals {
    #[default]
    Letters,
    Decimal,
}

impl Numerals {
    pub fn card(self, card: u8, cells: usize) -> String {
        if self == Self::Letters && cells <= 16 { format!("{card:X}") } else { card.to_string() }
    }
}
