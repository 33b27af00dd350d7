//! All that makes one variant of a game. Flags, the set-up screen, saves and the categories of
//! records are made from the fields that a game lists, and know none of them by name but the size.

use std::collections::BTreeMap;
use std::fmt::{self, Debug};
use std::hash::Hash;

use serde::{Deserialize, Serialize};

use super::text::{escape, quote, size_pair};

/// The name of the field that every game has. A board's own text settles it.
pub const SIZE: &str = "size";
/// The name of the field whose value may be a board.
pub const GOAL: &str = "goal";
/// The value of a switch that is on.
pub const ON: &str = "yes";
const SWITCH: &[(&str, &str)] = &[("no", ""), (ON, "")];

/// A game's size, its goal and which moves it allows. The default is the classic game.
pub trait Params: Clone + Default + Eq + Hash + Debug + Send + Sync + 'static {
    /// The size comes first.
    const FIELDS: &[Field<Self>];

    /// Variants worth trying, the smallest first: each name, and the fields that are not classic.
    const PRESETS: &[(&str, &[(&str, &str)])] = &[("Classic", &[])];

    fn presets() -> impl Iterator<Item = (&'static str, Self)> {
        Self::PRESETS.iter().map(|&(name, fields)| {
            (
                name,
                Self::default().with(&fields.iter().copied().collect()).expect("presets are sound"),
            )
        })
    }

    /// The reason why fields that are each sound do not go together.
    fn check(&self) -> Result<(), BadField> {
        Ok(())
    }

    /// The same, but for the fields that `variant` names.
    fn with(&self, variant: &Variant) -> Result<Self, BadField> {
        let mut params = self.clone();
        for (name, value) in &variant.0 {
            let refusal = |cause| BadField::new(name, cause);
            let field = Self::FIELDS.iter().find(|field| field.about.name == name);
            let field = field.ok_or_else(|| refusal("this game has no such option".to_owned()))?;
            (field.set)(&mut params, value).map_err(refusal)?;
        }
        params.check().map(|()| params)
    }

    /// As for `--size`.
    fn size(&self) -> String {
        (Self::FIELDS[0].get)(self)
    }

    /// The size as it follows the game's name in a title.
    fn size_in_words(&self) -> String {
        self.size()
    }

    /// The next size of a relay: one less each way, or else along the longer side.
    fn smaller(&self) -> Option<Self> {
        let size = self.size();
        let (a, b) = size_pair(&size)?;
        let sizes = match size.contains('x') {
            true => [(a - 1, b - 1), if a > b { (a - 1, b) } else { (a, b - 1) }]
                .map(|(a, b)| format!("{a}x{b}"))
                .into(),
            // A list of two is no puzzle.
            false => Vec::from_iter((a > 3).then(|| (a - 1).to_string())),
        };
        sizes.into_iter().find_map(|size| self.with(&Variant::from_iter([(SIZE, size)])).ok())
    }

    /// The whole text form: the size, and all else that is not classic.
    fn to_variant(&self) -> Variant {
        let mut variant = self.variant();
        variant.0.insert(SIZE.to_owned(), self.size());
        variant
    }

    /// What sets these apart from the classic game, other than their size.
    fn variant(&self) -> Variant {
        let classic = Self::default();
        let values = Self::FIELDS[1..].iter().map(|field| (field, (field.get)(self)));
        let unusual = values.filter(|(field, value)| *value != (field.get)(&classic));
        unusual.map(|(field, value)| (field.about.name, value)).collect()
    }
}

/// One field of `T`, read and written as text.
pub struct Field<T> {
    pub about: About,
    pub get: fn(&T) -> String,
    pub set: fn(&mut T, &str) -> Result<(), String>,
}

/// What a flag or a form needs to know about a field.
#[derive(Clone, Copy, Debug)]
pub struct About {
    /// Also the flag, and the key in stored files.
    pub name: &'static str,
    pub help: &'static str,
    /// What stands for the value in a usage line.
    pub placeholder: &'static str,
    /// The values that have a name, each with its meaning. If there are none, any text will do.
    pub choices: &'static [(&'static str, &'static str)],
    /// For a value that is a board: the names that may stand for one, each with its meaning.
    pub named_boards: &'static [(&'static str, &'static str)],
    /// Whether it changes only how moves are written, and so means nothing on screen.
    pub is_notation: bool,
}

impl About {
    /// A field that takes any text.
    pub const fn new(name: &'static str, placeholder: &'static str, help: &'static str) -> Self {
        Self { name, help, placeholder, choices: &[], named_boards: &[], is_notation: false }
    }

    pub const fn size(help: &'static str) -> Self {
        Self::new(SIZE, "S", help)
    }

    /// A flag without a value.
    pub const fn switch(name: &'static str, help: &'static str) -> Self {
        Self { choices: SWITCH, ..Self::new(name, "", help) }
    }

    pub fn is_switch(&self) -> bool {
        self.choices == SWITCH
    }

    /// The values that have a name, the usual one first.
    pub fn names(&self) -> &'static [(&'static str, &'static str)] {
        if self.choices.is_empty() { self.named_boards } else { self.choices }
    }

    /// The value that stands in `values` where `text` stands among the choices.
    pub fn choose<T: Copy>(&self, text: &str, values: &[T]) -> Result<T, String> {
        let named = self.choices.iter().zip(values).find(|((name, _), _)| *name == text);
        named.map(|(_, &value)| value).ok_or_else(|| format!("{} is no choice", quote(text)))
    }
}

pub fn write_switch(is_on: bool) -> String {
    SWITCH[usize::from(is_on)].0.to_owned()
}

pub fn read_switch(text: &str) -> Result<bool, String> {
    About::switch("", "").choose(text, &[false, true])
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("--{field}: {cause}")]
pub struct BadField {
    pub field: String,
    pub cause: String,
}

impl BadField {
    pub fn new(field: &str, cause: String) -> Self {
        Self { field: escape(field), cause }
    }
}

/// The one text form of [`Params`], for any game: some of the fields, by name.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Variant(BTreeMap<String, String>);

impl Variant {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    pub fn fields(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// As a shell is to be given them, each after a space.
    pub fn flags(&self) -> String {
        let flag = |(name, value): (&str, &str)| match value {
            ON => format!(" --{name}"),
            _ => format!(" --{name} '{value}'"),
        };
        self.fields().map(flag).collect()
    }

    /// For a title, which has no room for a board.
    pub fn brief(&self) -> Self {
        self.fields()
            .map(|(name, value)| (name, if value.contains('/') { "as shown" } else { value }))
            .collect()
    }
}

impl<N: Into<String>, V: Into<String>> FromIterator<(N, V)> for Variant {
    fn from_iter<I: IntoIterator<Item = (N, V)>>(fields: I) -> Self {
        Self(fields.into_iter().map(|(name, value)| (name.into(), value.into())).collect())
    }
}

/// To follow a game's name and size: `, goal snail`.
impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.fields().try_for_each(|(name, value)| match value {
            ON => write!(f, ", {}", escape(&name.replace('-', " "))),
            _ => write!(f, ", {} {}", escape(name), escape(value)),
        })
    }
}
