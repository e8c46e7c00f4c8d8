//! The SDK promises no order for an ad's callbacks, nor that they come once, nor that they come at all.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Errand;
use crate::pause::Reason;
use crate::play::Play;
use crate::{Arcade, Notice, Screen};

/// The least time from any ad to the next full-screen one.
const COOL_DOWN: Duration = Duration::from_secs(120);
/// Attempts are remembered for their late callbacks.
const REMEMBERED: usize = 8;

pub type AdId = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum AdKind {
    /// Earns a continue.
    Rewarded,
    /// Comes before a restart.
    Fullscreen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum AdSignal {
    Opened,
    Rewarded,
    Closed,
    Failed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    /// Only this stage times out: an open ad may take as long as it likes.
    Waiting(Duration),
    Open,
    /// It failed or timed out, and may yet open.
    Abandoned,
    Closed,
}

struct Attempt {
    id: AdId,
    kind: AdKind,
    stage: Stage,
    was_shown: bool,
    /// It has opened since it last closed.
    may_be_showing: bool,
    is_rewarded: bool,
    /// Whether the result screen that asked for it is still waiting for what it brings.
    is_awaited: bool,
}

#[derive(Default)]
pub(crate) struct Ads {
    attempts: Vec<Attempt>,
    cool_down: Duration,
}

impl Ads {
    fn is_in_progress(&self) -> bool {
        self.attempts.iter().any(|attempt| matches!(attempt.stage, Stage::Waiting(_) | Stage::Open))
    }

    pub fn until_time_out(&self) -> Option<Duration> {
        self.attempts
            .iter()
            .find_map(|attempt| if let Stage::Waiting(left) = attempt.stage { Some(left) } else { None })
    }

    /// The player has moved on, so no earlier ad may restart or continue anything.
    pub fn forget_purposes(&mut self) {
        self.attempts.iter_mut().for_each(|attempt| attempt.is_awaited = false);
    }
}

impl Arcade {
    pub(crate) fn is_fullscreen_ad_due(&self) -> bool {
        self.runs_started > 1 && self.portal.as_ref().is_some_and(|portal| portal.ads.cool_down.is_zero())
    }

    pub(crate) fn request_ad(&mut self, kind: AdKind) {
        let Some(portal) = &mut self.portal else { return };
        let ads = &mut portal.ads;
        let id = ads.attempts.last().map_or(0, |last| last.id + 1);
        let patience = Duration::from_secs(if kind == AdKind::Rewarded { 5 } else { 2 });
        ads.attempts.drain(..ads.attempts.len().saturating_sub(REMEMBERED));
        let stage = Stage::Waiting(patience);
        ads.attempts.push(Attempt {
            id,
            kind,
            stage,
            was_shown: false,
            may_be_showing: false,
            is_rewarded: false,
            is_awaited: true,
        });
        ads.cool_down = COOL_DOWN;
        portal.errands.push(Errand::ShowAd { id, kind });
        self.withdraw(Notice::NoVideo);
        self.set_paused(Reason::Ad, true);
    }

    pub(crate) fn pass_ad_time(&mut self, span: Duration) {
        let Some(portal) = &mut self.portal else { return };
        portal.ads.cool_down = portal.ads.cool_down.saturating_sub(span);
        if let Some(Attempt { id, stage: Stage::Waiting(left), .. }) = portal.ads.attempts.last_mut() {
            *left = left.saturating_sub(span);
            if left.is_zero() {
                let id = *id;
                self.hear_ad(id, AdSignal::Failed);
            }
        }
    }

    pub(super) fn hear_ad(&mut self, id: AdId, signal: AdSignal) {
        let Some(ads) = self.portal.as_mut().map(|portal| &mut portal.ads) else { return };
        let Some(attempt) = ads.attempts.iter_mut().find(|attempt| attempt.id == id) else { return };
        let before = attempt.stage;
        attempt.is_rewarded |= signal == AdSignal::Rewarded;
        attempt.was_shown |= signal == AdSignal::Opened;
        attempt.may_be_showing = signal == AdSignal::Opened || attempt.may_be_showing && signal != AdSignal::Closed;
        attempt.stage = match (before, signal) {
            (Stage::Closed, _) | (_, AdSignal::Closed) => Stage::Closed,
            (_, AdSignal::Opened | AdSignal::Rewarded) => Stage::Open,
            (_, AdSignal::Failed) => Stage::Abandoned,
        };
        let came_to_nothing = matches!(before, Stage::Waiting(_)) && attempt.stage != Stage::Open;
        let is_video_missing = came_to_nothing && attempt.kind == AdKind::Rewarded;
        let is_unclear = attempt.may_be_showing && attempt.stage != Stage::Open;
        if attempt.was_shown {
            ads.cool_down = COOL_DOWN;
        }

        let is_in_progress = ads.is_in_progress();
        self.set_paused(Reason::Ad, is_in_progress);
        if is_video_missing {
            self.notify(Notice::NoVideo);
        }
        if !is_in_progress {
            self.deliver_what_ads_owe();
        }
        // The ad may or may not be on screen, and no callback is sure to follow. The player can see which.
        if is_unclear && matches!(self.screen(), Screen::Playing | Screen::Paused) {
            self.set_paused(Reason::Menu, true);
        }
    }

    fn deliver_what_ads_owe(&mut self) {
        let is_owed =
            |attempt: &&Attempt| attempt.is_awaited && (attempt.kind == AdKind::Fullscreen || attempt.is_rewarded);
        let owed = self.portal.iter().flat_map(|portal| &portal.ads.attempts).rfind(is_owed);
        let Some(&Attempt { kind, was_shown, .. }) = owed else { return };
        match kind {
            AdKind::Fullscreen => self.start(),
            AdKind::Rewarded => self.continue_run(),
        }
        if was_shown {
            self.with_play(Play::interrupt);
        }
    }
}
