//! Takes the decoration off a line: comments, labels, quotes, rules and brackets.

/// Replaces what looks like a space, a bar, a dash or a digit by the real one, character for
/// character, so that columns stay where they are.
pub fn normalise(line: &str) -> String {
    let plain = |c: char| match c {
        '\t' => Some(c),
        '\u{feff}' | '\u{200c}'..='\u{200f}' | '\u{2060}' | '\u{1a}' => None,
        '"' | '\'' | '`' | '‘' | '’' | '“' | '”' | '\u{200b}' | '\u{180e}' => Some(' '),
        _ if c.is_whitespace() => Some(' '),
        '│' | '┃' | '║' | '¦' => Some('|'),
        '\u{2500}'..='\u{257f}' | '\u{2010}'..='\u{2015}' | '−' => Some('-'),
        '·' | '•' | '□' => Some('.'),
        '、' => Some(','),
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - 0xfee0),
        _ => Some(c),
    };
    line.chars().filter_map(plain).collect()
}

/// Refuses a line with a cell that a spreadsheet could not work out. It would pass for a comment.
pub fn check_cells(line: &str) -> Result<(), String> {
    const ERRORS: [&str; 7] = ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];
    let comment = line.find('#').map_or("", |start| &line[start..]);
    match ERRORS.iter().find(|&error| comment.starts_with(error)) {
        Some(error) => Err(format!("a cell holds the spreadsheet error {error}")),
        None => Ok(()),
    }
}

pub fn without_comment(line: &str) -> &str {
    let line = line.split('#').next().unwrap_or_default();
    line.split("//").next().unwrap_or_default()
}

/// Nothing but spaces, or the empty cells of a spreadsheet.
pub fn is_blank(line: &str) -> bool {
    line.chars().all(|c| " \t,;".contains(c))
}

/// A line drawn across a grid, or the `sep=;` with which a spreadsheet names its separator.
pub fn is_rule(line: &str) -> bool {
    let line = line.trim();
    let drawn = line.chars().all(|c| "+-=_~|: \t".contains(c)) && line.len() >= 3;
    drawn || (line.starts_with("sep=") && line.len() <= 5)
}

/// Prose that announces what follows, such as `Hard ones:` or `Board 2`.
pub fn is_heading(line: &str) -> bool {
    let line = line.trim_end_matches([' ', '\t', ',', ';']);
    line.ends_with(':')
        || (line.split_whitespace().count() == 2 && line.ends_with(|c: char| c.is_ascii_digit()))
}

/// Takes off what names a board: `3:`, `3.`, `3)`, `int board[4][4] =`, `np.array(`.
pub fn without_label(line: &str) -> &str {
    let is_digit = |c: char| c.is_ascii_digit();
    let mut rest = line;
    if let Some((label, after)) = line.rsplit_once([':', '=']) {
        let time_of_day =
            label.ends_with(is_digit) && after.starts_with(is_digit) && label.trim().contains(' ');
        if !time_of_day && !is_blank(after) {
            rest = after;
        }
    }
    let after_number = rest.trim_start().trim_start_matches(is_digit);
    if after_number.len() < rest.trim_start().len()
        && let Some(after) = after_number.strip_prefix(". ").or(after_number.strip_prefix(')'))
        // In `1. 2. 3.` the dots are decimal points.
        && !after.trim_start().trim_start_matches(is_digit).starts_with(". ")
        && !is_blank(after)
    {
        rest = after;
    }
    match rest.find(['(', '[', '{']) {
        Some(open) if is_function_name(&rest[..open]) => &rest[open..],
        _ => rest,
    }
}

fn is_function_name(text: &str) -> bool {
    let name = text.trim_start();
    name.starts_with(char::is_lowercase)
        && name.chars().all(|c| c.is_alphanumeric() || "._!".contains(c))
}

/// What stands between the brackets of a line.
#[derive(Debug, PartialEq, Eq)]
pub enum Piece {
    Text(String),
    /// The end of a list.
    Close,
}

/// Follows brackets from one line to the next.
#[derive(Default)]
pub struct Brackets {
    depth: usize,
}

impl Brackets {
    pub fn are_open(&self) -> bool {
        self.depth > 0
    }

    pub fn split(&mut self, line: &str) -> Vec<Piece> {
        let is_bracket = |c: char| "()[]{}".contains(c);
        let mut pieces = Vec::new();
        for part in line.split_inclusive(is_bracket) {
            let text = part.trim_end_matches(is_bracket);
            if !is_blank(text) {
                pieces.push(Piece::Text(text.to_owned()));
            }
            if part.ends_with([')', ']', '}']) {
                self.depth = self.depth.saturating_sub(1);
                pieces.push(Piece::Close);
            } else if part.ends_with(is_bracket) {
                self.depth += 1;
            }
        }
        pieces
    }
}

pub fn is_separator(c: char) -> bool {
    " \t,;/|".contains(c)
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}
