//! What a portal's events and ads do to the game.

use std::time::Duration;

use super::Arcade;
use crate::outbox::Outbox;
use crate::pause::Reason;
use crate::play::Play;
use crate::portal::{AdKind, AdStatus, Portal, PortalEvent, PortalRequest};
use crate::records::Records;
use crate::{Notice, RunResult, Screen, Verdict};

const RUNS_BEFORE_A_PROMPT: u32 = 3;

impl Arcade {
    pub(super) fn hear_portal(&mut self, event: PortalEvent) {
        match (event, &mut self.portal) {
            (PortalEvent::Ready { language }, portal) => {
                self.environment.set_locale(&language);
                portal.get_or_insert_default().sync();
            }
            (PortalEvent::Paused(held), _) => self.set_paused(Reason::Platform, held),
            (PortalEvent::Ad { id, signal }, Some(portal)) => {
                let status = portal.hear_ad(id, signal);
                self.follow_ad(status);
            }
            (PortalEvent::Pressed, Some(portal)) => {
                let status = portal.hear_press();
                self.follow_ad(status);
                self.lift_platform_pause();
            }
            (PortalEvent::Account(_), Some(portal)) => portal.change_account(),
            (PortalEvent::Cloud(stored), _) => self.sync(|portal, records, outbox| {
                portal.merge_single_value(stored, records, outbox);
            }),
            (PortalEvent::CloudSave { profile, later }, _) => self.sync(|portal, records, outbox| {
                portal.merge_cloud([profile, later], records, outbox);
            }),
            (PortalEvent::Flags(flags), Some(portal)) => portal.set_flags(&flags),
            (PortalEvent::Prompted(prompt), _) => self.records.edit().note_prompt(prompt.name()),
            (PortalEvent::Ad { .. } | PortalEvent::Pressed | PortalEvent::Account(_) | PortalEvent::Flags(_), None) => {
            }
        }
    }

    fn sync(&mut self, merge: impl FnOnce(&mut Portal, &mut Records, &mut Outbox)) {
        self.take_in(|Self { portal, records, outbox, .. }| {
            if let Some(portal) = portal {
                merge(portal, records, outbox);
            }
        });
    }

    /// The press may have been meant for the game just as an ad began, so a run waits for the player to resume it.
    fn lift_platform_pause(&mut self) {
        if self.pauses.holds(Reason::Platform) && self.navigator.screen() == Screen::Paused {
            self.set_paused(Reason::Menu, true);
        }
        self.pauses.set(Reason::Platform, false);
    }

    pub(super) fn is_fullscreen_ad_due(&self) -> bool {
        self.portal.as_ref().is_some_and(|portal| portal.may_show_fullscreen_ad(self.launcher.runs_started()))
    }

    /// A prompt comes on the result of a win or a new best, once its stray taps are over. It waits for a few runs, and
    /// never comes in a room, which does not wait for anybody.
    pub(super) fn take_portal_requests(&mut self) -> Vec<PortalRequest> {
        let is_settled = self.launcher.runs_started() >= RUNS_BEFORE_A_PROMPT && self.navigator.session().is_none();
        let Some(portal) = &mut self.portal else { return Vec::new() };
        let result = self.navigator.play().and_then(|play| play.result(true, !self.pauses.is_empty()));
        let is_happy =
            |result: &RunResult| result.is_armed && matches!(result.verdict, Verdict::Won | Verdict::NewBest);
        if is_settled && result.as_ref().is_some_and(is_happy) {
            portal.prompt(self.records.profile());
        }
        portal.take_requests((result.is_some() || self.navigator.is_in_menu()).then(|| self.records.profile()))
    }

    pub(super) fn request_ad(&mut self, kind: AdKind) {
        let Some(portal) = &mut self.portal else { return };
        portal.request_ad(kind);
        self.outbox.withdraw(Notice::NoVideo);
        self.set_paused(Reason::Ad, true);
    }

    pub(super) fn pass_ad_time(&mut self, span: Duration) {
        let status = self.portal.as_mut().and_then(|portal| portal.pass(span));
        self.follow_ad(status);
    }

    fn follow_ad(&mut self, status: Option<AdStatus>) {
        let Some(AdStatus { is_in_progress, is_video_missing, is_unclear, owed }) = status else { return };
        self.set_paused(Reason::Ad, is_in_progress);
        if is_video_missing {
            self.outbox.notify(Notice::NoVideo);
        }
        if let Some(owed) = owed {
            match owed.kind {
                AdKind::Fullscreen => self.start(),
                AdKind::Rewarded => self.continue_run(),
            }
            if owed.was_shown {
                self.navigator.with_play(Play::interrupt);
            }
        }
        // No callback is sure to follow, so the player, who can see whether the ad is there, decides when to go on.
        if is_unclear && matches!(self.navigator.screen(), Screen::Playing | Screen::Paused) {
            self.set_paused(Reason::Menu, true);
        }
    }
}
