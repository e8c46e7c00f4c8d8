//! Shows that a course can be flown with no hit, however each flap slips by a tick.
//!
//! A flap sets the bird's speed, so its path to the next flap has one shape at any height. Working back from the end,
//! the solver finds for each tick every height at which a flap is safe: one after which there is a tick to aim for such
//! that a flap on it, on the one before and on the one after are all safe in turn.

use std::ops::Range;

use games::flap::trek::{Course, Trek};
use games::flap::{Air, Bird, Input};
use games::{Game, Run, Seed, Tick};

use super::heights::Heights;

/// Under six flaps a second, even if one is late and the next early.
pub const QUICKEST_FLAP: Tick = 13;

/// One tick of the course.
struct Moment {
    air: Air,
    /// Where the bird may be at its end.
    clear: Range<i32>,
}

/// The path after a flap, up to some tick.
#[derive(Clone)]
struct Hop {
    end: usize,
    /// How far below the flap the bird is by then.
    drop: i32,
    /// The heights of the flap from which it gets there with no hit.
    starts: Range<i32>,
}

pub struct Solution {
    seed: Seed,
    moments: Vec<Moment>,
    /// For each tick, the heights at which a flap is safe.
    safe: Vec<Heights>,
}

impl Solution {
    /// `None` if there is no sure way past so many pipes.
    pub fn find(seed: Seed, pipes: u32) -> Option<Self> {
        let rules = Trek::newest_rules();
        let (mut course, mut moments) = (Course::new(rules, seed), Vec::new());
        while course.pipes_passed < pipes {
            let air = course.air_at(rules.bird_x);
            course.advance(&mut Vec::new());
            moments.push(Moment { air, clear: course.opening_at(rules.bird_x).unwrap_or(0..rules.lowest()) });
        }
        let mut solution = Self { seed, safe: vec![Heights::default(); moments.len()], moments };
        for tick in (0..solution.moments.len()).rev() {
            let mut safe = Heights::default();
            solution.each_way_on(tick, |_, starts| safe.add(starts));
            solution.safe[tick] = safe;
        }
        solution.safe[0].contains(rules.start_y).then_some(solution)
    }

    /// Flies the real game to the last pipe. `slip` moves each flap but the first, which starts the run, by -1, 0 or 1.
    pub fn fly(&self, mut slip: impl FnMut() -> i32) -> Run<Trek> {
        let (mut run, end) = (Run::<Trek>::new(self.seed), self.moments.len() as Tick);
        while run.tick() < end && run.game().outcome().is_none() {
            run.apply(Input::Flap);
            let (y, mut aims) = (run.game().flier.bird.y, Vec::new());
            self.each_way_on(run.tick() as usize, |aim, starts| {
                aims.extend(starts.contains(&y).then_some(aim as Tick))
            });
            let aim = aims.get(aims.len() / 2).filter(|&&aim| aim < end);
            run.advance_to(aim.map_or(end, |aim| aim.saturating_add_signed(slip())));
        }
        run
    }

    /// After a flap on this tick: each tick that may be aimed for, with the heights of the flap for which it is safe.
    fn each_way_on(&self, tick: usize, mut take: impl FnMut(usize, Range<i32>)) {
        let hops = self.hops(tick);
        let (flaps, last) = match hops.split_last() {
            Some((last, others)) if last.end == self.moments.len() => (others, Some(last)),
            _ => (&hops[..], None),
        };
        let safe = |hop: &Hop, starts| self.safe[hop.end].reached_from(starts, hop.drop);
        for [early, aim, late] in flaps.windows(3).skip(QUICKEST_FLAP as usize - 1).filter_map(<[Hop]>::first_chunk) {
            let if_late = safe(late, late.starts.clone());
            let always = if_late.flat_map(|starts| safe(aim, starts)).flat_map(|starts| safe(early, starts));
            always.for_each(|starts| take(aim.end, starts));
        }
        if let Some(last) = last {
            take(last.end, last.starts.clone());
        }
    }

    /// A hop of each length from one tick up, until none can go on.
    fn hops(&self, tick: usize) -> Vec<Hop> {
        let mut bird = Bird { y: 0, speed: self.moments[tick].air.flap_speed };
        let mut starts = 0..i32::MAX;
        let hops = (tick + 1..).zip(&self.moments[tick..]).map(|(end, Moment { air, clear })| {
            bird = air.carry(bird);
            starts = starts.start.max(clear.start - bird.y)..starts.end.min(clear.end - bird.y);
            Hop { end, drop: bird.y, starts: starts.clone() }
        });
        hops.take_while(|hop| !hop.starts.is_empty()).collect()
    }
}
