//! What a terminal can show.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Abilities {
    pub colours: Colours,
    pub symbols: Symbols,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    None,
    Eight,
    /// The palette of 256, or more.
    Many,
}

/// Which characters can be shown. Each has all that the one before it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Symbols {
    Ascii,
    /// What Debian's fonts for the Linux console have.
    Console,
    Unicode,
    /// Half blocks too, and without gaps between them.
    HalfBlocks,
}

impl Symbols {
    /// The nearest that there is to `symbol`. The screens use no other symbols than these.
    pub fn nearest(self, symbol: char) -> char {
        const SYMBOLS: &str = "─│┌┐└┘═║╔╗╚╝←→↑↓▶◀▼·•●○♥♣♠♦▲■█░★☆";
        const CONSOLE: &str = "─│┌┐└┘═║╔╗╚╝←→↑↓▶◀▼·•●o●▼§♦▲■█░*·";
        const ASCII: &str = "-|++++=#####<>^v><v.**oRGBYMC#.*.";
        if symbol.is_ascii() {
            return symbol;
        }
        let stand_ins = match self {
            Self::Ascii => ASCII,
            Self::Console => CONSOLE,
            // In xterm's bitmap font the two stars look alike.
            Self::Unicode if symbol == '☆' => CONSOLE,
            Self::Unicode | Self::HalfBlocks => return symbol,
        };
        for (known, stand_in) in SYMBOLS.chars().zip(stand_ins.chars()) {
            if known == symbol {
                return stand_in;
            }
        }
        '?'
    }
}
