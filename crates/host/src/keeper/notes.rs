//! What is stored beside the profile, where the first release never writes.

use arcade::Notice;
use profile::{IdleWriter, OpenRun, Profile};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{Keeper, Storage};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    /// The [`Profile::later_keys`].
    Later,
    /// Each mode's latest [`OpenRun`]. One that has ended stays, and the profile shows that it has.
    Runs,
    /// The [`IdleWriter`]s. Whoever takes one off the list is the only one to count under it.
    Writers,
}

impl Note {
    pub fn name(self) -> &'static str {
        ["later", "runs", "writers"][self as usize]
    }
}

/// This copy's own runs, one at most for each mode in each list.
#[derive(Default)]
pub(super) struct Runs {
    unwritten: Vec<OpenRun>,
    written: Vec<OpenRun>,
}

impl<S: Storage> Keeper<S> {
    pub fn save_run(&mut self, run: OpenRun) {
        let _lock = self.storage.lock();
        replace(&mut self.runs.unwritten, run);
        if self.obstacle != Some(Notice::Newer) && self.write_runs().is_err() {
            self.conclude(Err(Notice::CannotSave));
        }
    }

    /// Those that other copies of the game stored.
    pub fn left_runs(&self) -> Vec<OpenRun> {
        let stored: Vec<OpenRun> = self.read(Note::Runs);
        stored.into_iter().filter(|run| !self.runs.written.contains(run)).collect()
    }

    /// `None` if there is none, or if it could not be taken off the list.
    pub fn borrow_writer(&mut self) -> Option<IdleWriter> {
        let _lock = self.storage.lock();
        let mut idle: Vec<IdleWriter> = self.read(Note::Writers);
        idle.pop().filter(|_| self.put(Note::Writers, &idle).is_ok())
    }

    /// Returns whether it is on the list, in which case this copy must stop counting under it.
    pub fn return_writer(&mut self, writer: IdleWriter) -> bool {
        let _lock = self.storage.lock();
        let mut idle: Vec<IdleWriter> = self.read(Note::Writers);
        idle.push(writer);
        !self.is_behind() && self.put(Note::Writers, &idle).is_ok()
    }

    pub(super) fn write_runs(&mut self) -> Result<(), Notice> {
        if !self.runs.unwritten.is_empty() {
            let mut stored: Vec<OpenRun> = self.read(Note::Runs);
            self.runs.unwritten.iter().for_each(|run| replace(&mut stored, run.clone()));
            self.put(Note::Runs, &stored)?;
            self.runs.unwritten.drain(..).for_each(|run| replace(&mut self.runs.written, run));
        }
        Ok(())
    }

    pub(super) fn with_later_keys(&self, mut profile: Profile) -> Profile {
        if let Some(Ok(later)) = self.bytes(Note::Later).map(|bytes| Profile::decode(&bytes)) {
            profile.absorb(&later);
        }
        profile
    }

    pub(super) fn write_later_keys(&self, profile: &Profile) -> Result<(), Notice> {
        let later = profile.later_keys().to_json();
        if self.json(Note::Later) == later { Ok(()) } else { self.put_json(Note::Later, &later) }
    }

    /// Someone who has deleted the profile and its backup wants to start afresh.
    pub(super) fn discard_notes(&self) {
        for note in [Note::Later, Note::Runs].into_iter().filter(|&note| self.bytes(note).is_some()) {
            self.put_json(note, &Value::Null).ok();
        }
    }

    fn bytes(&self, note: Note) -> Option<Vec<u8>> {
        self.storage.read_note(note).ok().flatten()
    }

    /// A note that is missing or damaged counts as empty.
    fn json(&self, note: Note) -> Value {
        self.bytes(note).and_then(|bytes| str::from_utf8(&bytes).ok()?.parse().ok()).unwrap_or_default()
    }

    fn read<T: DeserializeOwned>(&self, note: Note) -> Vec<T> {
        serde_json::from_value(self.json(note)).unwrap_or_default()
    }

    fn put(&self, note: Note, list: &[impl Serialize]) -> Result<(), Notice> {
        self.put_json(note, &serde_json::to_value(list).unwrap_or_default())
    }

    fn put_json(&self, note: Note, json: &Value) -> Result<(), Notice> {
        self.storage.write_note(note, json).or(Err(Notice::CannotSave))
    }
}

fn replace(runs: &mut Vec<OpenRun>, run: OpenRun) {
    runs.retain(|old| old.mode != run.mode);
    runs.push(run);
}
