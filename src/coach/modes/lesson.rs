//! The boards of a lesson: to be shown, and to practise on.

use super::mode::{AfterWin, Drill, Mode, RoundRules};
use crate::coach::dealer::{Deal, Dealer};
use crate::coach::remark::Tone;
use crate::coach::tutor::Guidance;
use crate::core::rng::SeededRng;
use crate::core::session::{Aid, Origin, Session};
use crate::core::text::Numerals;
use crate::methods::{Method, stages};
use crate::store::{Progress, Record, Store};

/// So many boards complete a lesson on a stage. One whole board does.
const PRACTICE_BOARDS: u8 = 3;
/// The first example is the middling one of so many.
const CANDIDATES: u64 = 9;

pub fn boards_wanted<P: Method>(lesson: usize) -> u8 {
    if P::LESSONS[lesson].whole.is_some() { 1 } else { PRACTICE_BOARDS }
}

pub fn boards_done<P: Method>(lesson: usize, progress: &Progress) -> u8 {
    let done = progress.lessons.get(&P::GAME).and_then(|it| it.get(P::LESSONS[lesson].key));
    done.map_or(0, |&done| done.min(boards_wanted::<P>(lesson)))
}

/// The boards of one shuffle on which the lesson is next, with all earlier stages done.
fn starts<P: Method>(lesson: usize, rng: &mut SeededRng) -> Vec<P> {
    loop {
        let mut board = P::shuffled(&Default::default(), rng);
        if P::LESSONS[lesson].whole.is_some() {
            return vec![board];
        }
        let mut starts = Vec::new();
        for stage in stages(&board, P::stage, Numerals::default()) {
            let start = std::mem::replace(&mut board, stage.board);
            starts.extend((stage.lesson == lesson).then_some(start));
        }
        if !starts.is_empty() {
            return starts;
        }
    }
}

fn any_board<P: Method>(lesson: usize, rng: &mut SeededRng) -> P {
    let mut starts = starts(lesson, rng);
    starts.swap_remove(rng.below(starts.len()))
}

/// Each move of a demonstration. Without `rng` it is the example that the lesson's text speaks of.
pub fn demonstration<P: Method>(
    lesson: usize,
    rng: Option<&mut SeededRng>,
    numerals: Numerals,
) -> Vec<Guidance<P>> {
    let whole = P::LESSONS[lesson].whole;
    let show =
        |mut board: P| -> Vec<Guidance<P>> {
            let shown = stages(&board, whole.unwrap_or(P::stage), numerals)
                .take(if whole.is_some() { usize::MAX } else { 1 });
            shown
                .flat_map(|stage| {
                    Guidance::through(&std::mem::replace(&mut board, stage.board.clone()), &stage)
                })
                .collect()
        };
    if let Some(rng) = rng {
        return show(any_board(lesson, rng));
    }
    let example = |seed| show(starts(lesson, &mut SeededRng::seeded(seed)).remove(0));
    let mut examples: Vec<_> = (0..CANDIDATES).map(example).collect();
    examples.sort_by_key(Vec::len);
    examples.swap_remove(examples.len() / 2)
}

pub struct Practice<P> {
    lesson: usize,
    done: u8,
    board: Option<P>,
}

impl<P: Method> Practice<P> {
    /// A lesson that is complete is practised from its start.
    pub fn new(lesson: usize, progress: &Progress) -> Self {
        Self {
            lesson,
            done: boards_done::<P>(lesson, progress) % boards_wanted::<P>(lesson),
            board: None,
        }
    }
}

impl<P: Method> Mode<P> for Practice<P> {
    fn deal(&mut self, dealer: &mut Dealer) -> Deal<P> {
        let board = self.board.insert(any_board(self.lesson, &mut dealer.rng()));
        Deal::Ready(Session::new(board.clone(), Origin::Given))
    }

    fn terms(&self) -> RoundRules<P> {
        let (lesson, wanted) = (&P::LESSONS[self.lesson], boards_wanted::<P>(self.lesson));
        RoundRules {
            caption: Some(format!(
                "{}: board {} of {wanted}",
                lesson.name,
                wanted.min(self.done + 1)
            )),
            is_calm: true,
            occasion: None,
            par: self.board.as_ref().filter(|_| lesson.whole.is_none()).map(P::fewest),
            drill: Some(Drill {
                planner: lesson.whole.unwrap_or(P::stage),
                is_whole: lesson.whole.is_some(),
            }),
        }
    }

    fn receive(&mut self, record: &Record, store: &mut Store) -> AfterWin {
        let wanted = boards_wanted::<P>(self.lesson);
        if record.transcript.aids.contains(&Aid::Solver) {
            let remarks = vec![Tone::Plain.say("Now do one by yourself.")];
            return AfterWin { remarks, question: "Another board?", ..AfterWin::default() };
        }
        self.done = wanted.min(self.done + 1);
        store.progress.update(|progress| {
            let lessons = progress.lessons.entry(P::GAME).or_default();
            let kept = lessons.entry(P::LESSONS[self.lesson].key.to_owned()).or_default();
            *kept = self.done.max(*kept);
        });
        let (remark, question) = match wanted - self.done {
            0 => ("Lesson complete!".to_owned(), "Back to the lessons?"),
            left => (format!("{left} more to go"), "Another board?"),
        };
        AfterWin {
            remarks: vec![Tone::Good.say(remark)],
            question,
            leads_back: self.done == wanted,
            to_share: None,
        }
    }
}
