//! The desktop app's way to a newer version of itself: which step is next, and whether the player has agreed to it.

use profile::Moment;
use serde::Serialize;
use ts_rs::TS;

use crate::screen::Screen;

/// In seconds: how long an app that stays open waits before it asks again.
const BETWEEN_CHECKS: Moment = 24 * 60 * 60;
/// In characters. Nothing vouches for a version's name until its file has come.
const LONGEST_VERSION: usize = 32;

/// Something for the shell to do. It answers with [`UpdateNews`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UpdateStep {
    Check,
    /// That of the last check, and verify its signature.
    Download,
    /// Give up the download. It has no answer.
    Stop,
    /// Save everything first. On Windows this ends the app, and the installer opens the new one.
    Install,
    Restart,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum UpdateNews {
    /// A newer version, by its name.
    Found(String),
    NoneNewer,
    /// Of the download, in percent.
    Progress(u8),
    Downloaded,
    Installed,
    Failed(UpdateFailure),
}

/// Each leaves the installed app as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum UpdateFailure {
    /// The check had no answer that could be read.
    Unanswered,
    /// The download broke off, stalled or never began.
    Cut,
    /// The file is too large, or the publisher has not signed it as that version.
    Untrusted,
    /// The system gave no permission to install it.
    Refused,
    NotInstalled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "name", content = "detail", rename_all = "camelCase")]
pub enum UpdateState {
    Checking,
    Newest,
    Offered,
    /// In percent.
    Downloading(u8),
    Downloaded,
    Installing,
    Installed,
    Restarting,
    Failed(UpdateFailure),
}

pub(crate) struct Updates {
    /// Where the shell asks.
    pub address: String,
    pub state: UpdateState,
    /// The newer one.
    pub version: Option<String>,
    /// The player has said "later", so the home does not offer it.
    pub is_put_off: bool,
    /// Where Back leads from the screen.
    pub way_back: Screen,
    pub steps: Vec<UpdateStep>,
    /// The player has asked for the update and is still on its screen, so each step may follow the last.
    is_awaited: bool,
    checked_at: Option<Moment>,
}

impl Updates {
    pub fn new(address: String) -> Self {
        Self {
            address,
            state: UpdateState::Newest,
            version: None,
            is_put_off: false,
            way_back: Screen::Home,
            steps: Vec::new(),
            is_awaited: false,
            checked_at: None,
        }
    }

    /// Unless a newer version is known of, or is being asked about.
    pub fn check(&mut self, now: Moment) {
        if self.version.is_none() && self.state != UpdateState::Checking {
            self.checked_at = Some(now);
            self.begin(UpdateStep::Check, UpdateState::Checking);
        }
    }

    /// The player's yes, or their "try again".
    pub fn agree(&mut self) {
        use UpdateFailure::*;
        match self.state {
            // From the start, since the publisher may have mended something.
            UpdateState::Failed(Unanswered | Cut | Untrusted) => self.begin(UpdateStep::Check, UpdateState::Checking),
            UpdateState::Failed(Refused | NotInstalled) => self.state = UpdateState::Downloaded,
            _ => {}
        }
        (self.is_awaited, self.is_put_off) = (self.version.is_some(), false);
    }

    pub fn put_off(&mut self) {
        self.is_put_off = self.version.is_some();
        if let UpdateState::Downloading(_) = self.state {
            self.begin(UpdateStep::Stop, UpdateState::Offered);
        }
    }

    /// News that answers no step in hand is dropped.
    pub fn hear(&mut self, news: UpdateNews) {
        use UpdateState::*;
        self.state = match (self.state, news) {
            (Checking, UpdateNews::Found(version)) => {
                let version = Some(version.chars().take(LONGEST_VERSION).collect());
                // A yes is to the version that the player was shown.
                self.is_awaited &= self.version == version;
                self.version = version;
                Offered
            }
            (Checking, UpdateNews::NoneNewer) => {
                self.version = None;
                Newest
            }
            (Downloading(_), UpdateNews::Progress(percent)) => Downloading(percent.min(100)),
            (Downloading(_), UpdateNews::Downloaded) => Downloaded,
            (Installing, UpdateNews::Installed) => Installed,
            (Checking | Downloading(_) | Installing, UpdateNews::Failed(failure)) => Failed(failure),
            (state, _) => state,
        };
        self.is_awaited &= !matches!(self.state, Newest | Failed(_));
    }

    /// The player has left the screen. What has begun goes on, but nothing follows it until they ask again.
    pub fn stop_waiting(&mut self) {
        self.is_awaited = false;
    }

    /// Begins whatever is due. The app may end only if `is_saved`.
    pub fn advance(&mut self, screen: Screen, now: Moment, is_saved: bool) {
        if screen == Screen::Home && self.checked_at.is_none_or(|then| then.abs_diff(now) >= BETWEEN_CHECKS) {
            self.check(now);
        }
        self.is_awaited &= screen == Screen::Updates;
        match self.state {
            _ if !self.is_awaited => {}
            UpdateState::Offered => self.begin(UpdateStep::Download, UpdateState::Downloading(0)),
            UpdateState::Downloaded | UpdateState::Installed if !is_saved => self.stop_waiting(),
            UpdateState::Downloaded => self.begin(UpdateStep::Install, UpdateState::Installing),
            UpdateState::Installed => self.begin(UpdateStep::Restart, UpdateState::Restarting),
            _ => {}
        }
    }

    fn begin(&mut self, step: UpdateStep, state: UpdateState) {
        self.steps.push(step);
        self.state = state;
    }
}
