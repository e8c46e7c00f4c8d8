//! Lays out the course, a stretch at a time.

use super::motion::{Jaws, Sway};
use super::tuning::Shape;
use super::{Gust, Pickup, Pipe, Prize, Tuning, Twist, Twists};
use crate::{Dice, Seed, Stream};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stretch {
    /// From 1.
    pub number: u32,
    pub twists: Twists,
    /// Where its twists begin.
    pub gate: i32,
    pub pipes: u32,
    pub pipes_passed: u32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Layout {
    pub pipes: Vec<Pipe>,
    pub pickups: Vec<Pickup>,
    pub gusts: Vec<Gust>,
}

#[derive(Clone, Debug)]
pub(super) struct Planner {
    tuning: &'static Tuning,
    dice: Dice,
    /// Of the latest stretch.
    number: u32,
    twists: Twists,
    /// The twists that have come so far. The first is the one whose scenery was seen longest ago, and leads a pair.
    met: Vec<Twist>,
}

impl Planner {
    pub fn new(tuning: &'static Tuning, seed: Seed) -> Self {
        Self { tuning, dice: Dice::new(seed, Stream::Spawns), number: 0, twists: Twists::default(), met: Vec::new() }
    }

    pub fn add_stretch(&mut self, layout: &mut Layout) -> Stretch {
        let tuning = self.tuning;
        self.number += 1;
        self.twists = if self.number == 1 { Twists::default() } else { self.choose_twists() };
        let shape = tuning.shape_of(self.number, self.twists);
        let (gate, height) = match layout.pipes.last() {
            Some(last) => (last.right() + tuning.before_gate, last.middle),
            None => (tuning.first_pipe - tuning.after_gate, tuning.start_y),
        };
        let pipes = self.dice.within(tuning.pipes.clone()).min(tuning.longest / (shape.width + shape.space)) as u32;
        let middles = self.middles(height, shape, pipes);
        if tuning.may_have_shield(self.number) && self.dice.percent(tuning.shield_chance) {
            layout.pickups.push(Pickup { prize: Prize::Shield, x: gate, y: self.beside((height + middles[0]) / 2) });
        }

        let mut before = None;
        for (place, middle) in (0..).zip(middles) {
            let pipe = self.pipe(gate + tuning.after_gate + place * (shape.width + shape.space), middle, shape);
            if let Some(before) = before.replace(pipe) {
                layout.gusts.extend(self.gust(before, pipe));
                layout.pickups.extend(self.star(before, pipe));
            }
            layout.pipes.push(pipe);
        }
        Stretch { number: self.number, twists: self.twists, gate, pipes, pipes_passed: 0 }
    }

    /// A twist first comes alone. Later, every other stretch pairs two that have been met, and then every one does.
    fn choose_twists(&mut self) -> Twists {
        let tuning = self.tuning;
        let unmet = Vec::from_iter(tuning.twists().filter(|twist| !self.met.contains(twist)));
        let is_pair_due = self.number.checked_sub(tuning.pairs_from).is_some_and(|since| since.is_multiple_of(2));
        if !unmet.is_empty() && !is_pair_due {
            let twist = self.dice.pick(&unmet);
            self.met.push(twist);
            return Twists::new(twist, None);
        }
        let rested = || self.met.iter().copied().filter(|&twist| !self.twists.has(twist));
        let partners = |lead| Vec::from_iter(rested().filter(|&second| tuning.can_pair(lead, second)));
        let lead = rested().find(|&lead| !partners(lead).is_empty()).expect("of any three twists, two can be paired");
        let partners = partners(lead);
        self.met.retain(|&twist| twist != lead);
        self.met.push(lead);
        Twists::new(lead, Some(self.dice.pick(&partners)))
    }

    /// The middle of each gap, after one at `height`.
    fn middles(&mut self, mut height: i32, shape: Shape, pipes: u32) -> Vec<i32> {
        let (highest, lowest) = (*self.tuning.middles.start(), *self.tuning.middles.end());
        if self.twists.has(Twist::Stairs) {
            let (first, step) =
                if 2 * height < highest + lowest { (highest, shape.step) } else { (lowest, -shape.step) };
            return Vec::from_iter((0..pipes as i32).map(|place| (first + place * step).clamp(highest, lowest)));
        }
        Vec::from_iter((0..pipes).map(|_| {
            height = self.dice.within((height - shape.step).max(highest)..=(height + shape.step).min(lowest));
            height
        }))
    }

    fn pipe(&mut self, x: i32, middle: i32, shape: Shape) -> Pipe {
        let Tuning { sway, jaws, .. } = *self.tuning;
        let size_in = |twist, size| if self.twists.has(twist) { size } else { 0 };
        let (reach, open) = (size_in(Twist::Tide, sway.reach), size_in(Twist::Squeeze, jaws.open));
        Pipe {
            x,
            width: shape.width,
            twists: self.twists,
            is_broken: false,
            middle,
            height: shape.gap,
            sway: Sway { reach, phase: self.dice.within(0..=2 * sway.stroke), ..sway },
            jaws: Jaws { open, ..jaws },
        }
    }

    fn gust(&self, before: Pipe, after: Pipe) -> Option<Gust> {
        let Gust { x, width, drift } = self.tuning.gust;
        let drift = if after.middle > before.middle { drift } else { -drift };
        self.twists.has(Twist::Gusts).then_some(Gust { x: before.right() + x, width, drift })
    }

    /// It lies by a lip of the second pipe, or off the straight line between the two.
    fn star(&mut self, before: Pipe, after: Pipe) -> Option<Pickup> {
        let tuning = self.tuning;
        if !self.dice.percent(tuning.star_chance) {
            return None;
        }
        let has_room = !self.twists.has(Twist::Stairs) && !self.twists.has(Twist::Tunnels);
        let (x, y) = if self.twists.has(Twist::Tide) || has_room && self.dice.percent(50) {
            ((before.right() + after.x) / 2, self.beside((before.middle + after.middle) / 2))
        } else {
            let side = self.dice.pick(&[-1, 1]);
            (after.x + after.width / 2, after.middle + side * (after.height / 2 - tuning.star_from_lip))
        };
        Some(Pickup { prize: Prize::Star, x, y })
    }

    fn beside(&mut self, line: i32) -> i32 {
        line + self.dice.pick(&[-1, 1]) * self.tuning.detour
    }
}
