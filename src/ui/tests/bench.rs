//! The screens without a terminal, with a clock that the test winds.

use std::sync::LazyLock;
use std::time::Duration;

use jiff::civil::date;
use tempfile::TempDir;

use crate::coach::advice::Machine;
use crate::solver::Tables;
use crate::store::{Animation, Settings, SettingsFile, Store};
use crate::ui::app::App;
use crate::ui::context::{Context, LoadedSettings};
use crate::ui::input::{Event, Key};
use crate::ui::paint::{Abilities, Colour, Colours, Size, Symbols};
use crate::ui::screen::FRAME;
use crate::ui::{Options, Route};

pub const TICK: Duration = Duration::from_millis(50);

/// The tables are built once for all the tests.
static MACHINE: LazyLock<Machine> = LazyLock::new(|| Machine::new(Tables::new(None)));

pub struct Bench {
    pub app: App,
    pub now: Duration,
    window: Size,
    folder: TempDir,
}

impl Bench {
    /// `folder` is the player's folder of data.
    pub fn new(folder: TempDir, settings: Settings, colours: Colours, first: Route) -> Self {
        let options = Options { seed: Some(1), ..Options::default() };
        let settings = LoadedSettings { settings, file: SettingsFile::new(None, |_| Ok(())) };
        let abilities = Abilities { colours, symbols: Symbols::HalfBlocks };
        let store = Store::new(Some(folder.path().into()));
        let mut context = Context::new(options, settings, abilities, store, MACHINE.clone());
        context.calendar = || date(2026, 12, 26);
        let window = Size { columns: 80, rows: 24 };
        let mut bench = Self { app: App::new(context, first), now: Duration::ZERO, window, folder };
        bench.send([]);
        bench
    }

    /// Without colours and animation, so that the text of a picture is all there is to it.
    pub fn still(folder: TempDir, first: Route) -> Self {
        let settings = Settings { animation: Animation::None, calm: true, ..Settings::default() };
        let mut bench = Self::new(folder, settings, Colours::None, first);
        bench.settle();
        bench
    }

    pub fn into_folder(self) -> TempDir {
        self.folder
    }

    pub fn store(&self) -> Store {
        Store::new(Some(self.folder.path().into()))
    }

    pub fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        self.app.update(self.now, self.window, events.into_iter().map(Into::into).collect());
    }

    /// A line feed stands for Enter, a tab for Tab, and an escape for Esc.
    pub fn type_in(&mut self, keys: &str) {
        let key_of = |symbol| match symbol {
            '\n' => Key::Enter,
            '\t' => Key::Tab,
            '\x1b' => Key::Esc,
            _ => Key::Char(symbol),
        };
        self.send(keys.chars().map(|symbol| Event::Key(key_of(symbol))));
    }

    pub fn resize(&mut self, window: Size) {
        self.window = window;
        self.send([]);
    }

    pub fn wait(&mut self, ticks: usize) {
        for _ in 0..ticks {
            self.now += TICK;
            self.send([]);
        }
    }

    /// Lets all searches end, while the clock stands.
    pub fn settle(&mut self) {
        while self.app.next_change().is_some_and(|due| due <= self.now + FRAME) {
            std::thread::sleep(Duration::from_millis(2));
            self.send([]);
        }
    }

    /// The picture, with a shade for blank cells that are filled.
    pub fn text(&self) -> String {
        let mut rows = vec![String::new(); self.window.rows as usize];
        for (place, glyph) in self.app.render().changes_since(None) {
            let is_filled = glyph.symbol == ' ' && glyph.paper == Colour::Ink;
            rows[place.y as usize].push(if is_filled { '▒' } else { glyph.symbol });
        }
        rows.iter().map(|row| format!("{}\n", row.trim_end())).collect()
    }

    #[track_caller]
    pub fn assert_shows(&self, wanted: &str) {
        assert!(self.text().contains(wanted), "no {wanted:?} in\n{}", self.text());
    }
}
