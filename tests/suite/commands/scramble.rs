//! Dealing boards.

use std::collections::HashMap;

use crate::support::{GAMES, Home};

/// Players share seeds, so these boards may never change.
#[test]
fn a_seed_deals_the_same_boards_in_every_release() {
    let home = Home::new();
    let dealt = GAMES.map(|game| {
        ["", "--par 5"].map(|par| home.output(&format!("scramble {game} --seed 42 {par}")))
    });
    assert_eq!(
        dealt,
        [
            ["2 5 14 4/1 9 12 15/3 10 8 11/13 7 0 6", "1 0 3 4/5 2 7 8/9 6 10 11/13 14 15 12"],
            ["EMFN/DCPJ/KLAI/OGHB", "ACKD/FBHL/EIGO/MJNP"],
            ["2 6 10 7 4 3 1 9 5 8", "2 3 4 5 9 8 7 1 6 10"],
            ["GYGYRRYBBBRBYGGR", "YRGYRBGGGBRBBYRY"],
            ["B.BR/WBRR/RRBB/RBRB", "BBBW/BBR./BRBR/RRRR"],
            ["B.BR/WBRR/RRBB/RBRB", "BBBW/BBRR/BBRR/.RRR"]
        ]
    );
}

#[test]
fn par_is_exact_over_its_whole_range() {
    let home = Home::new();
    for (game, longest) in [
        ("slide --size 2x2", 6),
        ("slide --size 3x3", 31),
        ("slide", 64),
        ("slide --size 7x6", 40),
        ("rotate", 22),
        ("rotate --size 3x3 --both-ways", 9),
        ("reverse", 11),
        ("reverse --size 6 --burnt", 10),
        ("ring", 8),
        ("tile", 51),
        ("disc", 32),
    ] {
        let deal = format!(
            "for par in $(seq {longest}); do puzzles scramble {game} --par $par --seed 1; done"
        );
        let ran = home.shell(&format!("{deal} | puzzles solve {game} --time-limit 600"), "");
        assert_eq!(ran.out.matches("optimal").count(), longest, "{game}");
        assert_eq!(
            ran.results(),
            Vec::from_iter((1..=longest).map(|par| par.to_string())),
            "{game}"
        );
        for par in [0, longest + 1] {
            home.run(&format!("scramble {game} --par {par}"))
                .assert_refused(2, "par goes from 1 to");
        }
    }
}

#[test]
fn a_shuffle_is_uniform_over_the_solvable_boards_but_the_goal() {
    let home = Home::new();
    let boards = home.output("scramble slide --size 2x2 --count 11000 --seed 1");
    let mut times = HashMap::new();
    for board in boards.lines() {
        *times.entry(board).or_insert(0) += 1;
    }
    assert_eq!(times.len(), 11);
    assert!(times.values().all(|count| (880..1120).contains(count)), "{times:?}");
    assert!(times.keys().all(|board| home.solve("slide", board).0 > 0));
}

#[test]
fn rotate_deals_every_letter_to_the_first_cell_equally_often() {
    let boards = Home::new().output("scramble rotate --count 16000 --seed 1");
    for letter in 'A'..='P' {
        let count = boards.lines().filter(|board| board.starts_with(letter)).count();
        assert!((880..1120).contains(&count), "{letter}: {count}");
    }
}
