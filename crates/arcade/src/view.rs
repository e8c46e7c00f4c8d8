use games::{Outcome, Seed};
use goals::wardrobe::Worn;
use profile::{Comfort, Fault, Language};
use serde::Serialize;
use ts_rs::TS;

use crate::cabinets::{GameId, Scene};
use crate::calendar::Day;
use crate::online::OnlineView;
use crate::portal::{CloudUpload, PortalCommand, PortalRequest};
use crate::records::RecordsView;
use crate::viewer::ViewerView;
use crate::{ChallengeView, GoalsView, LeadersView, MissionView, Mistake, Rival, StagesView, Verdict};

/// Everything that the page shows.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct View {
    /// The page time that this view is true for.
    pub now: f64,
    /// When to call again, if the player does nothing before then.
    pub wake_at: Option<f64>,
    /// Whether to call again on the next display frame.
    pub every_frame: bool,
    /// How fast the scene's clock is running, against real time. It is 0 while nothing moves.
    pub pace: f64,
    pub game: GameId,
    /// The name of the game's mode that is chosen, played or watched.
    pub mode: &'static str,
    /// A [`Menu`] counts as `Home` here.
    #[serde(skip)]
    pub screen: Screen,
    #[serde(rename = "screen")]
    pub shown: Shown,
    /// The query of an address that leads back here. `None` on the way into a room.
    pub address: Option<String>,
    /// How many presses of the system's Back lead home.
    pub depth: u8,
    /// Filled in on a home screen.
    pub challenge: Option<ChallengeView>,
    pub rival: Option<Rival>,
    pub score: u64,
    pub best: u64,
    /// In percent. Under 100, `best` is that of slow runs.
    pub speed: u8,
    pub sound: bool,
    pub volume: u8,
    pub night: bool,
    pub language: Language,
    pub comfort: Comfort,
    /// Vibrate for this many milliseconds.
    pub buzz: Option<u8>,
    pub notice: Option<Notice>,
    /// A mistake in a seed comes with no notice.
    pub cause: Option<Cause>,
    /// The notice is about the player's save, and so outlasts the screen on which it came.
    pub is_notice_lasting: bool,
    /// 3, 2, 1 before play resumes.
    pub countdown: Option<u8>,
    pub result: Option<RunResult>,
    /// The chosen mode's. Filled in on menus and with a result.
    pub records: Option<RecordsView>,
    /// The same, in a mode that is played in stages.
    pub stages: Option<StagesView>,
    /// Filled in wherever the records are.
    pub goals: Option<GoalsView>,
    /// The same, if a server keeps boards for the chosen mode.
    pub leaders: Option<LeadersView>,
    /// Between runs, whatever the mode: the player sends dailies to a server's boards.
    pub sends_entries: bool,
    /// Those that the run in play has just finished. Each is given once.
    pub finished_missions: Vec<MissionView>,
    pub worn: Worn,
    pub viewer: Option<ViewerView>,
    pub scene: Option<Scene>,
    pub online: OnlineView,
    /// Whether there is a portal, and so a leaderboard.
    pub has_portal: bool,
    /// Each is given once.
    pub errands: Vec<PortalCommand>,
    /// Likewise.
    pub requests: Vec<PortalRequest>,
    /// The answer to [`crate::portal::PortalEvent::CloudSave`], if the cloud lacks anything.
    pub upload: Option<CloudUpload>,
}

/// Any screen. Programs match on all of [`Screen`], so one that came after the first release is a [`Menu`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(untagged)]
#[ts(rename = "Screen")]
pub enum Shown {
    Screen(Screen),
    Menu(Menu),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Menu {
    Map,
    Missions,
    Wardrobe,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "OriginalScreen")]
pub enum Screen {
    Home,
    Settings,
    Looks,
    Comfort,
    Keys,
    Data,
    Records,
    Album,
    Daily,
    Replay,
    Leaders,
    /// The ways into a private room.
    Friends,
    /// Asks whether to run a server.
    Hosting,
    Connecting,
    /// The run will begin with its first control.
    Ready,
    Playing,
    Paused,
    Over,
}

/// Trouble that the player should know about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Notice {
    /// The profile was damaged, and the last good one took its place.
    Restored,
    /// It was damaged, and there was no good one to restore.
    Reset,
    /// A newer version wrote it, so this one leaves it alone.
    Newer,
    CannotSave,
    NoVideo,
    CannotLoad,

    NotAReplay,
    ReplayTruncated,
    ReplayAltered,
    ReplayTooLong,
    NotAProfile,
    FileNewer,
    FileTooLarge,
    CannotWrite,
    Imported,

    BadAddress,
    NoServer,
    CannotHost,
    Unreachable,
    OtherVersion,
    NoSuchRoom,
    RoomFull,
    ServerBusy,
    ServerClosed,
    SeatLost,
    Disconnected,
}

/// What more there is to say about a notice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Cause {
    Profile(Fault),
    /// The names of imported settings that could not be read.
    Skipped(Vec<String>),
    Typed(Mistake),
    /// The server is too old for Party, and has given the player Roam. This comes with no notice.
    NoParty,
    /// The room has gone, with the server that ran it or by a fault of its own.
    RoomLost,
}

impl Notice {
    pub(crate) fn is_lasting(self) -> bool {
        matches!(self, Self::Restored | Self::Reset | Self::Newer | Self::CannotSave)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RunResult {
    pub outcome: Outcome,
    pub verdict: Verdict,
    pub is_new_best: bool,
    pub continues: u32,
    /// The score that it last ended with, if that is less than before a continue. The higher one counts.
    pub last_score: Option<u64>,
    pub offer: Option<ContinueOffer>,
    /// No video is worth a run with no points. `offer` still has it, for pages that do not read this.
    pub is_offer_shown: bool,
    /// False until the taps that ended the run have died down, and during an ad. The buttons then do nothing.
    pub is_armed: bool,
    pub seed: Seed,
    /// The seed with its rules, for a friend to type or a link to carry.
    pub code: String,
    pub daily: Option<Day>,
    /// The hash of the run's final state.
    pub fingerprint: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum ContinueOffer {
    Free,
    /// For watching a rewarded video.
    Video,
}
