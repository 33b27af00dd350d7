//! A JSON value that remembers its text, and the order of its members.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::fmt;

use serde::de::{Deserialize, Deserializer, Error, MapAccess, Visitor};
use serde_json::value::RawValue;

use crate::import::dialect::Dialect;
use crate::import::found::Id;
use crate::import::records::content::{Likeness, board_in, lacks_leading_zero};

/// The deepest that lists and objects may nest.
const DEEPEST: usize = 128;
/// A board is at most a list of lists.
const DEPTH_OF_GRID: usize = 2;

pub struct Value<'a> {
    /// The part of the document that it is.
    pub raw: &'a str,
    content: Content<'a>,
    /// Whether it is an object, or a list with one somewhere in it.
    has_objects: bool,
    /// How deep lists nest in it, itself included.
    list_depth: usize,
    is_collection: OnceCell<bool>,
}

enum Content<'a> {
    Object(Vec<(String, Value<'a>)>),
    List(Vec<Value<'a>>),
    Text(String),
    Null,
    /// A number or a truth value.
    Literal,
}

/// A member of an object, or a value that is treated as one.
#[derive(Clone, Copy)]
pub struct Member<'v> {
    pub name: &'v str,
    pub value: &'v Value<'v>,
}

impl<'a> Value<'a> {
    pub fn parse(raw: &'a RawValue) -> serde_json::Result<Self> {
        Self::at_depth(raw.get(), 0)
    }

    fn at_depth(raw: &'a str, depth: usize) -> serde_json::Result<Self> {
        if depth >= DEEPEST {
            return Err(serde_json::Error::custom("recursion limit exceeded"));
        }
        let content = match raw.as_bytes().first() {
            Some(b'{') => {
                let mut members = Vec::new();
                for (name, raw) in serde_json::from_str::<RawMembers>(raw)?.0 {
                    members.push((name, Self::at_depth(raw.get(), depth + 1)?));
                }
                Content::Object(members)
            }
            Some(b'[') => {
                let mut items = Vec::new();
                for raw in serde_json::from_str::<Vec<&RawValue>>(raw)? {
                    items.push(Self::at_depth(raw.get(), depth + 1)?);
                }
                Content::List(items)
            }
            Some(b'"') => Content::Text(serde_json::from_str(raw)?),
            Some(b'n') => Content::Null,
            _ => Content::Literal,
        };
        Ok(Self::new(raw, content))
    }

    fn new(raw: &'a str, content: Content<'a>) -> Self {
        let mut has_objects = matches!(content, Content::Object(_));
        let mut list_depth = 0;
        if let Content::List(items) = &content {
            has_objects = items.iter().any(Self::has_objects);
            list_depth = 1 + items.iter().map(|item| item.list_depth).max().unwrap_or(0);
        }
        Self { raw, content, has_objects, list_depth, is_collection: OnceCell::new() }
    }

    /// The value as the field of a table would have it.
    pub fn text(&self) -> Cow<'_, str> {
        match &self.content {
            Content::Text(text) => text.trim().into(),
            Content::Null => "".into(),
            // A number in JSON cannot start with the 0 of the hole.
            Content::Literal if lacks_leading_zero(self.raw) => format!("0{}", self.raw).into(),
            Content::List(_) if self.raw.contains('\n') => {
                self.raw.lines().map(str::trim).collect::<String>().into()
            }
            _ => self.raw.into(),
        }
    }

    /// The value as the name of a column.
    pub fn as_name(&self) -> &str {
        match &self.content {
            Content::Text(text) => text,
            _ => self.raw,
        }
    }

    pub fn as_id(&self) -> Option<Id> {
        match &self.content {
            Content::Text(text) => Some(Id::Text(text.clone())),
            Content::Literal => self.raw.parse().ok().map(Id::Number),
            _ => None,
        }
    }

    pub fn members(&self) -> Option<Vec<Member<'_>>> {
        let Content::Object(members) = &self.content else {
            return None;
        };
        Some(members.iter().map(|(name, value)| Member { name: name.trim(), value }).collect())
    }

    pub fn items(&self) -> Option<&[Value<'a>]> {
        match &self.content {
            Content::List(items) => Some(items),
            _ => None,
        }
    }

    pub fn is_literal(&self) -> bool {
        matches!(self.content, Content::Literal)
    }

    pub fn has_objects(&self) -> bool {
        self.has_objects
    }

    /// How much it is like one board. Among lists, a number is only ever a cell.
    pub fn likeness(&self, dialect: &Dialect) -> Likeness {
        let is_cell = self.is_literal() && dialect.form.is_list();
        if self.has_objects || self.list_depth > DEPTH_OF_GRID || is_cell {
            return Likeness::Unlike;
        }
        Likeness::of(dialect, &self.text())
    }

    /// Whether it is an object, or a list of objects, of boards or of rows with a board.
    pub fn is_collection(&self, dialect: &Dialect) -> bool {
        self.has_objects
            || self.list_depth > DEPTH_OF_GRID
            || *self.is_collection.get_or_init(|| self.is_list_of_boards(dialect))
    }

    fn is_list_of_boards(&self, dialect: &Dialect) -> bool {
        /// A shorter item is a cell, and so need not be read.
        const SHORTEST_ITEM: usize = 5;
        let items = self.items().unwrap_or_default();
        let mut long_items = items.iter().filter(|item| item.raw.len() >= SHORTEST_ITEM).peekable();
        if long_items.peek().is_none() {
            return false;
        }
        // The items may be the rows of one board.
        if dialect.form.is_grid() && items.len() > 1 && board_in(dialect, &self.text()).is_some() {
            return false;
        }
        let is_small_board =
            |item: &Value| !item.is_literal() && board_in(dialect, &item.text()).is_some();
        long_items.any(|item| item.likeness(dialect).is_board() || item.is_collection(dialect))
            || items.iter().all(is_small_board)
    }
}

/// The members of an object in their order, even where two have the same name.
struct RawMembers<'a>(Vec<(String, &'a RawValue)>);

impl<'de> Deserialize<'de> for RawMembers<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for RawMembers<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(member) = map.next_entry()? {
            self.0.push(member);
        }
        Ok(self)
    }
}
