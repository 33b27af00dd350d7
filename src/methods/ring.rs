//! The ring: one colour at a time, whose longest arc grows by a bead at each stage. A later lesson
//! empties the shortest arcs first.

use std::cmp::Reverse;

use itertools::Itertools;

use super::lesson::{Boards, Guide, Lesson};
use super::method::Method;
use super::short_way::Search;
use super::stage::{Case, Stage};
use crate::core::form::Piece;
use crate::core::puzzle::Puzzle;
use crate::core::ring::{COLOURS, Move, Ring};
use crate::core::text::{Numerals, count};

const NAMES: [&str; COLOURS] = ["red", "green", "blue", "yellow", "magenta", "cyan"];

// These are the indices of the lessons.
const GROWING: usize = 0;
const SHORTEST_FIRST: usize = 2;

/// Beads of one colour side by side, with other colours at both ends.
#[derive(Clone, Copy)]
struct Arc {
    colour: Piece,
    /// Its last place, clockwise.
    end: usize,
    length: usize,
}

/// The arcs of a colour that has more than one.
struct SplitColour {
    longest: Arc,
    others: Vec<Arc>,
}

impl SplitColour {
    /// The colours that are in pieces, in the order of their names.
    fn all(ring: &Ring) -> Vec<Self> {
        let mut split = Vec::new();
        for colour in 0..COLOURS as Piece {
            let mut others = arcs_of(ring.pieces(), colour);
            others.sort_by_key(|arc| Reverse(arc.length));
            if others.len() > 1 {
                let longest = others.remove(0);
                split.push(Self { longest, others });
            }
        }
        split
    }

    fn first(ring: &Ring) -> Option<Self> {
        Self::all(ring).into_iter().next()
    }
}

fn arcs_of(beads: &[Piece], colour: Piece) -> Vec<Arc> {
    let places = beads.len();
    let mut arcs = Vec::new();
    for end in 0..places {
        if beads[end] == colour && beads[(end + 1) % places] != colour {
            let backwards = (0..places).map(|steps| beads[(end + places - steps) % places]);
            let length = backwards.take_while(|&bead| bead == colour).count();
            arcs.push(Arc { colour, end, length });
        }
    }
    arcs
}

/// The move that takes the bead in `from` to the end of `arc`.
fn carry_to(arc: Arc, from: usize) -> Move {
    // A bead that comes from before the arc lets it move up by one place.
    let to = if arc.end < from { arc.end + 1 } else { arc.end };
    Move::Carry { from, to }
}

/// Takes a bead from the shortest arc of any split colour, and rather one between two alike.
fn empty_shortest_arc(ring: &Ring, _: Numerals) -> Option<Stage<Ring>> {
    let parted = |arc: Arc| colour_parted_by(ring.pieces(), arc.end);
    let mut choices = Vec::new();
    for SplitColour { longest, others } in SplitColour::all(ring) {
        choices.extend(others.into_iter().map(|source| (source, longest)));
    }
    let (source, longest) =
        choices.into_iter().min_by_key(|&(source, _)| (source.length, parted(source).is_none()))?;

    let name = NAMES[usize::from(source.colour)];
    let reason = match parted(source) {
        Some(other) => format!("lies alone between two {} ones", NAMES[usize::from(other)]),
        None => "is of a shortest arc".to_owned(),
    };
    let sentence = format!(
        "The {name} bead in place {} {reason}. Carry it to the longest {name} arc.",
        source.end + 1
    );
    let mut stage = Stage::new(ring, SHORTEST_FIRST, format!("A {name} bead"));
    stage.step(sentence, &[source.end], vec![carry_to(longest, source.end)]);
    Some(stage)
}

/// The colour whose two arcs only the bead in `place` keeps apart, if there is one.
fn colour_parted_by(beads: &[Piece], place: usize) -> Option<Piece> {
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
            guide: Guide::BY_METHOD,
            boards: Boards::Stages(&[Case::Plain]),
        },
        Lesson {
            key: "whole",
            name: "A whole ring",
            text: &[
                "Gather red, then green, then blue. The last colour is often together by then.",
                "Outside the lessons, beads now and then trade places by themselves. Just go back \
                 to the first colour that is in pieces.",
            ],
            guide: Guide::BY_METHOD,
            boards: Boards::SHUFFLED,
        },
        Lesson {
            key: "double",
            name: "Shorter: small arcs first",
            text: &[
                "The colours need not take turns. Of all the colours that are in pieces, find the \
                 shortest arc. Carry one of its beads to the longest other arc of that colour.",
                "When you lift a bead, its two neighbours close up, and if they are alike their \
                 arcs join for nothing. So of the lone beads, first take one between two alike.",
                "  R R B R G B B     R R R G B B B",
            ],
            guide: Guide::by(empty_shortest_arc),
            boards: Boards::SHUFFLED,
        },
    ];

    fn by_method(&self, _: Numerals) -> Option<Stage<Self>> {
        let SplitColour { longest, others } = SplitColour::first(self)?;
        let from = others.last()?.end;
        let name = NAMES[usize::from(longest.colour)];
        let sentence = format!(
            "The longest {name} arc has {}, and ends at place {}. Carry the {name} bead from place {} to that end.",
            count(longest.length, "bead"),
            longest.end + 1,
            from + 1
        );
        let mut stage = Stage::new(self, GROWING, format!("A {name} bead"));
        stage.step(sentence, &[from], vec![carry_to(longest, from)]);
        Some(stage)
    }

    fn short_way(&self) -> Option<Vec<Move>> {
        let places = 0..self.pieces().len();
        let pairs = places.clone().cartesian_product(places);
        let moves: Vec<Move> = pairs.map(|(from, to)| Move::Carry { from, to }).collect();
        let colours = self.pieces().iter().unique().count();
        // A move does away with two arcs at most: that of its bead, and one of two that it parted.
        let least_steps = |ring: &Self| (ring.arcs() - colours).div_ceil(2);
        Search { moves: &moves, most_steps: 2, least_steps: &least_steps }.from(self)
    }

    /// The beads of the colours before the first that is in pieces, and those in its longest arc.
    fn finished(&self) -> usize {
        let Some(SplitColour { longest, .. }) = SplitColour::first(self) else {
            return self.pieces().len();
        };
        let of_earlier_colours = self.pieces().iter().filter(|&&bead| bead < longest.colour);
        of_earlier_colours.count() + longest.length
    }

    fn fewest(&self) -> u32 {
        if self.is_solved() { 0 } else { 1 }
    }

    fn damage(&self) -> String {
        let colour = SplitColour::first(self).map_or(0, |split| split.longest.colour);
        format!("broke the {} arc", NAMES[usize::from(colour)])
    }
}
