//! A games portal: its ads, its pauses, its leaderboards and its cloud. The rules about them are here; the page only
//! speaks to the portal's SDK.

mod ads;
mod cloud;
mod requests;

use std::collections::BTreeMap;
use std::time::Duration;

pub(crate) use ads::AdStatus;
pub use ads::{AdId, AdKind, AdSignal};
pub use cloud::CloudUpload;
use games::GameId;
use profile::Profile;
pub use requests::{Flags, PortalRequest, Prompt};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[deprecated = "renamed to `PortalCommand`"]
pub use self::PortalCommand as Errand;
use self::ads::Ads;
use self::cloud::Cloud;
use self::requests::Pacing;
use crate::outbox::Outbox;
use crate::records::Records;

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum PortalEvent {
    /// The SDK is up, which may be at any time.
    Ready {
        language: String,
    },
    Paused(bool),
    Ad {
        id: AdId,
        signal: AdSignal,
    },
    /// For a page that keeps one value in the cloud. It is answered with [`PortalCommand::Upload`].
    Cloud(Option<String>),
    /// The cloud's two values as just read. It is answered with [`crate::View::upload`].
    CloudSave {
        profile: Option<String>,
        later: Option<String>,
    },
    /// The player's id, or `None` for a guest. It comes before anything is read from that player's cloud.
    Account(Option<String>),
    /// A finger or the mouse has pressed the page, so nothing of the portal's covers it.
    Pressed,
    Flags(Flags),
    /// The portal has shown this.
    Prompted(Prompt),
}

/// Something for the page to ask of the portal.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum PortalCommand {
    ShowAd {
        id: AdId,
        kind: AdKind,
    },
    /// The best that the player has earned in the game's original mode has risen. The page drops it if there is no board for it.
    Submit {
        game: GameId,
        score: u64,
    },
    /// Read the cloud save. It is always read before it is written, because another device may have changed it.
    Sync,
    /// `damaged` is what it replaces, when that could not be read. It is to be kept aside.
    Upload {
        profile: String,
        damaged: Option<String>,
    },
}

#[derive(Default)]
pub(crate) struct Portal {
    ads: Ads,
    cloud: Cloud,
    commands: Vec<PortalCommand>,
    upload: Option<CloudUpload>,
    /// The revision of the records that the last sync was asked for.
    synced: u64,
    /// By game.
    submitted: [u64; GameId::ALL.len()],
    /// By the name of each other board.
    scores: BTreeMap<String, u64>,
    requests: Vec<PortalRequest>,
    pacing: Pacing,
    has_prompted: bool,
}

impl Portal {
    pub fn sync(&mut self) {
        self.commands.push(PortalCommand::Sync);
    }

    /// What the last account's cloud and boards were told says nothing about this one's.
    pub fn change_account(&mut self) {
        (self.cloud, self.submitted, self.scores) = Default::default();
    }

    pub fn merge_cloud(&mut self, stored: [Option<String>; 2], records: &mut Records, outbox: &mut Outbox) {
        self.upload = self.cloud.sync(stored, records, outbox);
    }

    pub fn merge_single_value(&mut self, stored: Option<String>, records: &mut Records, outbox: &mut Outbox) {
        let Some(damaged) = self.cloud.merge(std::slice::from_ref(&stored), records, outbox) else { return };
        let profile = records.profile().to_json().to_string();
        self.commands.extend((stored.as_ref() != Some(&profile)).then_some(PortalCommand::Upload { profile, damaged }));
    }

    pub fn take_upload(&mut self) -> Option<CloudUpload> {
        self.upload.take()
    }

    pub fn set_flags(&mut self, flags: &Flags) {
        self.pacing = Pacing::of(flags);
    }

    pub fn may_show_fullscreen_ad(&self, runs_started: u32) -> bool {
        runs_started > self.pacing.free_runs && self.ads.has_rested_for(self.pacing.gap)
    }

    /// For a happy moment. It comes to something once in a visit, at most.
    pub fn prompt(&mut self, profile: &Profile) {
        if !std::mem::replace(&mut self.has_prompted, true) {
            let choices = Vec::from_iter(Prompt::ALL.into_iter().filter(|it| !profile.was_prompted(it.name())));
            self.requests.extend((!choices.is_empty()).then_some(PortalRequest::Prompt { choices }));
        }
    }

    /// `profile` is given between runs, when the boards may be due a score.
    pub fn take_requests(&mut self, profile: Option<&Profile>) -> Vec<PortalRequest> {
        for (board, score) in profile.into_iter().flat_map(requests::scores) {
            if score > self.scores.get(&board).copied().unwrap_or(0) {
                self.scores.insert(board.clone(), score);
                self.requests.push(PortalRequest::Score { board, score });
            }
        }
        std::mem::take(&mut self.requests)
    }

    pub fn request_ad(&mut self, kind: AdKind) {
        self.commands.push(PortalCommand::ShowAd { id: self.ads.request(kind), kind });
    }

    pub fn hear_ad(&mut self, id: AdId, signal: AdSignal) -> Option<AdStatus> {
        self.ads.hear(id, signal)
    }

    pub fn hear_press(&mut self) -> Option<AdStatus> {
        self.ads.hear_press()
    }

    pub fn pass(&mut self, span: Duration) -> Option<AdStatus> {
        self.ads.pass(span)
    }

    pub fn until_ad_times_out(&self) -> Option<Duration> {
        self.ads.until_time_out()
    }

    pub fn forget_ad_purposes(&mut self) {
        self.ads.forget_purposes();
    }

    /// Includes whatever the changes to the records call for.
    pub fn take_commands(&mut self, records: &Records) -> Vec<PortalCommand> {
        let mut is_changed = std::mem::replace(&mut self.synced, records.revision()) != records.revision();
        for (game, submitted) in GameId::ALL.into_iter().zip(&mut self.submitted) {
            let score = records.profile().record(game).earned_best();
            if score > *submitted {
                (*submitted, is_changed) = (score, true);
                self.commands.push(PortalCommand::Submit { game, score });
            }
        }
        if is_changed {
            self.sync();
        }
        std::mem::take(&mut self.commands)
    }
}
