//! Links and files that the system hands to the app. One opens at once unless the player would lose something by it, or
//! it names a server that is new to them. Then a card asks first, and the same card says what is wrong with a bad one.

mod arrival;
mod card;
mod doorstep;
mod opening;
mod reading;

pub use arrival::{Arrival, ArrivalTrouble, FileTrouble};
pub use card::{ArrivalInput, ArrivalView, Matter, Stake, Subject};
pub(crate) use doorstep::Doorstep;
pub(crate) use opening::{follow, obey, takes, view};
