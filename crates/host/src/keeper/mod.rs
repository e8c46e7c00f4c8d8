//! Keeps the profile safe on any storage: through damage, a second copy of the game, and a newer version's file.

mod notes;
#[cfg(test)]
mod tests;

use std::io;

use arcade::Notice;
pub use notes::Note;
use profile::{Profile, ProfileError};
use serde_json::Value;

use self::notes::Runs;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Main,
    /// The last good copy. It is written first.
    Backup,
}

pub trait Storage {
    /// Holds other copies of the game off until dropped.
    type Lock;

    fn lock(&self) -> Self::Lock;
    /// `None` if nothing is stored there.
    fn read(&self, slot: Slot) -> io::Result<Option<Vec<u8>>>;
    fn write(&self, slot: Slot, profile: &Value) -> io::Result<()>;
    /// Moves the main slot's contents to where they will never be overwritten.
    fn set_aside(&self) -> io::Result<()>;

    fn read_note(&self, _note: Note) -> io::Result<Option<Vec<u8>>> {
        Ok(None)
    }

    fn write_note(&self, _note: Note, _json: &Value) -> io::Result<()> {
        Ok(())
    }
}

#[derive(Debug, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "there are only a few at a time")]
pub enum StorageEvent {
    /// Records that another copy of the game saved.
    Found(Profile),
    Trouble(Notice),
    SavingAgain,
}

pub struct Keeper<S> {
    storage: S,
    /// The main slot as this copy last left it. Anything else found there is someone else's work.
    ours: Option<Vec<u8>>,
    /// Every record ever found in storage. Each save includes them, even before the arcade has heard of them.
    found: Profile,
    /// Why saving fails, if it does. The player is told once.
    obstacle: Option<Notice>,
    events: Vec<StorageEvent>,
    runs: Runs,
}

impl<S: Storage> Keeper<S> {
    pub fn open(storage: S) -> (Self, Profile) {
        let _lock = storage.lock();
        let (ours, found, obstacle, events, runs) = Default::default();
        let mut keeper = Self { storage, ours, found, obstacle, events, runs };
        let profile = match keeper.inspect() {
            Ok(Some(profile)) => profile,
            Ok(None) => {
                keeper.discard_notes();
                Profile::default()
            }
            Err(obstacle) => {
                keeper.conclude(Err(obstacle));
                keeper.backup().ok().flatten().unwrap_or_default()
            }
        };
        keeper.found = profile.clone();
        (keeper, profile)
    }

    pub fn save(&mut self, profile: &Profile) {
        let _lock = self.storage.lock();
        let outcome = self.take_in_stored().and_then(|()| {
            // The run goes first, since the profile's result is what marks it as finished.
            self.write_runs().ok();
            let mut merged = profile.clone();
            merged.absorb(&self.found);
            merged.settings.date_other_changes();
            self.write(&merged)
        });
        self.conclude(outcome);
    }

    /// Looks for what another copy of the game has saved.
    pub fn refresh(&mut self) {
        let _lock = self.storage.lock();
        if let Err(obstacle) = self.take_in_stored() {
            self.conclude(Err(obstacle));
        }
    }

    /// Whether the last save failed.
    pub fn is_behind(&self) -> bool {
        self.obstacle.is_some()
    }

    /// What the player or the arcade should hear, since the last call.
    pub fn take_events(&mut self) -> Vec<StorageEvent> {
        std::mem::take(&mut self.events)
    }

    fn take_in_stored(&mut self) -> Result<(), Notice> {
        if let Some(other) = self.inspect()? {
            self.found.absorb(&other);
            self.events.push(StorageEvent::Found(other));
        }
        Ok(())
    }

    /// Returns the stored profile unless this copy has seen it already. An error means that nothing may be written.
    fn inspect(&mut self) -> Result<Option<Profile>, Notice> {
        let is_damaged = match self.storage.read(Slot::Main) {
            Ok(None) => false,
            Ok(bytes) if bytes == self.ours => return Ok(None),
            Ok(Some(bytes)) => match Profile::decode(&bytes) {
                Ok(profile) => {
                    self.ours = Some(bytes);
                    return Ok(Some(self.with_later_keys(profile)));
                }
                Err(ProfileError::Newer(_)) => return Err(Notice::Newer),
                Err(ProfileError::Damaged(_)) => true,
            },
            Err(_) => true,
        };

        let backup = self.backup()?;
        if is_damaged {
            self.storage.set_aside().map_err(|_| Notice::CannotSave)?;
        }
        if let Some(backup) = &backup {
            self.write(backup)?;
            self.events.push(StorageEvent::Trouble(Notice::Restored));
        } else if is_damaged {
            self.events.push(StorageEvent::Trouble(Notice::Reset));
        }
        Ok(backup)
    }

    fn backup(&self) -> Result<Option<Profile>, Notice> {
        match self.storage.read(Slot::Backup).ok().flatten().map(|bytes| Profile::decode(&bytes)) {
            Some(Err(ProfileError::Newer(_))) => Err(Notice::Newer),
            decoded => Ok(decoded.and_then(Result::ok).map(|profile| self.with_later_keys(profile))),
        }
    }

    fn write(&mut self, profile: &Profile) -> Result<(), Notice> {
        self.write_later_keys(profile)?;
        let json = profile.to_json();
        for slot in [Slot::Backup, Slot::Main] {
            self.storage.write(slot, &json).map_err(|_| Notice::CannotSave)?;
        }
        self.ours = self.storage.read(Slot::Main).ok().flatten();
        Ok(())
    }

    fn conclude(&mut self, outcome: Result<(), Notice>) {
        if std::mem::replace(&mut self.obstacle, outcome.err()) != outcome.err() {
            self.events.push(outcome.err().map_or(StorageEvent::SavingAgain, StorageEvent::Trouble));
        }
    }
}
