//! The ring under simulated time.

use super::bench::{Bench, TICK};
use crate::coach::play::{GamePlan, Seed, Source};
use crate::coach::unfinished;
use crate::core::game::Game;
use crate::core::play::Actor;
use crate::core::puzzle::Puzzle;
use crate::core::ring::{Move, Ring};
use crate::engine::{AnyBoard, Packed, Session};
use crate::store::Settings;
use crate::ui::Route;
use crate::ui::input::{Action, Event, Key, Mouse};
use crate::ui::paint::{Colours, Point, Size};

fn ring(calm: bool) -> Bench {
    let ring = AnyBoard::of("RGRGRGRG".parse::<Ring>().unwrap());
    let plan =
        GamePlan { seed: Seed::Chosen(1), ..GamePlan::new(ring.rules(), Source::Given(ring)) };
    let settings = Settings { calm, ..Settings::default() };
    let mut bench =
        Bench::new(tempfile::tempdir().unwrap(), settings, Colours::Many, Route::Play(plan));
    bench.resize(Size { columns: 300, rows: 120 });
    bench
}

fn beads(bench: &Bench, symbol: char) -> Vec<Point> {
    let canvas = bench.app.render();
    let glyphs = canvas.changes_since(None).filter(|(_, glyph)| glyph.symbol == symbol);
    glyphs.map(|(place, _)| place).collect()
}

fn saved(bench: &Bench) -> Session {
    unfinished::latest(&mut bench.store(), Game::ALL).unwrap().session
}

fn trades(bench: &Bench) -> usize {
    saved(bench).moves().iter().filter(|played| played.by == Actor::Game).count()
}

#[test]
fn a_bead_covers_half_of_what_is_left_in_each_tick_and_then_snaps() {
    let mut bench = ring(true);
    let top = beads(&bench, '♥')[0];
    let mouse = |action, at| Event::Mouse(Mouse { action, at });
    bench.send([mouse(Action::Press, top), mouse(Action::Release, Point { y: top.y + 16, ..top })]);
    for rows_left in [16, 8, 4, 2, 1] {
        assert!(beads(&bench, '♥').contains(&Point { y: top.y + rows_left, ..top }), "{rows_left}");
        assert!(bench.app.next_change().is_some_and(|at| at <= bench.now + TICK));
        bench.wait(1);
    }
    bench.wait(1);
    assert_eq!(beads(&bench, '♥')[0], top);
}

#[test]
fn free_will_strikes_at_one_tick_in_twenty_for_each_bead_and_never_wins() {
    let mut bench = ring(false);
    bench.type_in(" l ");
    bench.wait(20 * 8 * 600);
    assert!((520..680).contains(&trades(&bench)), "{}", trades(&bench));

    bench.assert_shows("Free will: beads");

    let session = saved(&bench);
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
    let mut calm = ring(true);
    calm.type_in(" l ");
    calm.wait(LONG);
    assert_eq!(trades(&calm), 0);

    let mut bench = ring(false);
    bench.type_in(" l  ");
    bench.wait(LONG);
    assert_eq!(trades(&bench), 0, "while a bead is held");
    bench.type_in(" ");
    bench.wait(LONG);
    let lively = saved(&bench);
    assert!(
        (15..45).contains(&trades(&bench)),
        "no ticks are owed, but it made {}",
        trades(&bench)
    );

    bench.type_in("u");
    bench.wait(LONG);
    assert_eq!(saved(&bench).board(), lively.start(), "while a redo is waiting");
    bench.send([Event::Key(Key::Ctrl('r'))]);
    assert_eq!(saved(&bench).board(), lively.board());
}

#[test]
fn the_menus_rest_after_a_minute_without_input() {
    let mut bench = ring(true);
    bench.type_in("i");
    bench.wait(20 * 59);
    assert!(bench.app.next_change().is_some());
    bench.wait(20 * 2);
    assert_eq!(bench.app.next_change(), None);
    bench.type_in("j");
    assert!(bench.app.next_change().is_some());
}
