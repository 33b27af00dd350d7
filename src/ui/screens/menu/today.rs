//! Today's boards, with the week and the streak.

use std::time::Duration;

use jiff::civil::Date;

use crate::coach::advice::{Adviser, Answer, Workers};
use crate::coach::modes::daily;
use crate::coach::play::GamePlan;
use crate::coach::results::columns::{Column, Columns};
use crate::coach::{Tone, wording};
use crate::core::game::Game;
use crate::core::text::count;
use crate::engine::AnyBoard;
use crate::store::Progress;
use crate::ui::context::Context;
use crate::ui::input::{Event, Key};
use crate::ui::paint::{Rect, Size};
use crate::ui::screen::{FRAME, Flow, Route, Screen};
use crate::ui::views::Picture;
use crate::ui::widgets::{Button, Line, List, Page, Pick, Sheet};

const LIST_COLUMNS: i32 = 48;
const COLUMNS: Columns<4> = Columns([
    Column::text("game", 8),
    Column::figure("size", 5).optional(),
    Column::figure("par", 5),
    Column::figure("result", 22),
]);
const DAY_COLUMNS: i32 = 5;

pub struct Today {
    date: Date,
    progress: Progress,
    boards: Vec<DailyBoard>,
    list: List,
    workers: Workers,
}

struct DailyBoard {
    game: Game,
    board: AnyBoard,
    /// It finds the par.
    adviser: Adviser,
}

struct Layout {
    heading: Rect,
    list: Rect,
    week: Rect,
    picture: Rect,
}

impl Layout {
    fn new(window: Size) -> Self {
        let (left, picture) = Sheet::new(window).beside(LIST_COLUMNS);
        let (heading, rest) = left.split_rows(1);
        let (list, below) = rest.split_rows(rest.height.min(Game::ALL.len() as i32));
        Self { heading, list, week: below.without_top(1).inset(1, 0), picture }
    }
}

impl Today {
    pub fn new(context: &mut Context) -> Self {
        let date = context.today();
        let mut boards = Vec::new();
        for &game in Game::ALL {
            let board = daily::board(game, date);
            boards.push(DailyBoard { game, adviser: Adviser::new(&board, None), board });
        }
        let list = List::of(boards.len());
        let workers = Workers::new(&context.machine);
        let mut today = Self { date, progress: Progress::default(), boards, list, workers };
        today.resume(context);
        today
    }

    fn is_won(&self, index: usize) -> bool {
        daily::result(&self.progress, self.date, self.boards[index].game).is_some()
    }

    /// The pars are sought one at a time, from the top, and a better one only when all have one.
    fn seek_pars(&mut self) {
        for answer in self.workers.take_answers() {
            if let Answer::Solved { board, effort, solution } = answer
                && let Some(daily) = self.boards.iter_mut().find(|daily| daily.board == board)
            {
                daily.adviser.learn(&board, &solution, effort);
            }
        }
        let mut advisers: Vec<&Adviser> = self.boards.iter().map(|daily| &daily.adviser).collect();
        advisers.sort_by_key(|adviser| adviser.par().is_some());
        let questions = advisers.iter().flat_map(|adviser| adviser.questions(None));
        self.workers.pursue(questions.take(1).collect());
    }

    fn cells(&self, daily: &DailyBoard) -> [String; 4] {
        let result = match daily::result(&self.progress, self.date, daily.game) {
            Some(result) => wording::steps_in_time(result),
            None if daily::is_begun(&self.progress, self.date, daily.game) => "begun".to_owned(),
            None => "-".to_owned(),
        };
        [
            daily.game.title(),
            daily.board.rules().size(),
            wording::distance(daily.adviser.par()),
            result,
        ]
    }

    fn draw_week(&self, page: &mut Page, area: Rect) {
        let theme = page.theme;
        if area.height >= 3 {
            for (column, (date, boards_won)) in (0..).zip(daily::week(&self.progress, self.date)) {
                let day = Rect { x: area.x + column * DAY_COLUMNS, width: 3, ..area };
                let ink = if date == self.date { theme.text.bold() } else { theme.faint.plain() };
                page.canvas.text_left(day, &date.strftime("%a").to_string(), ink);
                let (mark, ink) =
                    if boards_won > 0 { ("●", theme.good) } else { ("·", theme.faint) };
                page.canvas.text_centred(day.row(1), mark, ink.bold());
            }
        }
        let streak = match daily::streak(&self.progress, self.date) {
            0 => Tone::Plain.line("Win one to start a streak."),
            days => Tone::Good.line(format!("Streak: {}", count(days, "day"))),
        };
        if area.height > 0 {
            page.line(area.row((area.height - 1).min(3)), &streak);
        }
    }

    fn message(&self, chosen: &DailyBoard) -> Line {
        if let Some(share) = daily::share(&self.progress, self.date, chosen.game) {
            Tone::Plain.line(share.line(chosen.adviser.par()))
        } else if daily::is_begun(&self.progress, self.date, chosen.game) {
            Tone::Plain.line("Your first try goes on, if it is unfinished.")
        } else {
            Tone::Plain.line("The same board for everyone. Only the first try counts.")
        }
    }
}

impl Screen for Today {
    fn needs(&self) -> Size {
        Sheet::NEEDS
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Flow {
        match self.list.steer(event, context.command(event), Layout::new(context.size).list) {
            Pick::Entered => {
                // The game needs the cores more.
                self.workers.pursue(Vec::new());
                let game = self.boards[self.list.chosen].game;
                Flow::Push(Route::Play(GamePlan::daily(game, context.today())))
            }
            Pick::Moved => Flow::Stay,
            Pick::Ignored => Flow::Ignored,
        }
    }

    fn advance(&mut self, context: &mut Context) {
        if self.date != context.today() {
            *self = Self::new(context);
        }
        self.seek_pars();
    }

    fn next_change(&self, context: &Context) -> Option<Duration> {
        Some(if self.workers.is_busy() { context.now + FRAME } else { context.next_look_at_date() })
    }

    fn draw(&self, page: &mut Page, context: &Context) {
        let layout = Layout::new(context.size);
        let room = List::text_columns(layout.list);
        page.line(layout.heading.inset(1, 0), &Tone::Faint.line(COLUMNS.heading(room)));
        self.list
            .draw(page, layout.list, |index| COLUMNS.row(self.cells(&self.boards[index]), room));
        self.draw_week(page, layout.week);

        let chosen = &self.boards[self.list.chosen];
        // Until it is won the board stays hidden, since its clock has not started.
        let (caption, board) = if self.is_won(self.list.chosen) {
            ("The board", chosen.board.clone())
        } else {
            ("The goal", chosen.board.rules().goal())
        };
        Picture::of(board).draw_with_caption(&mut page.canvas, layout.picture, caption, page.theme);

        let keys = [
            Button::key(Key::Enter, "play"),
            Button::legend("↑↓", "choose"),
            Button::key(Key::Esc, "back"),
        ];
        let title = ("Today's boards", &*self.date.to_string());
        Sheet::new(context.size).draw(
            page,
            title,
            &context.warning_or(self.message(chosen)),
            &keys,
        );
    }

    /// From a board that is now won, it goes on to the next that is not.
    fn resume(&mut self, context: &mut Context) {
        self.progress = context.store.progress();
        let here = self.list.chosen;
        let mut onwards = (here..self.list.len).chain(0..here);
        self.list.chosen = onwards.find(|&index| !self.is_won(index)).unwrap_or(here);
    }
}
