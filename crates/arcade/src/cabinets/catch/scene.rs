use games::catch::classic::Event;
use games::catch::{Emoji, Field, FlightId, Kind, Land, Level, Point, TICK_MS, Timer, Worth};
use serde::Serialize;
use ts_rs::TS;

use super::{Hint, ModeHud, ReticleView, Sprite};

/// Enough for the page to animate on its own until the next event. Lengths are in field units, times in milliseconds.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct CatchScene {
    pub field: Field,
    pub land: Land,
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
    /// The same, in a mode whose emoji are not Classic's.
    pub sprites: Vec<Sprite>,
    pub timers: Vec<TimerView>,
    pub events: Vec<Event>,
    pub hint: Option<Hint>,
    pub reticle: Option<ReticleView>,
    /// What a later mode shows besides its sky. The level, the bar and the hint are then unused.
    pub hud: Option<Box<ModeHud>>,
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
    /// For a later mode to fill in.
    pub(super) fn empty(field: Field, land: Land, travel: f64) -> Self {
        Self {
            field,
            land,
            level: Level::FIRST,
            last_level: Level::LAST,
            pace: Pace::Normal,
            emoji: Emoji::Good(Level::FIRST),
            next_emoji: None,
            bar: BarView { value: 0.0, whole: 0, drain_per_second: 0.0 },
            travel,
            tempo: 1.0,
            flying: Vec::new(),
            coming: Vec::new(),
            launched: Vec::new(),
            sprites: Vec::new(),
            timers: Vec::new(),
            events: Vec::new(),
            hint: None,
            reticle: None,
            hud: None,
            caught: Vec::new(),
        }
    }
}

impl TimerView {
    pub(super) fn new(emoji: Emoji, timer: Timer) -> Self {
        Self { emoji, left: timer.left * TICK_MS, total: timer.total * TICK_MS }
    }
}

impl Tally {
    pub(super) fn new((emoji, count): (Emoji, u32)) -> Self {
        Self { emoji, kind: emoji.kind(), count }
    }
}
