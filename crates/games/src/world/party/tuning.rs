use std::ops::RangeInclusive;

use super::{Minigame, ROUNDS, rounds};
use crate::Tick;
use crate::world::{SEATS, SECOND, tenths};

/// Lengths are in 256ths of a tile, speeds in those a tick, and turns in 256ths of a circle. Each game's own numbers
/// are in its file.
#[derive(Debug)]
pub struct Tuning {
    pub games: &'static [&'static Minigame],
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

pub(super) const V1: Tuning = Tuning {
    games: &[&rounds::crown::V1, &rounds::harvest::V1, &rounds::paint::V1, &rounds::potato::V1],
    intro: 5 * SECOND,
    tally: 4 * SECOND,
    points: [5, 3, 2, 1],
    weights: [1, 1, 2],
    layouts: &[(tenths(30), 0), (tenths(18), tenths(18)), (tenths(29), tenths(12))],

    walk: 34,
    dash_speed: 92,
    dash_length: 7,
    dash_gap: 3 * SECOND / 2,
    dash_patience: 6,
    dash_assist: (tenths(33), 22),

    barge_speed: 125,
    barge_dizziness: 22,
    barge_grace: 20,
    bump_speed: 16,
    bumper_speed: 75,
    shove_kept: 86,

    bot_reaction: 11..=19,
    bot_error: 12,
    bot_boldness: 30,
};
