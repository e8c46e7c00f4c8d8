//! What is kept of the player's runs: the profile, and each mode's best and latest replay.

mod shelves;
mod view;

use games::{Mode, RunId};
use profile::{Device, Entry, Moment, Profile, ProfileError, Settings};
use replay::{Header, LARGEST_FILE, Replay};
pub use shelves::Shelf;
pub use view::RecordsView;

use self::shelves::Shelves;
use crate::Notice;
use crate::calendar::SECONDS_IN_A_DAY;
use crate::outbox::Outbox;
use crate::report::{Report, Summary};

pub(crate) struct Records {
    profile: Profile,
    /// The profile as the shell last had it.
    saved: Profile,
    shelves: Shelves,
    /// For a profile that has none yet.
    device: Device,
}

impl Records {
    pub fn new(profile: Profile, device: Device) -> Self {
        Self { saved: profile.clone(), profile, shelves: Shelves::default(), device }
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    pub fn settings(&self) -> &Settings {
        &self.profile.settings
    }

    pub fn settings_mut(&mut self) -> &mut Settings {
        &mut self.profile.settings
    }

    pub fn choose_mode(&mut self, mode: &Mode) {
        self.profile.choose_mode(mode);
    }

    /// The best score follows the run point by point, so that a crash or a closed tab loses nothing.
    pub fn take(&mut self, report: Report, outbox: &mut Outbox) {
        let Report { run, conditions, .. } = report;
        let record = self.profile.record_of_mut(run.mode);
        record.taught |= report.has_taught;
        record.follow(report.score, report.banked, conditions.is_slow());
        if report.has_ended {
            record.settle();
        }
        for life in report.ended_lives {
            self.file(life, true, outbox);
        }

        let Some(Summary { replay, is_final, count_changes, mut splits }) = report.summary else { return };
        for (name, change) in count_changes {
            self.profile.claim(self.device);
            self.profile.record_of_mut(run.mode).change_count(name, change);
        }
        if is_final && !splits.is_empty() {
            splits.extend(Some(report.score).filter(|score| splits.last() != Some(score)));
            let wanted_until =
                conditions.began.saturating_add(if report.is_seed_chosen { 2 * SECONDS_IN_A_DAY } else { 0 });
            self.profile.record_of_mut(run.mode).note_splits(run, conditions.is_slow(), wanted_until, splits);
        }
        if let Some(replay) = replay {
            self.file(replay, is_final, outbox);
        }
    }

    /// A run is known by when it began, so no two of a mode share a second, even if the clock has been set back.
    pub fn start_time(&self, run: RunId, now: Moment) -> Moment {
        self.profile.record_of(run.mode).recent.last().map_or(now, |last| now.max(last.0.saturating_add(1)))
    }

    pub fn replay(&self, mode: &Mode, shelf: Shelf) -> Option<&Replay> {
        self.shelves.get(mode, shelf)
    }

    pub fn ghost(&self, mode: &Mode) -> Option<&Replay> {
        self.replay(mode, Shelf::Best).filter(|_| mode.has_ghost)
    }

    pub fn restore_replay(&mut self, name: &str, bytes: &[u8], outbox: &mut Outbox) {
        self.shelves.restore(name, bytes, &self.profile, outbox);
    }

    /// Takes in what another copy of the game has saved already.
    pub fn absorb_saved(&mut self, other: &Profile) {
        self.profile.absorb(other);
        self.saved.absorb(other);
    }

    /// Neither profile loses anything. The other's settings are taken only if wanted, and if none were chosen here.
    pub fn merge(&mut self, other: &Profile, wants_settings: bool) {
        if wants_settings && self.profile.settings == Settings::default() {
            self.profile.settings = other.settings.clone();
        }
        self.profile.absorb(other);
    }

    /// Returns what to tell the player.
    pub fn import(&mut self, file: &[u8]) -> Notice {
        match (file.len() <= LARGEST_FILE).then(|| Profile::decode(file)) {
            Some(Ok(other)) if other.is_recognisable() => {
                self.profile.claim(self.device);
                self.merge(&other, true);
                Notice::Imported
            }
            Some(Err(ProfileError::Newer(_))) => Notice::FileNewer,
            Some(_) => Notice::NotAProfile,
            None => Notice::FileTooLarge,
        }
    }

    /// The profile, if it has changed since the last call.
    pub fn take_change(&mut self) -> Option<Profile> {
        (self.profile != self.saved).then(|| {
            self.saved = self.profile.clone();
            self.profile.clone()
        })
    }

    fn file(&mut self, replay: Replay, is_final: bool, outbox: &mut Outbox) {
        let &Header { run, conditions, score, .. } = replay.header();
        let record = self.profile.record_of_mut(run.mode);
        record.note_run(Entry(conditions.began, score, conditions.speed));
        if let Some(day) = conditions.daily {
            record.note_daily(day, if is_final { score } else { 0 });
        }
        if replay.check_limits().is_ok() {
            self.shelves.keep(replay, is_final, &self.profile, outbox);
        }
    }
}
