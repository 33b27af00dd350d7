//! Every screen can be read, in every theme and on every kind of terminal.

use crate::support::colour::{VISIONS, contrast, difference, linear};
use crate::support::keys::*;
use crate::support::{Home, SETTINGS, Term};

const THEMES: [&str; 4] = ["dark", "light", "colour-blind", "terminal"];

/// The keys from one screen to the next, and a sign of each.
const TOUR: &[(&str, &str)] = &[
    ("", "Statistics"),
    ("o", "Set up a game"),
    ("\x1b\x1bx7", "Animation"),
    ("\x1b\x1bx1g4\t", "Hint: "),
    ("e", "Next: "),
    ("?", "How to play"),
    ("?z", "Paused"),
    ("z\x1b\x1bx\x1b\x1bx2g4\t", "Hint: turn"),
    ("\x1b\x1bx3g4llll\t", "Hint: reverse"),
    ("o\x1b[200~2 1 4 3\x1b[201~\r334342", "STEPS"),
    ("\r", "Play again?"),
    ("v", "wasted move"),
    ("\t", "Wasted"),
    ("e", "By stage"),
    ("e\x1b\x1bx\x1b\x1bx\x1b\x1bx4", "gather each colour"),
    ("rg4\t", "Hint: carry"),
    ("t\t", "Hint: slide a tile"),
    ("b\t", "Hint: slide a bead"),
    ("2\x1b\x1bx6", "last played"),
    ("\x1b\x1bx5", "over par"),
    ("\x1b\x1bx8", "done"),
    ("\r", "lesson 1"),
    ("\r", "show me"),
    ("\x1b\x1bx\x1b\x1bx9", "One star"),
    ("\x1b\x1bx0", "first try"),
];

fn tour(home: &Home, size: (u16, u16), mut look: impl FnMut(&mut Term, &str)) {
    let mut term = home.play("");
    let seen = term.resize(size.0, size.1).pictures.len();
    term.until("a picture of the new size", |term| term.pictures.len() > seen + 1);
    for (keys, sign) in TOUR {
        look(term.send(keys).expect(sign), sign);
    }
}

fn cells(term: &Term) -> impl Iterator<Item = &vt100::Cell> {
    let (rows, columns) = term.screen().size();
    (0..rows.get()).flat_map(move |row| {
        (0..columns.get()).filter_map(move |column| term.screen().cell(row, column))
    })
}

#[test]
fn all_text_has_a_contrast_of_four_and_a_half() {
    for (theme, kind) in
        THEMES.into_iter().flat_map(|theme| [(theme, "xterm-256color"), (theme, "xterm")])
    {
        let home = Home::new()
            .with("TERM", kind)
            .with_settings(&format!("theme = '{theme}'\ncalm = true"));
        tour(&home, (80, 24), |term, screen| {
            let is_text = |cell: &&vt100::Cell| {
                cell.contents().contains(|c: char| c.is_alphanumeric() || "♥♣♠♦".contains(c))
            };
            for cell in cells(term).filter(is_text) {
                match (linear(cell.fgcolor(), cell.bold()), linear(cell.bgcolor(), false)) {
                    (Some(ink), Some(paper)) => {
                        assert!(contrast(ink, paper) >= 4.5, "{theme}, {kind}, {screen}: {cell:?}")
                    }
                    // The terminal's own colours are known to go only with each other.
                    (ink, paper) => assert_eq!(ink, paper, "{theme}, {kind}, {screen}: {cell:?}"),
                }
            }
        });
    }
}

#[test]
fn the_colour_blind_theme_keeps_rows_and_beads_apart() {
    let home = Home::new().with_settings("theme = 'colour-blind'\nlabels = 'plain'\ncalm = true");
    let grounds = |arguments: &str, groups: &[&str]| -> Vec<Vec<_>> {
        let term = home.play(arguments);
        let ground = |(_, (column, row))| linear(term.screen().cell(row, column)?.bgcolor(), false);
        groups
            .iter()
            .map(|group| term.marks(group).into_iter().filter_map(ground).collect())
            .collect()
    };
    // Each row has cards at home and astray.
    let rows = grounds(
        "slide --board '2 1 3 4/6 5 7 8/10 9 11 12/14 13 15 0'",
        &["1234", "5678", "9ABC", "DEF"],
    );
    let beads = grounds("ring --size 6x2", &["♥", "♣", "♠", "♦", "▲", "■"]);
    for (groups, (name, vision)) in
        [rows, beads].iter().flat_map(|groups| VISIONS.map(|vision| (groups, vision)))
    {
        assert!(groups.iter().all(|group| group.len() >= 2));
        for (index, group) in groups.iter().enumerate() {
            for (a, b) in group
                .iter()
                .flat_map(|a| groups[..index].concat().into_iter().map(move |b| (*a, b)))
            {
                assert!(difference(a, b, vision) >= 20.0, "{name}: {a:?} and {b:?}");
            }
        }
    }
}

#[test]
fn the_console_gets_only_what_its_fonts_have_and_xterm_no_half_blocks() {
    const IN_DEBIANS_FONTS: &str = "─│┌┐└┘═║╔╗╚╝←→↑↓▶◀▼▲·•●§♦■█░";
    tour(&Home::new().with("TERM", "linux"), (80, 24), |term, screen| {
        let lacking: String = term
            .text()
            .chars()
            .filter(|&c| !c.is_ascii() && !IN_DEBIANS_FONTS.contains(c))
            .collect();
        assert_eq!(lacking, "", "{screen}");
    });
    tour(&Home::new().with("XTERM_VERSION", "XTerm(379)"), (80, 24), |term, screen| {
        assert!(!term.text().contains(['▀', '▄']), "{screen}");
    });
}

#[test]
fn no_text_is_cut_in_a_small_window() {
    tour(&Home::new(), (60, 20), |term, screen| {
        let text = term.text().replace("PAR ...", "").replace("TO GO ...", "");
        assert!(!text.contains("..."), "{screen}:\n{text}");
    });
}

#[test]
fn a_terminal_with_direct_colour_gets_every_shade() {
    let usual = colours_of_a_ring(&Home::new());
    for palette_size in [8, 16, 256] {
        let home = Home::new().with("TERM", "direct");
        home.write("direct.ti", direct_colour_entry(palette_size));
        assert_eq!(home.shell("tic -x direct.ti -o .terminfo", "").code, 0);
        for (direct, usual) in colours_of_a_ring(&home).into_iter().zip(&usual) {
            // Black has to be a trifle blue, since its own number is one of the palette's.
            let is_near = (0..3).all(|part| (direct[part] - usual[part]).abs() < 0.01);
            assert!(is_near, "with a palette of {palette_size}, {usual:?} is {direct:?}");
        }
    }
}

/// Describes a terminal like `xterm-direct`, whose first colour numbers are those of the palette.
fn direct_colour_entry(palette_size: u32) -> String {
    let from_palette = "5;%p1%d";
    let direct = "2;%p1%{65536}%/%d;%p1%{256}%/%{255}%&%d;%p1%{255}%&%d";
    let colour = format!("%?%p1%{{{palette_size}}}%<%t{from_palette}%e{direct}%;m");
    format!(
        "direct,\n\tcolors#0x1000000, pairs#0x10000, CO#{palette_size}, \
         setaf=\\E[38;{colour}, setab=\\E[48;{colour}, use=xterm-256color,\n"
    )
}

/// The ink and the ground of each bead. They include black and pure blue, whose numbers are lowest.
fn colours_of_a_ring(home: &Home) -> Vec<[f64; 3]> {
    home.write(SETTINGS, "theme = 'colour-blind'\ncalm = true");
    let term = home.play("ring --board RRGBGBYY");
    let mut colours = Vec::new();
    for (_, (column, row)) in term.marks("♥♣♠♦") {
        let cell = term.screen().cell(row, column).unwrap();
        colours.push(linear(cell.fgcolor(), false).unwrap());
        colours.push(linear(cell.bgcolor(), false).unwrap());
    }
    assert!(colours.len() >= 16);
    colours
}

#[test]
fn the_header_says_how_far_the_board_is() {
    Home::new().play_as_installed("slide").send(RIGHT).expect("14 of 15 in place");
}
