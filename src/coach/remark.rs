//! Something that is said to the player, and how it is meant.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Faint,
    Strong,
    Good,
    Bad,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Remark {
    pub text: String,
    pub tone: Tone,
}

impl Tone {
    pub fn say(self, text: impl Into<String>) -> Remark {
        Remark { text: text.into(), tone: self }
    }
}
