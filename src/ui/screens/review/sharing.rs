//! Showing the game of a review to others.

use std::fs::File;
use std::io::{self, Write};

use jiff::ZonedDateTime;

use super::Review;
use crate::coach::Tone;
use crate::engine::Session;
use crate::ui::context::Context;
use crate::ui::export::{PictureFormat, picture};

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

    /// It goes into the working folder, and never in place of another file.
    fn write_film(&self, name: &str, context: &Context) -> io::Result<()> {
        let film = picture(&self.whole_game(), PictureFormat::Gif, &context.settings)?;
        File::create_new(name)?.write_all(&film)
    }
}
