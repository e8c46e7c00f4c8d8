#[derive(Clone, Copy, Debug)]
pub struct Skill {
    pub name: &'static str,
    pub flaps_per_second: f64,
    /// From deciding on a flap to making it.
    pub reaction_ms: f64,
    /// Standard deviation of when a flap lands.
    pub timing_error_ms: f64,
    /// Standard deviation of how a height is judged, in heights of the world.
    pub height_error: f64,
    /// How often, in percent, a flap's errors are three times as large.
    pub lapses: u32,
    /// How much of a gust, or of a pipe's movement, they allow for, in percent.
    pub foresight: i32,
    /// How long it takes them to get two thirds used to a new gravity.
    pub adapting_ms: f64,
    /// The room that they keep from a lip when they leave the middle of a gap, in heights of the world.
    pub margin: f64,
    pub goes_for_stars: bool,
}

pub const NOVICE: Skill = Skill {
    name: "novice",
    flaps_per_second: 5.0,
    reaction_ms: 280.0,
    timing_error_ms: 24.0,
    height_error: 0.008,
    lapses: 6,
    foresight: 50,
    adapting_ms: 900.0,
    margin: 0.06,
    goes_for_stars: false,
};
pub const CASUAL: Skill = Skill {
    name: "casual",
    flaps_per_second: 6.0,
    reaction_ms: 240.0,
    timing_error_ms: 15.0,
    height_error: 0.005,
    lapses: 3,
    foresight: 75,
    adapting_ms: 600.0,
    margin: 0.035,
    goes_for_stars: true,
};
pub const EXPERT: Skill = Skill {
    name: "expert",
    flaps_per_second: 7.0,
    reaction_ms: 200.0,
    timing_error_ms: 9.0,
    height_error: 0.003,
    lapses: 1,
    foresight: 90,
    adapting_ms: 350.0,
    margin: 0.025,
    goes_for_stars: true,
};
pub const SKILLS: [Skill; 3] = [NOVICE, CASUAL, EXPERT];
