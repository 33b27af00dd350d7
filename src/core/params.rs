//! All that makes one variant of a game. Flags, the set-up screen, saves and the categories of
//! records are made from the fields that a game lists, and know none of them by name but the size.

use std::collections::BTreeMap;
use std::fmt::{self, Debug};
use std::hash::Hash;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::text::{escape, quote, size_pair};

/// The name of the field that every game has. A board's own text settles it.
pub const SIZE: &str = "size";
/// The name of the field whose value may be a board.
pub const GOAL: &str = "goal";
/// The value of a switch that is on.
pub const ON: &str = "yes";
const OFF: &str = "no";
const SWITCH: &[(&str, &str)] = &[(OFF, ""), (ON, "")];

/// A game's size, its goal and which moves it allows. The default is the classic game.
pub trait Params: Clone + Default + Eq + Hash + Debug + Send + Sync + 'static {
    /// All that can be set. The size comes first.
    const FIELDS: &[Field<Self>];

    /// Variants worth trying, the smallest first: each name, and the fields that are not classic.
    const PRESETS: &[(&str, &[(&str, &str)])] = &[("Classic", &[])];

    /// The name and the parameters of each of [`Self::PRESETS`].
    fn presets() -> impl Iterator<Item = (&'static str, Self)> {
        Self::PRESETS.iter().map(|&(name, fields)| {
            let params = Self::default().with(&Variant::of(fields));
            (name, params.expect("presets are sound"))
        })
    }

    /// Refuses fields that are each sound, but do not go together.
    fn check(&self) -> Result<(), BadField> {
        Ok(())
    }

    /// A copy in which the fields that `variant` names are changed.
    fn with(&self, variant: &Variant) -> Result<Self, BadField> {
        let mut params = self.clone();
        for (name, value) in variant.fields() {
            let Some(field) = Self::FIELDS.iter().find(|field| field.about.name == name) else {
                return Err(BadField::new(name, "this game has no such option".to_owned()));
            };
            (field.set)(&mut params, value).map_err(|cause| BadField::new(name, cause))?;
        }
        params.check()?;
        Ok(params)
    }

    /// The size as `--size` takes it.
    fn size(&self) -> String {
        (Self::FIELDS[0].get)(self)
    }

    /// The size as it follows the game's name in a title.
    fn size_in_words(&self) -> String {
        self.size()
    }

    /// The same game at the next size of a relay, unless this is the last.
    fn smaller(&self) -> Option<Self> {
        let sizes = smaller_sizes(&self.size());
        sizes.iter().find_map(|size| self.with(&Variant::of(&[(SIZE, size)])).ok())
    }

    /// The whole text form: the size, and all else that is not classic.
    fn to_variant(&self) -> Variant {
        let mut variant = self.variant();
        variant.insert(SIZE, &self.size());
        variant
    }

    /// What sets these apart from the classic game, other than their size.
    fn variant(&self) -> Variant {
        let classic = Self::default();
        let mut variant = Variant::default();
        for field in &Self::FIELDS[1..] {
            let value = (field.get)(self);
            if value != (field.get)(&classic) {
                variant.insert(field.about.name, &value);
            }
        }
        variant
    }
}

/// The sizes that may follow `size` in a relay, the preferred one first: one less each way, or else
/// one less along the longer side.
fn smaller_sizes(size: &str) -> Vec<String> {
    // A list of two is no puzzle.
    const SHORTEST_LIST: usize = 3;
    if let Ok(length) = size.parse::<usize>() {
        return if length > SHORTEST_LIST { vec![(length - 1).to_string()] } else { Vec::new() };
    }
    let Some((width, height)) = size_pair(size) else {
        return Vec::new();
    };
    let both_sides = format!("{}x{}", width - 1, height - 1);
    let longer_side = if width > height {
        format!("{}x{height}", width - 1)
    } else {
        format!("{width}x{}", height - 1)
    };
    vec![both_sides, longer_side]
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
    /// The name is also the flag, and the key in stored files.
    pub name: &'static str,
    pub help: &'static str,
    /// Its name in a player's words.
    pub label: &'static str,
    /// Values, each with a player's words for it.
    pub words: &'static [(&'static str, &'static str)],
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
        Self {
            name,
            help,
            label: name,
            words: &[],
            placeholder,
            choices: &[],
            named_boards: &[],
            is_notation: false,
        }
    }

    /// The field that every game has.
    pub const fn size(help: &'static str) -> Self {
        Self::new(SIZE, "S", help).called("Size", &[])
    }

    /// A flag without a value.
    pub const fn switch(name: &'static str, help: &'static str) -> Self {
        Self { choices: SWITCH, ..Self::new(name, "", help) }
    }

    /// The same field, with a player's words for it and for its values.
    pub const fn called(
        self,
        label: &'static str,
        words: &'static [(&'static str, &'static str)],
    ) -> Self {
        Self { label, words, ..self }
    }

    pub fn in_words<'a>(&self, value: &'a str) -> &'a str {
        self.words.iter().find(|(own, _)| *own == value).map_or(value, |(_, words)| words)
    }

    /// The reverse of [`Self::in_words`].
    pub fn value_of_words<'a>(&self, text: &'a str) -> &'a str {
        self.words.iter().find(|(_, words)| *words == text).map_or(text, |(value, _)| value)
    }

    pub fn is_switch(&self) -> bool {
        self.choices == SWITCH
    }

    /// The values that have a name, the usual one first.
    pub fn names(&self) -> &'static [(&'static str, &'static str)] {
        if self.choices.is_empty() { self.named_boards } else { self.choices }
    }
}

/// Reads a field whose values are those of an enum.
pub fn read_choice<T: FromStr>(text: &str) -> Result<T, String> {
    text.parse().map_err(|_| no_choice(text))
}

pub fn write_switch(is_on: bool) -> String {
    let text = if is_on { ON } else { OFF };
    text.to_owned()
}

/// Returns whether the text says that a switch is on.
pub fn read_switch(text: &str) -> Result<bool, String> {
    match text {
        ON => Ok(true),
        OFF => Ok(false),
        _ => Err(no_choice(text)),
    }
}

fn no_choice(text: &str) -> String {
    format!("{} is no choice", quote(text))
}

/// Why a field cannot have the value that it was given.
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
    /// The variant with these fields, each a name and a value.
    pub fn of(fields: &[(&str, &str)]) -> Self {
        fields.iter().copied().collect()
    }

    /// Sets a field, in place of any value that it had.
    pub fn insert(&mut self, name: &str, value: &str) {
        self.0.insert(name.to_owned(), value.to_owned());
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    /// The name and the value of each field, in the order of the names.
    pub fn fields(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// The fields as a shell is to be given them, each after a space. The lines of `tries.txt` are
    /// hashes of this text, so it must never change.
    pub fn flags(&self) -> String {
        let mut flags = String::new();
        for (name, value) in self.fields() {
            flags += &match value {
                ON => format!(" --{name}"),
                _ => format!(" --{name} '{value}'"),
            };
        }
        flags
    }

    /// A copy for a title, which has no room for a value that is a board.
    pub fn brief(&self) -> Self {
        let mut brief = Self::default();
        for (name, value) in self.fields() {
            let is_board = value.contains('/');
            brief.insert(name, if is_board { "as shown" } else { value });
        }
        brief
    }
}

impl<N: Into<String>, V: Into<String>> FromIterator<(N, V)> for Variant {
    fn from_iter<I: IntoIterator<Item = (N, V)>>(fields: I) -> Self {
        // Collecting into the map would compile a sort for each kind of iterator.
        let mut map = BTreeMap::new();
        for (name, value) in fields {
            map.insert(name.into(), value.into());
        }
        Self(map)
    }
}

/// Writes the fields as they follow a game's name and size: `, goal snail`.
impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, value) in self.fields() {
            match value {
                ON => write!(f, ", {}", escape(&name.replace('-', " ")))?,
                _ => write!(f, ", {} {}", escape(name), escape(value))?,
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::{Params, Variant};
    use crate::core::reverse::ReverseParams;
    use crate::core::ring::Stock;
    use crate::core::rotate::RotateParams;
    use crate::core::slide::SlideParams;
    use crate::core::tiles::TilesParams;

    fn flags<T: Params>(fields: &[(&str, &str)]) -> String {
        T::default().with(&Variant::of(fields)).unwrap().to_variant().flags()
    }

    #[test]
    fn the_text_of_flags_is_a_stored_format() {
        assert_eq!(Variant::default().flags(), "");
        assert_eq!(flags::<SlideParams>(&[("goal", "hole-last")]), " --size '4x4'");
        assert_eq!(
            flags::<SlideParams>(&[("moves", "hole"), ("metric", "multi"), ("goal", "snail")]),
            " --goal 'snail' --metric 'multi' --moves 'hole' --size '4x4'"
        );
        assert_eq!(
            flags::<SlideParams>(&[("goal", "hole-first"), ("size", "3")]),
            " --goal 'hole-first' --size '3x3'"
        );
        assert_eq!(
            flags::<SlideParams>(&[("goal", "5 4 3/2 1 0")]),
            " --goal '5 4 3/2 1 0' --size '3x2'"
        );
        assert_eq!(flags::<RotateParams>(&[("both-ways", "yes")]), " --both-ways --size '4x4'");
        assert_eq!(flags::<ReverseParams>(&[("burnt", "yes")]), " --burnt --size '10'");
        assert_eq!(flags::<Stock>(&[("size", "3x5")]), " --size '3x5'");
        assert_eq!(flags::<TilesParams>(&[("moves", "hole")]), " --moves 'hole' --size '4x4'");
    }
}
