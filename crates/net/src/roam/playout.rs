use std::collections::VecDeque;

use games::Tick;
use games::world::roam::{Id, Snapshot};
use games::world::{SECOND, Seat, Spot, TILE};

use super::one_euro::OneEuro;
use crate::point::Point;
use crate::protocol::{CROWDED_INTERVAL, INTERVAL};

/// Snapshots kept, and arrivals remembered. At 15 a second, that is about a second's worth.
const HISTORY: usize = 16;
/// The most extra delay, in ticks, that is spent on waiting for late snapshots.
const JITTER: f64 = 4.0;
/// A clock that is out by more ticks than this is set, not eased.
const LOST: f64 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mover {
    Figure(Seat),
    Animal(Id),
}

/// Shows snapshots slightly in the past, so that there is always one on either side of the moment being drawn.
pub struct Playout {
    /// Oldest first, each with its tick less the local time at which it came.
    history: VecDeque<(Snapshot, f64)>,
    /// Ticks between snapshots.
    interval: f64,
    /// Ticks since it was made.
    local: f64,
    /// The room's tick that is being drawn.
    time: f64,
    smoothed: Vec<(Mover, [OneEuro; 2])>,
}

impl Playout {
    pub fn new(first: Snapshot, interval: Tick) -> Self {
        let (tick, interval) = (f64::from(first.tick), f64::from(interval));
        Self { history: [(first, tick)].into(), interval, local: 0.0, time: tick - interval, smoothed: Vec::new() }
    }

    /// The filter for one coordinate of another's figure. docs/server.md compares it with a lerp.
    pub fn filter(first: f64) -> OneEuro {
        OneEuro::new(6.0, 1.0 / f64::from(TILE), 1.0, first)
    }

    pub fn push(&mut self, snapshot: Snapshot) {
        if self.history.len() == HISTORY {
            self.history.pop_front();
        }
        // A server may change its pace. Any other gap is a join or a rejoin.
        let is_online = self.interval > 1.0;
        if let gap @ (INTERVAL | CROWDED_INTERVAL) = snapshot.tick.wrapping_sub(self.newest().tick)
            && is_online
        {
            self.interval = gap.into();
        }
        let lead = f64::from(snapshot.tick) - self.local;
        self.history.push_back((snapshot, lead));
    }

    pub fn pass(&mut self, ticks: f64) {
        self.local += ticks;
        self.time += ticks;
        // Paced by the latest of the recent arrivals, so a steady connection is shown sooner than a jittery one.
        let leads = self.history.iter().map(|(_, lead)| *lead);
        let (latest, promptest) = leads.fold((f64::MAX, f64::MIN), |(low, high), lead| (low.min(lead), high.max(lead)));
        let error = self.local + latest.max(promptest - JITTER) - self.interval - self.time;
        self.time += if error.abs() > LOST { error } else { error * (ticks / 10.0).min(1.0) };
        self.smooth(ticks / f64::from(SECOND));
    }

    pub fn newest(&self) -> &Snapshot {
        &self.history[self.history.len() - 1].0
    }

    /// The room's present, as near as can be told from here.
    pub fn present(&self) -> f64 {
        (self.time.min(self.newest().tick.into()) + self.interval).max(0.0)
    }

    /// The whole tick nearest to what is on screen.
    pub fn seen(&self) -> Tick {
        (self.time.round() as Tick).min(self.newest().tick)
    }

    /// The first snapshot that is not older than what is on screen, and the one before that.
    pub fn on_screen(&self) -> (&Snapshot, &Snapshot) {
        // Rounded up, so that it stays the same from one tick to the next.
        let index = self.history.partition_point(|(snapshot, _)| f64::from(snapshot.tick) < self.time + 1e-6);
        let index = index.min(self.history.len() - 1);
        (&self.history[index].0, &self.history[index.saturating_sub(1)].0)
    }

    pub fn figure(&self, seat: Seat) -> Spot {
        self.drawn(Mover::Figure(seat), self.newest().bodies[seat.index()].at)
    }

    pub fn animal(&self, id: Id, newest: Spot) -> Spot {
        self.drawn(Mover::Animal(id), newest)
    }

    /// Between snapshots, but not yet smoothed.
    pub fn unfiltered(&self, seat: Seat) -> Point {
        self.interpolate(Mover::Figure(seat), self.newest().bodies[seat.index()].at)
    }

    fn drawn(&self, mover: Mover, newest: Spot) -> Spot {
        let filters = self.smoothed.iter().find(|(other, _)| *other == mover);
        let smoothed = filters.map(|(_, [x, y])| Point { x: x.value(), y: y.value() }.rounded());
        smoothed.filter(|at| at.is_within(6 * TILE, newest)).unwrap_or(newest)
    }

    fn smooth(&mut self, seconds: f64) {
        let figures = Seat::ALL.map(|seat| (Mover::Figure(seat), self.newest().bodies[seat.index()].at));
        let animals = self.newest().animals.iter().map(|(id, animal)| (Mover::Animal(*id), animal.at));
        let smoothed = figures.into_iter().chain(animals).map(|(mover, newest)| {
            let at = self.interpolate(mover, newest);
            match self.smoothed.iter().find(|(other, _)| *other == mover) {
                Some(&(_, [mut x, mut y])) if !at.is_a_leap_from(Point { x: x.value(), y: y.value() }) => {
                    x.filter(at.x, seconds);
                    y.filter(at.y, seconds);
                    (mover, [x, y])
                }
                _ => (mover, [Self::filter(at.x), Self::filter(at.y)]),
            }
        });
        self.smoothed = smoothed.collect();
    }

    fn interpolate(&self, mover: Mover, newest: Spot) -> Point {
        let place = |snapshot: &Snapshot| match mover {
            Mover::Figure(seat) => Some(snapshot.bodies[seat.index()].at),
            Mover::Animal(id) => snapshot.animals.iter().find(|(other, _)| *other == id).map(|(_, animal)| animal.at),
        };
        let (mut later, mut later_tick) = (Point::from(newest), f64::from(self.newest().tick));
        for (snapshot, _) in self.history.iter().rev().skip(1) {
            let Some(earlier) = place(snapshot).map(Point::from).filter(|at| !at.is_a_leap_from(later)) else { break };
            let tick = f64::from(snapshot.tick);
            if tick <= self.time {
                return earlier.along(earlier, later, ((self.time - tick) / (later_tick - tick).max(1.0)).min(1.0));
            }
            (later, later_tick) = (earlier, tick);
        }
        later
    }
}
