//! The ring, tile and disc games.

use std::f64::consts::TAU;

use crate::support::keys::*;
use crate::support::{Home, Spot, Term};

const SYMBOLS: &str = "♥♣♠♦▲■";

fn ring(home: &Home, beads: &str) -> Term {
    home.play(&format!("beads ring --calm --board {beads}"))
}

/// Waits until the screen shows `beads` evenly on a circle, and returns their places.
fn places(term: &mut Term, beads: &str) -> Vec<Spot> {
    let expected: Vec<char> = beads
        .chars()
        .map(|letter| SYMBOLS.chars().nth("RGBYMC".find(letter).unwrap()).unwrap())
        .collect();
    let count = beads.len() as f64;
    term.wait_for(beads, |term| {
        let marks = term.marks(SYMBOLS);
        let mean = |of: fn(Spot) -> u16| {
            marks.iter().map(|&(_, spot)| f64::from(of(spot))).sum::<f64>() / count
        };
        let (x, y) = (mean(|spot| spot.0), mean(|spot| spot.1));
        let along = |(column, row): Spot| {
            (f64::from(column) - x).atan2(2.0 * (y - f64::from(row))) / TAU * count
        };
        let bead_at = |(place, &symbol): (usize, &char)| {
            let is_there = |spot| (along(spot) - place as f64 + 0.5).rem_euclid(count) < 1.0;
            marks
                .iter()
                .find(|&&(mark, spot)| mark == symbol && is_there(spot))
                .map(|&(_, spot)| spot)
        };
        expected.iter().enumerate().map(bead_at).collect()
    })
}

fn between(a: Spot, b: Spot) -> Spot {
    ((a.0 + b.0) / 2, (a.1 + b.1) / 2)
}

#[test]
fn a_dragged_bead_follows_the_pointer_and_its_drop_wins() {
    let home = Home::new();
    let mut term = ring(&home, "RRGGBBYYYRGG");
    let spots = places(&mut term, "RRGGBBYYYRGG");
    let middle = between(spots[0], spots[6]);
    term.press(spots[9])
        .drag(middle)
        .until("the held bead", |term| term.marks("♥").contains(&('♥', middle)));
    term.release(between(spots[0], spots[1])).expect_board("RRRGGBBYYYGG").expect_steps(1);
    places(&mut term, "RRRGGBBYYYGG");

    term.press(spots[10]).drag(spots[4]).release(spots[4]).expect_board("RRRGGGBBYYYG");
    term.press(spots[11]).release(spots[3]).expect("Solved in 3 steps!");
}

#[test]
fn a_tap_lifts_a_bead_and_a_second_one_puts_it_down() {
    let home = Home::new();
    let mut term = ring(&home, "RRGGBBYYYRGG");
    let spots = places(&mut term, "RRGGBBYYYRGG");
    term.click(spots[9])
        .expect("Tap a gap")
        .click(spots[9])
        .expect_gone("Tap a gap")
        .expect_steps(0);
    term.click(spots[9])
        .click(between(spots[0], spots[1]))
        .expect_board("RRRGGBBYYYGG")
        .expect_steps(1);
}

#[test]
fn a_drop_off_the_ring_or_in_the_same_gap_costs_nothing() {
    let home = Home::new();
    let mut term = ring(&home, "RGBRGBRGBRGB");
    let spots = places(&mut term, "RGBRGBRGBRGB");
    let own_gaps = [between(spots[1], spots[2]), spots[2], between(spots[2], spots[3])];
    for drop in [between(spots[0], spots[6]), (0, 1), (79, 23)].into_iter().chain(own_gaps) {
        term.press(spots[2])
            .drag(spots[5])
            .drag(drop)
            .expect("Drop the bead")
            .release(drop)
            .expect_gone("Drop the bead");
    }
    term.press(spots[2])
        .drag(spots[7])
        .expect("Drop the bead")
        .send(ESC)
        .expect_gone("Drop the bead");
    term.release(spots[7]).send("u").expect("nothing to undo").expect_board("RGBRGBRGBRGB");
}

#[test]
fn a_drag_survives_a_resize() {
    let home = Home::new();
    let mut wide = ring(&home, "RRGGBRBG");
    wide.resize(200, 60).until("the wide layout", |term| {
        term.find("STEPS").is_some_and(|(column, _)| column > 100)
    });
    let target = places(&mut wide, "RRGGBRBG")[1];

    let mut term = ring(&home, "RRGGBRBG");
    let held = places(&mut term, "RRGGBRBG")[5];
    term.press(held).drag((held.0 + 3, held.1 - 1)).expect("Drop the bead").resize(200, 60);
    term.until("the wide layout", |term| {
        term.find("STEPS").is_some_and(|(column, _)| column > 100)
    });
    assert_eq!(term.expect("Drop the bead").marks(SYMBOLS).len(), 8);
    term.drag(target).release(target).expect_board("RRRGGBBG");
    places(&mut term, "RRRGGBBG");
}

#[test]
fn the_ring_is_won_by_keyboard() {
    let home = Home::new();
    let mut term = ring(&home, "RGRGBB");
    term.send([RIGHT, RIGHT, " "].concat()).expect("Space puts it down");
    term.send([LEFT, " "].concat()).expect("Solved in 1 step!").expect_board("RRGGBB");
}

#[test]
fn every_ring_size_fits_the_usual_window() {
    let home = Home::new();
    for (size, beads) in [("2x2", 4), ("3x5", 15), ("6x8", 48)] {
        let mut term = home.play(&format!("beads ring --calm --size {size}"));
        term.until("every bead", |term| term.marks(SYMBOLS).len() == beads);
    }
}

#[test]
fn tile_is_won_by_keys_and_by_mouse() {
    let home = Home::new();
    let mut term = home.play("beads tile");
    term.expect_board("RRRW/RRRB/RBBB/.BBB").expect_counter("PAR", 48).expect("goal");
    let (_, moves) = home.solve("tile", &term.board());
    term.send(for_moves("tile", &moves, &mut 0))
        .expect("Solved in 48 steps!")
        .expect_board("BBBW/BBBR/BRRR/.RRR");

    let mut term = home.play("beads tile --board BBBW/.BBR/BRRR/BRRR");
    let bottom_left =
        *term.marks("B").iter().map(|(_, spot)| spot).max_by_key(|spot| spot.1).unwrap();
    term.click(bottom_left).expect("Solved in 2 steps!");
}

#[test]
fn disc_is_won_by_the_keypad_and_by_mouse() {
    let home = Home::new();
    let mut term = home.play("beads disc");
    term.expect_counter("PAR", 27);
    let (_, moves) = home.solve("disc", &term.board());
    term.send(for_moves("disc", &moves, &mut 0)).expect("Solved in 27 steps!");

    let one_off = "beads disc --board BBBW/BBBR/B.RR/RRRR";
    home.play(one_off).send([UP, DOWN, "\x1b[5~"].concat()).expect("Solved in 3 steps!");
    let mut term = home.play(one_off);
    let bottom_left =
        *term.marks("R").iter().map(|(_, spot)| spot).min_by_key(|spot| spot.0).unwrap();
    term.click(bottom_left).expect("Solved in 1 step!");
}

#[test]
fn the_solver_plays_each_bead_game() {
    let home = Home::new();
    for game in ["ring", "tile", "disc"] {
        let mut term = home.play(&format!("beads {game} --calm --seed 2 --speed 100"));
        let (length, _) = home.solve(game, &term.board());
        term.send(ENTER).expect("Play again?").expect_steps(-length);
    }
}

#[test]
fn four_letters_switch_between_the_bead_games_in_either_case() {
    let home = Home::new();
    let mut term = home.play("beads --size 3x2");
    let titles = ["Tile 4x4", "Disc 4x4", "Ring of 6 beads in 3", "Glass Beads"];
    for (key, title) in "tbriTBRI".chars().zip(titles.iter().cycle()) {
        term.send(key.to_string()).expect(title);
    }
    term.send("r?").expect("How to play").send("t").expect("Tile 4x4");
    term.send(ESC).expect_clean_exit();
}

#[test]
fn a_game_that_was_switched_away_from_can_be_continued() {
    let home = Home::new();
    let mut term = home.play("beads tile");
    term.send(LEFT).expect_steps(1).send("b").expect("unfinished game of Tile");
    term.send("c").expect("Tile 4x4").expect_steps(1);
}
