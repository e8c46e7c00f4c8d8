#![allow(clippy::unwrap_used, reason = "all of this is test code")]

mod away;
mod bytes;
mod party;
mod protocol;
mod session;
