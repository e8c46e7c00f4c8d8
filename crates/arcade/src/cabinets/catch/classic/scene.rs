use games::Game;
use games::catch::classic::{Catch, Event};
use games::catch::{Emoji, Level, Tempo};
use serde::Serialize;
use ts_rs::TS;

use super::hints::Hint;
use crate::cabinets::catch::sky::{Sky, Tally};

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct CatchClassicScene {
    pub sky: Sky,
    pub level: Level,
    pub last_level: Level,
    /// The level has begun since the last scene.
    pub has_levelled_up: bool,
    pub pace: Pace,
    pub emoji: Emoji,
    pub next_emoji: Option<Emoji>,
    pub bar: BarView,
    pub hint: Option<Hint>,
    /// Filled in once the run is over.
    pub caught: Vec<Tally>,
}

/// The level's own tempo.
#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Pace {
    Slow,
    Normal,
    Fast,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct BarView {
    pub value: f64,
    pub whole: u32,
    pub drain_per_second: f64,
}

impl CatchClassicScene {
    pub(super) fn new(game: &Catch, sky: Sky, events: &[Event], teach: bool) -> Self {
        Self {
            sky,
            level: game.level,
            last_level: game.last_level(),
            has_levelled_up: events.iter().any(|event| matches!(event, Event::LevelUp)),
            pace: match game.level_tempo() {
                Tempo::HALF => Pace::Slow,
                Tempo::DOUBLE => Pace::Fast,
                _ => Pace::Normal,
            },
            emoji: Emoji::Good(game.level),
            next_emoji: game.next_level().map(Emoji::Good),
            bar: BarView {
                value: game.bar.as_points(),
                whole: game.bar.whole_points(),
                drain_per_second: game.drain_per_tick().as_points() * f64::from(Catch::TICKS_PER_SECOND),
            },
            hint: teach.then(|| Hint::for_game(game)).flatten(),
            caught: game.outcome().map_or_else(Vec::new, |_| game.caught().map(Tally::new).collect()),
        }
    }
}
