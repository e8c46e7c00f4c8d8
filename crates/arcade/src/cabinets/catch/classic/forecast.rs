//! Tells the page of emoji before they appear. Adding elements costs it a frame however many there are, so it adds
//! several at once, in a frame that a press has brought about anyway.

use games::catch::classic::{Catch, Event, Flight, Travel};
use games::catch::{Emoji, Field, Kind, Land, Level, TICK_MS, Worth};
use games::{Game, Tick};

use crate::cabinets::catch::reticle::ReticleView;
use crate::cabinets::catch::sky::{Sky, SkyEvent, Sprite, TimerView};
use crate::cabinets::timeline::Timeline;

const HORIZON: Tick = 500 / TICK_MS;
/// A 📦 brings a hundred, and a slow phone that added and painted many at once would miss a frame.
const MOST_AHEAD: usize = 6;

/// What the page has been told, so that each sprite crosses the bridge once.
#[derive(Default)]
pub(super) struct Forecast {
    /// A change of either restyles every emoji.
    setting: Option<(Field, Level)>,
    flights: Vec<Flight>,
}

impl Forecast {
    pub fn sky(&mut self, timeline: &Timeline<Catch>, events: &[Event], reticle: Option<ReticleView>) -> Sky {
        let (game, events) = (timeline.game(), Vec::from_iter(events.iter().filter_map(sky_event)));
        let launched = self.update(game, !events.is_empty());
        let bonus_timers = game.bonus_timers().map(|(bonus, timer)| TimerView::new(Emoji::Bonus(bonus), timer));
        let lap_timer = game.victory_lap().map(|lap| TimerView::new(Emoji::Good(game.last_level()), lap));
        Sky {
            field: game.field,
            land: Land::of_level(game.level),
            travel: game.travel().as_ms() + timeline.since_tick_ms() * game.tempo().factor(),
            tempo: game.tempo().factor(),
            flying: game.flying().map(|flight| flight.id).collect(),
            coming: self.coming(game).map(|flight| flight.id).collect(),
            launched,
            timers: bonus_timers.chain(lap_timer).collect(),
            events,
            reticle,
        }
    }

    /// The oldest first.
    pub fn flights(&self) -> &[Flight] {
        &self.flights
    }

    /// When the last that has been foretold appears, or else a bonus, which may need explaining. `None` in a sparse sky.
    pub fn lasts_until(&self, game: &Catch) -> Option<Travel> {
        let last = self.coming(game).skip(1).last()?;
        Some(self.coming(game).find(|flight| flight.emoji.kind() == Kind::Bonus).unwrap_or(last).born)
    }

    /// Returns what the page has yet to be told. The rules are deterministic, so only a press can prove a forecast wrong.
    fn update(&mut self, game: &Catch, was_pressed: bool) -> Vec<Sprite> {
        let setting = Some((game.field, game.level));
        if std::mem::replace(&mut self.setting, setting) != setting {
            self.flights.clear();
        }
        if !was_pressed && self.coming(game).next().is_some() {
            return Vec::new();
        }
        let told = std::mem::replace(&mut self.flights, foresee(game));
        self.flights.iter().filter(|flight| !told.contains(flight)).map(|flight| sprite(game, flight)).collect()
    }

    fn coming(&self, game: &Catch) -> impl Iterator<Item = &Flight> {
        self.flights.iter().filter(|flight| flight.born > game.travel())
    }
}

/// Those in the air, and those that will be if the player does nothing.
fn foresee(game: &Catch) -> Vec<Flight> {
    let (mut future, mut events) = (game.clone(), Vec::new());
    for _ in 0..HORIZON {
        if future.outcome().is_none() {
            future.step(&mut events);
        }
    }
    let coming = future.flying().filter(|flight| flight.born > game.travel());
    game.flying().chain(coming.take(MOST_AHEAD)).copied().collect()
}

fn sprite(game: &Catch, flight: &Flight) -> Sprite {
    Sprite {
        id: flight.id,
        emoji: flight.emoji.character(),
        kind: flight.emoji.kind(),
        worth: if let Emoji::Good(origin) = flight.emoji { Some(Worth::of(origin, game.level)) } else { None },
        layer: flight.emoji.layer(),
        radius: flight.radius,
        born: flight.born.as_ms(),
        duration: flight.duration.as_ms(),
        swell: Flight::SWELL.as_ms(),
        path: (0..=Flight::LEGS).map(|index| flight.waypoint(game.field, index)).collect(),
        guise: None,
        glows: false,
    }
}

fn sky_event(event: &Event) -> Option<SkyEvent> {
    Some(match *event {
        Event::Caught { id, at, points, worth } => SkyEvent::Caught { id, at, points, worth },
        Event::Stung { id, at, lost } => SkyEvent::Stung { id, at, lost },
        Event::Collected { id, at, .. } => SkyEvent::Collected { id, at },
        Event::Vaporised { id, at } => SkyEvent::Vaporised { id, at },
        Event::Missed { at } => SkyEvent::Missed { at },
        Event::Spawned { .. } | Event::LevelUp => return None,
    })
}
