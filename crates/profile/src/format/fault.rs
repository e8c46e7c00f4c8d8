use serde::Serialize;
use ts_rs::TS;

/// Why what was stored or uploaded does not open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    /// It has this version, and must be left alone.
    Newer(u64),
}

/// Why a file does not open as a profile, in terms that a player can act on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(rename_all = "camelCase")]
pub enum Fault {
    #[error("it is some other kind of file")]
    OtherKind,
    #[error("its JSON breaks off at line {0}")]
    Line(u32),
    #[error("`{0}` has a value that it cannot have")]
    Key(String),
    #[error("it has format version {0}")]
    Newer(u64),
}
