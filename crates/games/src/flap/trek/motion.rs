//! The two ways in which a gap moves.

/// How a gap rises and sinks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Sway {
    /// To either side of its middle.
    pub reach: i32,
    /// How far the pipe travels while it rises, and again while it sinks.
    pub stroke: i32,
    pub phase: i32,
}

/// How a gap closes in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Jaws {
    /// How far back each lip is as the pipe comes into sight.
    pub open: i32,
    /// Where the pipe is when they have stopped.
    pub shut_at: i32,
}
