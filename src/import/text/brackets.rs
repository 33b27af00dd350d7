//! Parts some tokens at their brackets.

use std::borrow::Cow;

use itertools::Itertools;

use super::tokens::{Kind, Token, words};

/// The tokens between two brackets.
pub struct Run<'a, 'b> {
    pub tokens: &'b [Token<'a>],
    /// The column after the bracket before it.
    pub indent: usize,
    /// Whether a bracket opens before it and another closes after it.
    pub is_enclosed: bool,
    /// Whether a second bracket closes after it, as at the end of a grid.
    pub ends_board: bool,
}

/// Quotes around several words group them, as brackets do. All other quotes are dropped.
pub fn with_quotes_as_brackets<'a, 'b>(tokens: &'b [Token<'a>]) -> Cow<'b, [Token<'a>]> {
    let is_quote = |token: &Token| token.kind == Kind::Quote;
    if !tokens.iter().any(is_quote) {
        return tokens.into();
    }
    let mut grouped = tokens.to_vec();
    for (open, close) in tokens.iter().positions(is_quote).tuples() {
        let inside = &tokens[open..close];
        if words(inside).count() > 1 && !inside.iter().any(Token::is_bracket) {
            grouped[open].kind = Kind::Open;
            grouped[close].kind = Kind::Close;
        }
    }
    grouped.retain(|token| !is_quote(token));
    grouped.into()
}

/// The runs that have words, but for the name of a function.
pub fn runs<'a, 'b>(tokens: &'b [Token<'a>]) -> Vec<Run<'a, 'b>> {
    let is = |bracket: Option<&Token>, kind| bracket.is_some_and(|bracket| bracket.kind == kind);
    let mut runs: Vec<Run> = Vec::new();
    let mut before = None;
    for piece in tokens.split_inclusive(Token::is_bracket) {
        let (after, inside) = match piece.split_last() {
            Some((last, inside)) if last.is_bracket() => (Some(last), inside),
            _ => (None, piece),
        };
        let is_prefix = after.is_some_and(|after| is_function(inside, after));
        if words(inside).next().is_some() && !is_prefix {
            runs.push(Run {
                tokens: inside,
                indent: before.map_or(0, Token::end),
                is_enclosed: is(before, Kind::Open) && is(after, Kind::Close),
                ends_board: false,
            });
        } else if is(after, Kind::Close)
            && let Some(last) = runs.last_mut()
        {
            last.ends_board = true;
        }
        before = after;
    }
    runs
}

/// Whether the tokens before a `bracket` are the name of a function, as in `array([`.
fn is_function(tokens: &[Token], bracket: &Token) -> bool {
    let Ok(word) = words(tokens).exactly_one() else {
        return false;
    };
    let is_name = word.text.starts_with(char::is_lowercase) && word.text.len() > 1;
    bracket.kind == Kind::Open && is_name && bracket.start == word.end()
}
