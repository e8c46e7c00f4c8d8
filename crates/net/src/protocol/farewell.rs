/// Why a server closed a connection. It is sent as the WebSocket's close code and reason, which no version may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[repr(u16)]
pub enum Farewell {
    #[error("the server speaks another version of the protocol")]
    OtherVersion = 4000,
    #[error("a message was malformed or out of place")]
    Malformed,
    #[error("a message was too large")]
    Oversized,
    #[error("messages came too often")]
    TooFrequent,
    #[error("commands came faster than time")]
    TooFast,
    #[error("the client stopped reading")]
    NotReading,
    #[error("the client never said hello")]
    Silent,
    #[error("the player was away for too long")]
    Away,
    #[error("there is no room with that code")]
    NoSuchRoom,
    #[error("that room is full")]
    RoomFull,
    #[error("no seat is held for that token")]
    NoSuchSeat,
    #[error("the seat was taken over by a newer connection")]
    Replaced,
    #[error("too many attempts to join from this address")]
    TooManyTries,
    #[error("too many connections")]
    TooManyConnections,
    #[error("too many rooms")]
    TooManyRooms,
    #[error("the server is shutting down")]
    ShuttingDown,
    #[error("the room failed")]
    RoomFailed,
}

impl Farewell {
    pub const ALL: [Self; 17] = {
        use Farewell::*;
        [
            OtherVersion,
            Malformed,
            Oversized,
            TooFrequent,
            TooFast,
            NotReading,
            Silent,
            Away,
            NoSuchRoom,
            RoomFull,
            NoSuchSeat,
            Replaced,
            TooManyTries,
            TooManyConnections,
            TooManyRooms,
            ShuttingDown,
            RoomFailed,
        ]
    };

    pub fn code(self) -> u16 {
        self as u16
    }

    pub fn from_code(code: u16) -> Option<Self> {
        Self::ALL.into_iter().find(|farewell| farewell.code() == code)
    }
}
