//! Seeded random keys, clicks and resizes, which no game may answer with a panic or a hang.

use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use crate::support::keys::*;
use crate::support::{Home, Term, seeded};

/// The title of each game, and the keys that lead to it from the title screen.
const GAMES: [(&str, &str); 6] = [
    ("Slide", "1"),
    ("Rotate", "2"),
    ("Reverse", "3"),
    ("Ring", "4r"),
    ("Tile", "4t"),
    ("Disc", "4b"),
];
#[rustfmt::skip]
const KEYS: &[&str] = &[
    UP, DOWN, LEFT, RIGHT, UP, DOWN, LEFT, RIGHT, END, F1, F12, ENTER, TAB, CTRL_R,
    "\x1b[H", "\x1b[5~", "\x1b[6~", "\x1b[E", "\x1b[77~", "\x1bx", "\x7f", "\x0c",
];
/// Without those that end the program or lead to another game.
const CHARACTERS: &[u8] = b"0123456789012345678902468    ++-acdefghjklmopuuuvyz?AZ";
const PASTE_MODE_ON: &[u8] = b"\x1b[?2004h";
const BURST: usize = 50;

fn act(term: &mut Term, (columns, rows): (u16, u16), rng: &mut ChaCha8Rng) {
    // Clicks keep off the last two rows, where the title screen has its ways out.
    let spot = (rng.random_range(0..columns + 2), rng.random_range(0..rows.max(3) - 2));
    match rng.random_range(0..100) {
        0..15 => term.press(spot),
        15..22 => term.drag(spot),
        22..30 => term.release(spot),
        30..35 => term.hover(spot),
        35..60 => term.send(KEYS.choose(rng).unwrap()),
        _ => term.send([*CHARACTERS.choose(rng).unwrap()]),
    };
}

/// Waits until the screen shows the result of all that was sent. With no shell to stop for, the
/// program answers Ctrl-Z by handing the terminal back, taking it again and drawing afresh.
fn catch_up(term: &mut Term) {
    term.loose.clear();
    term.send(CTRL_Z).until("a sign of life", |term| {
        memchr::memmem::find(&term.loose, PASTE_MODE_ON).is_some() && !term.text().trim().is_empty()
    });
}

fn return_to(term: &mut Term, (title, keys): (&str, &str)) {
    term.resize(80, 24);
    loop {
        catch_up(term);
        term.expect("Esc");
        match term.text() {
            text if text.trim_start().starts_with(title) => return,
            text if text.contains("g Saved games") => term.send(keys),
            _ => term.send(QUICK_ESC),
        };
    }
}

fn own_kilobytes(term: &Term) -> u64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", term.pid())).unwrap();
    status.split_once("RssAnon:").unwrap().1.split_whitespace().next().unwrap().parse().unwrap()
}

/// Returns the program's memory after each burst of events.
fn torment(home: &Home, game: (&str, &str), events: usize) -> Vec<u64> {
    let mut rng = seeded(1);
    let mut term = home.play("");
    // The events may lead into any game, whose tables then take some memory, once.
    for other in GAMES {
        return_to(&mut term, other);
        term.send(F12).number("PAR");
    }
    let burst = |_| {
        return_to(&mut term, game);
        let size = *[(80, 24), (rng.random_range(1..220), rng.random_range(1..70))]
            .choose(&mut rng)
            .unwrap();
        term.resize(size.0, size.1);
        for _ in 0..BURST {
            act(&mut term, size, &mut rng);
        }
        catch_up(&mut term);
        own_kilobytes(&term)
    };
    let memory = (0..events / BURST).map(burst).collect();
    return_to(&mut term, game);
    // Whatever is open, Esc leads out of it.
    term.send(QUICK_ESC.repeat(10)).expect_clean_exit();
    memory
}

#[test]
fn every_game_takes_a_few_thousand_random_events() {
    for game in GAMES {
        let home = Home::new();
        torment(&home, game, 2_000);
        // Moves were made, and all that was stored opens again.
        let (saves, stats) = (home.run("saves --json"), home.run("stats --json"));
        assert_eq!([saves.err.as_str(), &stats.err], [""; 2]);
        assert!(
            saves.json_lines().iter().any(|save| save["steps"] != 0)
                || stats.json_lines()[0]["games"] != 0
        );
    }
}

#[test]
#[ignore = "takes some minutes"]
fn every_game_takes_a_hundred_thousand_random_events_in_steady_memory() {
    for game in GAMES {
        let memory = torment(&Home::new(), game, 100_000);
        let quarters: Vec<u64> =
            memory.chunks(memory.len() / 4).map(|quarter| *quarter.iter().min().unwrap()).collect();
        println!("{}: at least {quarters:?} kB in each quarter", game.0);
        assert!(quarters[3] < quarters[1] + 2_000);
    }
}
