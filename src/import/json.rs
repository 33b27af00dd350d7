//! JSON objects, on one line or many, alone, in a list or one to a line. Their sign is `{` and then
//! `"`. A list without objects is for the grammar.

use std::io::{self, Read};

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::item::{Dialect, Item, Role};
use super::lines::{LONGEST_LINE, Lines};
use super::pairs::{is_board, names_start, of_fields, read_goal};
use crate::core::grid::Shape;

/// The names of lists that are no faulty boards.
const OTHER_LISTS: [&str; 4] = ["moves", "solution", "path", "tags"];
const BETWEEN_OBJECTS: [char; 5] = [' ', '\t', '[', ']', ','];

/// Unlike `serde_json::Value`, it keeps the order of its fields.
#[derive(Deserialize, Serialize)]
#[serde(untagged)]
enum Json {
    Object(IndexMap<String, Json>),
    List(Vec<Json>),
    Plain(serde_json::Value),
}

/// The rest of one line and those after it, which are only looked at.
struct Source<'a, 'b> {
    rest: io::Cursor<String>,
    lines: &'a mut Lines<'b>,
    lines_seen: usize,
    bytes: usize,
}

impl Read for Source<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.rest.position() == self.rest.get_ref().len() as u64
            && let Some((_, Ok(line))) = self.lines.peek_nth(self.lines_seen)
        {
            self.bytes += line.len() + 1;
            (self.rest, self.lines_seen) =
                (io::Cursor::new(format!("\n{line}")), self.lines_seen + 1);
        }
        if self.bytes > LONGEST_LINE {
            Err(io::Error::other("the object is larger than 1 MiB"))
        } else {
            self.rest.read(buffer)
        }
    }
}

pub fn read(dialect: &Dialect, line: &str, lines: &mut Lines) -> Option<Vec<Item>> {
    let has_key = |text: &str| text.trim_start().starts_with('"');
    let inside = line.trim_start_matches(BETWEEN_OBJECTS).strip_prefix('{')?;
    if !(has_key(inside)
        || (inside.trim().is_empty()
            && matches!(lines.peek(), Some((_, Ok(next))) if has_key(next))))
    {
        return None;
    }
    let (mut items, mut source) = (
        Vec::new(),
        Source { rest: io::Cursor::new(line.to_owned()), lines, lines_seen: 0, bytes: 0 },
    );
    loop {
        let (text, at) = (source.rest.get_ref(), source.rest.position() as usize);
        let rest = text[at..].trim_start_matches(BETWEEN_OBJECTS);
        if rest.is_empty() {
            return Some(items);
        }
        source.rest.set_position((text.len() - rest.len()) as u64);
        match Json::deserialize(&mut serde_json::Deserializer::from_reader(&mut source)) {
            Ok(json @ Json::Object(_)) => {
                let before = items.len();
                json.gather(dialect, None, &mut items);
                items.extend((items.len() == before).then(|| {
                    Item::Board(Err(
                        "the object holds no board; name its field with --column".to_owned()
                    ))
                }));
                source.lines.take(std::mem::take(&mut source.lines_seen)).for_each(drop);
                source.bytes = 0;
            }
            result => {
                let cause =
                    result.err().map_or("expected an object".to_owned(), |error| error.to_string());
                let cause = cause.split(" at line ").next().unwrap_or_default();
                items.push(Item::Board(Err(format!("the JSON cannot be read: {cause}"))));
                // The lines that are indented further, or close it, belong to the faulty object.
                let indent = |text: &str| text.len() - text.trim_start().len();
                let belongs = |next: &str| {
                    indent(next) > indent(line) || next.trim_start().starts_with(['}', ']', '"'])
                };
                while source.lines.next_if(|(_, next)| next.as_deref().is_ok_and(belongs)).is_some()
                {
                }
                return Some(items);
            }
        }
    }
}

impl Json {
    fn text(&self) -> String {
        match self {
            Self::Plain(serde_json::Value::String(text)) => text.clone(),
            _ => serde_json::to_string(self).unwrap_or_default(),
        }
    }

    fn has_objects(&self) -> bool {
        matches!(self, Self::Object(_))
            || matches!(self, Self::List(list) if list.iter().any(Self::has_objects))
    }

    /// A field that is named as a board or a start is the only one. Otherwise each list is a board,
    /// and each text that reads as one.
    fn gather(&self, dialect: &Dialect, goal: Option<&str>, items: &mut Vec<Item>) {
        let fields = match self {
            Self::Object(fields) => fields,
            Self::List(list) if self.has_objects() => {
                return list.iter().for_each(|it| it.gather(dialect, goal, items));
            }
            _ => return items.extend(of_fields(dialect, &self.text(), goal)),
        };
        let side =
            |names: [&str; 3]| names.iter().find_map(|&name| fields.get(name)?.text().parse().ok());
        let shape = side(["width", "cols", "columns"])
            .zip(side(["height", "rows", "rows"]))
            .and_then(|(w, h)| Shape::new(w, h).ok());
        let dialect = &Dialect { shape: dialect.shape.or(shape), ..dialect.clone() };
        let is_goal =
            |name: &str| Role::of(name) == Some(Role::Goal) && !names_start(dialect, name);
        let could_be = |value: &Self| {
            matches!(value, Self::List(_)) || read_goal(dialect, &value.text()).is_ok()
        };
        let own_goal = fields.iter().find(|(name, value)| {
            is_goal(name)
                && (could_be(value)
                    || name.len() <= "target".len() && value.text().contains([' ', '/']))
        });
        let own_goal = own_goal.map(|(_, value)| value.text());
        let is_named = |(name, value): &(&String, &Self)| {
            names_start(dialect, name)
                && !name.contains(|c: char| c.is_ascii_digit())
                && (value.has_objects()
                    || could_be(value)
                    || ["board", "start"].contains(&name.as_str()))
        };
        let mut chosen: Vec<_> = fields.iter().filter(is_named).collect();
        if let Some(&start) = chosen.iter().find(|(name, _)| Role::of(name) == Some(Role::Start)) {
            chosen = vec![start];
        }
        let is_long_list = |value: &Self| matches!(value, Self::List(list) if list.len() > 2);
        let is_any = |(name, value): &(&String, &Self)| {
            let is_unnamed_board = || {
                is_board(dialect, &value.text())
                    || (is_long_list(value) && !OTHER_LISTS.contains(&name.as_str()))
            };
            match &dialect.hints.column {
                Some(_) => value.has_objects() || names_start(dialect, name),
                None => !is_goal(name) && (value.has_objects() || is_unnamed_board()),
            }
        };
        if chosen.is_empty() {
            chosen.extend(fields.iter().filter(is_any));
        }
        chosen
            .into_iter()
            .for_each(|(_, value)| value.gather(dialect, own_goal.as_deref().or(goal), items));
    }
}
