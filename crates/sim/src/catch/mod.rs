pub mod journey;
mod player;
mod report;
pub mod rush;
mod trace;

pub use player::{CASUAL, EXPERT, NOVICE, Player, RANDOM, Skill};
pub use report::{Summary, play, table};
pub use trace::{dawdling_trace, trace};

/// The balance table of each mode, in Markdown.
pub fn tables(runs: u32) -> String {
    [table(runs), rush::table(runs), journey::table(runs.div_ceil(25))].join("\n")
}
