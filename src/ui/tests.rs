//! What cannot be seen from outside without waiting for it: the ring under simulated time, and a
//! panic.

use std::io::Read;
use std::time::Duration;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use super::input::{Action, Event, Mouse};
use super::paint::{Abilities, Colours, Point, Size, Symbols};
use super::*;
use crate::coach::play::{GamePlan, Seed, Source};
use crate::coach::unfinished;
use crate::core::game::Game;
use crate::core::play::Actor;
use crate::core::puzzle::Puzzle;
use crate::core::ring::{Move, Ring};
use crate::engine::{AnyBoard, Packed, Session};
use crate::ui::input::Key;

const WINDOW: Size = Size { columns: 300, rows: 120 };
const TICK: Duration = Duration::from_millis(50);
const SPACE: Event = Event::Key(Key::Char(' '));

/// The ring's screen, with a clock that the test winds.
struct Bench {
    app: App,
    now: Duration,
    folder: tempfile::TempDir,
}

impl Bench {
    fn new(beads: &str, calm: bool) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let options = Options { seed: Some(1), calm, ..Options::default() };
        let abilities = Abilities { colours: Colours::Many, symbols: Symbols::HalfBlocks };
        let store = Store::new(Some(folder.path().into()));
        let file = SettingsFile::new(None, |_| Ok(()));
        let settings = LoadedSettings { settings: Default::default(), file };
        let machine = Machine::new(Tables::new(None));
        let context = Context::new(options, settings, abilities, store, machine);
        let ring = AnyBoard::of(beads.parse::<Ring>().unwrap());
        let plan = GamePlan::new(ring.rules(), Source::Given(ring));
        let screen = Route::Play(GamePlan { seed: Seed::Chosen(1), ..plan });
        let mut bench = Self { app: App::new(context, screen), now: Duration::ZERO, folder };
        bench.send([]);
        bench
    }

    fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        self.app.update(self.now, WINDOW, events.into_iter().map(Into::into).collect());
    }

    fn type_in(&mut self, keys: &str) {
        self.send(keys.chars().map(|c| Event::Key(Key::Char(c))));
    }

    fn wait(&mut self, ticks: usize) {
        for _ in 0..ticks {
            self.now += TICK;
            self.send([]);
        }
    }

    fn beads(&self, symbol: char) -> Vec<Point> {
        let canvas = self.app.render();
        canvas
            .changes_since(None)
            .filter(|(_, glyph)| glyph.symbol == symbol)
            .map(|(place, _)| place)
            .collect()
    }

    fn saved(&self) -> Session {
        let store = &mut Store::new(Some(self.folder.path().into()));
        unfinished::latest(store, Game::ALL).unwrap().session
    }

    fn trades(&self) -> usize {
        self.saved().moves().iter().filter(|played| played.by == Actor::Game).count()
    }
}

#[test]
fn a_bead_covers_half_of_what_is_left_in_each_tick_and_then_snaps() {
    let mut bench = Bench::new("RGRGRGRG", true);
    let top = bench.beads('♥')[0];
    let mouse = |action, at| Event::Mouse(Mouse { action, at });
    bench.send([mouse(Action::Press, top), mouse(Action::Release, Point { y: top.y + 16, ..top })]);
    for rows_left in [16, 8, 4, 2, 1] {
        assert!(bench.beads('♥').contains(&Point { y: top.y + rows_left, ..top }), "{rows_left}");
        assert!(bench.app.next_change().is_some_and(|at| at <= bench.now + TICK));
        bench.wait(1);
    }
    bench.wait(1);
    assert_eq!(bench.beads('♥')[0], top);
}

#[test]
fn free_will_strikes_at_one_tick_in_twenty_for_each_bead_and_never_wins() {
    let mut bench = Bench::new("RGRGRGRG", false);
    bench.type_in(" l ");
    bench.wait(20 * 8 * 600);
    assert!((520..680).contains(&bench.trades()), "{}", bench.trades());

    let session = bench.saved();
    assert_eq!(session.steps(), 1);
    for (pair, played) in session.boards().windows(2).zip(session.moves()).skip(1) {
        let Move::Trade(place) = Move::unpack(played.mv) else { panic!("{played:?}") };
        let mut beads = pair[0].typed::<Ring>().pieces().to_vec();
        assert_ne!(beads[place], beads[(place + 1) % 8]);
        beads.swap(place, (place + 1) % 8);
        assert!(beads == pair[1].typed::<Ring>().pieces() && !pair[1].is_solved());
    }
}

#[test]
fn free_will_rests_when_it_would_get_in_the_way() {
    const LONG: usize = 20 * 8 * 30;
    let mut calm = Bench::new("RGRGRGRG", true);
    calm.type_in(" l ");
    calm.wait(LONG);
    assert_eq!(calm.trades(), 0);

    let mut bench = Bench::new("RGRGRGRG", false);
    bench.type_in(" l  ");
    bench.wait(LONG);
    assert_eq!(bench.trades(), 0, "while a bead is held");
    bench.send([SPACE]);
    bench.wait(LONG);
    let lively = bench.saved();
    assert!(
        (15..45).contains(&bench.trades()),
        "no ticks are owed, but it made {}",
        bench.trades()
    );

    bench.type_in("u");
    bench.wait(LONG);
    assert_eq!(bench.saved().board(), lively.start(), "while a redo is waiting");
    bench.send([Event::Key(Key::Ctrl('r'))]);
    assert_eq!(bench.saved().board(), lively.board());
}

#[test]
fn the_menus_rest_after_a_minute_without_input() {
    let mut bench = Bench::new("RGRGRGRG", true);
    bench.type_in("i");
    bench.wait(20 * 59);
    assert!(bench.app.next_change().is_some());
    bench.wait(20 * 2);
    assert_eq!(bench.app.next_change(), None);
    bench.type_in("j");
    assert!(bench.app.next_change().is_some());
}

#[test]
#[ignore = "is run in a terminal by the next test"]
fn panic_on_screen() {
    if std::env::var_os("PANIC_ON_SCREEN").is_some() {
        let _ = run(Route::Screen(Box::new(|_| panic!("on purpose"))), Options::default());
    }
}

#[test]
fn a_panic_gives_the_terminal_back_and_then_shows_its_message() {
    let pair = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
    command.args(["panic_on_screen", "--ignored", "--nocapture"]);
    command.env_clear();
    command.cwd("/");
    command.env("HOME", "/nonexistent");
    command.env("TERM", "xterm");
    command.env("PANIC_ON_SCREEN", "1");
    let mut child = pair.slave.spawn_command(command).unwrap();
    drop(pair.slave);
    let mut output = Vec::new();
    let _ = pair.master.try_clone_reader().unwrap().read_to_end(&mut output);
    assert!(!child.wait().unwrap().success());

    let mut parser = vt100::Parser::default();
    parser.process(&output);
    let screen = parser.screen();
    assert!(screen.contents().contains("on purpose"), "{}", screen.contents());
    assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
    assert!(pair.master.get_termios().unwrap().local_flags.bits() & libc::ICANON != 0);
}
