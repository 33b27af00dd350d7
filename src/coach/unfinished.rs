//! Which unfinished game is offered for continuing.

use crate::core::game::Game;
use crate::store::{ModeTag, Save, SaveId, Saves};

/// No more files than these are opened in search of one, so that a game starts at once.
const MOST_OPENED: usize = 100;

/// The latest game of these kinds that the player has begun, or else a board that was dealt, so
/// that a stray shuffle never hides a game.
pub fn latest(saves: &mut Saves, games: &[Game]) -> Option<Save> {
    other_than(saves, games, None)
}

/// The latest game that counts towards `occasion`.
pub fn on(saves: &mut Saves, game: Game, occasion: ModeTag) -> Option<Save> {
    let files = saves.list(&[game]);
    let mut opened = files.iter().take(MOST_OPENED).filter_map(|file| saves.open(&file.id));
    opened.find(|save| save.transcript.game == game && save.transcript.mode == Some(occasion))
}

/// As [`latest`], but the next that is older than `present`. After the oldest comes the latest.
pub fn other_than(saves: &mut Saves, games: &[Game], present: Option<&SaveId>) -> Option<Save> {
    let mut files = saves.list(games);
    if let Some(index) = files.iter().position(|file| Some(&file.id) == present) {
        files.rotate_left(index);
        files.remove(0);
    }
    let opened = files.iter().take(MOST_OPENED).filter_map(|file| saves.open(&file.id));
    let mut dealt = None;
    for save in opened.filter(|save| games.contains(&save.transcript.game)) {
        if save.transcript.is_begun() {
            return Some(save);
        }
        dealt = dealt.or(save.transcript.is_untouched().then_some(save));
    }
    dealt
}
