use crate::people::Person;

/// How somebody flies.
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
    pub looks_away: bool,
}

/// Where the steady novice stands in the population. The child is about there too.
const NOVICES_CLUMSINESS: f64 = 0.8;

impl Skill {
    /// The population flies on a scale from the steady expert to a little below the steady novice, and all of it looks away.
    pub fn of(person: Person) -> Self {
        let share = person.clumsiness() / NOVICES_CLUMSINESS;
        let scaled = |figure: fn(Self) -> f64| figure(EXPERT) * (figure(NOVICE) / figure(EXPERT)).powf(share);
        Self {
            name: person.name,
            flaps_per_second: scaled(|skill| skill.flaps_per_second),
            reaction_ms: scaled(|skill| skill.reaction_ms),
            timing_error_ms: scaled(|skill| skill.timing_error_ms),
            height_error: scaled(|skill| skill.height_error),
            lapses: scaled(|skill| skill.lapses.into()).round() as u32,
            foresight: scaled(|skill| skill.foresight.into()).round() as i32,
            adapting_ms: scaled(|skill| skill.adapting_ms),
            margin: scaled(|skill| skill.margin),
            goes_for_stars: share < 0.75,
            looks_away: true,
        }
    }
}

pub const NOVICE: Skill = Skill {
    name: "steady novice",
    flaps_per_second: 5.0,
    reaction_ms: 280.0,
    timing_error_ms: 24.0,
    height_error: 0.008,
    lapses: 6,
    foresight: 50,
    adapting_ms: 900.0,
    margin: 0.06,
    goes_for_stars: false,
    looks_away: false,
};
pub const CASUAL: Skill = Skill {
    name: "steady casual",
    flaps_per_second: 6.0,
    reaction_ms: 240.0,
    timing_error_ms: 15.0,
    height_error: 0.005,
    lapses: 3,
    foresight: 75,
    adapting_ms: 600.0,
    margin: 0.035,
    goes_for_stars: true,
    looks_away: false,
};
pub const EXPERT: Skill = Skill {
    name: "steady expert",
    flaps_per_second: 7.0,
    reaction_ms: 200.0,
    timing_error_ms: 9.0,
    height_error: 0.003,
    lapses: 1,
    foresight: 90,
    adapting_ms: 350.0,
    margin: 0.025,
    goes_for_stars: true,
    looks_away: false,
};
pub const SKILLS: [Skill; 3] = [NOVICE, CASUAL, EXPERT];
