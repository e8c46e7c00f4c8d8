//! The notes that are lists: the runs in progress, and the idle writers.

use std::io;

use profile::{OpenRun, Profile};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::storage::{Note, Storage};

/// This copy's own runs, one at most for each mode in each list.
#[derive(Default)]
pub struct Runs {
    unwritten: Vec<OpenRun>,
    written: Vec<OpenRun>,
    /// The whole note as this copy last left it, and the runs in it. A run is written at every point that it scores.
    last_note: (Vec<u8>, Vec<OpenRun>),
}

impl Runs {
    pub fn add(&mut self, run: OpenRun) {
        replace(&mut self.unwritten, run);
    }

    pub fn write(&mut self, storage: &impl Storage) -> io::Result<()> {
        if !self.unwritten.is_empty() {
            let (note, (ours, held)) = (read(storage, Note::Runs), std::mem::take(&mut self.last_note));
            let mut stored = if note == ours { held } else { decode(&note) };
            self.unwritten.iter().for_each(|run| replace(&mut stored, run.clone()));
            let json = serde_json::to_string(&stored[..]).unwrap_or_default();
            storage.write_note(Note::Runs, &json)?;
            self.last_note = (json.into(), stored);
            self.unwritten.drain(..).for_each(|run| replace(&mut self.written, run));
        }
        Ok(())
    }

    /// Writes again those that another copy's list has replaced, having been read before they were in it.
    pub fn repair(&mut self, storage: &impl Storage, profile: &Profile) -> io::Result<()> {
        let stored: Vec<OpenRun> = read_list(storage, Note::Runs);
        for run in self.written.iter().filter(|run| !profile.has_result_of(run)) {
            let is_as_late = |it: &OpenRun| it.mode == run.mode && (it.entry.0 != run.entry.0 || it.at >= run.at);
            if !stored.iter().chain(&self.unwritten).any(is_as_late) {
                self.unwritten.push(run.clone());
            }
        }
        self.write(storage)
    }

    pub fn left_by_others(&self, storage: &impl Storage) -> Vec<OpenRun> {
        read_list(storage, Note::Runs).into_iter().filter(|run| !self.written.contains(run)).collect()
    }
}

/// A note that is missing or damaged counts as empty.
pub fn read_list<T: DeserializeOwned>(storage: &impl Storage, note: Note) -> Vec<T> {
    decode(&read(storage, note))
}

fn read(storage: &impl Storage, note: Note) -> Vec<u8> {
    storage.read_note(note).ok().flatten().unwrap_or_default()
}

fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Vec<T> {
    let json = str::from_utf8(bytes).ok().and_then(|text| text.parse::<Value>().ok());
    Vec::deserialize(&json.unwrap_or_default()).unwrap_or_default()
}

pub fn write_list(storage: &impl Storage, note: Note, list: &[impl Serialize]) -> io::Result<()> {
    storage.write_note(note, &serde_json::to_string(list).unwrap_or_default())
}

fn replace(runs: &mut Vec<OpenRun>, run: OpenRun) {
    runs.retain(|old| old.mode != run.mode);
    runs.push(run);
}
