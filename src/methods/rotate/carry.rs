//! The rule by which a person carries one letter: each turn takes it nearer, and where none does,
//! three turns of one block do.

use itertools::Itertools;

use crate::core::effect::Effect;
use crate::core::rotate::{Move, RotateParams, Turn};

/// One step of a letter towards its place.
#[derive(Clone, Copy)]
pub struct Hop {
    turn: Turn,
    /// Whether the block is turned three times, so that the letter goes round the other way.
    pub is_detour: bool,
    lands_in: usize,
}

impl Hop {
    pub fn moves(&self) -> impl Iterator<Item = Move> + use<> {
        let times = if self.is_detour { 3 } else { 1 };
        std::iter::repeat_n(Move::Turn(self.turn), times)
    }
}

/// The carrying of a letter to the cell `to`, by the turns that are `free`.
pub struct Carry<'a> {
    pub params: RotateParams,
    pub free: &'a [Turn],
    pub to: usize,
}

impl Carry<'_> {
    /// Of the ways that the rule allows from the cell `from`, one with the fewest detours.
    pub fn hops(&self, from: usize) -> Vec<Hop> {
        if from == self.to {
            return Vec::new();
        }
        let mut choices = self.choices(from, false);
        if choices.is_empty() {
            choices = self.choices(from, true);
        }
        let mut ways = Vec::new();
        for first in choices {
            let mut way = vec![first];
            way.extend(self.hops(first.lands_in));
            ways.push(way);
        }
        let detours = |way: &Vec<Hop>| way.iter().filter(|hop| hop.is_detour).count();
        ways.into_iter().min_by_key(detours).expect("the method leaves room to turn")
    }

    /// A hop to each nearer cell that single turns reach from `from`, or that detours do.
    fn choices(&self, from: usize, is_detour: bool) -> Vec<Hop> {
        let shape = self.params.shape;
        let mut hops = Vec::new();
        for &turn in self.free {
            let as_one_turn = if is_detour { turn.reversed() } else { turn };
            let lands_in = Effect::Cycle(as_one_turn.cells(shape)).destination(from);
            if shape.distance(lands_in, self.to) < shape.distance(from, self.to) {
                hops.push(Hop { turn, is_detour, lands_in });
            }
        }
        hops.into_iter().unique_by(|hop| hop.lands_in).collect()
    }
}
