//! What the player is told at the top of the page.

use boards::Refusal;
use games::{Day, GameId};
use profile::Fault;
use replay::ReplayError;
use serde::Serialize;
use ts_rs::TS;

use crate::typed::Mistake;

/// At least one of `what` and `cause` is filled in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct NoticeView {
    pub what: Option<Notice>,
    pub cause: Option<Cause>,
    /// It is about the player's save, and so outlasts the screen on which it came.
    pub is_lasting: bool,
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
    /// The portal has yet to say who is playing, so their save cannot be opened.
    NoAccountYet,
    /// An earlier visit ended like that. It asks whether that was this player's.
    Unclaimed,
    /// The browser may clear its storage. One offers an export, and the other a portal's login.
    KeepACopy,
    LogInToKeep,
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
    /// A daily run that was to be sent never will be.
    NotOnBoard,

    BadAddress,
    NoServer,
    CannotHost,
    Unreachable,
    OtherVersion,
    NoSuchRoom,
    RoomClosed,
    RoomFull,
    ServerBusy,
    ServerClosed,
    HostLeft,
    SeatLost,
    /// Another tab has come with the same ticket.
    OtherTab,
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
    /// Which run a board has not taken, and why.
    Run {
        game: GameId,
        day: Day,
        score: u64,
        reason: Refusal,
    },
    /// The room has gone, with the server that ran it or by a fault of its own.
    RoomLost,
}

impl Notice {
    pub(crate) fn is_lasting(self) -> bool {
        matches!(
            self,
            Self::Restored | Self::Reset | Self::Newer | Self::CannotSave | Self::NoAccountYet | Self::Unclaimed
        )
    }
}

impl From<ReplayError> for Notice {
    fn from(error: ReplayError) -> Self {
        match error {
            ReplayError::OtherKind => Self::NotAReplay,
            ReplayError::Truncated => Self::ReplayTruncated,
            ReplayError::Altered => Self::ReplayAltered,
            ReplayError::Newer => Self::FileNewer,
            ReplayError::TooLarge => Self::FileTooLarge,
            ReplayError::TooLong => Self::ReplayTooLong,
        }
    }
}
