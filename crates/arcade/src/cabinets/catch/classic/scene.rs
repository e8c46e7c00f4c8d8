use std::time::Duration;

use games::Game;
use games::catch::classic::{Catch, Flight};
use games::catch::{Bonus, Emoji, Land, Tempo, Timer, Worth};

use super::forecast::ForecastUpdate;
use crate::cabinets::catch::scene::{BarView, CatchScene, Pace, Tally, TimerView, Trajectory};
use crate::clock;

impl CatchScene {
    pub(super) fn of_classic(game: &Catch, since_tick: Duration, forecast: ForecastUpdate) -> Self {
        let level = game.level();
        let bonus_timer = |(bonus, timer): (Bonus, Timer)| TimerView::new(Emoji::Bonus(bonus), timer);
        let lap_timer = game.victory_lap().map(|lap| TimerView::new(Emoji::Good(game.last_level()), lap));
        Self {
            field: game.field(),
            land: Land::of_level(level),
            level,
            last_level: game.last_level(),
            pace: match game.level_tempo() {
                Tempo::HALF => Pace::Slow,
                Tempo::DOUBLE => Pace::Fast,
                _ => Pace::Normal,
            },
            emoji: Emoji::Good(level),
            next_emoji: game.next_level().map(Emoji::Good),
            bar: BarView {
                value: game.bar().as_points(),
                whole: game.bar().whole_points(),
                drain_per_second: game.drain_per_tick().as_points() * f64::from(Catch::TICKS_PER_SECOND),
            },
            travel: game.travel().as_ms() + clock::to_page(since_tick) * game.tempo().factor(),
            tempo: game.tempo().factor(),
            flying: game.flying().map(|flight| flight.id).collect(),
            coming: forecast.coming,
            launched: forecast.launched.iter().map(|flight| Trajectory::of_classic(game, flight)).collect(),
            sprites: Vec::new(),
            timers: game.bonus_timers().map(bonus_timer).chain(lap_timer).collect(),
            events: Vec::new(),
            hint: None,
            reticle: None,
            hud: None,
            caught: game.outcome().map_or_else(Vec::new, |_| game.caught().map(Tally::new).collect()),
        }
    }
}

impl Trajectory {
    fn of_classic(game: &Catch, flight: &Flight) -> Self {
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
