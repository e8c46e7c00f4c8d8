use super::Errand;
use crate::profile::{Profile, ProfileError, Settings};
use crate::{Arcade, Notice};

impl Arcade {
    /// Takes what the cloud has that this profile lacks, and uploads if the reverse is true.
    pub(super) fn merge_cloud(&mut self, stored: Option<String>) {
        let Some(portal) = &mut self.portal else { return };
        let mut damaged = None;
        // Our own last upload holds nothing new, and its run in progress must not be mistaken for a finished one.
        if let Some(text) = stored.as_ref().filter(|_| stored != portal.uploaded) {
            match Profile::decode(text.as_bytes()) {
                Ok(cloud) => {
                    if portal.uploaded.is_none() && self.profile.settings == Settings::default() {
                        self.profile.settings = cloud.settings.clone();
                    }
                    self.profile.absorb(&cloud);
                }
                Err(ProfileError::Damaged(_)) => damaged = Some(text.clone()),
                Err(ProfileError::Newer(_)) if portal.is_cloud_newer => return,
                Err(ProfileError::Newer(_)) => {
                    portal.is_cloud_newer = true;
                    return self.notify(Notice::Newer);
                }
            }
        }

        let profile = self.profile.to_json().to_string();
        if stored.as_ref() != Some(&profile) {
            portal.errands.push(Errand::Upload { profile: profile.clone(), damaged });
        }
        portal.uploaded = Some(profile);
    }
}
