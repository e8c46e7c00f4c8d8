//! A slip costs nothing, but tapping or scribbling without looking ends the combo and spills points.

use super::{Event, Journey};
use crate::Tick;
use crate::catch::Point;

/// A sliding finger that touches nothing is followed this often, so that a replay need not hold its every move.
const FOLLOW: Tick = 10;

impl Journey {
    pub(super) fn note_miss(&mut self, at: Point, is_near: bool, events: &mut Vec<Event>) {
        let weight = if is_near { self.tuning.wild.near_miss } else { self.tuning.wild.far_miss };
        self.waste.misses += weight;
        if weight > 0 && self.waste.misses > self.tuning.wild.free_misses {
            self.run_wild(at, events);
        }
    }

    pub(super) fn is_finger_due(&self) -> bool {
        self.stroke.finger.is_none_or(|(_, tick)| self.tick >= tick + FOLLOW)
    }

    pub(super) fn follow_finger(&mut self, to: Point, events: &mut Vec<Event>) {
        let (wild, to) =
            (self.tuning.wild, Point { x: to.x.clamp(0, self.field.width), y: to.y.clamp(0, self.field.height) });
        let from = self.stroke.finger.replace((to, self.tick)).map_or(to, |(from, _)| from);
        self.waste.slid += from.distance_squared(to).isqrt() as u32;
        while self.waste.slid > wild.free_slide {
            self.waste.slid -= wild.stretch;
            self.run_wild(to, events);
        }
    }

    /// It spills no points that a mark needs.
    fn run_wild(&mut self, at: Point, events: &mut Vec<Event>) {
        let kept = self.stage.marks[..self.marks_passed.into()].last().copied().unwrap_or(0);
        let points = self.tuning.wild.spill.min(self.score.saturating_sub(kept));
        self.score -= points;
        self.combo.end(events);
        events.extend((points > 0).then_some(Event::Spilled { at, points }));
    }
}
