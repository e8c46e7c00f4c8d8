#[derive(Clone, Copy, Debug)]
pub struct Skill {
    pub name: &'static str,
    pub taps_per_second: f64,
    /// From choosing an emoji to the finger landing. Nothing younger than this has been noticed.
    pub reaction_ms: u32,
    /// Standard deviation of where the finger lands, in field units (about 9 to a CSS pixel on a phone).
    pub aim_error: f64,
    /// Standard deviation of when it lands, which matters more for faster emoji.
    pub timing_error_ms: f64,
    /// How many emoji are compared before each tap. With none, taps land anywhere.
    pub attention: usize,
    /// How often, in thousandths, a bad emoji is mistaken for a good one.
    pub confusion: u32,
}

pub const NOVICE: Skill = Skill {
    name: "novice",
    taps_per_second: 1.0,
    reaction_ms: 450,
    aim_error: 95.0,
    timing_error_ms: 60.0,
    attention: 6,
    confusion: 20,
};
pub const CASUAL: Skill = Skill {
    name: "casual",
    taps_per_second: 1.6,
    reaction_ms: 350,
    aim_error: 75.0,
    timing_error_ms: 45.0,
    attention: 12,
    confusion: 8,
};
pub const EXPERT: Skill = Skill {
    name: "expert",
    taps_per_second: 2.8,
    reaction_ms: 250,
    aim_error: 60.0,
    timing_error_ms: 30.0,
    attention: 20,
    confusion: 3,
};
pub const RANDOM: Skill = Skill { name: "random", taps_per_second: 5.0, attention: 0, ..EXPERT };
