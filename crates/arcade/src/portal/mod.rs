//! A games portal: its ads, its pauses, its leaderboards and its cloud. The rules about them are here; the page only
//! speaks to the portal's SDK.

mod ads;
mod cloud;

use std::time::Duration;

pub(crate) use ads::AdStatus;
pub use ads::{AdId, AdKind, AdSignal};
use games::GameId;
use profile::Profile;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[deprecated = "renamed to `PortalCommand`"]
pub use self::PortalCommand as Errand;
use self::ads::Ads;
use self::cloud::Cloud;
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
    /// The cloud save as just read, if there is one.
    Cloud(Option<String>),
}

/// Something for the page to ask of the portal.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum PortalCommand {
    ShowAd {
        id: AdId,
        kind: AdKind,
    },
    /// The best score of the game's original mode has risen. The page drops it if there is no board for it.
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
    /// The profile as the portal last heard of it.
    told: Profile,
}

impl Portal {
    pub fn sync(&mut self) {
        self.commands.push(PortalCommand::Sync);
    }

    pub fn merge_cloud(&mut self, stored: Option<String>, records: &mut Records, outbox: &mut Outbox) {
        self.commands.extend(self.cloud.merge(stored, records, outbox));
    }

    pub fn may_show_fullscreen_ad(&self) -> bool {
        self.ads.has_cooled_down()
    }

    pub fn request_ad(&mut self, kind: AdKind) {
        self.commands.push(PortalCommand::ShowAd { id: self.ads.request(kind), kind });
    }

    pub fn hear_ad(&mut self, id: AdId, signal: AdSignal) -> Option<AdStatus> {
        self.ads.hear(id, signal)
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

    /// Includes whatever the changes to `profile` call for.
    pub fn take_commands(&mut self, profile: &Profile) -> Vec<PortalCommand> {
        if *profile != self.told {
            let bests =
                GameId::ALL.into_iter().map(GameId::original_mode).map(|mode| (mode, profile.record_of(mode).best));
            let raised = bests.filter(|&(mode, best)| best > self.told.record_of(mode).best);
            self.commands.extend(raised.map(|(mode, score)| PortalCommand::Submit { game: mode.game, score }));
            self.sync();
            self.told = profile.clone();
        }
        std::mem::take(&mut self.commands)
    }
}
