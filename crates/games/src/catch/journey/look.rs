//! What a player can see. The page draws this and no more, and simulated players go by it too.

use super::{Cover, Flight, Journey, Light, Millis, Role, SECOND, Stance, TICK_MS, Tempo, Timer};
use crate::Tick;
use crate::catch::{Bonus, Kind, Land};

pub const CLOUD: &str = "☁️";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub emoji: &'static str,
    pub kind: Kind,
    pub guise: Guise,
    /// It has a gold bubble: the goal asks for it, or it is worth the most.
    pub is_wanted: bool,
    /// The dark does not hide it. Whatever can cost a heart glows.
    pub glows: bool,
    pub layer: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guise {
    Plain,
    Shell,
    Cloud,
    Big,
    Frozen,
    Friend,
    /// A friend that is about to get away.
    Leaving,
    /// An ingredient or a segment whose turn has not come.
    Waiting,
    Boss(Stance),
}

impl Look {
    pub fn is_worth_a_press(self) -> bool {
        match self.guise {
            Guise::Boss(stance) => stance.is_open(),
            guise => self.kind != Kind::Bad && guise != Guise::Waiting,
        }
    }
}

impl Journey {
    pub fn look(&self, flight: &Flight) -> Look {
        let Flight { emoji, role, cover, .. } = *flight;
        if cover == Some(Cover::Cloud) {
            let layer = Role::Fruit.layer();
            return Look { emoji: CLOUD, kind: Kind::Good, guise: Guise::Cloud, is_wanted: false, glows: false, layer };
        }
        let stance = self.stance().filter(|_| role == Role::Boss);
        let guise = match (role, stance) {
            (_, Some(stance)) => Guise::Boss(stance),
            _ if self.is_out_of_turn(flight) => Guise::Waiting,
            _ if cover == Some(Cover::Shell) => Guise::Shell,
            (Role::Friend, _) if self.now >= self.leaving_at(flight) => Guise::Leaving,
            (Role::Friend, _) => Guise::Friend,
            _ if flight.is_frozen => Guise::Frozen,
            (Role::Big, _) => Guise::Big,
            _ => Guise::Plain,
        };
        let kind = match role {
            _ if role == Role::Spike || stance.is_some_and(Stance::stings) => Kind::Bad,
            _ if role.is_bonus() => Kind::Bonus,
            _ => Kind::Good,
        };
        let is_wanted = role == Role::Gold || stance.is_some_and(Stance::is_open) || self.is_asked_for(flight);
        Look { emoji, kind, guise, is_wanted, glows: kind != Kind::Good || role == Role::Friend, layer: role.layer() }
    }

    pub fn is_in_sight(&self, flight: &Flight) -> bool {
        let shows_its_eyes = flight.role == Role::Boss && self.tuning.boss.has_eyes;
        self.light() != Light::Dark || shows_its_eyes || self.look(flight).glows
    }

    pub fn land(&self) -> Land {
        self.stage.land
    }

    pub fn tempo(&self) -> Tempo {
        match self.boost {
            Some((Bonus::Rocket, _)) => Tempo::DOUBLE,
            Some(_) => Tempo::HALF,
            None => Tempo::NORMAL,
        }
    }

    pub fn boost(&self) -> Option<(Bonus, Timer)> {
        self.boost.map(|(bonus, left)| (bonus, Timer { left, total: self.tuning.boost }))
    }

    /// Rounded up, so that 0 is shown only once the clock has run out.
    pub fn seconds_left(&self) -> u32 {
        self.ticks_left().div_ceil(SECOND)
    }

    /// How many of each emoji were caught.
    pub fn caught(&self) -> impl Iterator<Item = (&'static str, u32)> {
        self.caught.iter().map(|(&emoji, &count)| (emoji, count))
    }

    /// The emoji that can be pressed now.
    pub fn flying(&self) -> impl Iterator<Item = &Flight> {
        self.flights.iter().filter(|flight| flight.is_flying(self.now))
    }

    /// Those that have been dealt, and have yet to appear.
    pub fn coming(&self) -> impl Iterator<Item = &Flight> {
        self.flights.iter().filter(|flight| flight.appeared > self.now)
    }

    /// Ticks until something changes other than steady flight, if the player does nothing. At least 1.
    pub fn ticks_to_next_event(&self) -> Tick {
        let gone = self.travel_in(crate::catch::Press::MAX_LAG_MS.into()) - self.travel_in(TICK_MS);
        let of_flight = |flight: &Flight| {
            let (warned, missed) = match flight.role {
                Role::Friend => (self.leaving_at(flight), flight.exit + gone),
                Role::Part => (0, flight.exit + gone),
                _ => (0, 0),
            };
            [flight.appeared, flight.exit, warned, missed]
        };
        let times = self.flights.iter().flat_map(of_flight).chain(self.weather_changes()).chain(self.boss_changes());
        let next = times.filter(|&time| time > self.now).min().unwrap_or(Millis::MAX);
        let timers = self.boost.map(|(_, left)| left).into_iter().chain(self.combo.ticks_left());
        let second = (self.ticks_left() + SECOND - 1) % SECOND + 1;
        timers.fold(second, Tick::min).min(((next - self.now) as u32).div_ceil(self.travel_in(TICK_MS) as u32)).max(1)
    }

    fn leaving_at(&self, friend: &Flight) -> Millis {
        friend.exit - 3 * self.tuning.warning / 2
    }
}
