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

/// With so many, a colour's number is its red, green and blue.
const DIRECT_COLOURS: i32 = 1 << 24;

pub struct Curses {
    abilities: Abilities,
    /// Colour pairs are made as they are needed.
    pairs: HashMap<(i32, i32), i16>,
    /// What ncurses has been told to show.
    shown: Option<Canvas>,
}

impl Curses {
    pub fn start() -> anyhow::Result<Self> {
        let symbols = symbols();
        let name = std::env::var("TERM").unwrap_or_default();
        ensure!(!name.is_empty(), "TERM is not set; try TERM=xterm-256color");
        // The kernel knows the size; LINES and COLUMNS in the environment may be out of date.
        ncurses::use_env(false);
        use_tioctl(true);
        // SAFETY: both descriptors stay open for the life of the process, and the modes are C
        // strings.
        let (output, input) =
            unsafe { (libc::fdopen(1, c"w".as_ptr()), libc::fdopen(0, c"r".as_ptr())) };
        let screen = ncurses::newterm(None, output, input);
        ensure!(
            screen.is_ok_and(|it| !it.is_null()),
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
        let mut curses = Self { abilities, pairs: HashMap::new(), shown: None };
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
            ncurses::resizeterm(window.ws_row.min(1000).into(), window.ws_col.min(2000).into());
        }
        ncurses::clear();
        ncurses::refresh();
        ncurses::curs_set(ncurses::CURSOR_VISIBILITY::CURSOR_INVISIBLE);
        self.shown = None;
    }

    /// What `leave` would send: plain colours, a cursor, and the shell's screen.
    pub fn undoing(&self) -> Vec<u8> {
        // Some have a delay in them, which is meant for ncurses.
        let without_delay = |text: Vec<u8>| text.into_iter().take_while(|&byte| byte != b'$');
        [c"sgr0", c"cnorm", c"rmcup"]
            .into_iter()
            .filter_map(capability)
            .flat_map(without_delay)
            .collect()
    }

    pub fn leave(&mut self) {
        ncurses::endwin();
    }

    pub fn is_showing(&self, canvas: &Canvas) -> bool {
        self.shown.as_ref().is_some_and(|shown| canvas.changes_since(Some(shown)).next().is_none())
    }

    pub fn show(&mut self, canvas: &Canvas) {
        // Few terminals have few pairs, and none is ever near running out within one screen.
        if self.pairs.len() as i32 >= ncurses::COLOR_PAIRS().min(i16::MAX.into()) * 3 / 4
            && !self.pairs.is_empty()
        {
            self.pairs.clear();
            self.start_afresh();
        }
        let shown = self.shown.take();
        for (at, glyph) in canvas.changes_since(shown.as_ref()) {
            let Glyph { symbol, ink, paper, bold } = glyph;
            // Without colours, a filled shape is reverse video.
            let reversed = paper == Colour::Ink;
            let flag = |on: bool, attribute| if on { attribute } else { ncurses::A_NORMAL };
            let pair = if reversed { 0 } else { self.pair(ink, paper) };
            ncurses::attr_set(
                flag(bold, ncurses::A_BOLD) | flag(reversed, ncurses::A_REVERSE),
                pair,
            );
            let _ = ncurses::mvaddstr(at.y, at.x, symbol.encode_utf8(&mut [0; 4]));
        }
        ncurses::refresh();
        self.shown = Some(canvas.clone());
    }

    fn pair(&mut self, ink: Colour, paper: Colour) -> i16 {
        let number = |colour| match colour {
            Colour::Index(index) if ncurses::COLORS() == DIRECT_COLOURS => {
                let [red, green, blue] = rgb(index);
                // The first eight numbers still name the basic colours.
                i32::from_be_bytes([0, red, green, blue]).max(8)
            }
            Colour::Index(index) => index.into(),
            Colour::Paper | Colour::Ink => DEFAULT_COLOUR,
        };
        let (colours, next) = ((number(ink), number(paper)), self.pairs.len() as i16 + 1);
        if colours == (DEFAULT_COLOUR, DEFAULT_COLOUR) {
            return 0;
        }
        *self.pairs.entry(colours).or_insert_with(|| {
            ncurses::init_extended_pair(next.into(), colours.0, colours.1);
            next
        })
    }
}

/// `name` must be that of a string in terminfo.
fn capability(name: &CStr) -> Option<Vec<u8>> {
    // SAFETY: the name is a C string. For that of a string, the result is null or a C string too.
    unsafe {
        let found = ncurses::ll::tigetstr(name.as_ptr());
        (!found.is_null()).then(|| CStr::from_ptr(found).to_bytes().to_vec())
    }
}

fn start_colours() -> Colours {
    let unwanted = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    if unwanted || !ncurses::has_colors() || ncurses::start_color() == ncurses::ERR {
        return Colours::None;
    }
    match ncurses::COLORS() {
        _ if ncurses::use_default_colors() == ncurses::ERR => Colours::None,
        256 | DIRECT_COLOURS => Colours::Many,
        8.. => Colours::Eight,
        _ => Colours::None,
    }
}
