//! What a portal's events and ads do to the game.

use std::time::Duration;

use super::Arcade;
use crate::outbox::Outbox;
use crate::pause::Reason;
use crate::play::Play;
use crate::portal::{AdKind, AdStatus, Portal, PortalEvent};
use crate::records::Records;
use crate::{Notice, Screen};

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
            (PortalEvent::Ad { .. } | PortalEvent::Pressed | PortalEvent::Account(_), None) => {}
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

    /// Never before the second run has ended.
    pub(super) fn is_fullscreen_ad_due(&self) -> bool {
        self.launcher.runs_started() > 1 && self.portal.as_ref().is_some_and(Portal::may_show_fullscreen_ad)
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
