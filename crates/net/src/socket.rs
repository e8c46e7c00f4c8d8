//! What passes between a session and the shell's one socket.

/// A command for the shell to carry out on the socket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wire {
    /// Opens this URL. The shell closes any earlier socket, and reports nothing more from it.
    Open(String),
    Send(Vec<u8>),
    /// Closes the socket once the earlier messages are sent.
    Close,
}

/// An event on the socket, which the shell reports.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Heard {
    Opened,
    Message(Vec<u8>),
    /// With the close code, or with 1006 if it broke or never opened.
    Closed(u16),
}
