use std::ops::Range;

/// The ranges that people are drawn from. They are assumptions, and are not fitted to anybody's play.
pub const RATES: Range<f64> = 0.7..2.8;
pub const SLIPS: Range<f64> = 0.02..0.15;
pub const REACTIONS_MS: Range<f64> = 250.0..550.0;

/// A simulated person. Lengths are in Catch's field units, of which a CSS pixel on a phone has about 9.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Person {
    pub name: &'static str,
    pub style: Style,
    /// While there is something to tap. It sets how fast and how far they slide too.
    pub taps_per_second: f64,
    /// The share of their aims that land 60 px off.
    pub slips: f64,
    /// Nothing younger than this has been noticed.
    pub reaction_ms: f64,
    /// The share of their chances to slide that they take.
    pub sliding: f64,
    /// Standard deviation of where the finger lands on an ordinary emoji that hangs still.
    pub aim_error: f64,
    /// Standard deviation of when it lands.
    pub timing_error_ms: f64,
    /// How many emoji they compare before each stroke.
    pub attention: usize,
    /// The share of emoji to leave alone that they take for ones to catch.
    pub confusion: f64,
    /// They never look away, play every try at the same rate, and aim as well at small and fast things as at any.
    pub is_steady: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Goes for the best emoji, slides from one to the next, and keeps clear of spikes.
    Careful,
    /// Goes for good emoji too, but swipes straight at any that is near, runs on, and never looks for spikes.
    Careless,
    /// Taps anywhere.
    Random,
    /// Never lifts the finger, and never looks.
    Scribble,
    Idle,
}

impl Person {
    /// Whoever is slower to react also aims worse, takes in less and mistakes more.
    pub const fn new(name: &'static str, taps_per_second: f64, slips: f64, reaction_ms: f64, sliding: f64) -> Self {
        let slowness = place_in(REACTIONS_MS, reaction_ms);
        Self {
            name,
            style: Style::Careful,
            taps_per_second,
            slips,
            reaction_ms,
            sliding,
            aim_error: 60.0 + 40.0 * slowness,
            timing_error_ms: 30.0 + 35.0 * slowness,
            attention: (20.0 / (1.0 + 3.0 * slowness)) as usize,
            confusion: 0.003 + 0.02 * slowness,
            is_steady: false,
        }
    }

    /// With a fifth less rate.
    pub const fn slower(self) -> Self {
        Self { taps_per_second: 0.8 * self.taps_per_second, ..self }
    }

    /// With five points more slips.
    pub const fn clumsier(self) -> Self {
        Self { slips: self.slips + 0.05, ..self }
    }

    /// Never sliding.
    pub const fn tapping(self) -> Self {
        Self { sliding: 0.0, ..self }
    }

    /// While they work out a new trick.
    pub(crate) const fn puzzled(self) -> Self {
        Self { reaction_ms: self.reaction_ms + 150.0, ..self.slower() }
    }

    /// From 0 for the quickest and surest of the population, to 1 for the slowest and least sure.
    pub(crate) const fn clumsiness(self) -> f64 {
        place_in(REACTIONS_MS, self.reaction_ms).midpoint(place_in(SLIPS, self.slips))
    }
}

const fn place_in(range: Range<f64>, value: f64) -> f64 {
    (value - range.start) / (range.end - range.start)
}
