//! Every call to ncurses, which only draws here. Parts of its Rust binding are unsound, so this
//! file keeps to a few plain functions.

use std::collections::HashMap;
use std::ffi::CStr;

use anyhow::ensure;

use super::font::symbols;
use crate::core::text::quote;
use crate::ui::paint::{Abilities, Canvas, Colour, Colours, Glyph, Size, rgb};

/// The terminal's own foreground or background.
const DEFAULT_COLOUR: i32 = -1;

unsafe extern "C" {
    // SAFETY: this is its signature in ncurses 6, whose binding lacks it. It only sets a flag.
    safe fn use_tioctl(on: bool);
}

/// With so many colours, the number of one is its red, green and blue.
const DIRECT_COLOURS: i32 = 1 << 24;
/// Even then, at least so many of the first numbers name colours of the palette.
const BASIC_COLOURS: i32 = 8;
/// The pair of the terminal's own foreground and background.
const DEFAULT_PAIR: i16 = 0;

/// Of a larger window, only so much is used.
const MOST_ROWS: u16 = 1000;
const MOST_COLUMNS: u16 = 2000;

/// The numbers of a foreground and a background.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct ColourPair {
    ink: i32,
    paper: i32,
}

pub struct Curses {
    abilities: Abilities,
    palette_size: i32,
    /// Colour pairs are made as they are needed.
    pairs: HashMap<ColourPair, i16>,
    /// What ncurses has been told to show.
    shown: Option<Canvas>,
}

impl Curses {
    pub fn start() -> anyhow::Result<Self> {
        let symbols = symbols();
        let name = std::env::var("TERM").unwrap_or_default();
        ensure!(!name.is_empty(), "TERM is not set; try TERM=xterm, or --plain-256color");
        // The kernel knows the size; LINES and COLUMNS in the environment may be out of date.
        ncurses::use_env(false);
        use_tioctl(true);
        // SAFETY: the descriptor stays open for the life of the process, and the mode is a C string.
        let output = unsafe { libc::fdopen(libc::STDOUT_FILENO, c"w".as_ptr()) };
        // SAFETY: the same holds for this one.
        let input = unsafe { libc::fdopen(libc::STDIN_FILENO, c"r".as_ptr()) };
        let screen = ncurses::newterm(None, output, input);
        ensure!(
            screen.is_ok_and(|screen| !screen.is_null()),
            "the terminal type {} is unknown; try TERM=xterm",
            quote(&name)
        );
        // Until it has been ended once, ncurses sends a picture in scraps, one for each cursor
        // move. The next refresh takes the terminal again.
        ncurses::endwin();
        ensure!(
            capability(c"cup").is_some(),
            "the terminal type {} cannot move its cursor; try TERM=xterm",
            quote(&name)
        );
        ncurses::raw();
        ncurses::noecho();
        // Otherwise keys that are waiting would cut a drawing short.
        ncurses::typeahead(-1);
        // Shifting a row sideways leaves a blank cell at its end, which flickers.
        ncurses::idcok(ncurses::stdscr(), false);
        let abilities = Abilities { colours: start_colours(), symbols };
        let mut curses =
            Self { abilities, palette_size: palette_size(), pairs: HashMap::new(), shown: None };
        curses.start_afresh();
        Ok(curses)
    }

    pub fn abilities(&self) -> Abilities {
        self.abilities
    }

    pub fn size(&self) -> Size {
        Size { columns: ncurses::COLS(), rows: ncurses::LINES() }
    }

    /// Takes the terminal as it now is, and forgets what was on it.
    pub fn start_afresh(&mut self) {
        if let Ok(window) = rustix::termios::tcgetwinsize(std::io::stdout())
            && window.ws_row > 0
            && window.ws_col > 0
        {
            let rows = window.ws_row.min(MOST_ROWS);
            let columns = window.ws_col.min(MOST_COLUMNS);
            ncurses::resizeterm(rows.into(), columns.into());
        }
        ncurses::clear();
        ncurses::refresh();
        ncurses::curs_set(ncurses::CURSOR_VISIBILITY::CURSOR_INVISIBLE);
        self.shown = None;
    }

    /// What `leave` would send: plain colours, a cursor, and the shell's screen.
    pub fn reset_sequence(&self) -> Vec<u8> {
        let mut sequence = Vec::new();
        for name in [c"sgr0", c"cnorm", c"rmcup"] {
            let bytes = capability(name).unwrap_or_default();
            // Some end in a delay such as `$<2>`, which is meant for ncurses.
            sequence.extend(bytes.into_iter().take_while(|&byte| byte != b'$'));
        }
        sequence
    }

    pub fn leave(&mut self) {
        ncurses::endwin();
    }

    pub fn is_showing(&self, canvas: &Canvas) -> bool {
        self.shown.as_ref().is_some_and(|shown| canvas.changes_since(Some(shown)).next().is_none())
    }

    /// Draws the cells that differ from what is shown.
    pub fn show(&mut self, canvas: &Canvas) {
        if self.is_short_of_pairs() {
            self.pairs.clear();
            self.start_afresh();
        }
        let shown = self.shown.take();
        for (at, glyph) in canvas.changes_since(shown.as_ref()) {
            self.set_attributes(glyph);
            // The bottom right cell gives an error, but is drawn.
            let _ = ncurses::mvaddstr(at.y, at.x, glyph.symbol.encode_utf8(&mut [0; 4]));
        }
        ncurses::refresh();
        self.shown = Some(canvas.clone());
    }

    /// Whether three quarters of the pairs are taken. No one screen needs more than the rest.
    fn is_short_of_pairs(&self) -> bool {
        let available = ncurses::COLOR_PAIRS().min(i16::MAX.into());
        !self.pairs.is_empty() && self.pairs.len() as i32 >= available * 3 / 4
    }

    fn set_attributes(&mut self, glyph: Glyph) {
        let weight = if glyph.bold { ncurses::A_BOLD } else { ncurses::A_NORMAL };
        if glyph.paper == Colour::Ink {
            // Without colours, a filled shape is reverse video.
            ncurses::attr_set(weight | ncurses::A_REVERSE, DEFAULT_PAIR);
        } else {
            ncurses::attr_set(weight, self.pair(glyph.ink, glyph.paper));
        }
    }

    /// The number of the pair of these colours, which is made if it is new.
    fn pair(&mut self, ink: Colour, paper: Colour) -> i16 {
        let colours = ColourPair { ink: self.number_of(ink), paper: self.number_of(paper) };
        if colours.ink == DEFAULT_COLOUR && colours.paper == DEFAULT_COLOUR {
            return DEFAULT_PAIR;
        }
        if let Some(&pair) = self.pairs.get(&colours) {
            return pair;
        }
        let pair = self.pairs.len() as i16 + 1;
        ncurses::init_extended_pair(pair.into(), colours.ink, colours.paper);
        self.pairs.insert(colours, pair);
        pair
    }

    /// The number by which this terminal knows a colour.
    fn number_of(&self, colour: Colour) -> i32 {
        let Colour::Index(index) = colour else {
            return DEFAULT_COLOUR;
        };
        if i32::from(index) < self.palette_size {
            return index.into();
        }
        let [red, green, blue] = rgb(index);
        // The lowest numbers are the palette's, so black becomes the darkest blue that is left.
        i32::from_be_bytes([0, red, green, blue]).max(self.palette_size)
    }
}

/// The string of this name in the terminal's description, if it has one.
fn capability(name: &CStr) -> Option<Vec<u8>> {
    // SAFETY: the name is a C string.
    let found = unsafe { ncurses::ll::tigetstr(name.as_ptr()) };
    // ncurses gives null for a string that is absent, and -1 for a name that is no string's.
    if found.is_null() || found.addr() == usize::MAX {
        return None;
    }
    // SAFETY: every other result is a C string, which lives as long as the terminal.
    Some(unsafe { CStr::from_ptr(found) }.to_bytes().to_vec())
}

/// How many colour numbers are indices into the palette. Any above them are direct colours.
fn palette_size() -> i32 {
    if ncurses::COLORS() != DIRECT_COLOURS {
        return i32::MAX;
    }
    // The number is negative if the terminal's description lacks it.
    let stated = ncurses::tigetnum("CO").unwrap_or_default();
    stated.max(BASIC_COLOURS)
}

/// Turns colours on where they are possible and wanted, and returns how many there are.
fn start_colours() -> Colours {
    let unwanted = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    if unwanted || !ncurses::has_colors() || ncurses::start_color() == ncurses::ERR {
        return Colours::None;
    }
    if ncurses::use_default_colors() == ncurses::ERR {
        return Colours::None;
    }
    match ncurses::COLORS() {
        256 | DIRECT_COLOURS => Colours::Many,
        BASIC_COLOURS.. => Colours::Eight,
        _ => Colours::None,
    }
}

#[cfg(test)]
mod tests {
    use super::capability;

    #[test]
    fn a_name_that_is_no_string_has_no_capability() {
        assert_eq!(capability(c"colors"), None);
        assert_eq!(capability(c"no such name"), None);
    }
}
