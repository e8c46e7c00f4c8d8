//! Meteors: be the last one standing, in heats of about ten seconds. Whoever is hit is a ghost, who can still barge.

use serde::Serialize;

use super::blast::Blast;
use crate::world::party::{Deed, Effect, Event, Field, Minigame, Plan, Prop, PropPlace, Round};
use crate::world::{Angle, SEATS, SECOND, Seat, Spot, TILE, tenths};
use crate::{Fingerprint, Tick};

const ROCK: &str = "☄️";
const GHOST: &str = "👻";
const CUP: &str = "🏆";

/// From a rock's shadow to its landing.
const FALL: Tick = 40;
/// A heat grows fiercer for this long. Each pair below is for its start, and for then.
const BUILD_UP: i32 = 10 * SECOND as i32;
const GAP: (i32, i32) = (16, 6);
const RADIUS: (i32, i32) = (tenths(11), tenths(19));
/// A bot has not yet noticed a shadow that is younger than this.
const UNNOTICED: Tick = 8;
/// Between heats.
const LULL: Tick = 40;
const BLAST: Blast = Blast { speed: 90, dizziness: 20 };

pub static V2: Minigame =
    Minigame { name: "meteors", seconds: 45, is_for_teams: false, start: |_| Box::<Meteors>::default() };

#[derive(Clone, Copy, Debug, Serialize)]
struct Rock {
    at: Spot,
    radius: i32,
    left: Tick,
}

#[derive(Clone, Debug, Default, Serialize)]
struct Meteors {
    rocks: Vec<Rock>,
    is_out: [bool; SEATS],
    /// Of the heat, in ticks.
    age: i32,
    /// Ticks until the next rock, or the next heat.
    wait: Tick,
    /// Those who have not had a rock since everybody last had one.
    spared: Vec<Seat>,
    scores: [u32; SEATS],
}

impl Meteors {
    fn standing(&self) -> Vec<Seat> {
        Seat::ALL.into_iter().filter(|seat| !self.is_out[seat.index()]).collect()
    }

    fn is_heat_over(&self) -> bool {
        self.is_out.iter().filter(|&&is_out| !is_out).count() <= 1
    }

    fn by_now(&self, (first, last): (i32, i32)) -> i32 {
        first + (last - first) * self.age.min(BUILD_UP) / BUILD_UP
    }

    /// It is aimed somewhere along a figure's way, so neither standing nor running straight on is safe.
    fn throw(&mut self, field: &mut Field) {
        if self.spared.is_empty() {
            self.spared = self.standing();
        }
        let seat = self.spared.swap_remove(field.dice.below(self.spared.len() as u32) as usize);
        let (runner, lead) = (*field.runner(seat), field.dice.within(TILE..=5 * TILE));
        let aim = runner.walk.map_or(runner.at, |walk| runner.at.moved(walk, lead));
        let at = aim.moved(field.any_direction(), TILE / 2);
        self.rocks.push(Rock { at: field.arena.nearest_safe(at), radius: self.by_now(RADIUS), left: FALL });
        self.wait = self.by_now(GAP) as Tick;
    }

    fn land(&mut self, rock: Rock, field: &mut Field, events: &mut Vec<Event>) {
        events.push(Event::Effect { at: rock.at, effect: Effect::Crash });
        let mut hit = self.standing();
        hit.retain(|&seat| field.at(seat).is_within(rock.radius, rock.at));
        hit.retain(|&seat| BLAST.strike(seat, rock.at, field, events));
        self.put_out(&hit, field, events);
    }

    /// Those who are left get a point for each that they have outlasted.
    fn put_out(&mut self, seats: &[Seat], field: &Field, events: &mut Vec<Event>) {
        if seats.is_empty() {
            return;
        }
        seats.iter().for_each(|seat| self.is_out[seat.index()] = true);
        self.spared.retain(|seat| !seats.contains(seat));
        for seat in self.standing() {
            self.scores[seat.index()] += seats.len() as u32;
            field.tell(seat, Deed::Scored { points: seats.len() as u32 }, events);
        }
        if self.is_heat_over() {
            (self.rocks, self.wait) = (Vec::new(), LULL);
            if let Some(winner) = self.standing().pop() {
                field.tell(winner, Deed::Took { emoji: CUP, from: None }, events);
                events.push(Event::Effect { at: field.at(winner), effect: Effect::Cheer });
            }
        }
    }

    fn prey(&self, ghost: Seat, field: &Field) -> Option<Seat> {
        field.foes(ghost).find(|foe| self.is_out[ghost.index()] && !self.is_out[foe.index()])
    }

    /// How far inside the rocks' shadows one would be, who walked from here to there and stopped.
    fn peril(&self, here: Spot, to: Spot, field: &Field) -> i32 {
        let (way, length) = (here.toward(to), here.distance(to));
        let depth = |rock: &Rock| {
            let then = here.moved(way, length.min(field.tuning.walk * rock.left as i32));
            (rock.radius + TILE / 2 - then.distance(rock.at)).max(0)
        };
        self.rocks.iter().filter(|rock| rock.left + UNNOTICED <= FALL).map(depth).sum()
    }
}

impl Round for Meteors {
    fn scores(&self) -> [u32; SEATS] {
        self.scores
    }

    fn step(&mut self, field: &mut Field, events: &mut Vec<Event>) {
        (self.age, self.wait) = (self.age + 1, self.wait.saturating_sub(1));
        if self.wait == 0 && self.is_heat_over() {
            *self = Self { scores: self.scores, ..Self::default() };
        } else if self.wait == 0 {
            self.throw(field);
        }
        self.rocks.iter_mut().for_each(|rock| rock.left -= 1);
        if self.rocks.first().is_some_and(|rock| rock.left == 0) {
            let rock = self.rocks.remove(0);
            self.land(rock, field, events);
        }
    }

    fn fall(&mut self, seat: Seat, field: &mut Field, events: &mut Vec<Event>) {
        if !self.is_out[seat.index()] && !self.is_heat_over() {
            self.put_out(&[seat], field, events);
        }
    }

    fn plan(&self, seat: Seat, field: &Field) -> Plan {
        if let Some(prey) = self.prey(seat, field) {
            return Plan::Chase(prey);
        }
        let (here, centre) = (field.at(seat), field.arena.centre());
        let ways = (0..8).map(|eighths| here.moved(Angle(32 * eighths), tenths(22)));
        let spots = ways.filter(|&to| field.arena.is_safe(to)).chain([here]);
        Plan::GoTo(spots.min_by_key(|&to| 8 * self.peril(here, to, field) + to.distance(centre)).unwrap_or(here))
    }

    fn props(&self, _field: &Field) -> Vec<Prop> {
        let rocks = self.rocks.iter().map(|&Rock { at, radius, left }| {
            Prop::new(ROCK, PropPlace::Danger { at, radius }).urgent(FALL - left, FALL)
        });
        let figures = Seat::ALL.into_iter().filter_map(|by| match self.is_out[by.index()] {
            true => Some(Prop::new(GHOST, PropPlace::Guise { by })),
            false => self.is_heat_over().then(|| Prop::new(CUP, PropPlace::Carried { by })),
        });
        rocks.chain(figures).collect()
    }

    fn target(&self, seat: Seat, field: &Field) -> Option<Spot> {
        self.prey(seat, field).map(|prey| field.at(prey))
    }

    fn digest(&self) -> Fingerprint {
        Fingerprint::of(self)
    }
}
