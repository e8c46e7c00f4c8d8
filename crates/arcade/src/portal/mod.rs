//! A games portal: its ads, its pauses, its leaderboards and its cloud. The rules about them are here; the page only
//! speaks to the portal's SDK.

mod ads;
mod cloud;

pub use ads::{AdId, AdKind, AdSignal};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::ads::Ads;
use crate::Arcade;
use crate::cabinets::GameId;
use crate::pause::Reason;
use crate::profile::{Language, Profile};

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
pub enum Errand {
    ShowAd {
        id: AdId,
        kind: AdKind,
    },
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
    pub ads: Ads,
    pub errands: Vec<Errand>,
    /// The profile as the portal last heard of it.
    told: Profile,
    uploaded: Option<String>,
    /// The player has been told that a newer version wrote the cloud save.
    is_cloud_newer: bool,
}

impl Portal {
    /// Includes whatever the changes to `profile` call for.
    pub fn take_errands(&mut self, profile: &Profile) -> Vec<Errand> {
        if *profile != self.told {
            let bests = GameId::ALL.map(|game| (game, profile.record(game).best));
            let raised = bests.into_iter().filter(|&(game, best)| best > self.told.record(game).best);
            self.errands.extend(raised.map(|(game, score)| Errand::Submit { game, score }));
            self.errands.push(Errand::Sync);
            self.told = profile.clone();
        }
        std::mem::take(&mut self.errands)
    }
}

impl Arcade {
    pub(crate) fn hear_portal(&mut self, event: PortalEvent) {
        match event {
            PortalEvent::Ready { language } => {
                self.system_language = Language::for_locale(&language);
                self.portal.get_or_insert_with(Portal::default).errands.push(Errand::Sync);
            }
            PortalEvent::Paused(held) => self.set_paused(Reason::Platform, held),
            PortalEvent::Ad { id, signal } => self.hear_ad(id, signal),
            PortalEvent::Cloud(stored) => self.merge_cloud(stored),
        }
    }
}
