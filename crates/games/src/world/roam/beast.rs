//! An animal with its mind.

use std::ops::Range;

use super::map::around;
use super::trail::Trail;
use super::{Animal, Gait, Map, Species, Tuning};
use crate::world::{Angle, Spot};
use crate::{Dice, Tick};

#[derive(Clone, Debug)]
pub(super) struct Beast {
    pub animal: Animal,
    pub trail: Trail,
    pub hearts: u8,
    pub breath: u8,
    /// It keeps its gait until then, unless it is frightened.
    pub until: Tick,
}

impl Beast {
    pub fn new(species: Species, at: Spot, tuning: &Tuning) -> Self {
        let animal = Animal { species, at, heading: Angle::default(), gait: Gait::Resting };
        Self { animal, trail: Trail::new(at), hearts: tuning.breed(species).hearts, breath: tuning.breath, until: 0 }
    }

    pub fn decide(&mut self, threat: Option<Spot>, tick: Tick, map: &Map, tuning: &Tuning, dice: &mut Dice) {
        let Animal { at, gait, .. } = self.animal;
        match (gait, threat) {
            (Gait::Winded, _) if tick < self.until => {}
            (Gait::Fleeing, _) if self.breath == 0 => {
                self.breath = tuning.breath;
                self.change(Gait::Winded, tick + tuning.winded_for);
            }
            (_, Some(threat)) => self.flee(threat.toward(at), tick, map, tuning),
            _ if tick < self.until => {}
            (Gait::Resting, None) => {
                self.animal.heading = map.way(at, map.nearest_free(around(at, tuning.stroll_range, dice)));
                self.change(Gait::Strolling, tick + duration(&tuning.stroll_for, dice));
            }
            (_, None) => self.change(Gait::Resting, tick + duration(&tuning.rest_for, dice)),
        }
    }

    /// It changes direction only now and then, so it runs in straight dashes.
    pub fn flee(&mut self, away: Angle, tick: Tick, map: &Map, tuning: &Tuning) {
        if self.animal.gait != Gait::Fleeing || tick.is_multiple_of(tuning.swerve_gap) {
            let at = self.animal.at;
            self.animal.heading = map.way(at, map.nearest_free(at.moved(away, tuning.flee_range)));
            self.change(Gait::Fleeing, tick + tuning.flee_for);
        }
    }

    fn change(&mut self, gait: Gait, until: Tick) {
        (self.animal.gait, self.until) = (gait, until);
    }

    pub fn go(&mut self, map: &Map, tuning: &Tuning) {
        let animal = &mut self.animal;
        let speed = match animal.gait {
            Gait::Resting | Gait::Winded => 0,
            Gait::Strolling => tuning.stroll,
            Gait::Fleeing => tuning.breed(animal.species).run,
        };
        if speed > 0 {
            animal.at = map.nearest_free(animal.at.moved(animal.heading, speed));
        }
        self.breath = match animal.gait {
            Gait::Fleeing => self.breath.saturating_sub(1),
            _ => self.breath.saturating_add(1).min(tuning.breath),
        };
        self.trail.extend(animal.at);
    }
}

fn duration(range: &Range<Tick>, dice: &mut Dice) -> Tick {
    range.start + dice.below(range.end - range.start)
}
