//! The set-up screen, levels and the pause, all reached without a flag or a file.

use crate::support::keys::*;
use crate::support::{Home, Term};

/// Plays the board that is on the screen to its end, and leaves the question open.
fn win(home: &Home, term: &mut Term) {
    let board = term.expect("PAR").send("p").wait_for("the board", |term| {
        let rows = term.rows();
        let at = rows.iter().position(|row| row.contains("The board now"))?;
        Some(rows[at + 1].trim_matches([' ', '│']).to_owned())
    });
    let moves = home.output(&format!("solve slide '{board}' --time-limit 0.2"));
    term.send("p")
        .send(for_moves("slide", moves.rsplit('\t').next().unwrap(), &mut 0))
        .expect("Play again?");
}

#[test]
fn sliders_of_two_other_sizes_are_one_menu_away() {
    let home = Home::new();
    let mut term = home.play_as_installed("");
    term.send("o").expect("Classic").send(LEFT).expect("Slide 3x3, par 6").send(ENTER);
    win(&home, term.expect_counter("PAR", 6));

    term.send("o")
        .click_on("Size")
        .send("5x5")
        .expect("24 cards")
        .send(ENTER)
        .expect("Slide 5x5  easy");
    win(&home, &mut term);
    term.send("n").expect("5x5, easy · 2 won").send(ESC).expect_clean_exit();
    let stats = home.stats();
    assert_eq!(stats["categories"][1]["origin"]["level"], "easy", "{stats}");
}

#[test]
fn a_seed_and_a_typed_or_pasted_board_open_their_board() {
    let home = Home::new();
    let mut term = home.play("rotate");
    term.send("o").click_on("Seed").send("42").send(ENTER).expect_board("EMFN/DCPJ/KLAI/OGHB");
    term.send("o").click_on("Board").send("q").expect("Board: ").send(DELETE);
    term.send("eacd fbgh ijkl mnop").expect("your board").send(ENTER).expect_counter("PAR", 3);

    term.send("o").send([UP, LEFT].concat()).expect("Slide 4x4");
    term.send(paste("1 2 3\r\n4 5 6\r\n0 7 8\r\n")).expect("Slide 3x3, your board");
    term.send(ENTER).expect_board("1 2 3/4 5 6/0 7 8").send(ESC).expect_clean_exit();
}

#[test]
fn the_set_up_opens_on_the_game_that_is_being_played() {
    let home = Home::new();
    let mut term = home.play("reverse --marathon 3");
    term.send("o").expect("Marathon of 3").send(ENTER).expect("marathon, board 1 of 3");

    let mut term = home.play("ring --calm --board RRGRGBBBB");
    term.send("o").expect("3+2+4").send(ENTER).expect("STEPS").expect("9 beads in 3 colours");
}

#[test]
fn left_goes_through_every_size() {
    let home = Home::new();
    let mut term = home.play("slide");
    term.send("o").click_on("Size").send(LEFT).expect("Slide 3x3").send(LEFT);
    term.until("a third size", |term| {
        !term.text().contains("Slide 3x3") && !term.text().contains("Slide 4x4")
    });
}

#[test]
fn what_is_wrong_is_named_and_starts_nothing() {
    let home = Home::new();
    let mut term = home.play("slide");
    term.send("jo").click_on("Size").send("21x4").expect("Size: boards go from 2x2 to 20x20");
    term.send(ENTER).send(paste("2 1 3/4 5 6/7 8 0")).expect("Board: the board is unsolvable");
    term.send(paste("\x1b]0;evil\x07 1")).expect("?]0;evil?");
    term.send(ENTER).send(ESC).expect_steps(1);
}

#[test]
fn levels_rise_with_the_size() {
    let home = Home::new();
    let pars = ["3x3", "4x3", "4x4", "5x4", "5x5", "6x6", "10x10"].map(|size| {
        let mut term = home.play(&format!("slide --size {size}"));
        let text = term.send("g").expect("Medium").text();
        ["Easy", "Medium", "Hard"].map(|level| {
            let par = text.split_once(level).unwrap().1.split_whitespace().nth(1).unwrap();
            par.trim_end_matches('+').parse::<u64>().unwrap()
        })
    });
    assert!(
        pars.windows(2).all(|pair| (0..3).all(|level| pair[0][level] < pair[1][level])),
        "{pars:?}"
    );

    let mut term = home.play("slide --size 6x6");
    term.send("g3").expect("hard").send(F12).send("q").expect_clean_exit();
    let board = &home.saves()[0]["start"];
    let answer =
        &home.run(&format!("solve slide {board} --json --time-limit 0.01")).json_lines()[0];
    assert!(answer["lower_bound"].as_u64().unwrap() >= pars[5][2]);
}

#[test]
fn a_deal_that_is_called_off_keeps_its_level() {
    let home = Home::new();
    let mut term = home.play("rotate --seed 1");
    term.send(["g3", QUICK_ESC, F12].concat()).expect_counter("PAR", 15);
}

#[test]
fn the_pause_help_and_ctrl_z_stop_the_clock() {
    let nap = || std::thread::sleep(std::time::Duration::from_millis(400));
    let home = Home::new();
    let began = std::time::Instant::now();
    let mut term = home.in_terminal("set -m; puzzles; echo suspended; read; fg");
    term.expect("Esc")
        .send("o")
        .send(paste("1 2 3/4 5 6/0 7 8"))
        .send(ENTER)
        .send(LEFT)
        .expect_steps(1);
    for (key, sign) in [("z", "Paused"), ("?", "How to play")] {
        assert!(term.send(key).expect(sign).send(LEFT).marks("12345678").is_empty());
        nap();
        term.send(key).expect_gone(sign).expect_steps(1);
    }
    term.send(CTRL_Z).expect("suspended");
    nap();
    term.send("\n").expect_steps(1).send(LEFT).expect("Play again?");
    // However slow the machine, the naps are not part of the game.
    let seconds = home.stats()["categories"][0]["seconds"]["best"].as_f64().unwrap();
    assert!(seconds < began.elapsed().as_secs_f64() - 1.2, "{seconds}");
}
