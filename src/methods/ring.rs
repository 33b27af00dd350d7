//! The ring: one colour at a time, whose longest arc grows by a bead at each stage.

use super::method::{Lesson, Method, Stage};
use crate::core::puzzle::Puzzle;
use crate::core::ring::{COLOURS, Move, Ring};
use crate::core::text::{Numerals, count};

const NAMES: [&str; COLOURS] = ["red", "green", "blue", "yellow", "magenta", "cyan"];
const GROWING: usize = 0;
const DOUBLE: usize = 1;

/// The longest arc of the first colour that has more than one.
struct Arc {
    colour: u8,
    /// Its last place, clockwise.
    end: usize,
    length: usize,
    /// The places of the colour's other beads.
    strays: Vec<usize>,
}

fn growing_arc(ring: &Ring) -> Option<Arc> {
    let (beads, places) = (ring.pieces(), ring.pieces().len());
    (0..COLOURS as u8).find_map(|colour| {
        let back = |end: usize| (0..places).map(move |steps| (end + places - steps) % places);
        let length = |&end: &usize| back(end).take_while(|&it| beads[it] == colour).count();
        let end = (0..places).max_by_key(length)?;
        let strays: Vec<usize> =
            back(end).skip(length(&end)).filter(|&it| beads[it] == colour).collect();
        (!strays.is_empty()).then_some(Arc { colour, end, length: length(&end), strays })
    })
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
        let Arc { colour, end, length, strays } = growing_arc(self)?;
        let (beads, places) = (self.pieces(), self.pieces().len());
        let parted = |place: usize| {
            let [before, after] = [place + places - 1, place + 1].map(|it| beads[it % places]);
            (before == after && before != colour).then_some(NAMES[usize::from(before)])
        };
        let from = strays.iter().copied().find(|&it| parted(it).is_some()).unwrap_or(strays[0]);
        let to = if end < from { end + 1 } else { end };
        let name = NAMES[usize::from(colour)];
        let mut sentence = format!(
            "The longest {name} arc has {}, and ends at place {}. Carry the {name} bead from place {} to that end.",
            count(length, "bead"),
            end + 1,
            from + 1
        );
        sentence.extend(parted(from).map(|other| format!(" That also joins two {other} arcs.")));
        let lesson = if parted(from).is_some() { DOUBLE } else { GROWING };
        let mut stage = Stage::new(self, lesson, format!("A {name} bead"));
        stage.step(sentence, &[from], vec![Move::Carry { from, to }]);
        Some(stage)
    }

    /// The beads of the colours before that of the growing arc, and those in the arc.
    fn finished(&self) -> usize {
        let before = |colour: u8| self.pieces().iter().filter(|&&it| it < colour).count();
        growing_arc(self).map_or(self.pieces().len(), |arc| before(arc.colour) + arc.length)
    }

    fn fewest(&self) -> u32 {
        (!self.is_solved()).into()
    }

    fn damage(&self) -> String {
        format!("broke the {} arc", NAMES[growing_arc(self).map_or(0, |arc| arc.colour.into())])
    }
}
