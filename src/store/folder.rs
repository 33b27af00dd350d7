//! The player's folder of data, and the one queue through which every result goes into it.

use std::io;
use std::path::PathBuf;

use super::attempts::Attempts;
use super::files::{Location, Problem};
use super::filing::Filing;
use super::journal::Journal;
use super::progress::{Achievement, Progress, ProgressFile};
use super::records::Records;
use super::saves::{SaveFile, Saves};
use super::training::{TrainingEntry, TrainingLog};
use super::tries::Tries;
use crate::core::game::Game;

pub struct Store {
    pub saves: Saves,
    pub records: Records,
    pub tries: Tries,
    pub attempts: Attempts,
    training: Journal<TrainingLog>,
    progress: ProgressFile,
    /// The results that are not wholly on the disk yet, the oldest first.
    queue: Vec<Filing>,
    problems: Vec<Problem>,
}

impl Store {
    /// Opens the folder, and records as not finished any timed solve whose program was killed.
    /// With no folder, nothing is found and every write fails.
    pub fn new(folder: Option<PathBuf>) -> Self {
        let folder = Location(folder);
        let mut store = Self {
            saves: Saves::new(folder.join("saves")),
            records: Records::new(folder.join("records.jsonl")),
            tries: Tries::new(folder.join("tries.txt")),
            attempts: Attempts::new(folder.join("attempts")),
            training: Journal::new(folder.join("training.jsonl")),
            progress: ProgressFile::new(folder.join("progress.json")),
            queue: Vec::new(),
            problems: Vec::new(),
        };
        store.file_abandoned_attempts();
        store
    }

    pub fn of_user() -> Self {
        Self::new(dirs::data_dir().map(|folder| folder.join("puzzles")))
    }

    fn file_abandoned_attempts(&mut self) {
        for (dnf, attempt) in self.attempts.abandoned() {
            // The program may have been killed between writing the result and removing this file.
            let has_result = self.records.all().iter().any(|record| record.attempt == dnf.attempt);
            let record = if has_result { None } else { Some(dnf) };
            self.file(Filing { record, attempt: Some(attempt), ..Filing::default() });
        }
    }

    /// Writes a result, after any that are still waiting. What cannot be written is kept, and
    /// tried again. Returns whether its record, if it has one, is on the disk.
    pub fn file(&mut self, filing: Filing) -> bool {
        let has_record = filing.record.is_some();
        self.queue.push(filing);
        let losses = self.flush();
        self.problems.extend(losses);
        // Records are written in order, so this one is the last to leave the queue.
        !has_record || self.queue.iter().all(|waiting| waiting.record.is_none())
    }

    pub fn achieve(&mut self, achievement: Achievement) {
        self.file(Filing { achievement: Some(achievement), ..Filing::default() });
    }

    /// Whether anything waits to be written.
    pub fn is_behind(&self) -> bool {
        !self.queue.is_empty() || self.saves.is_behind()
    }

    /// Tries again all that could not be written, and returns what still fails.
    pub fn catch_up(&mut self) -> Vec<Problem> {
        let mut losses = self.flush();
        if let Err(cause) = self.saves.write_unsaved() {
            losses.push(Problem::NotSaved(cause));
        }
        self.tries.write_unsaved();
        losses
    }

    /// Waits until the saves that were written are on the disk.
    pub fn sync_saves(&mut self) {
        if let Err(cause) = self.saves.sync() {
            self.problems.push(Problem::NotSaved(cause));
        }
    }

    /// Catches up, and waits until all is on the disk. Returns what is lost if the program ends.
    pub fn settle(&mut self) -> Vec<Problem> {
        let mut losses = self.catch_up();
        if let Err(cause) = self.saves.sync() {
            losses.push(Problem::NotSaved(cause));
        }
        losses
    }

    /// Writes as much of the queue as it can, and returns what failed.
    fn flush(&mut self) -> Vec<Problem> {
        let mut losses = Vec::new();
        if let Err(cause) = self.write_records() {
            losses.push(Problem::NotRecorded(cause));
        }
        if let Err(cause) = self.write_achievements() {
            losses.push(Problem::ProgressNotSaved(cause));
        }
        for filing in self.queue.extract_if(.., |filing| filing.is_safe()) {
            if let Some(trace) = &filing.trace {
                self.tries.leave(trace);
            }
            for id in &filing.saves {
                self.saves.discard(id);
            }
            if let Some(attempt) = filing.attempt {
                attempt.remove();
            }
        }
        losses
    }

    fn write_records(&mut self) -> io::Result<()> {
        for filing in &mut self.queue {
            if let Some(record) = &filing.record {
                self.records.journal.append(record)?;
                // A line that is written but not synced must not be written again.
                filing.record = None;
                self.records.journal.sync()?;
            }
            if let Some(entry) = &filing.training {
                self.training.append(entry)?;
                filing.training = None;
                self.training.sync()?;
            }
        }
        Ok(())
    }

    fn write_achievements(&mut self) -> io::Result<()> {
        let waiting: Vec<&Achievement> =
            self.queue.iter().filter_map(|filing| filing.achievement.as_ref()).collect();
        if waiting.is_empty() {
            return Ok(());
        }
        self.progress.add(&waiting)?;
        for filing in &mut self.queue {
            filing.achievement = None;
        }
        Ok(())
    }

    /// The progress that is stored, with what waits to be.
    pub fn progress(&mut self) -> Progress {
        let mut progress = self.progress.read();
        for achievement in self.queue.iter().filter_map(|filing| filing.achievement.as_ref()) {
            progress.add(achievement);
        }
        progress
    }

    /// The trainer's log, the oldest entry first.
    pub fn training_log(&mut self) -> &[TrainingEntry] {
        &self.training.contents().0
    }

    /// The files that may hold unfinished games of these kinds, the latest first. None is opened.
    pub fn save_files(&self, games: &[Game]) -> Vec<SaveFile> {
        let mut files = self.saves.list(games);
        files.retain(|file| !self.queue.iter().any(|filing| filing.saves.contains(&file.id)));
        files
    }

    /// What has gone wrong since the last call.
    pub fn take_problems(&mut self) -> Vec<Problem> {
        let mut problems = std::mem::take(&mut self.saves.problems);
        problems.append(&mut self.records.journal.problems);
        problems.append(&mut self.training.problems);
        problems.append(&mut self.problems);
        problems.append(&mut self.progress.problems);
        problems
    }
}
