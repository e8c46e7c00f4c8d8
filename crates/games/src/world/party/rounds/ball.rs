use serde::Serialize;

use super::toss::Toss;
use crate::world::party::{Arena, Field, PropPlace, Tile};
use crate::world::{Angle, Spot, tenths};

const RADIUS: i32 = tenths(3);
/// The percentage of its speed that is left after a tick: as a rule, and on ice.
const KEPT: (i32, i32) = (94, 96);
/// Any slower, and it no longer clears a pit.
const LEAP: i32 = 30;

/// It rolls, bounces off the fence and the bumpers, and hops back out of a pit.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Ball {
    toss: Toss,
    way: Angle,
    speed: i32,
}

impl Ball {
    pub fn new(toss: Toss) -> Self {
        Self { toss, way: Angle::default(), speed: 0 }
    }

    /// Or where it will land.
    pub fn at(&self) -> Spot {
        self.toss.to
    }

    pub fn ahead(&self, ticks: i32) -> Spot {
        self.at().moved(self.way, self.speed * ticks)
    }

    pub fn kick(&mut self, way: Angle, speed: i32) {
        (self.way, self.speed) = (way, speed);
    }

    /// Returns whether it is on the ground.
    pub fn roll(&mut self, field: &Field) -> bool {
        if self.speed == 0 {
            return self.toss.fly(&field.arena);
        }
        let (arena, wanted) = (&field.arena, self.ahead(1));
        self.bounce(wanted, arena);
        let (x, y) = arena.drift(wanted);
        self.toss = Toss::lying(arena.inside(wanted.shifted(x, y), RADIUS));
        let under = arena.under(self.at());
        self.speed = self.speed * if under == Tile::Ice { KEPT.1 } else { KEPT.0 } / 100;
        if under == Tile::Pit && self.speed < LEAP {
            *self = Self::new(Toss::between(self.at(), self.at(), field));
        }
        !self.toss.is_in_the_air()
    }

    fn bounce(&mut self, wanted: Spot, arena: &Arena) {
        let fence = Some(arena.inside(wanted, RADIUS)).filter(|&inside| inside != wanted).map(|it| wanted.toward(it));
        let Some(out) = fence.or_else(|| arena.bumper_at(wanted).map(|bumper| bumper.toward(wanted))) else { return };
        let turn = out.turn_to(self.way);
        if turn.abs() > Angle::QUARTER {
            self.way = out.turned(Angle::HALF - turn);
        }
    }

    pub fn place(&self) -> PropPlace {
        let (at, height) = self.toss.now();
        PropPlace::Ball { at, height }
    }
}
