//! How far a proof has come, as a file in the cache. It is sealed as a table is, and names its
//! board in full, so that neither damage nor another board's file can pass for a proof.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use twox_hash::XxHash3_64;

use super::Tables;
use super::cache::{Cache, Fault, SEAL_BYTES, seal};

const EXTENSION: &str = "proof";
/// Seeds the checksum. Its number rises whenever a search numbers or orders its moves otherwise.
const FORMAT: &str = "proof 1";
/// A file that is larger than this is not read.
const MOST_BYTES: u64 = 1 << 26;

#[derive(Serialize, Deserialize)]
pub struct Checkpoint {
    pub subject: Subject,
    pub state: ProofState,
}

/// What a proof is about.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Subject {
    /// The game and its size, in letters that a file's name can have.
    kind: String,
    /// All else that the search depends on.
    board: String,
}

/// What is known of a board.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct ProofState {
    /// No solution is shorter. This is the threshold of the next iteration.
    pub lower_bound: u32,
    pub best: Option<Vec<u8>>,
    /// The nodes of the last iteration that was exhausted, and of the one before it.
    pub previous_nodes: u64,
    pub earlier_nodes: u64,
    /// The width of the next beam.
    pub width: usize,
    /// The paths on `side` below which the next iteration is known to find nothing.
    pub finished: Vec<Vec<u8>>,
    pub side: usize,
}

impl Subject {
    pub fn new(kind: String, board: String) -> Self {
        Self { kind, board }
    }

    /// The name of its file, without the extension.
    pub fn name(&self) -> String {
        format!("{}-{:016x}", self.kind, XxHash3_64::oneshot(self.board.as_bytes()))
    }
}

impl ProofState {
    /// Notes that an iteration of so many `nodes` has found nothing.
    pub fn raise_bound(&mut self, stride: u32, nodes: u64) {
        self.lower_bound += stride;
        self.earlier_nodes = self.previous_nodes;
        self.previous_nodes = nodes;
        self.finished.clear();
    }

    pub fn add_finished(&mut self, side: usize, paths: Vec<Vec<u8>>) {
        if paths.is_empty() {
            return;
        }
        if side != self.side {
            self.side = side;
            self.finished.clear();
        }
        self.finished.retain(|known| !paths.iter().any(|path| known.starts_with(path)));
        self.finished.extend(paths);
    }

    pub fn in_words(&self) -> String {
        match &self.best {
            Some(best) => format!("best {}, at least {}", best.len(), self.lower_bound),
            None => format!("at least {}", self.lower_bound),
        }
    }
}

impl Checkpoint {
    /// Reads a file, and checks that it is sound and is the one that its name says.
    pub fn read(path: &Path) -> Result<Self, Fault> {
        let metadata = fs::metadata(path).map_err(|_| Fault::Missing)?;
        if !metadata.is_file() || metadata.len() > MOST_BYTES {
            return Err(Fault::Damaged);
        }
        let bytes = fs::read(path)?;
        let (contents, found) = bytes.split_last_chunk::<SEAL_BYTES>().ok_or(Fault::CutOff)?;
        if found[..] != seal(FORMAT, contents) {
            return Err(Fault::Damaged);
        }
        let checkpoint: Self = serde_json::from_slice(contents).map_err(|_| Fault::Stale)?;
        if path.file_stem() != Some(checkpoint.subject.name().as_ref()) {
            return Err(Fault::Foreign);
        }
        Ok(checkpoint)
    }
}

impl Cache {
    /// The files of all proofs that were left unfinished.
    pub fn checkpoints(&self) -> Vec<PathBuf> {
        self.with_extension(EXTENSION)
    }

    fn checkpoint_path(&self, subject: &Subject) -> PathBuf {
        self.folder().join(format!("{}.{EXTENSION}", subject.name()))
    }
}

impl Tables {
    /// The state in which the proof of `subject` was left. A notice tells of any file that is there.
    pub(in crate::solver) fn load_checkpoint(&self, subject: &Subject) -> Option<ProofState> {
        let name = subject.name();
        let fault = match Checkpoint::read(&self.cache.as_ref()?.checkpoint_path(subject)) {
            Ok(Checkpoint { subject: found, state }) if found == *subject => {
                self.notify(format!("going on from checkpoint {name}: {}", state.in_words()));
                return Some(state);
            }
            Ok(_) => Fault::Foreign,
            Err(Fault::Missing) => return None,
            Err(fault) => fault,
        };
        self.notify(format!("checkpoint {name} is {fault}; beginning the proof again"));
        self.remove_checkpoint(subject);
        None
    }

    pub(in crate::solver) fn store_checkpoint(&self, checkpoint: &Checkpoint) {
        let Some(cache) = &self.cache else {
            return;
        };
        let contents = serde_json::to_vec(checkpoint).expect("a checkpoint is plain data");
        let path = cache.checkpoint_path(&checkpoint.subject);
        if let Err(error) = cache.store_sealed(&path, FORMAT, &contents) {
            self.notify(format!("{error}; the proof has no checkpoint to go on from"));
        }
    }

    pub(in crate::solver) fn remove_checkpoint(&self, subject: &Subject) {
        if let Some(cache) = &self.cache
            && let Err(error) = fs::remove_file(cache.checkpoint_path(subject))
            && !matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
        {
            self.notify(format!("cannot remove checkpoint {}: {error}", subject.name()));
        }
    }
}
