//! The ring: one colour at a time, whose longest arc grows by a bead at each stage.

use super::method::{Lesson, Method, Stage};
use crate::core::puzzle::Puzzle;
use crate::core::ring::{COLOURS, Move, Ring};
use crate::core::text::{Numerals, count};

const NAMES: [&str; COLOURS] = ["red", "green", "blue", "yellow", "magenta", "cyan"];

// These are the indices of the lessons.
const GROWING: usize = 0;
const DOUBLE: usize = 1;

/// The longest arc of a colour.
struct Arc {
    colour: u8,
    /// Its last place, clockwise.
    end: usize,
    length: usize,
    /// The places of the colour's other beads.
    strays: Vec<usize>,
}

impl Arc {
    fn longest(beads: &[u8], colour: u8) -> Self {
        let places = beads.len();
        let backward_from =
            |end: usize| (0..places).map(move |steps| (end + places - steps) % places);
        let has_colour = |place: &usize| beads[*place] == colour;
        let length_to = |end: usize| backward_from(end).take_while(has_colour).count();
        let end = (0..places).max_by_key(|&end| length_to(end)).expect("a ring has beads");
        let length = length_to(end);
        let strays = backward_from(end).skip(length).filter(has_colour).collect();
        Self { colour, end, length, strays }
    }

    /// The longest arc of the first colour that has more than one.
    fn growing(ring: &Ring) -> Option<Self> {
        let mut arcs = (0..COLOURS as u8).map(|colour| Self::longest(ring.pieces(), colour));
        arcs.find(|arc| !arc.strays.is_empty())
    }
}

/// The colour whose two arcs only the bead in `place` keeps apart, if there is one.
fn colour_parted_by(beads: &[u8], place: usize) -> Option<u8> {
    let before = beads[(place + beads.len() - 1) % beads.len()];
    let after = beads[(place + 1) % beads.len()];
    (before == after && before != beads[place]).then_some(before)
}

impl Method for Ring {
    const LADDER: &str = include_str!("ladders/ring.tsv");
    const LESSONS: &[Lesson<Self>] = &[
        Lesson {
            key: "arc",
            name: "Growing an arc",
            text: &[
                "Each colour is to be one unbroken arc, anywhere on the ring. Drag a bead to move \
                 it. Or choose it with the arrows, lift it with Space, carry it, and drop it with Space.",
                "Take one colour at a time: red, green, blue, yellow. Find its longest arc, and carry \
                 another bead of that colour to the end of it.",
                "Never drop a bead into an arc of another colour.",
            ],
            whole: None,
        },
        Lesson {
            key: "double",
            name: "Two at one stroke",
            text: &[
                "When you lift a bead, its two neighbours close up. If they have the same colour, \
                 their arcs join for nothing.",
                "  R R B G R G     R R R B G G",
                "So of the beads that you could carry, first take one that stands between two alike.",
            ],
            whole: None,
        },
        Lesson {
            key: "whole",
            name: "A whole ring",
            text: &[
                "Gather red, then green, then blue. The last colour is often together by then.",
                "Outside the lessons, beads now and then trade places by themselves. Just go back \
                 to the first colour that is in pieces.",
            ],
            whole: Some(Self::stage),
        },
    ];

    fn stage(&self, _: Numerals) -> Option<Stage<Self>> {
        let Arc { colour, end, length, strays } = Arc::growing(self)?;
        let parts_two_arcs = |&place: &usize| colour_parted_by(self.pieces(), place).is_some();
        let from = strays.iter().copied().find(parts_two_arcs).unwrap_or(strays[0]);
        // A bead that comes from before the arc lets it move up by one place.
        let to = if end < from { end + 1 } else { end };
        let name = NAMES[usize::from(colour)];
        let mut sentence = format!(
            "The longest {name} arc has {}, and ends at place {}. Carry the {name} bead from place {} to that end.",
            count(length, "bead"),
            end + 1,
            from + 1
        );
        let mut lesson = GROWING;
        if let Some(other) = colour_parted_by(self.pieces(), from) {
            sentence += &format!(" That also joins two {} arcs.", NAMES[usize::from(other)]);
            lesson = DOUBLE;
        }
        let mut stage = Stage::new(self, lesson, format!("A {name} bead"));
        stage.step(sentence, &[from], vec![Move::Carry { from, to }]);
        Some(stage)
    }

    /// The beads of the colours before that of the growing arc, and those in the arc.
    fn finished(&self) -> usize {
        let Some(arc) = Arc::growing(self) else {
            return self.pieces().len();
        };
        let of_earlier_colours = self.pieces().iter().filter(|&&bead| bead < arc.colour).count();
        of_earlier_colours + arc.length
    }

    fn fewest(&self) -> u32 {
        if self.is_solved() { 0 } else { 1 }
    }

    fn damage(&self) -> String {
        let colour = Arc::growing(self).map_or(0, |arc| arc.colour);
        format!("broke the {} arc", NAMES[usize::from(colour)])
    }
}
