//! Files that the player takes away or brings.

use profile::Fault;
use replay::{LARGEST_FILE, Replay, ReplayError};

use super::Arcade;
use crate::navigator::Place;
use crate::play::Play;
use crate::viewer::Viewer;
use crate::{Cause, Notice, Shelf, ShellCommand};

impl Arcade {
    /// The one that is being watched, or the one whose result is showing.
    pub(super) fn offer_replay(&mut self) {
        let watched = self.navigator.viewer().map(|viewer| viewer.replay().clone());
        let Some(replay) = watched.or_else(|| self.navigator.play().and_then(Play::best_replay)) else { return };
        match replay.check_limits() {
            Ok(()) => {
                self.outbox.send(ShellCommand::Offer { name: replay.file_name(), bytes: replay.as_bytes().into() })
            }
            Err(error) => self.outbox.notify(explain(error)),
        }
    }

    pub(super) fn watch_kept(&mut self, shelf: Shelf) {
        if let Some(replay) = self.records.replay(self.navigator.mode(), shelf) {
            self.watch(Ok(replay.clone()));
        }
    }

    pub(super) fn watch(&mut self, replay: Result<Replay, ReplayError>) {
        self.outbox.leave_screen();
        if replay.as_ref().is_ok_and(|replay| self.environment.lacks(replay.header().run.mode)) {
            return self.outbox.notify(Notice::CannotLoad);
        }
        match replay.and_then(|replay| Viewer::open(replay, self.environment.aspect())) {
            Ok(viewer) => {
                self.navigator.set_mode(viewer.replay().header().run.mode);
                self.go_to(Place::Viewer(Box::new(viewer)));
            }
            Err(error) => self.outbox.notify(explain(error)),
        }
    }

    pub(super) fn import_profile(&mut self, file: &[u8]) {
        let (notice, cause) = match (file.len() <= LARGEST_FILE).then(|| self.records.import(file)) {
            Some(Ok(skipped)) => (Notice::Imported, (!skipped.is_empty()).then_some(Cause::Skipped(skipped))),
            Some(Err(Fault::Newer(_))) => (Notice::FileNewer, None),
            Some(Err(fault)) => (Notice::NotAProfile, Some(Cause::Profile(fault))),
            None => (Notice::FileTooLarge, None),
        };
        self.outbox.explain(notice, cause);
    }

    pub(super) fn export_profile(&mut self) {
        let bytes = self.records.with_left_runs(self.clock.local_time()).to_json().to_string().into_bytes();
        self.outbox.send(ShellCommand::Offer { name: "emoji-arcade-profile.json".into(), bytes });
    }
}

pub(super) fn explain(error: ReplayError) -> Notice {
    match error {
        ReplayError::OtherKind => Notice::NotAReplay,
        ReplayError::Truncated => Notice::ReplayTruncated,
        ReplayError::Altered => Notice::ReplayAltered,
        ReplayError::Newer => Notice::FileNewer,
        ReplayError::TooLarge => Notice::FileTooLarge,
        ReplayError::TooLong => Notice::ReplayTooLong,
    }
}
