//! Runs that are kept, checked, watched and handed on.

mod format;
mod library;
mod script;
mod viewer;

use std::time::Duration;

pub use format::{LARGEST_FILE, Label, Replay, ReplayError, Terms, VERSION};
use games::Seed;
pub(crate) use library::Library;
pub use library::Shelf;
pub(crate) use script::{Script, gaps};
use serde::Serialize;
use ts_rs::TS;
pub(crate) use viewer::Viewer;
pub use viewer::{Transport, ViewerView};

use crate::cabinets::Cabinet;
use crate::calendar::Moment;
use crate::clock;

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ReplayView {
    pub score: u64,
    pub seed: Seed,
    /// In milliseconds.
    pub length: f64,
    pub began: Moment,
    /// In percent.
    pub speed: u8,
    pub is_daily: bool,
    pub is_verifiable: bool,
}

impl Replay {
    /// Plays it to its end, and checks that it ends as its label says. For an online game that proves nothing.
    pub fn verify(&self) -> Result<(), ReplayError> {
        let mut cabinet = self.playback()?;
        cabinet.advance(self.length());
        let is_same_state = self.label.fingerprint.is_none_or(|expected| expected == cabinet.fingerprint());
        if is_same_state && cabinet.score() == self.label.score { Ok(()) } else { Err(ReplayError::Altered) }
    }

    pub fn length(&self) -> Duration {
        let rate = self.label.game.facts().ticks_per_second;
        Duration::from_micros((u64::from(self.label.ticks) * 1_000_000).div_ceil(rate.into()))
    }

    pub(crate) fn playback(&self) -> Result<Box<dyn Cabinet>, ReplayError> {
        self.label.game.playback(self).ok_or(ReplayError::Altered)
    }

    pub(crate) fn file_name(&self) -> String {
        format!("{}-{}.emojireplay", self.label.game.name(), self.label.score)
    }

    pub(crate) fn view(&self) -> ReplayView {
        let Label { score, seed, terms: Terms { began, speed, daily }, fingerprint, .. } = self.label;
        let (length, is_verifiable) = (clock::to_page(self.length()), fingerprint.is_some());
        ReplayView { score, seed, length, began, speed, is_daily: daily.is_some(), is_verifiable }
    }
}
