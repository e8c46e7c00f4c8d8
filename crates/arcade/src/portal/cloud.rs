use profile::{CloudSave, Profile, ProfileError};

use crate::command::CloudUpload;
use crate::notice::Notice;
use crate::outbox::Outbox;
use crate::records::Records;

#[derive(Default)]
pub(super) struct Cloud {
    /// What the cloud should hold for this profile. Most syncs find both unchanged.
    wanted: Option<(CloudSave, Profile)>,
    /// The player has been told that a newer version wrote the cloud save.
    is_newer: bool,
}

impl Cloud {
    /// Takes what the cloud has that the profile lacks, and returns an upload if the reverse is true.
    pub fn sync(
        &mut self,
        stored: [Option<String>; 2],
        records: &mut Records,
        outbox: &mut Outbox,
    ) -> Option<CloudUpload> {
        let holds =
            |save: &CloudSave| stored.each_ref().map(Option::as_ref) == [Some(&save.profile), Some(&save.later)];
        if self.wanted.as_ref().is_some_and(|(save, profile)| holds(save) && profile == records.profile()) {
            return None;
        }
        let damaged = self.merge(&stored, records, outbox)?;
        let (save, _) = self.wanted.insert((records.profile().to_cloud(), records.profile().clone()));
        (!holds(save)).then(|| CloudUpload { profile: save.profile.clone(), later: save.later.clone(), damaged })
    }

    /// Returns the first value that is damaged, if any is. `None` means that the cloud must be left alone.
    fn merge(
        &mut self,
        stored: &[Option<String>],
        records: &mut Records,
        outbox: &mut Outbox,
    ) -> Option<Option<String>> {
        let mut damaged = None;
        for text in stored.iter().flatten() {
            match Profile::from_cloud(text) {
                Ok(cloud) => records.absorb(&cloud),
                Err(ProfileError::Damaged(_)) => damaged = damaged.or(Some(text.clone())),
                Err(ProfileError::Newer(_)) => {
                    if !std::mem::replace(&mut self.is_newer, true) {
                        outbox.notify(Notice::Newer);
                    }
                    return None;
                }
            }
        }
        Some(damaged)
    }
}
