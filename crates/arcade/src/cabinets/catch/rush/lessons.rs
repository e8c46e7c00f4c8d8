use std::ops::Range;

use games::catch::Point;
use games::catch::rush::{Millis, Role, Rush};
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "RushLesson")]
pub enum Lesson {
    Slide,
    Gold,
    Avoid,
    Combo,
}

/// One at a time, each when the sky first calls for it. They change on whole seconds, when the page is awake anyway.
const LESSONS: [(Range<Millis>, Lesson); 4] = [
    (1000..7000, Lesson::Slide),
    (7000..10_000, Lesson::Gold),
    (11_000..15_000, Lesson::Avoid),
    (16_000..20_000, Lesson::Combo),
];
/// Someone who has only watched the lessons go by gets them again.
const CATCHES_TO_LEARN: u32 = 10;
/// By this long after it appears, an emoji has settled in its place.
const SETTLED: Millis = 700;

/// A line laid over an ordinary run. It is read from the game and never changes it.
#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "RushAdvice")]
pub struct Advice {
    pub lesson: Lesson,
    /// The way for a finger to slide. Empty unless a formation has just come, and is safe to take from left to right.
    pub guide: Vec<Point>,
}

impl Advice {
    pub fn for_game(game: &Rush) -> Option<Self> {
        let &(_, lesson) = LESSONS.iter().find(|(times, _)| times.contains(&game.now()))?;
        Some(Self { lesson, guide: if lesson == Lesson::Slide { guide(game) } else { Vec::new() } })
    }
}

pub fn are_learnt(game: &Rush) -> bool {
    LESSONS.iter().all(|(times, _)| game.now() >= times.end) && game.accuracy.good >= CATCHES_TO_LEARN
}

fn guide(game: &Rush) -> Vec<Point> {
    let arriving = game.flying().filter(|flight| game.now() - flight.born < SETTLED);
    let mut way = Vec::from_iter(arriving.map(|flight| flight.centre(game.field, flight.born + SETTLED)));
    way.sort_by_key(|point| point.x);
    if way.len() < 5 || game.flying().any(|flight| flight.role == Role::Spike) { Vec::new() } else { way }
}
