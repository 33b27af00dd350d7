//! Every screen can be read, in every theme and on every kind of terminal.

use itertools::Itertools;

use crate::support::colour::{VISIONS, contrast, difference, linear};
use crate::support::keys::*;
use crate::support::{Home, SETTINGS, Term};

const THEMES: [&str; 4] = ["dark", "light", "colour-blind", "terminal"];

/// The keys from one screen to the next, and a sign of each.
const TOUR: &[(&str, &str)] = &[
    ("", "Statistics"),
    ("o", "Set up a game"),
    ("\x1b\x1bxi", "Animation"),
    ("\x1b\x1bx1g4\t", "Hint: "),
    ("e", "Next: "),
    ("?", "How to play"),
    ("?z", "Paused"),
    ("z\x1b\x1bx\x1b\x1bx2g4\t", "Hint: turn"),
    ("\x1b\x1bx3g4llll\t", "Hint: reverse"),
    ("o\x1b[200~2 1 4 3\x1b[201~\r334342", "STEPS"),
    ("234", "Play again?"),
    ("v", "wasted move"),
    ("\t", "Wasted"),
    ("e", "By stage"),
    ("e\x1b\x1bx\x1b\x1bx\x1b\x1bx4", "gather each colour"),
    ("rg4\t", "Hint: carry"),
    ("t\t", "Hint: slide a tile"),
    ("b\t", "Hint: slide a bead"),
    ("2\x1b\x1bxg", "last played"),
    ("\x1b\x1bxs", "fewest steps"),
    ("\r", "over par"),
    ("\x1b\x1bx\x1b\x1bxe", "done"),
    ("\r", "lesson 1"),
    ("\r", "show me"),
    ("\x1b\x1bx\x1b\x1bxa", "One star"),
    ("\x1b\x1bxd", "first try"),
];

/// Calls `look` on each screen of the tour, with its sign.
fn tour(home: &Home, columns: u16, rows: u16, mut look: impl FnMut(&mut Term, &str)) {
    let mut term = home.play("");
    term.resize(columns, rows);
    let seen = term.pictures.len();
    term.until("a picture of the new size", |term| {
        term.pictures.len() > seen && term.rows().last().unwrap().contains("Esc")
    });
    for (keys, sign) in TOUR {
        term.send(keys).expect(sign);
        look(&mut term, sign);
    }
}

/// The cells that hold a letter, a digit or the symbol of a bead.
fn cells_with_text(term: &Term) -> Vec<&vt100::Cell> {
    let is_text = |symbol: char| symbol.is_alphanumeric() || "♥♣♠♦".contains(symbol);
    let (rows, columns) = term.screen().size();
    let mut cells = Vec::new();
    for row in 0..rows.get() {
        for column in 0..columns.get() {
            if let Some(cell) = term.screen().cell(row, column)
                && cell.contents().contains(is_text)
            {
                cells.push(cell);
            }
        }
    }
    cells
}

fn is_readable(cell: &vt100::Cell) -> bool {
    let ink = linear(cell.fgcolor(), cell.bold());
    let paper = linear(cell.bgcolor(), false);
    match (ink, paper) {
        (Some(ink), Some(paper)) => contrast(ink, paper) >= 4.5,
        // The terminal's own colours are known to go only with each other.
        _ => ink == paper,
    }
}

#[test]
fn all_text_has_a_contrast_of_four_and_a_half() {
    for theme in THEMES {
        for kind in ["xterm-256color", "xterm"] {
            let settings = format!("theme = '{theme}'\ncalm = true");
            let home = Home::new().with("TERM", kind).with_settings(&settings);
            tour(&home, 80, 24, |term, screen| {
                for cell in cells_with_text(term) {
                    assert!(is_readable(cell), "{theme}, {kind}, {screen}: {cell:?}");
                }
            });
        }
    }
}

/// For each group of labels, the background colours of the pieces that bear them.
fn backgrounds(term: &Term, groups: &[&str]) -> Vec<Vec<[f64; 3]>> {
    let mut backgrounds = Vec::new();
    for labels in groups {
        let mut colours = Vec::new();
        for (_, (column, row)) in term.marks(labels) {
            let cell = term.screen().cell(row, column).unwrap();
            colours.extend(linear(cell.bgcolor(), false));
        }
        assert!(colours.len() >= 2, "{labels}");
        backgrounds.push(colours);
    }
    backgrounds
}

/// Asserts that no kind of vision takes a colour of one group for a colour of another.
fn assert_apart(groups: &[Vec<[f64; 3]>]) {
    for (index, group) in groups.iter().enumerate() {
        let earlier_groups = groups[..index].concat();
        for (&colour, &other) in group.iter().cartesian_product(&earlier_groups) {
            for (name, vision) in VISIONS {
                let apart = difference(colour, other, vision);
                assert!(apart >= 20.0, "{name}: {colour:?} and {other:?}");
            }
        }
    }
}

#[test]
fn the_colour_blind_theme_keeps_rows_and_beads_apart() {
    let home = Home::new().with_settings("theme = 'colour-blind'\nlabels = 'plain'\ncalm = true");
    // Each row has cards at home and astray.
    let slide = home.play("slide --board '2 1 3 4/6 5 7 8/10 9 11 12/14 13 15 0'");
    assert_apart(&backgrounds(&slide, &["1234", "5678", "9ABC", "DEF"]));
    let ring = home.play("ring --size 6x2");
    assert_apart(&backgrounds(&ring, &["♥", "♣", "♠", "♦", "▲", "■"]));
}

#[test]
fn the_console_gets_only_what_its_fonts_have_and_xterm_no_half_blocks() {
    const IN_DEBIANS_FONTS: &str = "─│┌┐└┘═║╔╗╚╝←→↑↓▶◀▼▲·•●§♦■█░";
    let is_lacking = |&symbol: &char| !symbol.is_ascii() && !IN_DEBIANS_FONTS.contains(symbol);
    tour(&Home::new().with("TERM", "linux"), 80, 24, |term, screen| {
        let lacking: String = term.text().chars().filter(is_lacking).collect();
        assert_eq!(lacking, "", "{screen}");
    });
    tour(&Home::new().with("XTERM_VERSION", "XTerm(379)"), 80, 24, |term, screen| {
        assert!(!term.text().contains(['▀', '▄']), "{screen}");
    });
}

#[test]
fn no_text_is_cut_in_a_small_window() {
    tour(&Home::new(), 60, 20, |term, screen| {
        // Dots that stand by themselves are a figure that is still being sought.
        let text = term.text().replace(" ...", "");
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
