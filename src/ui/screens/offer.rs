//! The offer of an unfinished game.

use crate::coach::unfinished::Unfinished;
use crate::ui::input::{Bindings, Command};
use crate::ui::widgets::{Button, Line};

pub fn offer_line(save: &Unfinished, keys: &Bindings) -> Line {
    let mut label = format!("continues your unfinished game of {}", save.game().title());
    if save.session.steps() != 0 {
        label.push_str(&format!(", at step {}", save.session.steps()));
    }
    Line::default().with(vec![Button::command(keys, Command::Continue, &label)])
}
