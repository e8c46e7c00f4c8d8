mod player;
mod report;

pub use player::{CASUAL, EXPERT, NOVICE, Player, RANDOM, Skill};
pub use report::{Summary, play, table};
