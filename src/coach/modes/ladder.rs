//! The ladder: fixed boards from easy to hard, each worth three stars.

use super::after_win::AfterWin;
use super::level;
use crate::coach::remark::Tone;
use crate::coach::wording;
use crate::core::game::Game;
use crate::core::play::Aid;
use crate::engine::{AnyBoard, AnyRules};
use crate::store::{Achievement, Progress, Record};

pub const MOST_STARS: u8 = 3;

/// One board of a ladder.
#[derive(Clone, Debug)]
pub struct Rung {
    pub index: usize,
    /// How many rungs its ladder has.
    rungs: usize,
    pub par: u32,
    pub board: AnyBoard,
}

/// A game's ladder, from the bottom up.
pub fn rungs(game: Game) -> Vec<Rung> {
    const SOUND: &str = "a test reads every ladder";
    let rules = AnyRules::classic(game);
    let lines: Vec<&str> = rules.info().ladder.lines().collect();
    let mut rungs = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let (par, board) = line.split_once('\t').expect(SOUND);
        rungs.push(Rung {
            index,
            rungs: lines.len(),
            par: par.parse().expect(SOUND),
            board: rules.parse_board(board).expect(SOUND),
        });
    }
    rungs
}

/// The rung that has this board, if any has.
pub(super) fn rung_of(board: &AnyBoard) -> Option<Rung> {
    rungs(board.rules().game()).into_iter().find(|rung| rung.board == *board)
}

/// The stars that the player has on the ladders of these games.
pub fn stars_in(games: &[Game], progress: &Progress) -> u32 {
    let ladders = games.iter().filter_map(|game| progress.stars.get(game));
    let stars = ladders.flat_map(|ladder| ladder.values());
    stars.map(|&stars| u32::from(stars.min(MOST_STARS))).sum()
}

/// The stars that all the ladders have to give.
pub fn most_stars() -> usize {
    let ladders = Game::ALL.iter().map(|&game| AnyRules::classic(game).info().ladder);
    ladders.map(|ladder| ladder.lines().count() * usize::from(MOST_STARS)).sum()
}

impl Rung {
    /// The most steps that are near par.
    pub fn near_par(&self) -> u32 {
        level::near_par(self.par)
    }

    /// The stars that the player has for it.
    pub fn stars(&self, progress: &Progress) -> u8 {
        let Some(ladder) = progress.stars.get(&self.board.rules().game()) else { return 0 };
        ladder.get(&self.board.to_string()).map_or(0, |&stars| stars.min(MOST_STARS))
    }

    fn earned_by(&self, record: &Record) -> u8 {
        if record.transcript.aids.contains(&Aid::Solver) {
            0
        } else if record.steps <= self.par && record.is_ranked() && !record.shortcut {
            3
        } else if record.steps <= self.near_par() {
            2
        } else {
            1
        }
    }

    pub(super) fn caption(&self) -> String {
        format!("ladder, {} of {}", self.index + 1, self.rungs)
    }

    pub(super) fn achievement(&self, record: &Record) -> Option<Achievement> {
        let stars = self.earned_by(record);
        if stars == 0 {
            return None;
        }
        Some(Achievement::Stars {
            game: record.transcript.game,
            board: self.board.to_string(),
            stars,
        })
    }

    pub(super) fn after_win(&self, record: &Record) -> AfterWin {
        let earned = self.earned_by(record);
        let how_to_get_more = match earned {
            0 => "No star for the solver".to_owned(),
            1 => format!("Two for {} steps", self.near_par()),
            2 => "Three for par, unaided".to_owned(),
            _ => "Perfect!".to_owned(),
        };
        let stars = Tone::Strong.say(wording::stars(earned, MOST_STARS));
        let is_last = self.index + 1 == self.rungs;
        let question = if is_last { "Play again?" } else { "Next board?" };
        AfterWin::asking(question, vec![stars, Tone::Plain.say(how_to_get_more)])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::tables::Cache;
    use crate::solver::{Cores, Limit, Request, Tables};

    fn check(game: Game, tables: &Tables, is_due: impl Fn(&Rung) -> bool) {
        let rungs = rungs(game);
        assert!(rungs.len() >= 30 && rungs[0].par <= 3 && rungs.is_sorted_by_key(|rung| rung.par));
        assert!(rungs.last().unwrap().par >= AnyRules::classic(game).longest_par());
        let cores = &Cores::all();
        let stop = &Default::default();
        let request = Request { tables, cores, limit: Limit::Proof, stop, progress: &|_| () };
        for rung in rungs.iter().filter(|rung| is_due(rung)) {
            assert!(rungs[..rung.index].iter().all(|other| other.board != rung.board));
            assert_eq!(rung.board.solve(&request).unwrap().length, rung.par, "{}", rung.board);
        }
    }

    #[test]
    fn every_par_is_right() {
        let tables = Tables::new(None);
        for &game in Game::ALL {
            check(game, &tables, |rung| rung.par <= rung.board.rules().longest_par());
        }
    }

    #[test]
    #[ignore = "takes a minute without the large tables"]
    fn so_are_those_of_the_hardest_sliders() {
        check(Game::Slide, &Tables::new(Cache::of_user()), |rung| rung.par > 64);
    }
}
