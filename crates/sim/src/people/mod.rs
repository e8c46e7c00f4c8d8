//! The population that the games are balanced against. Change a game to suit these people, and never the reverse.

pub(crate) mod chance;
mod gaze;
mod person;
pub mod steady;

use std::ops::Range;

pub(crate) use gaze::Gaze;
pub use person::{Person, RATES, REACTIONS_MS, SLIPS, Style};

pub const CHILD: Person = Person::new("child", 0.9, 0.12, 500.0, 0.0);
/// The middle of the population in each trait.
pub const MEDIAN: Person = Person::new("median", 1.4, 0.085, 400.0, 0.375);
/// The best of the population in each trait.
pub const EXPERT: Person = Person::new("expert", RATES.end, SLIPS.start, REACTIONS_MS.start, 1.0);
pub const PLAYERS: [Person; 3] = [CHILD, MEDIAN, EXPERT];

pub const IDLE: Person = Person { name: "idle", style: Style::Idle, ..EXPERT };
pub const RANDOM: Person = Person { name: "random", style: Style::Random, taps_per_second: 5.0, ..steady::EXPERT };
pub const SCRIBBLER: Person = Person { name: "scribbler", style: Style::Scribble, taps_per_second: 7.0, ..RANDOM };

/// The share of people who never slide.
const TAPPERS: f64 = 0.2;

/// Always the same people. Their traits are independent, and follow a Halton sequence so that even a few cover the ranges.
/// Rates are spread on a log scale, because twice as fast is the same step for anybody.
pub fn population(count: u32) -> impl Iterator<Item = Person> {
    let along = |range: Range<f64>, share: f64| range.start + (range.end - range.start) * share;
    (1..=count).map(move |number| {
        let [rate, slips, reaction, sliding] = [2, 3, 5, 7].map(|base| halton(number, base));
        Person::new(
            "anybody",
            RATES.start * (RATES.end / RATES.start).powf(rate),
            along(SLIPS, slips),
            along(REACTIONS_MS, reaction),
            (sliding - TAPPERS).max(0.0) / (1.0 - TAPPERS),
        )
    })
}

/// The number's digits in that base, mirrored behind the point.
fn halton(number: u32, base: u32) -> f64 {
    if number == 0 { 0.0 } else { (f64::from(number % base) + halton(number / base, base)) / f64::from(base) }
}
