//! Cuts a line into typed tokens.

use std::borrow::Cow;

use itertools::Itertools;

use super::symbols::{Number, Symbol};
use crate::core::form::Form;
use crate::import::names::{is_known_word, narrow};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Number,
    /// A word of language, or a date: what a label or a title is made of.
    Name,
    /// Any other word: a letter, a sign for the hole, or cells that are run together.
    Signs,
    /// One of `/ | ; ,`, a tab, a line end, or a hyphen between cells. Spaces are no tokens.
    Separator(char),
    Open,
    Close,
    Quote,
    /// `:` or `=`.
    Colon,
    /// `->` or `=>`.
    Arrow,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// Where it starts in its line, in bytes.
    pub start: usize,
}

impl Token<'_> {
    pub fn is_word(&self) -> bool {
        matches!(self.kind, Kind::Number | Kind::Name | Kind::Signs)
    }

    pub fn is_date(&self) -> bool {
        date_or_time(self.text.as_bytes()).is_some()
    }

    pub fn is_bracket(&self) -> bool {
        matches!(self.kind, Kind::Open | Kind::Close)
    }

    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    /// Its value, if it is a number that could count something.
    pub fn whole(&self) -> Option<usize> {
        Number::parse(self.text)?.whole()
    }
}

/// The words among some tokens.
pub fn words<'a, 'b>(
    tokens: &'b [Token<'a>],
) -> impl DoubleEndedIterator<Item = &'b Token<'a>> + Clone {
    tokens.iter().filter(|token| token.is_word())
}

/// The part of `line` from the first word of `tokens` to the last.
pub fn text_of_words<'a>(line: &'a str, tokens: &[Token]) -> &'a str {
    match (words(tokens).next(), words(tokens).next_back()) {
        (Some(first), Some(last)) => &line[first.start..last.end()],
        _ => "",
    }
}

/// The text with the real space, bar, dash, quote or digit for each that only looks like one.
pub fn plain(text: &str) -> Cow<'_, str> {
    const END_OF_FILE: char = '\u{1a}';
    if text.is_ascii() && !text.contains(END_OF_FILE) {
        return Cow::Borrowed(text);
    }
    let mut plain = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '\u{feff}' | '\u{200c}'..='\u{200f}' | '\u{2060}' | END_OF_FILE => {}
            '\t' | '\n' => plain.push(c),
            '\u{200b}' | '\u{180e}' => plain.push(' '),
            _ if c.is_whitespace() => plain.push(' '),
            '‘' | '’' => plain.push('\''),
            '“' | '”' => plain.push('"'),
            '│' | '┃' | '║' | '¦' => plain.push('|'),
            '\u{2500}'..='\u{257f}' | '\u{2010}'..='\u{2015}' | '−' => plain.push('-'),
            '·' | '•' | '□' => plain.push('.'),
            '、' => plain.push(','),
            '→' | '⇒' => plain.push_str("->"),
            _ => plain.push(narrow(c)),
        }
    }
    Cow::Owned(plain)
}

/// The tokens of a line that is [`plain`] and has no comment.
pub fn tokens(form: Form, line: &str) -> Vec<Token<'_>> {
    let bytes = line.as_bytes();
    let mut tokens = Vec::with_capacity(line.len().min(64));
    let mut start = 0;
    while start < bytes.len() {
        if matches!(bytes[start], b' ' | b'\r') {
            start += 1;
        } else if let Some(kind) = punctuation(&bytes[start..]) {
            let end = start + if kind == Kind::Arrow { 2 } else { 1 };
            tokens.push(Token { kind, text: &line[start..end], start });
            start = end;
        } else if let Some(length) = date_or_time(&bytes[start..]) {
            tokens.push(Token { kind: Kind::Name, text: &line[start..start + length], start });
            start += length;
        } else {
            let ends_word = |&at: &usize| {
                matches!(bytes[at], b' ' | b'\r') || punctuation(&bytes[at..]).is_some()
            };
            let end = (start + 1..bytes.len()).find(ends_word).unwrap_or(bytes.len());
            push_word(form, &line[start..end], start, &mut tokens);
            start = end;
        }
    }
    if tokens.iter().any(|token| token.kind == Kind::Name) {
        tokens = without_numpy_types(&tokens);
    }
    tokens
}

fn punctuation(rest: &[u8]) -> Option<Kind> {
    Some(match rest {
        [b'-' | b'=', b'>', ..] => Kind::Arrow,
        [sign @ (b'/' | b'|' | b';' | b',' | b'\t' | b'\n'), ..] => {
            Kind::Separator(char::from(*sign))
        }
        [b'(' | b'[' | b'{', ..] => Kind::Open,
        [b')' | b']' | b'}', ..] => Kind::Close,
        [b'"' | b'\'' | b'`', ..] => Kind::Quote,
        [b':' | b'=', ..] => Kind::Colon,
        _ => return None,
    })
}

/// The length of the date or the time of day with which `rest` starts. Its numbers are no cells.
fn date_or_time(rest: &[u8]) -> Option<usize> {
    // Most words are short numbers, and this spares them the patterns.
    if rest.len() < 7 || !rest[0].is_ascii_digit() || rest[..5].contains(&b' ') {
        return None;
    }
    const PATTERNS: [&str; 10] = [
        "20dd-dd-ddTdd:dd:dd",
        "20dd-dd-dd",
        "19dd-dd-dd",
        "20dd/dd/dd",
        "dd/dd/20dd",
        "d/dd/20dd",
        "dd/d/20dd",
        "d/d/20dd",
        "dd:dd:dd",
        "d:dd:dd",
    ];
    let fits = |(wanted, byte): (u8, &u8)| {
        if wanted == b'd' { byte.is_ascii_digit() } else { wanted == *byte }
    };
    let starts_with = |pattern: &&str| {
        let goes_on = matches!(rest.get(pattern.len()), Some(b'0'..=b'9' | b':' | b'/' | b'-'));
        rest.len() >= pattern.len() && pattern.bytes().zip(rest).all(fits) && !goes_on
    };
    let length = PATTERNS.into_iter().find(starts_with)?.len();
    let is_fraction = |byte: &&u8| matches!(byte, b'.' | b'0'..=b'9' | b'Z');
    Some(length + rest[length..].iter().take_while(is_fraction).count())
}

fn push_word<'a>(form: Form, text: &'a str, start: usize, tokens: &mut Vec<Token<'a>>) {
    let kind = kind_of_word(form, text);
    let joiner = if kind == Kind::Number { None } else { joiner_of_cells(form, text) };
    let Some(joiner) = joiner else {
        tokens.push(Token { kind, text, start });
        return;
    };
    let mut start = start;
    for part in text.split_inclusive(joiner) {
        let (word, sign) = part.split_at(part.find(joiner).unwrap_or(part.len()));
        tokens.push(Token { kind: kind_of_word(form, word), text: word, start });
        if !sign.is_empty() {
            tokens.push(Token {
                kind: Kind::Separator('-'),
                text: sign,
                start: start + word.len(),
            });
        }
        start += part.len();
    }
}

/// The sign that joins the cells of a word such as `2-0-3-1`. In a signed list it may be a minus.
fn joiner_of_cells(form: Form, word: &str) -> Option<char> {
    let is_cell = |part: &&str| {
        part.bytes().all(|byte| byte.is_ascii_alphanumeric()) && !is_language(form, part)
    };
    // Among five or more, one may be a slip.
    let joins = |&sign: &char| {
        let parts = word.split(sign).count();
        parts >= 3
            && !word.split(sign).any(str::is_empty)
            && word.split(sign).filter(is_cell).count() + usize::from(parts >= 5) >= parts
    };
    let signs: &[char] = if form == Form::SignedList { &['_'] } else { &['-', '_'] };
    signs.iter().copied().find(joins)
}

fn kind_of_word(form: Form, word: &str) -> Kind {
    if Number::parse(word).is_some() {
        Kind::Number
    } else if is_language(form, word) {
        Kind::Name
    } else {
        Kind::Signs
    }
}

/// A word is language if it is capitalised, or has two letters that the game does not use.
pub fn is_language(form: Form, word: &str) -> bool {
    let alphabet = match form {
        Form::Cards => "ABCDEFX",
        // With all of the largest board's letters, hardly any word would be language.
        Form::Letters(alphabet) | Form::Word(alphabet) => &alphabet[..alphabet.len().min(16)],
        Form::List | Form::SignedList => "",
    };
    if word.starts_with('#') || word == "goal" {
        return true;
    }
    let is_foreign = |c: &char| c.is_alphabetic() && !alphabet.contains(c.to_ascii_uppercase());
    // A short word such as `node` may as well be a row of letters.
    if is_known_word(word.split('_').next().unwrap_or(word))
        && (word.len() > 4 || word.contains(|c| is_foreign(&c)))
        && word.len() > 1
    {
        return true;
    }
    let mut foreign = word.chars().filter(is_foreign);
    let is_capitalised =
        word.chars().tuple_windows().any(|(a, b)| a.is_uppercase() && b.is_lowercase());
    let has_foreign_letters = if form.is_list() {
        foreign.next().is_some() && !spells_list(word)
    } else {
        !foreign.all_equal()
    };
    (is_capitalised || has_foreign_letters) && matches!(Symbol::parse(word), Symbol::Word(_))
}

/// Whether a word has each of the first letters of the alphabet once, as `cab` has.
pub fn spells_list(word: &str) -> bool {
    word.len() <= 26 && word.to_ascii_lowercase().bytes().sorted().eq((b'a'..).take(word.len()))
}

/// Turns `np.int64(3)` into `3`, and drops `dtype=int8`.
fn without_numpy_types<'a>(mut rest: &[Token<'a>]) -> Vec<Token<'a>> {
    let mut kept = Vec::with_capacity(rest.len());
    loop {
        rest = match rest {
            [] => return kept,
            [name, open, number, close, after @ ..]
                if name.text.starts_with("np.")
                    && open.text == "("
                    && number.is_word()
                    && close.text == ")" =>
            {
                kept.push(*number);
                after
            }
            [name, sign, _, after @ ..] if name.text == "dtype" && sign.kind == Kind::Colon => {
                after
            }
            [token, after @ ..] => {
                kept.push(*token);
                after
            }
        };
    }
}

/// How many cells some tokens seem to hold, whether or not they make a board.
#[derive(Default)]
pub struct Tally {
    pub cells: usize,
    /// The most cells that follow each other with no language between them.
    pub longest_run: usize,
    pub words: usize,
    pub names: usize,
}

impl Tally {
    pub fn of(form: Form, tokens: &[Token]) -> Self {
        let lengths = || words(tokens).map(|word| word.text.len());
        let are_rows = lengths().count() >= 3 && lengths().all_equal();
        let mut tally = Self::default();
        let mut run = 0;
        for word in words(tokens) {
            let cells = cells_in_word(form, word, are_rows);
            run = if cells == 0 { 0 } else { run + cells };
            tally.cells += cells;
            tally.longest_run = tally.longest_run.max(run);
            tally.words += 1;
            tally.names += usize::from(cells == 0);
        }
        tally
    }

    /// Whether there are enough cells in a row to make a board. Beside words it takes one more,
    /// since a title may well have two numbers.
    pub fn could_be_board(&self, form: Form) -> bool {
        let fewest = match form {
            Form::Cards | Form::Word(_) => 4,
            Form::Letters(_) => 8,
            Form::List | Form::SignedList => 2 + usize::from(self.names > 0),
        };
        let has_one_slip = self.names == 1 && self.cells >= fewest.max(4);
        self.longest_run >= fewest || has_one_slip
    }
}

/// Whether a word is cells that are run together, with some letters among them: `413oops26758`.
pub fn is_spelled_with_slip(form: Form, word: &str) -> bool {
    let digits = || word.bytes().filter(u8::is_ascii_digit);
    let capitals = |alphabet: &str| word.matches(|c| alphabet.contains(c)).count();
    word.contains(char::is_lowercase)
        && match form {
            Form::Cards => digits().count() >= 8 && digits().all_unique(),
            Form::Letters(alphabet) => capitals(alphabet) >= 8,
            Form::Word(alphabet) => capitals(alphabet) >= 4,
            Form::List | Form::SignedList => false,
        }
}

/// How many cells a word seems to be, if it may be one of several equally long rows.
fn cells_in_word(form: Form, word: &Token, is_row: bool) -> usize {
    let text = word.text;
    match (form, word.kind) {
        (_, Kind::Name) if is_spelled_with_slip(form, text) => text.len(),
        (Form::Letters(alphabet) | Form::Word(alphabet), Kind::Name) => {
            if text.chars().all(|c| alphabet.contains(c)) { text.len() } else { 0 }
        }
        (_, Kind::Name) => 0,
        (Form::Letters(_) | Form::Word(_), Kind::Signs) => text.len(),
        (Form::List | Form::SignedList, Kind::Signs) if spells_list(text) => text.len(),
        (Form::Cards, _) if text.len() >= 3 => {
            // A seed or a measurement repeats its digits, and a board hardly does.
            let is_board = text.len() >= 8 && text.bytes().unique().count() + 2 >= text.len();
            let is_fraction = word.kind == Kind::Number && text.contains('.');
            if is_board || (is_row && !is_fraction) { text.len() } else { 1 }
        }
        _ => 1,
    }
}
