//! The keys that lead from a game to the rest of its family.

use crate::core::game::Game;
use crate::engine::MenuEntry;
use crate::ui::input::Key;
use crate::ui::widgets::Button;

/// Where a key leads within the family of `game`.
pub fn destination(game: Game, key: Key) -> Option<MenuEntry> {
    let MenuEntry::Family(family) = MenuEntry::of(game) else { return None };
    let Key::Char(letter) = key.lower_case() else { return None };
    if letter == family.way_back.0 {
        return Some(MenuEntry::Family(family));
    }
    let (member, _) = family.members().into_iter().find(|&(_, own)| own == letter)?;
    Some(MenuEntry::Game(member))
}

pub fn tabs(game: Game) -> Vec<Button> {
    let MenuEntry::Family(family) = MenuEntry::of(game) else { return Vec::new() };
    let mut tabs = Vec::new();
    for (member, letter) in family.members() {
        if member != game {
            tabs.push(Button::key(Key::Char(letter), &member.title()));
        }
    }
    let (way_back, label) = family.way_back;
    tabs.push(Button::key(Key::Char(way_back), label));
    tabs
}
