use games::Mode;
use goals::Standing;
use profile::{Profile, Unreadable};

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
    is_guests: bool,
}

impl Cloud {
    pub fn of_player(is_guest: bool) -> Self {
        Self { is_guests: is_guest, ..Self::default() }
    }

    /// False too until the portal has said who is playing.
    pub fn is_guests(&self) -> bool {
        self.is_guests
    }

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
                Err(Unreadable::Damaged) => damaged = damaged.or(Some(text.clone())),
                Err(Unreadable::Newer(_)) => {
                    if !std::mem::replace(&mut self.is_newer, true) {
                        outbox.notify(Notice::Newer);
                    }
                    return;
                }
            }
        }
        if stored[0].is_none() && !self.is_worth_starting(records.profile()) {
            return;
        }
        let (text, _) = self.wanted.insert((records.profile().to_cloud(), records.profile().clone()));
        if !holds(text) {
            outbox.tell_page(PageCommand::WriteCloud { upload: CloudUpload { profile: text.clone(), damaged } });
        }
    }

    /// At a login, a guest who has any cloud save may be asked to choose between it and the account's. So a guest gets one
    /// only by earning something.
    fn is_worth_starting(&self, profile: &Profile) -> bool {
        let has_scored = |mode| [false, true].into_iter().any(|is_slow| profile.record_of(mode).best_at(is_slow) > 0);
        match self.is_guests {
            true => Mode::all().any(has_scored) || Standing::of(profile).stars > 0,
            false => *profile != Profile::default(),
        }
    }
}
