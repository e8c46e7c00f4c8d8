use profile::{Profile, ProfileError};

use super::PortalCommand;
use crate::Notice;
use crate::outbox::Outbox;
use crate::records::Records;

#[derive(Default)]
pub(super) struct Cloud {
    uploaded: Option<String>,
    /// The player has been told that a newer version wrote the cloud save.
    is_newer: bool,
}

impl Cloud {
    /// Takes what the cloud has that the profile lacks, and returns an upload if the reverse is true.
    pub fn merge(
        &mut self,
        stored: Option<String>,
        records: &mut Records,
        outbox: &mut Outbox,
    ) -> Option<PortalCommand> {
        let mut damaged = None;
        // Our own last upload holds nothing new, and its run in progress must not be mistaken for a finished one.
        if let Some(text) = stored.as_ref().filter(|_| stored != self.uploaded) {
            match Profile::decode(text.as_bytes()) {
                Ok(cloud) => records.merge(&cloud, self.uploaded.is_none()),
                Err(ProfileError::Damaged(_)) => damaged = Some(text.clone()),
                Err(ProfileError::Newer(_)) => {
                    if !std::mem::replace(&mut self.is_newer, true) {
                        outbox.notify(Notice::Newer);
                    }
                    return None;
                }
            }
        }

        let profile = self.uploaded.insert(records.profile().to_json().to_string());
        (stored.as_ref() != Some(profile)).then(|| PortalCommand::Upload { profile: profile.clone(), damaged })
    }
}
