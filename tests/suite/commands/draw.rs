//! `puzzles draw`, whose files are read back with the decoders of their formats.

use std::collections::HashSet;
use std::fs::File;
use std::io::BufReader;

use crate::support::{GAMES, Home};

/// The width, and the palette's index for each dot.
fn dots_of_png(home: &Home, name: &str) -> (usize, Vec<u8>) {
    let mut reader = png::Decoder::new(BufReader::new(File::open(home.path(name)).unwrap()))
        .read_info()
        .unwrap();
    let mut dots = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut dots).unwrap().width;
    (width as usize, dots)
}

/// The whole picture after each frame.
fn pictures_of_gif(home: &Home, name: &str) -> Vec<Vec<u8>> {
    let mut decoder = gif::Decoder::new(File::open(home.path(name)).unwrap()).unwrap();
    let width = usize::from(decoder.width());
    let mut picture = vec![0; width * usize::from(decoder.height())];
    let mut pictures = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        for (y, row) in (usize::from(frame.top)..).zip(frame.buffer.chunks(frame.width.into())) {
            picture[y * width + usize::from(frame.left)..][..row.len()].copy_from_slice(row);
        }
        pictures.push(picture.clone());
    }
    pictures
}

#[test]
fn a_gif_glides_through_the_solve_and_ends_on_the_picture_of_its_last_board() {
    let home = Home::new();
    for game in GAMES {
        let board = home.output(&format!("scramble {game} --par 2 --seed 1"));
        let (_, moves) = home.solve(game, &board);
        home.output(&format!("draw {game} '{board}' --out solve.gif"));
        home.output(&format!("draw {game} '{board}' '{moves}' --out end.PNG"));
        let pictures = pictures_of_gif(&home, "solve.gif");
        let (_, end) = dots_of_png(&home, "end.PNG");
        assert!(pictures.last() == Some(&end), "{game}");
        assert!(pictures.iter().collect::<HashSet<_>>().len() > 6, "{game} does not glide");
        assert!(end.iter().collect::<HashSet<_>>().len() > 4, "{game} has no colours");
    }
}

#[test]
fn an_svg_has_the_colours_of_the_settings() {
    let svg_in = |theme: &str| {
        let home = Home::new().with_settings(&format!("theme = '{theme}'\nlabels = 'plain'"));
        home.output("draw rotate EACD/FBGH/IJKL/MNOP --out board.svg");
        home.read("board.svg")
    };
    let dark = svg_in("dark");
    assert!(dark.starts_with("<svg") && dark.matches("<text").count() == 16 + 9, "{dark}");
    assert_ne!(dark, svg_in("light"));
}

#[test]
fn what_cannot_be_drawn_is_refused_and_leaves_no_file() {
    let home = Home::new();
    let too_many = format!("reverse '2 1 3' {} --out x.gif", "2 ".repeat(1001));
    for (arguments, code, cause) in [
        ("slide '1 2/0 3' --out x.jpg", 2, "does not end in .svg, .png or .gif"),
        ("slide '1 2/0 3' U --out x.gif", 2, "move 1 cannot be made"),
        ("slide '2 1/0 3' --out x.png", 1, "unsolvable"),
        ("slide '1 2/0 3' --out nowhere/x.png", 2, "cannot write nowhere/x.png"),
        (&too_many, 2, "at most 1000 moves"),
    ] {
        home.run(&format!("draw {arguments}")).assert_refused(code, cause);
    }
    assert!(!home.path("x.gif").exists() && !home.path("x.png").exists());
}

#[test]
fn the_review_names_all_best_moves_and_saves_its_solve() {
    let home = Home::new();
    let mut term = home.play("slide --board '0 3/2 1'");
    term.send("hkljhk").expect("Play again?").send("v").expect("As good: slide 2 up");
    let name = term.send("g").expect("Saved as").counter("Saved as").unwrap();
    assert!(pictures_of_gif(&home, &name).len() > 6);
}
