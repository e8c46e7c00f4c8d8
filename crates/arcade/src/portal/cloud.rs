use profile::{Fault, Profile};

use crate::command::{CloudUpload, PageCommand};
use crate::notice::Notice;
use crate::outbox::Outbox;
use crate::records::Records;

#[derive(Default)]
pub(crate) struct Cloud {
    /// What the cloud should hold for this profile. Most syncs find both unchanged.
    wanted: Option<(String, Profile)>,
    /// The player has been told that a newer version wrote the cloud save.
    is_newer: bool,
}

impl Cloud {
    /// Takes what the cloud has that the profile lacks, and uploads if the reverse is true. `stored` is the
    /// cloud's profile, and the second part that a profile of version 1 has.
    pub fn sync(&mut self, stored: [Option<String>; 2], records: &mut Records, outbox: &mut Outbox) {
        let holds = |text: &String| stored[0].as_ref() == Some(text);
        if self.wanted.as_ref().is_some_and(|(text, profile)| holds(text) && profile == records.profile()) {
            return;
        }
        let mut damaged = None;
        for text in stored.iter().flatten() {
            match Profile::decode(text.as_bytes()) {
                Ok(cloud) => records.absorb(&cloud),
                Err(Fault::OtherKind | Fault::Line(_) | Fault::Key(_)) => damaged = damaged.or(Some(text.clone())),
                Err(Fault::Newer(_)) => {
                    if !std::mem::replace(&mut self.is_newer, true) {
                        outbox.notify(Notice::Newer);
                    }
                    return;
                }
            }
        }
        let (text, _) = self.wanted.insert((records.profile().to_cloud(), records.profile().clone()));
        if !holds(text) {
            outbox.tell_page(PageCommand::WriteCloud { upload: CloudUpload { profile: text.clone(), damaged } });
        }
    }
}
