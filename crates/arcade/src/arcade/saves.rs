//! What passes between the arcade and the shell's storage, which other copies of the game may share.

use profile::{IdleWriter, OpenRun, Profile, Settings};

use super::Arcade;
use crate::Notice;
use crate::play::Play;

impl Arcade {
    /// Holds only final scores.
    pub fn profile(&self) -> &Profile {
        self.records.profile()
    }

    /// The profile with the run in progress written into it.
    pub fn snapshot(&self) -> Profile {
        self.records.snapshot()
    }

    /// Takes in a profile that another copy of the game saved.
    pub fn absorb(&mut self, other: &Profile) {
        self.take_in(|arcade| arcade.records.absorb_saved(other));
    }

    /// Takes in what other copies stored for [`crate::ShellCommand::SaveRun`]. Such a run shows in the records at once,
    /// and becomes final when its mode is played here or an hour has passed.
    pub fn set_left_runs(&mut self, runs: Vec<OpenRun>) {
        self.take_in(|arcade| arcade.records.set_left_runs(runs));
    }

    /// Takes in what the shell stored for [`crate::ShellCommand::Keep`], each mode's best before its latest.
    pub fn shelve(&mut self, name: &str, bytes: &[u8]) {
        self.records.restore_replay(name, bytes, &mut self.outbox);
    }

    /// From now on, counts go to this writer, which no other copy of the game may be using, or else to a new one.
    pub fn count_as(&mut self, idle: Option<IdleWriter>) {
        self.records.count_as(idle);
    }

    /// The present writer, for the shell to hand on. Once it has, it must call [`Arcade::count_as`].
    pub fn writer(&self) -> Option<IdleWriter> {
        self.records.writer()
    }

    /// Leaves any run, before the profile gives way to another. The commands that follow still belong to this one.
    pub fn close_profile(&mut self) {
        self.go_home();
    }

    pub fn open_profile(&mut self, profile: Profile) {
        self.outbox.withdraw_if(|notice| matches!(notice, Notice::Newer | Notice::CannotSave));
        self.records.open(profile);
    }

    pub(super) fn choose(&mut self, change: impl FnOnce(&mut Settings)) {
        self.records.choose(self.clock.moment(), change);
    }

    /// If `merge` brings a better score from elsewhere, the run in play has that one to beat.
    pub(super) fn take_in(&mut self, merge: impl FnOnce(&mut Self)) {
        let is_slow = self.navigator.play().map(Play::speed).is_some_and(|speed| speed < 100);
        let before = self.records.best(self.navigator.mode(), is_slow);
        merge(self);
        let best = self.records.best(self.navigator.mode(), is_slow);
        if best > before && self.stages().is_none() {
            self.navigator.with_play(|play| play.set_score_to_beat(best));
        }
    }

    pub(super) fn save_changes(&mut self) {
        if self.records.notice_changes() {
            self.outbox.save(self.records.profile().clone());
        }
    }
}
