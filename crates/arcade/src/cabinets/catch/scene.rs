use std::time::Duration;

use games::Game;
use games::catch::{
    Bonus, Catch, Emoji, Event, Field, Flight, FlightId, Kind, Level, Point, TICK_MS, Tempo, Timer, Worth,
};
use serde::Serialize;
use ts_rs::TS;

use super::Hint;
use super::forecast::News;
use crate::clock;

/// Enough for the page to animate on its own until the next event. Lengths are in field units, times in milliseconds.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct CatchScene {
    pub field: Field,
    pub level: Level,
    pub last_level: Level,
    pub pace: Pace,
    pub emoji: Emoji,
    pub next_emoji: Option<Emoji>,
    pub bar: BarView,
    /// The clock that emoji fly by. It runs at `tempo` times real time.
    pub travel: f64,
    pub tempo: f64,
    /// Every emoji that can be caught now.
    pub flying: Vec<FlightId>,
    /// Those that will appear soon, unless a press changes that.
    pub coming: Vec<FlightId>,
    /// Those of both that are new, or whose path or look has changed.
    pub launched: Vec<Trajectory>,
    pub timers: Vec<TimerView>,
    pub events: Vec<Event>,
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

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Trajectory {
    pub id: FlightId,
    pub emoji: Emoji,
    pub kind: Kind,
    pub worth: Option<Worth>,
    pub layer: u8,
    pub radius: i32,
    /// On the `travel` clock, like `duration` and `swell`.
    pub born: f64,
    pub duration: f64,
    /// How long it takes to grow from half its size.
    pub swell: f64,
    /// Its centre, at even steps of the duration.
    pub path: Vec<Point>,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct TimerView {
    pub emoji: Emoji,
    pub left: u32,
    pub total: u32,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct Tally {
    pub emoji: Emoji,
    pub kind: Kind,
    pub count: u32,
}

impl CatchScene {
    pub(super) fn new(game: &Catch, since_tick: Duration, news: News, events: Vec<Event>, hint: Option<Hint>) -> Self {
        let level = game.level();
        let bonus_timer = |(bonus, timer): (Bonus, Timer)| TimerView::new(Emoji::Bonus(bonus), timer);
        let lap_timer = game.victory_lap().map(|lap| TimerView::new(Emoji::Good(Level::LAST), lap));
        let tally = |(emoji, count): (Emoji, u32)| Tally { emoji, kind: emoji.kind(), count };
        Self {
            field: game.field(),
            level,
            last_level: Level::LAST,
            pace: match level.tempo() {
                Tempo::HALF => Pace::Slow,
                Tempo::DOUBLE => Pace::Fast,
                _ => Pace::Normal,
            },
            emoji: Emoji::Good(level),
            next_emoji: level.next().map(Emoji::Good),
            bar: BarView {
                value: game.bar().as_points(),
                whole: game.bar().whole_points(),
                drain_per_second: game.drain_per_tick().as_points() * f64::from(Catch::TICKS_PER_SECOND),
            },
            travel: game.travel().as_ms() + clock::to_page(since_tick) * game.tempo().factor(),
            tempo: game.tempo().factor(),
            flying: game.flying().map(|flight| flight.id).collect(),
            coming: news.coming,
            launched: news.launched.iter().map(|flight| Trajectory::new(game, flight)).collect(),
            timers: game.bonus_timers().map(bonus_timer).chain(lap_timer).collect(),
            events,
            hint,
            caught: game.outcome().map_or_else(Vec::new, |_| game.caught().map(tally).collect()),
        }
    }
}

impl Trajectory {
    fn new(game: &Catch, flight: &Flight) -> Self {
        Self {
            id: flight.id,
            emoji: flight.emoji,
            kind: flight.emoji.kind(),
            worth: if let Emoji::Good(origin) = flight.emoji { Some(Worth::of(origin, game.level())) } else { None },
            layer: flight.emoji.layer(),
            radius: flight.radius,
            born: flight.born.as_ms(),
            duration: flight.duration.as_ms(),
            swell: Flight::SWELL.as_ms(),
            path: (0..=Flight::LEGS).map(|index| flight.waypoint(game.field(), index)).collect(),
        }
    }
}

impl TimerView {
    fn new(emoji: Emoji, timer: Timer) -> Self {
        Self { emoji, left: timer.left * TICK_MS, total: timer.total * TICK_MS }
    }
}
