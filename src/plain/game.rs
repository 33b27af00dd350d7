//! One game after another, a line at a time.

use std::io;
use std::time::{Duration, Instant};

use super::board;
use super::console::Console;
use super::request::{Request, WORDS, WORDS_FOR_FEWEST};
use crate::coach::advice::{Machine, Workers};
use crate::coach::play::{
    Action, Conditions, Controller, GamePlan, Notice, Outcome, Panel, Phase, Player,
};
use crate::core::text::{Numerals, capitalised, join, quote};
use crate::engine::MoveId;
use crate::store::Store;

/// How often a search that is waited for is looked at.
const GLANCE: Duration = Duration::from_millis(2);
/// Cards are named as the board's text names them.
const NUMERALS: Numerals = Numerals::Decimal;
/// Nothing moves while the player reads.
const TICK: Action = Action::Tick(Conditions::CALM);

pub struct LineGame<'a> {
    controller: Controller,
    workers: Workers,
    console: &'a mut Console,
    store: &'a mut Store,
    machine: &'a Machine,
    started: Instant,
    /// What is still to be told about the last line.
    news: News,
    is_over: bool,
}

#[derive(Default)]
struct News {
    is_new_board: bool,
    has_moved: bool,
    is_won: bool,
    /// Whether the first try at a task was over before the line.
    had_result: bool,
}

impl<'a> LineGame<'a> {
    pub fn start(
        plan: GamePlan,
        console: &'a mut Console,
        store: &'a mut Store,
        machine: &'a Machine,
    ) -> Self {
        let controller = Controller::start(plan, player(console), Duration::ZERO, store);
        Self {
            controller,
            workers: Workers::new(machine),
            console,
            store,
            machine,
            started: Instant::now(),
            news: News { is_new_board: true, ..News::default() },
            is_over: false,
        }
    }

    /// The game is saved however it ends.
    pub fn run(mut self) -> io::Result<()> {
        let conversation = self.converse();
        self.act(Action::Close);
        self.console.flush()?;
        conversation
    }

    fn converse(&mut self) -> io::Result<()> {
        self.tell_news();
        self.console.say("Type help for the rules and the commands.");
        while !self.is_over
            && let Some(line) = self.console.read_line()?
        {
            // The time of a try may have run out while the line was typed.
            self.act(TICK);
            if self.news.is_won || matches!(self.panel().phase(), Phase::Filing { .. }) {
                self.console.say("The time was up before that line.");
                self.tell_news();
                continue;
            }
            let was_asked = matches!(self.panel().phase(), Phase::Won);
            self.carry_out(Request::read(&line, was_asked));
            self.tell_news();
        }
        Ok(())
    }

    fn panel(&self) -> Panel<'_> {
        Panel::of(&self.controller)
    }

    fn carry_out(&mut self, request: Request) {
        match request {
            Request::Nothing => {}
            Request::Moves(text) => self.play_line(text),
            Request::Solve => self.let_solver_play(),
            Request::Hint => self.advise(Action::Hint),
            Request::Explain => self.advise(Action::Explain),
            Request::Undo => self.travel(Action::Undo, "Taken back."),
            Request::Redo => self.travel(Action::Redo, "Made again."),
            Request::New => self.act(Action::NextBoard),
            Request::Again => self.act(Action::Retry),
            Request::Continue => self.act(Action::Continue),
            Request::Mark => self.act(Action::Mark),
            Request::GoToMark => self.act(Action::GoToMark),
            Request::HandIn => self.act(Action::HandIn),
            Request::Level(level) => self.act(Action::ChooseLevel(level)),
            Request::Yes => self.act(Action::GoOn),
            Request::No | Request::Quit => self.is_over = true,
            Request::Board => self.show_board(),
            Request::Where(piece) => self.locate(piece),
            Request::Help => self.help(),
            Request::Incomplete(sentence) => self.console.say(sentence),
        }
    }

    fn act(&mut self, action: Action) {
        let now = self.started.elapsed();
        for outcome in self.controller.handle(action, now, self.store) {
            match outcome {
                Outcome::NewBoard => self.news.is_new_board = true,
                Outcome::Moved { .. } => self.news.has_moved = true,
                Outcome::Won { .. } => self.news.is_won = true,
                Outcome::SolverReady | Outcome::Review(_) => {}
                Outcome::Notice(notice) => self.console.say(in_words(notice)),
                Outcome::Leave => self.is_over = true,
                Outcome::Switch(save) => {
                    self.act(Action::Close);
                    self.controller =
                        Controller::resume(*save, player(self.console), now, self.store);
                    self.news.is_new_board = true;
                }
            }
        }
        self.workers.pursue(self.controller.questions());
    }

    /// Hands the controller its answers and the time, until it waits no more.
    fn wait_while(&mut self, is_waiting: fn(Panel) -> bool) {
        loop {
            for answer in self.workers.take_answers() {
                self.act(Action::Answer(answer));
            }
            self.act(TICK);
            if !is_waiting(self.panel()) {
                return;
            }
            std::thread::sleep(GLANCE);
        }
    }

    /// Waits for a deal or for the filing of a win, and then says what has changed.
    fn tell_news(&mut self) {
        self.wait_while(|panel| matches!(panel.phase(), Phase::Dealing(_) | Phase::Filing { .. }));
        let news = std::mem::take(&mut self.news);
        if news.is_new_board {
            self.introduce_board();
        } else if news.has_moved {
            self.show_board();
        }
        if news.is_won {
            self.announce_win();
        } else if self.panel().task_result().is_some() && !news.had_result && !news.is_new_board {
            self.announce_task_result();
        }
        self.news.had_result = self.panel().task_result().is_some();
        for notice in self.machine.tables.take_notices() {
            self.console.say(notice);
        }
        for problem in self.store.take_problems() {
            self.console.say(problem);
        }
    }

    fn introduce_board(&mut self) {
        let panel = Panel::of(&self.controller);
        self.console.say(format!("{}, {}.", panel.rules().title(), panel.caption()));
        if let Some(goal) = panel.rules().goal_to_show() {
            self.console.say(format!("The goal is {goal}"));
        }
        if panel.round_rules().task().is_some() {
            self.console.say(panel.task());
            self.announce_standing();
        }
        if self.panel().round_rules().is_for_fewest() {
            self.console.say(WORDS_FOR_FEWEST);
        }
        self.show_board();
        let panel = Panel::of(&self.controller);
        if !panel.is_won()
            && !panel.can_hand_in()
            && panel.session().is_some_and(|session| session.board().is_solved())
        {
            self.console.say("The board is in order. Type new to shuffle it.");
        }
        if let Some(save) = panel.offer() {
            let game = save.game().title();
            let steps = save.session.steps();
            self.console
                .say(format!("Type continue for your unfinished game of {game}, at step {steps}."));
        }
    }

    fn show_board(&mut self) {
        let sight = self.panel().sight();
        for line in board::lines(&sight.board, sight.is_blind) {
            self.console.say(line);
        }
        self.console.say(format!("STEPS {}", self.panel().steps()));
        if self.panel().round_rules().is_for_fewest() && !self.panel().is_won() {
            let counters = self.panel().counters(self.started.elapsed(), false);
            self.console.say(join(
                counters.iter().skip(1).map(|(name, value)| format!("{name} {value}")),
                ", ",
            ));
        }
    }

    /// The trainer's counters.
    fn announce_standing(&mut self) {
        for (name, value) in self.panel().task_counters() {
            self.console.say(format!("{name} {value}"));
        }
    }

    fn announce_task_result(&mut self) {
        if let Some(result) = self.panel().task_result() {
            self.console.say(format!("{} Play on, or type new for the next.", result.text));
        }
        self.announce_standing();
    }

    fn announce_win(&mut self) {
        let panel = Panel::of(&self.controller);
        self.console.say(panel.headline().text);
        for remark in panel.verdict() {
            self.console.say(remark.text);
        }
        if let Some(line) = panel.to_share() {
            self.console.say(line);
        }
        self.announce_standing();
        self.console.say(format!("{} Type yes or no.", self.panel().question()));
    }

    fn locate(&mut self, piece: &str) {
        let sentence = match self.panel().session() {
            Some(session) => board::locate(session.board(), piece),
            None => "Not while you are blindfolded.".to_owned(),
        };
        self.console.say(sentence);
    }

    fn help(&mut self) {
        self.console.say(self.panel().rules().info().in_lines);
        self.console.say(WORDS);
    }

    fn travel(&mut self, action: Action, done: &str) {
        self.act(action);
        if self.news.has_moved {
            self.console.say(done);
        }
    }

    /// A line with a fault in it costs nothing, so all its moves are tried before one is made.
    fn play_line(&mut self, text: &str) {
        let moves = match self.read_moves(text) {
            Ok(moves) => moves,
            Err(sentence) => {
                self.console.say(sentence);
                return;
            }
        };
        for mv in moves {
            let in_words = self.move_in_words(mv);
            self.news.has_moved = false;
            self.act(Action::Move(vec![mv]));
            if let Phase::Judging { .. } = self.panel().phase() {
                self.wait_while(|panel| matches!(panel.phase(), Phase::Judging { .. }));
            }
            // A task holds back a move that loses the par, and a stage may be done before the line.
            if !std::mem::replace(&mut self.news.has_moved, true) {
                break;
            }
            self.console.say(in_words);
        }
    }

    /// The moves of a line, up to the one that wins. The error is one sentence.
    fn read_moves(&self, text: &str) -> Result<Vec<MoveId>, String> {
        if matches!(self.panel().phase(), Phase::Won) {
            return Err("This board is finished: type yes for another, or no.".to_owned());
        }
        let rules = self.panel().rules();
        let read = rules.read_moves(text);
        let mut moves =
            read.map_err(|cause| format!("That is neither a command nor moves: {cause}."))?;
        let mut board = self.controller.board_for_input().clone();
        for (index, &mv) in moves.iter().enumerate() {
            board = match board.play(mv) {
                Ok((after, _)) => after,
                Err(refusal) if moves.len() == 1 => return Err(refusal.to_string()),
                Err(refusal) => {
                    let written = quote(&rules.write_moves(&[mv]));
                    return Err(format!(
                        "Nothing was moved, for move {} is {written}: {refusal}",
                        index + 1
                    ));
                }
            };
            if board.is_solved() {
                moves.truncate(index + 1);
                break;
            }
        }
        Ok(moves)
    }

    /// What a move does on the present board, as far as the player may know.
    fn move_in_words(&self, mv: MoveId) -> String {
        match self.panel().session() {
            Some(session) => format!("{}.", capitalised(&session.board().describe(mv, NUMERALS))),
            None => format!("Played {}.", self.panel().rules().write_moves(&[mv])),
        }
    }

    fn advise(&mut self, action: Action) {
        self.act(action);
        self.wait_while(|panel| panel.awaits_hint());
        let panel = Panel::of(&self.controller);
        let (Some(mv), Some(advice)) = (panel.shown_move(), panel.advice()) else {
            self.say_if_finished();
            return;
        };
        if let Some(guidance) = panel.guidance() {
            self.console.say(format!("{}: {}", guidance.stage, guidance.sentence));
        }
        self.console.say(format!("{} Type {}", advice.text, panel.rules().write_moves(&[mv])));
    }

    fn say_if_finished(&mut self) {
        if matches!(self.panel().phase(), Phase::Won) {
            self.console.say(in_words(Notice::SolvedAlready));
        }
    }

    fn let_solver_play(&mut self) {
        self.say_if_finished();
        self.act(Action::Solve);
        self.wait_while(|panel| matches!(panel.phase(), Phase::Searching));
        if let Phase::Solving(run) = self.panel().phase() {
            self.console.say(format!("{}.", run.kind()));
        }
        while let Phase::Solving(run) = self.panel().phase() {
            let in_words = run.next_move().map(|mv| self.move_in_words(mv));
            self.act(Action::SolverStep);
            if let Some(in_words) = in_words {
                self.console.say(format!("{in_words} STEPS {}", self.panel().steps()));
            }
        }
    }
}

fn player(console: &Console) -> Player {
    Player { numerals: NUMERALS, is_script: console.is_scripted() }
}

fn in_words(notice: Notice) -> String {
    match notice {
        Notice::Refused(refusal) => refusal.to_string(),
        Notice::Slip(damage) => format!("That {damage}; undo takes it back."),
        Notice::LosesPar { tried, better } => {
            format!("To {tried} loses the par. Better: {better}.")
        }
        Notice::SolvedAlready => "The board is solved already. Type new to shuffle it.".to_owned(),
        Notice::NoBoard(cause) => format!("That is no board to play: {cause}."),
        Notice::Other(sentence) => sentence,
    }
}
