//! Keeps the profile safe on any storage: through damage, a second copy of the game, and a newer version's file.

use arcade::Notice;
use profile::{IdleWriter, OpenRun, Profile, Unreadable};

use crate::notes::{Runs, read_list, write_list};
use crate::storage::{Note, Slot, Storage};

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
    /// The profile in `ours`.
    held: Profile,
    /// Another copy has written since the last refresh, and may have written over something.
    may_be_overwritten: bool,
    /// Every record ever found in storage. Each save includes them, even before the arcade has heard of them.
    found: Profile,
    /// Why saving fails, if it does. The player is told once.
    obstacle: Option<Notice>,
    events: Vec<StorageEvent>,
    runs: Runs,
    has_signed_for_loan: bool,
}

impl<S: Storage> Keeper<S> {
    pub fn open(storage: S) -> (Self, Profile) {
        let _lock = storage.lock();
        let (ours, held, may_be_overwritten, found, obstacle, events, runs, has_signed_for_loan) = Default::default();
        let mut keeper =
            Self { storage, ours, held, may_be_overwritten, found, obstacle, events, runs, has_signed_for_loan };
        let profile = match keeper.inspect() {
            Ok(Some(profile)) => profile,
            Ok(None) => {
                // Someone who has deleted the profile and its backup wants to start afresh.
                [Note::Runs, Note::Later].into_iter().for_each(|note| _ = keeper.storage.remove_note(note));
                Profile::default()
            }
            Err(obstacle) => {
                keeper.conclude(Err(obstacle));
                keeper.backup().ok().flatten().unwrap_or_default()
            }
        };
        (keeper.held, keeper.found) = (profile.clone(), profile.clone());
        (keeper, profile)
    }

    pub fn save(&mut self, profile: &Profile) {
        let _lock = self.storage.lock();
        let outcome = self.take_in_stored().and_then(|()| {
            // The run goes first, since the profile's result is what marks it as finished.
            self.runs.write(&self.storage).ok();
            let mut merged = profile.clone();
            merged.absorb(&self.found);
            self.write(merged)
        });
        self.conclude(outcome);
    }

    pub fn save_run(&mut self, run: OpenRun) {
        let _lock = self.storage.lock();
        self.runs.add(run);
        if self.obstacle != Some(Notice::Newer) && self.runs.write(&self.storage).is_err() {
            self.conclude(Err(Notice::CannotSave));
        }
    }

    /// Those that other copies of the game stored.
    pub fn left_runs(&self) -> Vec<OpenRun> {
        self.runs.left_by_others(&self.storage)
    }

    /// For the runs of a save that has been merged into this one. Returns whether they are stored.
    pub(crate) fn add_left_runs(&self, mut runs: Vec<OpenRun>) -> bool {
        runs.extend(read_list(&self.storage, Note::Runs));
        self.obstacle != Some(Notice::Newer) && write_list(&self.storage, Note::Runs, &runs).is_ok()
    }

    /// For when this copy's run goes on in another save.
    pub(crate) fn take_back_runs(&self) {
        let others = self.left_runs();
        if self.storage.remove_note(Note::Runs).is_ok() && !others.is_empty() {
            write_list(&self.storage, Note::Runs, &others).ok();
        }
    }

    /// `None` if there is none, or if it could not be taken off the list.
    pub fn borrow_writer(&mut self) -> Option<IdleWriter> {
        let _lock = self.storage.lock();
        let mut idle: Vec<IdleWriter> = read_list(&self.storage, Note::Writers);
        idle.pop().filter(|_| write_list(&self.storage, Note::Writers, &idle).is_ok())
    }

    /// With no lock, two tabs can borrow one writer at the same instant. So each signs, and only the last to sign keeps it.
    pub(crate) fn sign_for_loan(&mut self, tab: u32) -> bool {
        self.has_signed_for_loan = true;
        self.storage.write_note(Note::Borrower, &tab.to_string()).is_ok()
    }

    /// If so, this copy must stop counting under the writer that it borrowed.
    pub(crate) fn has_lost_loan(&mut self, tab: u32) -> bool {
        let is_signed = || self.storage.read_note(Note::Borrower).ok().flatten() == Some(tab.to_string().into());
        let is_lost = self.has_signed_for_loan && !is_signed();
        self.has_signed_for_loan &= !is_lost;
        is_lost
    }

    /// Returns whether it is on the list, in which case this copy must stop counting under it.
    pub fn return_writer(&mut self, writer: IdleWriter) -> bool {
        let _lock = self.storage.lock();
        let mut idle: Vec<IdleWriter> = read_list(&self.storage, Note::Writers);
        idle.push(writer);
        !self.is_behind() && write_list(&self.storage, Note::Writers, &idle).is_ok()
    }

    /// Takes in a profile that another copy wrote, whether or not it is still stored.
    pub(crate) fn overhear(&mut self, bytes: &[u8]) {
        if self.storage.read(Slot::Main).ok().flatten().as_deref() != Some(bytes)
            && let Ok(other) = Profile::decode(bytes)
        {
            self.take_in(other);
        }
    }

    /// Looks for what another copy of the game has saved. Where storage has no lock, two saves at one instant leave only
    /// one of them, so this also stores again whatever has gone missing.
    pub fn refresh(&mut self) {
        let _lock = self.storage.lock();
        if let Err(obstacle) = self.take_in_stored().and_then(|()| self.repair()) {
            self.conclude(Err(obstacle));
        }
    }

    /// Whether the last save failed.
    pub fn is_behind(&self) -> bool {
        self.obstacle.is_some()
    }

    /// The word of a damaged profile, if that is among the events that have yet to be taken.
    pub(crate) fn damage(&self) -> Option<Notice> {
        [Notice::Restored, Notice::Reset].into_iter().find(|&it| self.events.contains(&StorageEvent::Trouble(it)))
    }

    /// What the player or the arcade should hear, since the last call.
    pub fn take_events(&mut self) -> Vec<StorageEvent> {
        std::mem::take(&mut self.events)
    }

    fn take_in_stored(&mut self) -> Result<(), Notice> {
        if let Some(other) = self.inspect()? {
            self.found.absorb(&std::mem::replace(&mut self.held, other.clone()));
            self.take_in(other);
        }
        Ok(())
    }

    fn take_in(&mut self, other: Profile) {
        self.found.absorb(&other);
        self.may_be_overwritten = true;
        self.events.push(StorageEvent::Found(other));
    }

    fn repair(&mut self) -> Result<(), Notice> {
        self.runs.repair(&self.storage, &self.held).ok();
        if !std::mem::take(&mut self.may_be_overwritten) {
            return Ok(());
        }
        let mut merged = self.held.clone();
        merged.absorb(&self.found);
        if merged == self.held { Ok(()) } else { self.write(merged) }
    }

    /// Returns the stored profile unless this copy has seen it already. An error means that nothing may be written.
    fn inspect(&mut self) -> Result<Option<Profile>, Notice> {
        let is_damaged = match self.storage.read(Slot::Main) {
            Ok(None) => false,
            Ok(bytes) if bytes == self.ours => return Ok(None),
            Ok(Some(bytes)) => match self.decode(&bytes) {
                Ok(profile) => {
                    self.ours = Some(bytes);
                    return Ok(Some(profile));
                }
                Err(Unreadable::Newer(_)) => return Err(Notice::Newer),
                Err(Unreadable::Damaged) => true,
            },
            Err(_) => true,
        };

        let backup = self.backup()?;
        if is_damaged {
            self.storage.set_aside().map_err(|_| Notice::CannotSave)?;
        }
        if let Some(backup) = &backup {
            self.found.absorb(&self.held);
            self.write(backup.clone())?;
        }
        // A backup with no profile is no damage: another copy may be halfway through its first save.
        if is_damaged {
            self.events.push(StorageEvent::Trouble(if backup.is_some() { Notice::Restored } else { Notice::Reset }));
        }
        Ok(backup)
    }

    fn backup(&self) -> Result<Option<Profile>, Notice> {
        match self.storage.read(Slot::Backup).ok().flatten().map(|bytes| self.decode(&bytes)) {
            Some(Err(Unreadable::Newer(_))) => Err(Notice::Newer),
            decoded => Ok(decoded.and_then(Result::ok)),
        }
    }

    fn decode(&self, bytes: &[u8]) -> Result<Profile, Unreadable> {
        let mut profile = Profile::decode(bytes)?;
        if let Ok(Some(Ok(later))) =
            self.storage.read_note(Note::Later).map(|note| note.as_deref().map(Profile::decode))
        {
            profile.absorb(&later);
        }
        Ok(profile)
    }

    fn write(&mut self, profile: Profile) -> Result<(), Notice> {
        let json = profile.encode();
        for slot in [Slot::Backup, Slot::Main] {
            self.storage.write(slot, &json).map_err(|_| Notice::CannotSave)?;
        }
        self.storage.remove_note(Note::Later).ok();
        (self.ours, self.held) = (self.storage.read(Slot::Main).ok().flatten(), profile);
        Ok(())
    }

    fn conclude(&mut self, outcome: Result<(), Notice>) {
        if std::mem::replace(&mut self.obstacle, outcome.err()) != outcome.err() {
            self.events.push(outcome.err().map_or(StorageEvent::SavingAgain, StorageEvent::Trouble));
        }
    }
}
