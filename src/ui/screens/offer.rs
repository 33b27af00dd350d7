//! The line that offers an unfinished game.

use crate::store::Save;
use crate::ui::input::{Bindings, Command};
use crate::ui::widgets::{Button, Line};

pub fn offer_line(save: &Save, keys: &Bindings) -> Line {
    let progress = match save.steps {
        0 => String::new(),
        steps => format!(", at step {steps}"),
    };
    let label =
        format!("continues your unfinished game of {}{progress}", save.transcript.game.title());
    Line::default().with(vec![Button::command(keys, Command::Continue, &label)])
}
