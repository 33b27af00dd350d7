//! The settings, with a board that shows what they do. Each change is written at once.

use std::time::Duration;

use crate::coach::Tone;
use crate::core::game::Game;
use crate::core::text::{capitalised, join};
use crate::engine::{AnyBoard, AnyRules, MoveId};
use crate::store::{Change, Settings};
use crate::ui::context::Context;
use crate::ui::input::{Command, Event, Key};
use crate::ui::paint::{Rect, Size};
use crate::ui::screen::{FRAME, Flow, Screen};
use crate::ui::views::{AnyScene, BoardView, Picture, view_of};
use crate::ui::widgets::{Button, Edit, Form, Page, Row, Sheet};

const FORM_COLUMNS: i32 = 44;
const SAMPLE: &str = "1 2 3/4 11 5/7 0 6/10 9 8";

struct Setting {
    /// As in the file.
    name: &'static str,
    label: &'static str,
    help: &'static str,
    /// Each as it is in the file, and as it is shown.
    values: &'static [(&'static str, &'static str)],
    /// The index of the value in force.
    get: fn(&Settings) -> usize,
}

const SWITCH: &[(&str, &str)] = &[("false", "no"), ("true", "yes")];

const SETTINGS: &[Setting] = &[
    Setting {
        name: "theme",
        label: "Theme",
        help: "The last theme keeps the background and the text colour of your terminal.",
        values: &[
            ("dark", "dark"),
            ("light", "light"),
            ("colour-blind", "colour-blind"),
            ("terminal", "terminal's own"),
        ],
        get: |it| it.theme as usize,
    },
    Setting {
        name: "animation",
        label: "Animation",
        help: "How fast the pieces glide. No key ever waits for them.",
        values: &[("none", "none"), ("fast", "fast"), ("normal", "normal"), ("slow", "slow")],
        get: |it| it.animation as usize,
    },
    Setting {
        name: "arrows",
        label: "Arrows move",
        help: "What an arrow key moves in the games with a hole.",
        values: &[("card", "the card"), ("hole", "the hole")],
        get: |it| it.arrows as usize,
    },
    Setting {
        name: "calm",
        label: "Calm beads",
        help: "Calm beads never trade places by themselves.",
        values: SWITCH,
        get: |it| it.calm.into(),
    },
    Setting {
        name: "labels",
        label: "Labels",
        help: "Large labels are drawn in blocks, where there is room. Plain text suits every font.",
        values: &[("large", "large"), ("plain", "plain text")],
        get: |it| it.labels as usize,
    },
    Setting {
        name: "numerals",
        label: "Cards 10 to 15",
        help: "How these cards are named on a slider of up to 16 cells.",
        values: &[("letters", "letters"), ("decimal", "decimal")],
        get: |it| it.numerals as usize,
    },
    Setting {
        name: "colours",
        label: "Colours by",
        help: "A fringe is the top row with the left column, and then the next of each.",
        values: &[("rows", "rows"), ("fringe", "fringe")],
        get: |it| it.colours as usize,
    },
    Setting {
        name: "hover",
        label: "Slide by hovering",
        help: "The mouse slides the cards that it points at, without a click.",
        values: SWITCH,
        get: |it| it.hover.into(),
    },
    Setting {
        name: "hide_clock",
        label: "Hide the clock",
        help: "The time is still taken, and shown once the game is won.",
        values: SWITCH,
        get: |it| it.hide_clock.into(),
    },
    Setting {
        name: "board_text",
        label: "Board as text",
        help: "Shows the board as text in the header, for a screen reader or for copying.",
        values: SWITCH,
        get: |it| it.board_text.into(),
    },
];

pub struct SettingsForm {
    form: Form,
    /// The command that is to get the next key.
    binding: Option<Command>,
    refusal: Option<String>,
    sample: Sample,
    beads: Picture,
}

/// A board on which a card slides to and fro with each change.
struct Sample {
    board: AnyBoard,
    view: Box<dyn BoardView>,
    /// The next move, and the one that takes it back.
    moves: Vec<MoveId>,
}

impl Sample {
    fn new() -> Self {
        let board = AnyRules::classic(Game::Slide).parse_board(SAMPLE).expect("it can be solved");
        let moves = board.rules().parse_moves("LR").expect("these are moves");
        Self { view: view_of(&board), board, moves }
    }

    fn slide(&mut self, context: &Context) {
        let (board, effect) = self.board.play(self.moves[0]).expect("the card is beside the hole");
        self.board = board;
        self.view.moved(effect, context.pace());
        self.moves.reverse();
    }
}

fn rows(context: &Context) -> Vec<Row> {
    let of_setting = |it: &Setting| {
        let shown = it.values[(it.get)(&context.settings)].1;
        Row::new(it.label, shown, it.help).among(it.values.iter().map(|&(_, shown)| shown))
    };
    let of_command = |command: Command| {
        let keys = join(context.keys.keys(command), " ");
        let help = "Enter gives it another key, and Delete its usual ones.";
        Row { placeholder: "no key", ..Row::new(capitalised(command.purpose()), keys, help) }
    };
    SETTINGS.iter().map(of_setting).chain(Command::all().map(of_command)).collect()
}

impl SettingsForm {
    pub fn new(context: &Context) -> Self {
        Self {
            form: Form::new(rows(context)),
            binding: None,
            refusal: None,
            sample: Sample::new(),
            beads: Picture::sample(Game::Ring),
        }
    }

    fn command(&self) -> Option<Command> {
        Command::all().nth(self.form.list.chosen.checked_sub(SETTINGS.len())?)
    }

    fn apply(&mut self, changes: &[Change], context: &mut Context) {
        context.change_settings(changes);
        self.form.rows = rows(context);
        self.sample.slide(context);
    }

    fn store_row(&mut self, context: &mut Context) {
        let setting = &SETTINGS[self.form.list.chosen];
        let (value, _) = setting.values[self.form.row().index().unwrap_or(0)];
        self.apply(&[Change::Set(setting.name, value)], context);
    }

    /// No key may stand twice in the file, so it is taken from any command that has it there.
    fn bind(&mut self, command: Command, key: Key, context: &mut Context) {
        if let Err(cause) = key.to_string().parse::<Key>() {
            return self.refusal = Some(cause);
        }
        let mut changes = Vec::new();
        for other in context.settings.keys.iter().filter(|it| it.command != command.name()) {
            let kept: Vec<String> =
                other.keys.iter().filter(|it| it.parse() != Ok(key)).cloned().collect();
            if kept.len() < other.keys.len() {
                changes.push(Change::Bind(other.command.clone(), Some(kept)));
            }
        }
        changes.push(Change::Bind(command.name().to_owned(), Some(vec![key.to_string()])));
        let loser = context.keys.command(key).filter(|&it| it != command);
        self.apply(&changes, context);
        self.refusal = loser
            .filter(|&it| context.keys.keys(it).next().is_none())
            .map(|it| format!("That leaves no key for: {}.", it.purpose()));
    }

    fn areas(window: Size) -> (Rect, Rect) {
        Sheet::new(window).beside(FORM_COLUMNS)
    }
}

impl Screen for SettingsForm {
    fn needs(&self, _: Size) -> Size {
        Sheet::NEEDS
    }

    fn takes_any_key(&self) -> bool {
        self.binding.is_some()
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Flow {
        if let Some(command) = self.binding {
            self.binding.take_if(|_| matches!(event, Event::Key(_)) || event.click().is_some());
            if let Event::Key(key) = event
                && key != Key::Esc
            {
                self.bind(command, key, context);
            }
            return Flow::Stay;
        }
        // The arrows must still work here for one who has bound them away.
        let command = match event {
            Event::Key(Key::Arrow(way)) => Command::all().find(|it| it.direction() == Some(way)),
            _ => context.command(event),
        };
        let edit = self.form.handle(event, command, Self::areas(context.size).0);
        self.refusal.take_if(|_| edit != Edit::Ignored);
        match (edit, event, self.command()) {
            (Edit::Entered, _, Some(command)) => self.binding = Some(command),
            (Edit::Entered, _, None) => {
                self.form.rows[self.form.list.chosen].turn(true);
                self.store_row(context);
            }
            (Edit::Changed, ..) => self.store_row(context),
            (_, Event::Key(Key::Delete | Key::Backspace), Some(command))
                if context.settings.keys.iter().any(|it| it.command == command.name()) =>
            {
                self.apply(&[Change::Bind(command.name().to_owned(), None)], context);
            }
            (Edit::Ignored, ..) => return Flow::Ignored,
            _ => {}
        }
        Flow::Stay
    }

    fn next_change(&self, context: &Context) -> Option<Duration> {
        self.sample.view.is_moving(context.now).then_some(context.now + FRAME)
    }

    fn draw(&self, page: &mut Page, context: &Context) {
        let (form, aside) = Self::areas(context.size);
        let Sample { board, view, .. } = &self.sample;
        self.form.draw(page, form);
        if self.form.row().label == "Calm beads" {
            self.beads.draw(&mut page.canvas, aside, page.theme);
        } else {
            let scene = AnyScene::still(board, aside, page.theme, context.now);
            page.canvas.within(aside, |canvas| view.draw(canvas, &scene));
        }
        let message = match (self.binding, self.refusal.as_deref().or(context.warning())) {
            (Some(command), _) => {
                Tone::Strong.line(format!("Press the new key for: {}.", command.purpose()))
            }
            (_, Some(trouble)) => Tone::Bad.line(trouble),
            _ => Tone::Plain.line(&self.form.row().help),
        };
        let mut keys = vec![Button::legend("↑↓", "row")];
        keys.extend(match self.command() {
            Some(_) => {
                vec![Button::key(Key::Enter, "new key"), Button::key(Key::Delete, "usual keys")]
            }
            None => vec![Button::legend("←→", "change")],
        });
        keys.extend([Button::key(Key::PageDown, "more"), Button::key(Key::Esc, "back")]);
        Sheet::new(context.size).draw(page, ("Settings", &self.form.list.place()), &message, &keys);
    }
}
