//! The menu of a family of games, among bouncing beads.

use std::time::Duration;

use super::footer::{FOOTER_ROWS, draw_footer};
use crate::coach::unfinished::{self, Unfinished};
use crate::coach::{Tone, wording};
use crate::core::game::Game;
use crate::engine::{Family, MenuEntry};
use crate::ui::context::Context;
use crate::ui::input::{Command, Event, Key};
use crate::ui::paint::{Rect, Size};
use crate::ui::screen::{FRAME, Flow, Route, Screen};
use crate::ui::screens::offer::offer_line;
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
    games_won: String,
}

struct Layout {
    body: Rect,
    headline: Rect,
    dialog: Rect,
    list: Rect,
    picture: Rect,
}

impl FamilyMenu {
    pub fn new(family: &'static Family, context: &mut Context) -> Self {
        let mut members = Vec::new();
        for (game, key) in family.members() {
            let games_won =
                wording::games_won(&[game], context.store.records.all()).unwrap_or_default();
            members.push(Member { game, key, picture: Picture::sample(game), games_won });
        }
        let last_played = context.store.progress().last_game;
        let chosen =
            members.iter().position(|member| Some(member.game) == last_played).unwrap_or(0);
        Self {
            family,
            list: List { chosen, len: members.len() },
            members,
            bounce: Bounce::new(BEADS, context.now, &mut context.animation_rng),
            offer: unfinished::latest(&mut context.store, &MenuEntry::Family(family).games()),
        }
    }

    fn layout(&self, window: Size) -> Layout {
        let body = Rect { height: window.rows - FOOTER_ROWS, ..Rect::from(window) };
        let picture_rows = (body.height / 3).max(8).min(body.height - 2);
        let width = (LIST_COLUMNS + 2 * picture_rows + 8).min(body.width);
        let headline_rows = (body.height / 4).min(body.height - picture_rows - 2);
        let whole = body.middle(body.width, headline_rows + picture_rows + 3);
        let (headline, rest) = whole.split_rows(headline_rows);
        let mut dialog = rest.middle(width, picture_rows + 2);
        if headline_rows > 0 {
            dialog.y += 1;
        }
        let (left, picture) = dialog.inset(2, 1).split_columns(LIST_COLUMNS);
        let list = left.middle(left.width, self.members.len() as i32 + 2);
        Layout { body, headline: headline.inset(body.width / 8, 0), dialog, list, picture }
    }

    fn chosen(&self) -> &Member {
        &self.members[self.list.chosen]
    }

    fn enter(&self) -> Flow {
        Flow::Replace(Route::Enter(MenuEntry::Game(self.chosen().game)))
    }

    /// The member that a key names, by its letter or its number.
    fn named_by(&self, key: Key) -> Option<usize> {
        let Key::Char(typed) = key.lower_case() else { return None };
        ('1'..).zip(&self.members).position(|(digit, member)| typed == digit || typed == member.key)
    }
}

impl Screen for FamilyMenu {
    fn needs(&self) -> Size {
        Size { columns: 40, rows: self.members.len() as i32 + 4 + FOOTER_ROWS }
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Flow {
        self.bounce.wake(context.now);
        let area = self.layout(context.size).list;
        let command = context.command(event);
        match (event, command) {
            (Event::Key(key), _) if let Some(index) = self.named_by(key) => {
                self.list.chosen = index;
                return self.enter();
            }
            (Event::Key(Key::Char(' ')), _) => return self.enter(),
            (_, Some(Command::Continue)) if let Some(save) = self.offer.take() => {
                return Flow::Replace(Route::Continue(Box::new(save)));
            }
            (_, Some(Command::Setup)) => {
                return Flow::Push(Route::Setup(
                    context.plan_for(self.chosen().game),
                    Flow::ReplaceBoth,
                ));
            }
            // Pointing at a game chooses it, so that one click enters it.
            (Event::Mouse(mouse), _) if let Some(index) = self.list.index_at(area, mouse.at) => {
                self.list.chosen = index;
            }
            _ => {}
        }
        match self.list.steer(event, command, area) {
            Pick::Entered => self.enter(),
            Pick::Moved => Flow::Stay,
            Pick::Ignored => Flow::Ignored,
        }
    }

    fn next_change(&self, context: &Context) -> Option<Duration> {
        let is_moving = context.is_animated() && !self.bounce.is_resting(context.now);
        is_moving.then_some(context.now + FRAME)
    }

    fn draw(&self, page: &mut Page, context: &Context) {
        let layout = self.layout(context.size);
        let time =
            if context.is_animated() { self.bounce.time(context.now) } else { Duration::ZERO };
        self.bounce.draw(&mut page.canvas, layout.body, time, 0, page.theme);
        draw_headline(page, layout.headline, &self.family.command.to_uppercase());
        page.dialog(layout.dialog, self.family.title);
        self.list.draw(page, layout.list, |index| {
            let Member { game, key, .. } = self.members[index];
            format!("{key}  {:<7}{}", game.title(), MenuEntry::Game(game).listing().summary)
        });
        let below = layout.list.row(layout.list.height - 1).inset(1, 0);
        page.line(below, &Tone::Faint.line(&self.chosen().games_won));
        self.chosen().picture.draw(&mut page.canvas, layout.picture, page.theme);

        let keys = [
            Button::key(Key::Enter, "play"),
            Button::command(&context.keys, Command::Setup, "set up"),
            Button::key(Key::Esc, "leave"),
        ];
        let offer = self.offer.as_ref().map(|save| offer_line(save, &context.keys));
        draw_footer(page, offer, &keys, context);
    }
}
