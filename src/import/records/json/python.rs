//! What Python writes in the place of JSON.

/// Python's words and brackets, each with what JSON has for it.
const LITERALS: [(&str, &str); 8] = [
    ("(", "["),
    (")", "]"),
    ("None", "null"),
    ("True", "true"),
    ("False", "false"),
    ("NaN", "null"),
    ("-Infinity", "null"),
    ("Infinity", "null"),
];

fn opens_dictionary(line: &str) -> bool {
    line.trim_start_matches([' ', '[']).starts_with("{'")
}

/// Whether a line has a dictionary from its start to its end. One of several lines is plain text.
pub fn has_whole_dictionary(line: &str) -> bool {
    opens_dictionary(line) && line.trim_end_matches([' ', ',', ']']).ends_with('}')
}

/// A line as JSON, if it is a dictionary as Python prints one, or has the `NaN` that Python writes.
pub fn as_json(line: &str) -> Option<String> {
    let is_printed = opens_dictionary(line);
    if !is_printed && !line.contains("NaN") && !line.contains("Infinity") {
        return None;
    }
    let mut json = String::with_capacity(line.len());
    let mut rest = line;
    while let Some(open) = rest.find(|c| c == '"' || (c == '\'' && is_printed)) {
        json.push_str(&with_json_literals(&rest[..open]));
        let quote = char::from(rest.as_bytes()[open]);
        let (text, after) = split_at_quote(&rest[open + 1..], quote)?;
        json.push('"');
        if quote == '"' {
            json.push_str(text);
        } else {
            json.push_str(&text.replace("\\'", "'").replace('"', "\\\""));
        }
        json.push('"');
        rest = after;
    }
    json.push_str(&with_json_literals(rest));
    (json != line).then_some(json)
}

/// The text before the first `quote` that is not escaped, and the text after it.
fn split_at_quote(text: &str, quote: char) -> Option<(&str, &str)> {
    let mut is_escaped = false;
    for (at, c) in text.char_indices() {
        if c == quote && !is_escaped {
            return Some((&text[..at], &text[at + 1..]));
        }
        is_escaped = c == '\\' && !is_escaped;
    }
    None
}

fn with_json_literals(python: &str) -> String {
    let mut json = python.to_owned();
    for (python, literal) in LITERALS {
        json = json.replace(python, literal);
    }
    json
}
