//! A games portal: its ads, its pauses, its boards and its cloud. The rules about them are here; the page only speaks
//! to the portal's SDK.

mod ads;
mod cloud;
mod flags;

use std::collections::BTreeMap;

pub use ads::AdSignal;
pub(crate) use ads::AdStatus;
pub use flags::Flags;
use games::Mode;
use goals::Standing;
use profile::Profile;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::ads::Ads;
use self::cloud::Cloud;
use crate::command::{AdId, PageCommand, Prompt};
use crate::outbox::Outbox;
use crate::records::Records;

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum PortalEvent {
    /// The SDK is up, which may be at any time.
    Ready {
        language: String,
    },
    Ad {
        id: AdId,
        signal: AdSignal,
    },
    /// The cloud's values as just read. It is answered with [`PageCommand::WriteCloud`], if they lack anything.
    Cloud {
        profile: Option<String>,
        /// The second part of a profile of version 1.
        later: Option<String>,
    },
    /// The player's id, or `None` for a guest. It comes before anything is read from that player's cloud.
    Account(Option<String>),
    /// There may be a portal, and it has yet to say who is playing. Or the player may just have changed.
    AccountUnknown,
    /// The player's answer to [`crate::Notice::Unclaimed`].
    Claimed,
    /// A finger or the mouse has pressed the page, so nothing of the portal's covers it.
    Pressed,
    Flags(Flags),
    /// What the portal has passed on from the link that the player came by.
    Payload(String),
    /// The portal has shown this.
    Prompted(Prompt),
}

#[derive(Default)]
pub(crate) struct Portal {
    pub ads: Ads,
    pub flags: Flags,
    pub cloud: Cloud,
    /// The revision of the records that the cloud was last read for.
    synced: Option<u64>,
    /// By the name of each board.
    submitted: BTreeMap<String, u64>,
    has_prompted: bool,
}

impl Portal {
    /// Has the cloud read, even if the records have not changed.
    pub fn ask_to_sync(&mut self) {
        self.synced = None;
    }

    /// What the last account's cloud and boards were told says nothing about this one's.
    pub fn change_account(&mut self, is_guest: bool) {
        (self.cloud, self.submitted) = (Cloud::of_player(is_guest), BTreeMap::new());
        self.ask_to_sync();
    }

    /// Tells the boards and the cloud of any change to the records. Stars wait for the end of a run. They cannot be told
    /// from imported ones, so a profile that has had an import sends none.
    pub fn follow(&mut self, records: &Records, is_between_runs: bool, outbox: &mut Outbox) {
        let profile = records.profile();
        let modes = Mode::all().filter(|mode| mode.has_board);
        let bests = modes.map(|mode| (mode.key(), profile.record_of(mode).earned_best()));
        let stars = (is_between_runs && !profile.has_imports()).then(|| Standing::of(profile).stars.into());
        for (board, score) in bests.chain(stars.map(|stars| ("stars".into(), stars))) {
            if score > self.submitted.get(&board).copied().unwrap_or(0) {
                self.submitted.insert(board.clone(), score);
                outbox.tell_page(PageCommand::SubmitScore { board, score });
            }
        }
        if self.synced.replace(records.revision()) != Some(records.revision()) {
            outbox.tell_page(PageCommand::ReadCloud);
        }
    }

    /// For a happy moment. It comes to something once in a visit, at most.
    pub fn prompt(&mut self, profile: &Profile, outbox: &mut Outbox) {
        let choices = Vec::from_iter(Prompt::ALL.into_iter().filter(|it| !profile.was_prompted(it.name())));
        if !std::mem::replace(&mut self.has_prompted, true) && !choices.is_empty() {
            outbox.tell_page(PageCommand::Prompt { choices });
        }
    }

    pub fn may_show_fullscreen_ad(&self, runs_started: u32) -> bool {
        runs_started > self.flags.free_runs() && !self.ads.is_any_overdue() && self.ads.has_rested_for(self.flags.gap())
    }
}
