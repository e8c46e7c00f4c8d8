use std::ops::RangeInclusive;

use crate::Tick;
use crate::world::SEATS;

pub const ROUNDS: usize = 3;

/// Lengths are in 256ths of a tile, speeds in those a tick, and turns in 256ths of a circle. Each game's own numbers
/// are in its file.
#[derive(Debug)]
pub struct Tuning {
    pub intro: Tick,
    pub tally: Tick,
    /// For each place in a round.
    pub points: [u32; SEATS],
    pub weights: [u32; ROUNDS],
    /// Each is one bumper's offset from the centre. It is turned by quarters, so that no seat is favoured.
    pub layouts: &'static [(i32, i32)],

    pub walk: i32,
    pub dash_speed: i32,
    pub dash_length: Tick,
    /// From the start of one dash to the next.
    pub dash_gap: Tick,
    /// A dash that is asked for this much too early still comes.
    pub dash_patience: Tick,
    /// A dash turns to a rival who is this near, and this little aside of the way that the figure is walking.
    pub dash_assist: (i32, i32),

    pub barge_speed: i32,
    pub barge_dizziness: Tick,
    /// After it has come round, a figure cannot be barged for this long.
    pub barge_grace: Tick,
    pub bump_speed: i32,
    pub bumper_speed: i32,
    /// The percentage of a shove that is left after a tick.
    pub shove_kept: i32,

    /// Ticks between a bot's looks.
    pub bot_reaction: RangeInclusive<i32>,
    /// The most that a bot walks aside of where it means to.
    pub bot_error: i32,
    /// The percentage of its looks at which a bot takes a chance to dash.
    pub bot_boldness: u32,
}
