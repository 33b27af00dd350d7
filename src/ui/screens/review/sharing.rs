//! Showing the game of a review to others.

use std::fs::File;
use std::io::{self, Write};

use jiff::ZonedDateTime;

use super::Review;
use crate::coach::Tone;
use crate::engine::Session;
use crate::ui::context::Context;
use crate::ui::export::{PictureFormat, picture};
use crate::ui::widgets::{Block, TextBox, TextPage};

impl Review {
    fn whole_game(&self) -> Session {
        let mut session = self.session.clone();
        session.go_to(self.length());
        session
    }

    pub(super) fn save_film(&mut self, context: &Context) {
        let stamp = ZonedDateTime::now().strftime("%Y%m%d-%H%M%S").to_string();
        let name = format!("puzzles-{}-{stamp}.gif", self.session.rules().game());
        self.message = Some(match self.write_film(&name, context) {
            Ok(()) => Tone::Good.line(format!("Saved as {name}")),
            Err(cause) => Tone::Bad.line(format!("Cannot save {name}: {cause}")),
        });
    }

    /// A link that is wrapped in a box is hard to copy, so it is printed on leaving too.
    pub(super) fn show_link(&mut self, context: &mut Context) {
        let Some(link) = &self.link else {
            self.message = Some(Tone::Strong.line("Only a slider with the usual goal has a link."));
            return;
        };
        let to_share = &mut context.exit_messages.to_share;
        if !to_share.contains(link) {
            to_share.push(link.clone());
        }
        let blocks = vec![Block::Captioned("It is printed when you quit, too:", link.clone())];
        let page = TextPage { heading: "Replay link".to_owned(), name: "link", blocks };
        self.link_box = Some(TextBox::new(vec![page]));
    }

    /// It goes into the working folder, and never in place of another file.
    fn write_film(&self, name: &str, context: &Context) -> io::Result<()> {
        let film = picture(&self.whole_game(), PictureFormat::Gif, &context.settings)?;
        File::create_new(name)?.write_all(&film)
    }
}
