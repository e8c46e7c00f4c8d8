//! Files that the player takes away or brings: replays, and the whole profile.

use crate::arcade::Place;
use crate::profile::{Profile, ProfileError, Settings};
use crate::replay::{LARGEST_FILE, Replay, ReplayError, Viewer};
use crate::{Arcade, Effect, Notice};

impl Arcade {
    pub(crate) fn offer_replay(&mut self, replay: Option<Replay>) {
        match replay.map(|replay| replay.check_limits().map(|()| replay)) {
            Some(Ok(replay)) => self.effects.push(Effect::Offer { name: replay.file_name(), bytes: replay.encode() }),
            Some(Err(error)) => self.notify(explain(error)),
            None => {}
        }
    }

    pub(crate) fn watch(&mut self, replay: Result<Replay, ReplayError>) {
        self.notice = None;
        match replay.and_then(|replay| Viewer::open(replay, self.aspect)) {
            Ok(viewer) => {
                self.game = viewer.replay.label.game;
                self.go_to(Place::Viewer(Box::new(viewer)));
            }
            Err(error) => self.notify(explain(error)),
        }
    }

    pub(crate) fn export_profile(&mut self) {
        let bytes = self.profile.to_json().to_string().into_bytes();
        self.effects.push(Effect::Offer { name: "emoji-arcade-profile.json".into(), bytes });
    }

    /// Merges, so that neither profile loses anything. The settings come too, unless some have been chosen here.
    pub(crate) fn import_profile(&mut self, bytes: &[u8]) {
        let notice = match (bytes.len() <= LARGEST_FILE).then(|| Profile::decode(bytes)) {
            Some(Ok(other)) if other.is_recognisable() => {
                if self.profile.settings == Settings::default() {
                    self.profile.settings = other.settings.clone();
                }
                self.profile.device.get_or_insert(self.device);
                self.profile.absorb(&other);
                Notice::Imported
            }
            Some(Err(ProfileError::Newer(_))) => Notice::FileNewer,
            Some(_) => Notice::NotAProfile,
            None => Notice::FileTooLarge,
        };
        self.notify(notice);
    }
}

fn explain(error: ReplayError) -> Notice {
    match error {
        ReplayError::OtherKind => Notice::NotAReplay,
        ReplayError::Truncated => Notice::ReplayTruncated,
        ReplayError::Altered => Notice::ReplayAltered,
        ReplayError::Newer => Notice::FileNewer,
        ReplayError::TooLarge => Notice::FileTooLarge,
        ReplayError::TooLong => Notice::ReplayTooLong,
    }
}
