//! The one place that decides what an action does. [`Turn`] carries one out, and each module beside
//! it adds one kind of rule to that.

mod boards;
mod fewest;
mod help;
mod moves;
mod results;
mod tasks;
mod time;
mod turn;

use std::time::Duration;

use self::turn::Turn;
use super::action::{Action, Outcome};
use super::assistant::Assistant;
use super::free_will::FreeWill;
use super::phase::{DealtAs, Phase};
use super::plan::GamePlan;
use super::round::Round;
use super::round_rules::RoundRules;
use crate::coach::advice::Question;
use crate::coach::modes::AfterWin;
use crate::coach::results::Scoreboard;
use crate::coach::train::Trainer;
use crate::coach::unfinished::Unfinished;
use crate::core::play::Origin;
use crate::core::text::Numerals;
use crate::engine::{AnyBoard, Session};
use crate::store::Store;

/// Who plays, as far as the rules need to know.
#[derive(Clone, Copy, Debug, Default)]
pub struct Player {
    /// How cards are named in sentences.
    pub numerals: Numerals,
    /// Whether the moves come from a file or a program, so that they set no record.
    pub is_script: bool,
}

/// One game after another, as a plan has them. It has no screen, no clock and no threads: time and
/// the answers of searches are handed in, so a test can choose their order.
pub struct Controller {
    pub(super) plan: GamePlan,
    pub(super) round: Round,
    pub(super) phase: Phase,
    pub(super) assistant: Assistant,
    pub(super) free_will: FreeWill,
    /// The timed solves since the game was opened.
    pub(super) scoreboard: Scoreboard,
    /// What the round's purpose said about its win.
    pub(super) after_win: AfterWin,
    /// The results of the daily boards that were won before this round.
    pub(super) shared: Vec<String>,
    /// The game that [`Action::Continue`] leads to.
    pub(super) offer: Option<Unfinished>,
    pub(super) player: Player,
}

impl Controller {
    /// Opens the first board of a plan. A first try at a daily board that was begun goes on.
    pub fn start(plan: GamePlan, player: Player, now: Duration, store: &mut Store) -> Self {
        if plan.race.is_some() {
            // The records are read now, and not between the first two solves.
            store.records.all();
        }
        let first_try = plan.try_to_go_on_with(store);
        let stand_in = Session::new(plan.rules.goal(), Origin::Hand);
        let mut controller =
            Self::new(plan, Round::new(stand_in, None, RoundRules::default()), player);
        let deal = controller.plan.deal(store);
        let mut turn = Turn::new(&mut controller, now, store);
        match first_try {
            Some(save) => {
                let round = Round::continued(save, turn.store);
                turn.begin(round);
            }
            None => turn.take_deal(deal, DealtAs::First),
        }
        controller
    }

    /// Goes on with a saved game.
    pub fn resume(save: Unfinished, player: Player, now: Duration, store: &mut Store) -> Self {
        let round = Round::continued(save, store);
        let plan = GamePlan::after(round.session(), round.rules());
        let mut controller = Self::new(plan, round, player);
        Turn::new(&mut controller, now, store).settle_in();
        controller
    }

    fn new(plan: GamePlan, round: Round, player: Player) -> Self {
        Self {
            assistant: Assistant::new(&round, player.numerals),
            free_will: FreeWill::new(plan.seed.number()),
            phase: Phase::Playing,
            scoreboard: Scoreboard::default(),
            after_win: AfterWin::default(),
            shared: Vec::new(),
            offer: None,
            plan,
            round,
            player,
        }
    }

    /// Carries out an action. `now` counts from any fixed moment.
    pub fn handle(&mut self, action: Action, now: Duration, store: &mut Store) -> Vec<Outcome> {
        let mut turn = Turn::new(self, now, store);
        turn.run(action);
        turn.outcomes
    }

    /// The searches whose answers are wanted now, as [`Action::Answer`].
    pub fn questions(&self) -> Vec<Question> {
        match &self.phase {
            Phase::Dealing(pending) => vec![Question::Deal(pending.order.clone())],
            Phase::Judging { query, .. } => vec![Question::Way(query.clone())],
            _ if self.wants_advice() => self.assistant.adviser.questions(Some(self.round.board())),
            _ => self.assistant.adviser.questions(None),
        }
    }

    /// The trainer, while the round is one of its tasks.
    pub(super) fn trainer(&self) -> Option<&Trainer> {
        self.round.rules().task().and(self.plan.trainer())
    }

    pub(super) fn line_to_share(&self) -> Option<String> {
        Some(self.after_win.share?.line(self.assistant.adviser.par()))
    }

    fn wants_advice(&self) -> bool {
        match self.phase {
            Phase::Searching => !self.round.rules().is_taught(),
            Phase::Playing => {
                self.assistant.shows_distance || self.assistant.awaits_hint(&self.round)
            }
            _ => false,
        }
    }

    /// The real board, for turning a key or a click into moves. What may be shown is in the
    /// [`Panel`](super::Panel).
    pub fn board_for_input(&self) -> &AnyBoard {
        self.round.board()
    }
}
