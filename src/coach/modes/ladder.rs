//! The ladder: fixed boards from easy to hard, each worth three stars.

use super::mode::{AfterWin, Mode, RoundRules};
use crate::coach::dealer::{Deal, Dealer};
use crate::coach::remark::Tone;
use crate::coach::wording;
use crate::core::game::Game;
use crate::core::session::{Aid, Origin, Session};
use crate::methods::Method;
use crate::store::{ModeTag, Progress, Record, Store};

pub const MOST_STARS: u8 = 3;

pub struct Rung<P> {
    pub par: u32,
    pub board: P,
}

pub fn rungs<P: Method>() -> Vec<Rung<P>> {
    let rung = |line: &str| {
        let (par, board) = line.split_once('\t')?;
        Some(Rung { par: par.parse().ok()?, board: board.parse().ok()? })
    };
    P::LADDER.lines().map(|line| rung(line).expect("a test reads every ladder")).collect()
}

impl<P: Method> Rung<P> {
    /// The most steps that are near par.
    pub fn near_par(&self) -> u32 {
        self.par + (self.par / 2).max(2)
    }

    pub fn stars(&self, progress: &Progress) -> u8 {
        let kept = progress.stars.get(&P::GAME).and_then(|it| it.get(&self.board.to_string()));
        kept.map_or(0, |&stars| stars.min(MOST_STARS))
    }

    fn earned_by(&self, record: &Record) -> u8 {
        match record.steps {
            _ if record.transcript.aids.contains(&Aid::Solver) => 0,
            steps if steps <= self.par && record.is_ranked() && !record.shortcut => 3,
            steps if steps <= self.near_par() => 2,
            _ => 1,
        }
    }
}

pub fn stars_in(games: &[Game], progress: &Progress) -> u32 {
    let of_boards = games.iter().filter_map(|game| progress.stars.get(game)).flatten();
    of_boards.map(|(_, &stars)| u32::from(stars.min(MOST_STARS))).sum()
}

pub struct Ladder<P> {
    rungs: Vec<Rung<P>>,
    present: usize,
    next: usize,
}

impl<P: Method> Ladder<P> {
    pub fn from_rung(index: usize) -> Self {
        Self { rungs: rungs(), present: index, next: index }
    }

    /// With `board` dealt already, if that is on the ladder.
    pub fn resumed(board: &P) -> Option<Self> {
        let rungs = rungs::<P>();
        let present = rungs.iter().position(|rung| rung.board == *board)?;
        Some(Self { rungs, present, next: present + 1 })
    }
}

impl<P: Method> Mode<P> for Ladder<P> {
    fn deal(&mut self, _: &mut Dealer) -> Deal<P> {
        self.present = self.next.min(self.rungs.len() - 1);
        self.next = self.present + 1;
        Deal::Ready(Session::new(self.rungs[self.present].board.clone(), Origin::Given))
    }

    fn terms(&self) -> RoundRules<P> {
        RoundRules {
            caption: Some(format!("ladder, {} of {}", self.present + 1, self.rungs.len())),
            is_calm: true,
            occasion: Some(ModeTag::Ladder),
            par: Some(self.rungs[self.present].par),
            drill: None,
        }
    }

    fn receive(&mut self, record: &Record, store: &mut Store) -> AfterWin {
        let rung = &self.rungs[self.present];
        let earned = rung.earned_by(record);
        if earned > 0 {
            store.progress.update(|progress| {
                let kept = progress.stars.entry(P::GAME).or_default().entry(rung.board.to_string());
                kept.and_modify(|stars| *stars = earned.max(*stars)).or_insert(earned);
            });
        }
        let more = match earned {
            0 => "No star for the solver".to_owned(),
            1 => format!("Two for {} steps", rung.near_par()),
            2 => "Three for par, unaided".to_owned(),
            _ => "Perfect!".to_owned(),
        };
        let remarks =
            vec![Tone::Strong.say(wording::stars(earned, MOST_STARS)), Tone::Plain.say(more)];
        let question = if self.next < self.rungs.len() { "Next board?" } else { "Play again?" };
        AfterWin { remarks, question, ..AfterWin::default() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::game::with_board_type;
    use crate::core::puzzle::Puzzle;
    use crate::solver::tables::Cache;
    use crate::solver::{Cores, Limit, Request, Tables};

    fn check<P: Method>(tables: &Tables, is_due: impl Fn(&Rung<P>) -> bool) {
        let rungs = rungs::<P>();
        assert!(rungs.len() >= 30 && rungs[0].par <= 3 && rungs.is_sorted_by_key(|it| it.par));
        assert!(rungs.last().unwrap().par >= P::longest_par(&Default::default()));
        for (index, rung) in rungs.iter().enumerate().filter(|(_, rung)| is_due(rung)) {
            assert!(rungs[..index].iter().all(|other| other.board != rung.board));
            let (cores, stop) = (&Cores::all(), &Default::default());
            let found = rung
                .board
                .solve(&Request { tables, cores, limit: Limit::Proof, stop, progress: &|_| () })
                .unwrap();
            assert_eq!(found.length, rung.par, "{}", rung.board);
        }
    }

    #[test]
    fn every_par_is_right() {
        let tables = Tables::new(None);
        for &game in Game::ALL {
            with_board_type!(game, P => {
                check::<P>(&tables, |it| it.par <= P::longest_par(&it.board.params()));
            });
        }
    }

    #[test]
    #[ignore = "takes a minute without the large tables"]
    fn so_are_those_of_the_hardest_sliders() {
        check::<crate::core::slide::Slide>(&Tables::new(Cache::of_user()), |rung| rung.par > 64);
    }
}
