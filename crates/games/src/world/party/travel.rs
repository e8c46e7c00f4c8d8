//! One tick of a figure's movement: its legs, the shove that it has had, the floor, and whatever is in the way.

use super::arena::RADIUS;
use super::{Arena, Deed, Event, Field, Power, Runner, Tile, Tuning};
use crate::world::{Seat, Spot};

/// A shove that is slower than this ends at the fence without a bounce, and at an edge without a fall.
const SOFT: i32 = 30;
/// How much a radius changes in a tick.
const GROWTH: i32 = 6;

impl Field {
    /// `pace` is in percent of the usual walk. Figures move one at a time, and only to where there is room, so no two
    /// bodies ever overlap.
    pub(super) fn move_runners(&mut self, pace: impl Fn(Seat) -> i32, events: &mut Vec<Event>) {
        for seat in if self.tuning.has_bodies { self.seats() } else { Seat::ALL } {
            let mut runner = *self.runner(seat);
            if !runner.is_present() {
                continue;
            }
            let (from, is_flung) = (runner.at, runner.is_flung());
            let settle = |to| self.arena.nearest_free(if is_flung { to } else { self.arena.hold_back(from, to) });
            let (wanted, has_bounced) = runner.travel(pace(seat), &self.arena, self.tuning);
            runner.at = self.squeeze(seat, settle(wanted), settle).unwrap_or(from);
            (runner.velocity, runner.radius) = (from.offset_to(runner.at), self.next_radius(seat, runner.at));
            runner.count_down();
            self.runners[seat.index()] = runner;
            if has_bounced {
                self.tell(seat, Deed::Bounced, events);
            }
        }
    }

    /// Another's body, which one of this size would overlap.
    pub(super) fn body_at(&self, seat: Seat, at: Spot, radius: i32) -> Option<&Runner> {
        let others = Seat::ALL.into_iter().filter(|&other| other != seat && self.tuning.has_bodies);
        let mut bodies = others.map(|other| self.runner(other)).filter(|other| other.has_body());
        bodies.find(|other| at.is_within(radius + other.radius, other.at))
    }

    /// The figure slides round a body that is in its way. `None` if there is no room for that.
    fn squeeze(&self, seat: Seat, to: Spot, settle: impl Fn(Spot) -> Spot) -> Option<Spot> {
        let radius = self.runner(seat).radius;
        let Some(body) = self.body_at(seat, to, radius) else { return Some(to) };
        let beside = settle(body.at.moved(body.at.toward(to), radius + body.radius + 3));
        self.body_at(seat, beside, radius).is_none().then_some(beside)
    }

    /// A giant grows as far as there is room.
    fn next_radius(&self, seat: Seat, at: Spot) -> i32 {
        let (runner, powers) = (self.runner(seat), self.tuning.powers.as_ref());
        let full = powers.filter(|_| runner.power() == Some(Power::Giant)).map_or(RADIUS, |powers| powers.giant_radius);
        let next = full.clamp(runner.radius - GROWTH, runner.radius + GROWTH);
        if next > runner.radius && self.body_at(seat, at, next).is_some() { runner.radius } else { next }
    }
}

impl Runner {
    fn is_flung(&self) -> bool {
        self.shove.0.abs() + self.shove.1.abs() > SOFT
    }

    /// Returns where it would go if nothing were in the way, and whether it bounced.
    fn travel(&mut self, pace: i32, arena: &Arena, tuning: &Tuning) -> (Spot, bool) {
        let is_on_ice = arena.under(self.at) == Tile::Ice;
        let grip = if is_on_ice && self.dashing == 0 { tuning.ice_grip } else { 100 };
        let kept = if is_on_ice { tuning.ice_shove_kept } else { tuning.shove_kept };
        let (step, drift) = (self.step(pace, tuning), arena.drift(self.at));
        let gripped = |stride: i32, step: i32| stride + (16 * step - stride) * grip / 100;
        self.stride = (gripped(self.stride.0, step.0), gripped(self.stride.1, step.1));
        let wanted =
            self.at.shifted(self.stride.0 / 16 + self.shove.0 + drift.0, self.stride.1 / 16 + self.shove.1 + drift.1);
        self.shove = (self.shove.0 * kept / 100, self.shove.1 * kept / 100);
        (wanted, self.bounce_off_fence(wanted, arena) | self.bounce_off_bumper(wanted, arena, tuning))
    }

    /// What its legs would do on firm floor.
    fn step(&mut self, pace: i32, tuning: &Tuning) -> (i32, i32) {
        let length = match self.walk {
            _ if self.dashing > 0 => tuning.dash_speed,
            Some(walk) if self.dizzy == 0 && pace > 0 => {
                self.facing = walk;
                tuning.walk * pace * self.pace(tuning) / (100 * 100)
            }
            _ => return (0, 0),
        };
        self.at.offset_to(self.at.moved(self.facing, length))
    }

    fn bounce_off_fence(&mut self, wanted: Spot, arena: &Arena) -> bool {
        let (back_x, back_y) = wanted.offset_to(arena.inside(wanted, RADIUS));
        let reflect = |shove: &mut i32, stride: &mut i32, back: i32| {
            let is_hard = back.signum() * *shove < -SOFT;
            *shove = if is_hard { -*shove } else { *shove };
            *stride = if back.signum() * *stride < 0 { 0 } else { *stride };
            is_hard
        };
        reflect(&mut self.shove.0, &mut self.stride.0, back_x) | reflect(&mut self.shove.1, &mut self.stride.1, back_y)
    }

    /// One who only walks into a bumper slides round it.
    fn bounce_off_bumper(&mut self, wanted: Spot, arena: &Arena, tuning: &Tuning) -> bool {
        let Some(bumper) = arena.bumper_at(wanted).filter(|_| self.dashing > 0 || self.is_flung()) else {
            return false;
        };
        self.rebound(bumper.toward(wanted), tuning.bumper_speed);
        true
    }
}
