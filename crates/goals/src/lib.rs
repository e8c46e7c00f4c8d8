//! What a player aims for across the games. Missions, daily medals and Journey give stars, stars give ranks, and ranks
//! give items to wear. Everything here is worked out from the profile, so nothing can be paid twice, and the games'
//! rules know none of it. docs/rules.md has the numbers.

pub mod counts;
mod credit;
mod dealer;
mod feats;
pub mod medals;
mod mission;
mod modes;
mod prizes;
mod rank;
mod standing;
mod tracker;
pub mod wardrobe;

/// Three missions are live, and finishing one brings the next.
pub mod missions {
    pub use crate::dealer::{LIVE, can_swap, favourite_mode, live, swap};
    pub use crate::mission::{Mission, Progress, Scope, Span};
    pub use crate::modes::{all, named};
}

pub use credit::credit_earlier_play;
pub use feats::{Feat, Feats, Watched};
pub use rank::Rank;
pub use standing::Standing;
pub use tracker::{TrackedMission, Tracker};
