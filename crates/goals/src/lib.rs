//! What a player aims for across the games. Missions, daily medals and Journey give stars, stars give ranks, and ranks
//! give items to wear. Everything here is worked out from the profile, so nothing can be paid twice, and the games'
//! rules know none of it. docs/goals.md has the numbers.

mod credit;
mod feats;
pub mod medals;
pub mod missions;
mod rank;
mod standing;
mod tracker;
pub mod wardrobe;

pub use credit::credit_earlier_play;
pub use feats::{Feat, Feats, Watched};
pub use rank::Rank;
pub use standing::Standing;
pub use tracker::{TrackedMission, Tracker};
