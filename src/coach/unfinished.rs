//! The games that can be continued, and which of them is offered.

use super::fewest::FewestTry;
use super::transcripts;
use crate::core::game::Game;
use crate::engine::Session;
use crate::store::{Flaw, ModeTag, SaveId, Store, Transcript};

/// No more files than these are opened in search of an offer, so that a game starts at once.
const MOST_OPENED: usize = 100;

/// A saved game that has been checked in full.
#[derive(Clone, Debug)]
pub struct Unfinished {
    pub id: SaveId,
    pub session: Session,
    pub mode: Option<ModeTag>,
    /// For a test, the key of its lesson.
    pub(super) lesson: Option<String>,
    /// The seed that dealt its board, where that is known.
    pub seed: Option<u64>,
    pub(super) fewest: Option<FewestTry>,
}

impl Unfinished {
    /// Opens a save. It finds nothing if another process has just finished that game, or if the
    /// file is faulty, which the store then reports.
    pub fn open(store: &mut Store, id: &SaveId) -> Option<Self> {
        match Self::read(store, id) {
            Ok(found) => found,
            Err(flaw) => {
                store.saves.report(id, flaw);
                None
            }
        }
    }

    fn read(store: &Store, id: &SaveId) -> Result<Option<Self>, Flaw> {
        let Some(transcript) = store.saves.read(id)? else { return Ok(None) };
        let session = transcripts::read(&transcript)?;
        let fewest = transcript.fewest.as_ref().map(|text| FewestTry::read(text, session.start()));
        let fewest = fewest.transpose().map_err(Flaw::Damaged)?;
        Ok(Some(Self {
            id: id.clone(),
            session,
            mode: transcript.mode,
            lesson: transcript.lesson,
            seed: transcript.seed,
            fewest,
        }))
    }

    pub fn game(&self) -> Game {
        self.session.rules().game()
    }

    /// Whether the player has put something into it: a move, or the one try at a daily board.
    fn is_begun(&self) -> bool {
        let has_best = self.fewest.as_ref().is_some_and(|fewest| fewest.best.is_some());
        self.session.is_begun() || has_best || matches!(self.mode, Some(ModeTag::Daily(_)))
    }
}

/// The latest game of these kinds that the player has begun, or else a board that was dealt, so
/// that a stray shuffle never hides a game.
pub fn latest(store: &mut Store, games: &[Game]) -> Option<Unfinished> {
    other_than(store, games, None)
}

/// As [`latest`], but the next that is older than `present`. After the oldest comes the latest.
pub fn other_than(
    store: &mut Store,
    games: &[Game],
    present: Option<&SaveId>,
) -> Option<Unfinished> {
    let mut files = store.save_files(games);
    if let Some(index) = files.iter().position(|file| Some(&file.id) == present) {
        files.rotate_left(index);
        files.remove(0);
    }
    let mut only_dealt = None;
    for file in files.iter().take(MOST_OPENED) {
        let Some(save) = Unfinished::open(store, &file.id) else { continue };
        if !games.contains(&save.game()) {
            continue;
        }
        if save.is_begun() {
            return Some(save);
        }
        if only_dealt.is_none() && save.session.is_untouched() {
            only_dealt = Some(save);
        }
    }
    only_dealt
}

/// The latest game that is wanted, however many have been saved since.
pub fn find(
    store: &mut Store,
    game: Game,
    is_wanted: impl Fn(&Transcript) -> bool,
) -> Option<Unfinished> {
    for file in store.save_files(&[game]) {
        if let Ok(Some(transcript)) = store.saves.read(&file.id)
            && transcript.game == game
            && is_wanted(&transcript)
        {
            return Unfinished::open(store, &file.id);
        }
    }
    None
}
