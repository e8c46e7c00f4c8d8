//! Where a stage's marks might go. A stage plays to its end, so they can be read off what people's meters reach.

use std::ops::RangeInclusive;

use games::catch::journey::stage::Stage;
use games::catch::journey::{Input, Journey};
use games::catch::{Aspect, Land};
use games::{Game, Seed};

use super::report::stages;
use crate::catch::Player;
use crate::people::{EXPERT, MEDIAN, Person, RATES, REACTIONS_MS, SLIPS};

/// The worst of the population in each trait. If they still win with a fifth less rate, the stage has no cliff.
pub const WEAKEST: Person = Person::new("weakest", RATES.start, SLIPS.end, REACTIONS_MS.end, 0.0);
/// The tests have other luck, so they do not just read these tries back.
const LUCK: Seed = 1 << 30;

/// A boss's first mark is always its health.
pub fn suggested_marks(number: u32, stage: &Stage, tries: u32) -> [u32; 3] {
    let reached_on = |aspect, person, percent: usize| {
        let meter = |luck| {
            let mut game = Journey::of(Journey::newest_rules(), number, stage.clone());
            game.apply(Input::Resize(aspect), &mut Vec::new());
            Player::new(person, LUCK + number * 1000 + luck).finish_game(game).meter().value
        };
        let mut meters = Vec::from_iter((0..tries).map(meter));
        meters.sort_unstable();
        meters[meters.len() * (100 - percent) / 100]
    };
    let reached_by = |person, percent| reached_on(Aspect::PHONE, person, percent);
    let round = |mark: u32, step: u32| if stage.boss_health() > 0 { mark } else { mark.max(step) / step * step };
    let first = match stage.boss_health() {
        0 => round(reached_by(WEAKEST.slower(), if Land::at(number) == Land::Orchard { 80 } else { 60 }), 5),
        health => health,
    };
    let on_other_screens = [500, 1800].map(|aspect| reached_on(Aspect(aspect), EXPERT, 25));
    let third = round(on_other_screens.into_iter().fold(reached_by(EXPERT, 45), u32::min), 5);
    // Where nearly everybody can empty the sky, the second would otherwise be all but the third.
    let highest_second = if stage.boss_health() > 0 { third - 1 } else { third * 3 / 5 };
    [first, round(reached_by(MEDIAN, 90).min(highest_second), 10), third]
}

/// In Markdown, beside the marks that the stages have.
pub fn marks_table(tries: u32, shown: RangeInclusive<u32>) -> String {
    let row = |number| {
        let stage = Journey::newest_rules().stage(number);
        format!("| {number} | {:?} | {:?} |\n", stage.marks, suggested_marks(number, &stage, tries))
    };
    let rows = String::from_iter(stages().filter(|number| shown.contains(number)).map(row));
    format!("| Stage | Marks | Suggested |\n|---|---|---|\n{rows}")
}
