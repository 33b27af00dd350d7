//! The menu of a family of games, among bouncing beads.

use std::time::Duration;

use super::offer::{MENU_FOOTER_ROWS, draw_menu_footer, offer_line};
use crate::coach::modes::ladder;
use crate::coach::unfinished::{self, Unfinished};
use crate::coach::{Tone, wording};
use crate::core::game::Game;
use crate::engine::{Family, MenuEntry};
use crate::ui::context::Context;
use crate::ui::input::{Command, Event, Key, Mouse};
use crate::ui::paint::{Rect, Size};
use crate::ui::screen::{FRAME, Flow, Route, Screen};
use crate::ui::views::Picture;
use crate::ui::widgets::{Bounce, Button, List, Page, Pick, draw_headline};

const BEADS: usize = 14;
const LIST_COLUMNS: i32 = 34;

pub struct FamilyMenu {
    family: &'static Family,
    members: Vec<Member>,
    list: List,
    bounce: Bounce,
    offer: Option<Unfinished>,
}

struct Member {
    game: Game,
    key: char,
    picture: Picture,
    progress: String,
}

struct Layout {
    headline: Rect,
    dialog: Rect,
    list: Rect,
    picture: Rect,
}

impl FamilyMenu {
    pub fn new(family: &'static Family, context: &mut Context) -> Self {
        let progress = context.store.progress();
        let records = context.store.records.all();
        let member = |(game, key)| Member {
            game,
            key,
            picture: Picture::sample(game),
            progress: wording::achievements(&[game], records, ladder::stars_in(&[game], &progress)),
        };
        let members: Vec<Member> = family.members().into_iter().map(member).collect();
        let last = progress.last_game;
        let chosen = members.iter().position(|it| Some(it.game) == last).unwrap_or(0);
        Self {
            family,
            list: List { chosen, len: members.len() },
            members,
            bounce: Bounce::new(BEADS, context.now, &mut context.animation_rng),
            offer: unfinished::latest(&mut context.store, &MenuEntry::Family(family).games()),
        }
    }

    fn layout(&self, window: Size) -> Layout {
        let (body, _) = Rect::from(window).split_rows(window.rows - MENU_FOOTER_ROWS);
        let picture_rows = (body.height / 3).max(8).min(body.height - 2);
        let width = (LIST_COLUMNS + 2 * picture_rows + 8).min(body.width);
        let headline_rows = (body.height / 4).min(body.height - picture_rows - 2);
        let (headline, rest) =
            body.middle(body.width, headline_rows + picture_rows + 3).split_rows(headline_rows);
        let dialog = rest.middle(width, picture_rows + 2);
        let dialog = Rect { y: dialog.y + i32::from(headline_rows > 0), ..dialog };
        let (left, picture) = dialog.inset(2, 1).split_columns(LIST_COLUMNS);
        let list = left.middle(left.width, self.members.len() as i32 + 2);
        Layout { headline: headline.inset(body.width / 8, 0), dialog, list, picture }
    }

    fn enter(&self) -> Flow {
        Flow::Replace(Route::Enter(MenuEntry::Game(self.members[self.list.chosen].game)))
    }
}

impl Screen for FamilyMenu {
    fn needs(&self, _: Size) -> Size {
        Size { columns: 44, rows: self.members.len() as i32 + 4 + MENU_FOOTER_ROWS }
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Flow {
        self.bounce.wake(context.now);
        let (area, command) = (self.layout(context.size).list, context.command(event));
        let is_named = |key: Key, (digit, member): (char, &Member)| {
            [member.key, digit].map(Key::Char).contains(&key.lower_case())
        };
        match (event, command) {
            (Event::Key(key), _)
                if let Some(index) =
                    ('1'..).zip(&self.members).position(|it| is_named(key, it)) =>
            {
                self.list.chosen = index;
                return self.enter();
            }
            (Event::Key(Key::Char(' ')), _) => return self.enter(),
            (_, Some(Command::Continue)) if let Some(save) = self.offer.take() => {
                return Flow::Replace(Route::Continue(Box::new(save)));
            }
            (_, Some(Command::Setup)) => {
                let game = self.members[self.list.chosen].game;
                return Flow::Push(Route::Setup(context.plan_for(game), Flow::ReplaceBoth));
            }
            (Event::Mouse(Mouse { at, .. }), _) => {
                let pointed = self.list.rows(area).find(|(row, _)| row.contains(at));
                self.list.chosen = pointed.map_or(self.list.chosen, |(_, index)| index);
            }
            _ => {}
        }
        match self.list.steer(event, command, area) {
            Pick::Entered => self.enter(),
            Pick::Moved | Pick::Clicked => Flow::Stay,
            Pick::Ignored => Flow::Ignored,
        }
    }

    fn next_change(&self, context: &Context) -> Option<Duration> {
        (context.is_animated() && !self.bounce.is_resting(context.now))
            .then_some(context.now + FRAME)
    }

    fn draw(&self, page: &mut Page, context: &Context) {
        let (layout, chosen) = (self.layout(context.size), &self.members[self.list.chosen]);
        let (body, _) = page.canvas.area().split_rows(context.size.rows - MENU_FOOTER_ROWS);
        let time =
            if context.is_animated() { self.bounce.time(context.now) } else { Duration::ZERO };
        self.bounce.draw(&mut page.canvas, body, time, 0, page.theme);
        draw_headline(page, layout.headline, &self.family.command.to_uppercase());
        page.dialog(layout.dialog, self.family.title);
        self.list.draw(page, layout.list, |index| {
            let Member { game, key, .. } = self.members[index];
            format!("{key}  {:<7}{}", game.title(), MenuEntry::Game(game).listing().summary)
        });
        let below = layout.list.row(layout.list.height - 1).inset(1, 0);
        page.line(below, &Tone::Faint.line(&chosen.progress));
        chosen.picture.draw(&mut page.canvas, layout.picture, page.theme);

        let keys = vec![
            Button::key(Key::Enter, "play"),
            Button::command(&context.keys, Command::Setup, "set up"),
            Button::key(Key::Esc, "leave"),
            Button::command(&context.keys, Command::Quit, "quit"),
        ];
        draw_menu_footer(
            page,
            self.offer.as_ref().map(|save| offer_line(save, &context.keys)),
            keys,
            context,
        );
    }
}
