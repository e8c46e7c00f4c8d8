use std::ops::RangeInclusive;

use super::Strength;
use crate::Tick;
use crate::world::SEATS;

/// Lengths are in 256ths of a tile, speeds in those a tick, and turns in 256ths of a circle. Each game's own numbers
/// are in its file.
#[derive(Clone, Debug)]
pub struct Tuning {
    pub intro: Tick,
    pub tally: Tick,
    /// For each place in a round.
    pub points: [u32; SEATS],
    /// For each of a team that has won, drawn or lost.
    pub team_points: [u32; 3],
    /// How many times the usual points each round gives. There is one for each round.
    pub weights: &'static [u32],

    pub walk: i32,
    pub dash_speed: i32,
    pub dash_length: Tick,
    /// From the start of one dash to the next.
    pub dash_gap: Tick,
    /// A dash that is asked for this much too early still comes.
    pub dash_patience: Tick,
    /// A dash turns to a rival who is this near, and this little aside of the way that the figure is walking.
    pub dash_assist: (i32, i32),
    /// Each level of a handicap takes the first percentage off the walk, and adds the second to the gap between dashes.
    pub handicap: (i32, Tick),

    /// Without them, figures can pass through each other.
    pub has_bodies: bool,
    /// Two figures with no more than this between them are touching.
    pub touch: i32,
    pub barge_speed: i32,
    pub barge_dizziness: Tick,
    /// After it has come round, a figure cannot be barged for this long.
    pub barge_grace: Tick,
    pub bump_speed: i32,
    pub bumper_speed: i32,
    /// The percentage of a shove that is left after a tick.
    pub shove_kept: i32,
    /// The same on ice.
    pub ice_shove_kept: i32,
    /// The percentage of a change of pace or direction that a figure makes in a tick on ice.
    pub ice_grip: i32,
    /// A fall takes this long, and the way back as long again.
    pub fall: Tick,

    pub powers: Option<Powers>,
    /// For each [`Strength`].
    pub bots: [Skill; 3],
}

impl Tuning {
    pub fn skill(&self, strength: Strength) -> &Skill {
        &self.bots[strength as usize]
    }
}

#[derive(Clone, Debug)]
pub struct Powers {
    /// The first power-up comes after half of this, and then another whenever this has passed and none lies about.
    pub gap: Tick,
    /// Whoever is last is about this much nearer to a new one than the others are.
    pub head_start: i32,
    pub reach: i32,
    pub length: Tick,
    /// In percent of the usual walk.
    pub speed: i32,
    pub giant_radius: i32,
    pub freeze: Tick,
}

/// How well a bot plays.
#[derive(Clone, Debug)]
pub struct Skill {
    /// Ticks between a bot's looks.
    pub reaction: RangeInclusive<i32>,
    /// The most that a bot walks aside of where it means to.
    pub error: i32,
    /// The percentage of its looks at which a bot takes a chance to dash.
    pub boldness: u32,
    /// The percentage of its looks after which it only stands and stares.
    pub dawdling: u32,
}
