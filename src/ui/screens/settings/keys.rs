//! The keys of the commands. Each change is written at once.

use crate::coach::Tone;
use crate::core::text::{capitalised, join};
use crate::store::Change;
use crate::ui::context::Context;
use crate::ui::input::{Command, Event, Group, Key};
use crate::ui::paint::{Rect, Size};
use crate::ui::screen::{Flow, Screen};
use crate::ui::widgets::{Button, Edit, Form, Line, Page, Row, Section, Sheet};

const FORM_COLUMNS: i32 = 44;
const HELP: &str = "Enter gives it another key, and Delete its usual ones.";

pub struct KeysForm {
    form: Form<Command>,
    /// Whether the chosen command is to get the next key.
    is_listening: bool,
    /// What was wrong with the last key that was given.
    trouble: Option<String>,
}

fn sections(context: &Context) -> Vec<Section<Command>> {
    let mut sections = Vec::new();
    for group in Group::ALL {
        let mut rows = Vec::new();
        for command in group.commands() {
            let keys = join(context.keys.keys(command), " ");
            let keys = if keys.is_empty() { "no key".to_owned() } else { keys };
            rows.push(Row::new(command, &capitalised(command.purpose()), keys, HELP));
        }
        sections.push(Section { heading: group.heading(), rows });
    }
    sections
}

/// The command of an event in the settings. The arrows must still work here for one who has bound
/// them away.
pub fn command_in_settings(event: Event, context: &Context) -> Option<Command> {
    match event {
        Event::Key(Key::Arrow(way)) => Some(Command::of_direction(way)),
        _ => context.command(event),
    }
}

impl KeysForm {
    pub fn new(context: &Context) -> Self {
        Self { form: Form::new(sections(context)), is_listening: false, trouble: None }
    }

    fn area(window: Size) -> Rect {
        let body = Sheet::new(window).body;
        body.middle(FORM_COLUMNS.min(body.width), body.height)
    }

    fn apply(&mut self, changes: &[Change], context: &mut Context) {
        context.change_settings(changes);
        self.form.refill(sections(context));
    }

    fn listen(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Key(Key::Esc) => {}
            Event::Key(key) => self.bind(self.form.chosen().id, key, context),
            _ if event.click().is_some() => {}
            _ => return,
        }
        self.is_listening = false;
    }

    fn bind(&mut self, command: Command, key: Key, context: &mut Context) {
        if let Err(cause) = key.to_string().parse::<Key>() {
            self.trouble = Some(cause);
            return;
        }
        let loser = context.keys.command(key).filter(|&other| other != command);
        let mut changes = changes_to_free(key, command, context);
        changes.push(Change::Bind(command.name().to_owned(), Some(vec![key.to_string()])));
        self.apply(&changes, context);
        if let Some(loser) = loser
            && context.keys.keys(loser).next().is_none()
        {
            self.trouble = Some(format!("That leaves no key for: {}.", loser.purpose()));
        }
    }

    fn restore_usual_keys(&mut self, context: &mut Context) {
        let name = self.form.chosen().id.name();
        if context.settings.keys.iter().any(|binding| binding.command == name) {
            self.apply(&[Change::Bind(name.to_owned(), None)], context);
        }
    }

    fn message(&self, context: &Context) -> Line {
        if self.is_listening {
            let purpose = self.form.chosen().id.purpose();
            return Tone::Strong.line(format!("Press the new key for: {purpose}."));
        }
        match &self.trouble {
            Some(trouble) => Tone::Bad.line(trouble),
            None => context.warning_or(Tone::Plain.line(&self.form.chosen().help)),
        }
    }
}

/// No key may stand twice in the file, so it is taken from any other command that has it there.
fn changes_to_free(key: Key, for_command: Command, context: &Context) -> Vec<Change> {
    let mut changes = Vec::new();
    for binding in &context.settings.keys {
        let mut kept = binding.keys.clone();
        kept.retain(|name| name.parse() != Ok(key));
        if binding.command != for_command.name() && kept.len() < binding.keys.len() {
            changes.push(Change::Bind(binding.command.clone(), Some(kept)));
        }
    }
    changes
}

impl Screen for KeysForm {
    fn needs(&self) -> Size {
        Sheet::NEEDS
    }

    fn takes_any_key(&self) -> bool {
        self.is_listening
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Flow {
        if self.is_listening {
            self.listen(event, context);
            return Flow::Stay;
        }
        match self.form.handle(event, command_in_settings(event, context), Self::area(context.size))
        {
            Edit::Entered => self.is_listening = true,
            Edit::Ignored if matches!(event, Event::Key(Key::Delete | Key::Backspace)) => {
                self.restore_usual_keys(context);
            }
            Edit::Ignored => return Flow::Ignored,
            Edit::Moved | Edit::Turned(_) | Edit::Typed(_) => {}
        }
        self.trouble = None;
        Flow::Stay
    }

    fn draw(&self, page: &mut Page, context: &Context) {
        let area = Self::area(context.size);
        self.form.draw(page, area);
        let keys = [
            Button::key(Key::Enter, "new key"),
            Button::key(Key::Delete, "usual keys"),
            Button::key(Key::PageDown, "more"),
            Button::key(Key::Esc, "back"),
        ];
        let title = ("Keys", &*self.form.place(area));
        Sheet::new(context.size).draw(page, title, &self.message(context), &keys);
    }
}
