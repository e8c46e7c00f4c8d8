//! Both ends of World's online modes. In [`roam`] and in [`party`], a `Room` is the [`Authority`], and a `Client` sends
//! it numbered commands and follows its updates. A [`Session`] carries the [`protocol`] between them, and [`Seats`]
//! says who may come back to which seat.
//!
//! Nothing here does I/O or reads a clock, so the same room runs in the app and on a server.

mod authority;
mod inbox;
pub mod party;
mod pending;
mod point;
pub mod protocol;
pub mod roam;
mod seats;
mod session;
mod socket;

pub use authority::Authority;
pub use point::Point;
pub use seats::{Seats, Timeouts};
pub use session::{Ending, Session};
pub use socket::{Heard, Wire};
