use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::gesture::Face;
use super::item::Garment;
use super::map::Map;
use super::trail::Trail;
use super::tuning::Tuning;
use super::weapon::Weapon;
use crate::Tick;
use crate::world::{Angle, Controls, Driver, Name, Spot};

/// Under rules version 1.
pub const MAX_HEARTS: u8 = 10;

/// The part of a figure that changes on most ticks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Body {
    pub at: Spot,
    pub aim: Angle,
    pub is_walking: bool,
    /// What is left of the last blow: its direction and speed.
    pub shove: (Angle, u8),
}

impl Body {
    /// What a knocked-out figure does, whatever its player holds. It only slides to a stop.
    pub fn limp(self) -> Controls {
        Controls { aim: self.aim, ..Controls::default() }
    }

    /// One tick of movement. A client predicts its own figure with this same code.
    pub fn after_tick(self, controls: Controls, map: &Map, tuning: &Tuning) -> Self {
        let (direction, speed) = self.shove;
        let mut at = self.at;
        if let Some(walk) = controls.walk {
            at = map.nearest_free(at.moved(walk, tuning.walk));
        }
        if speed > 0 {
            at = map.nearest_free(at.moved(direction, speed.into()));
        }
        let (kept, whole) = tuning.shove_kept;
        let shove = (direction, (u16::from(speed) * kept / whole) as u8);
        Self { at, aim: controls.aim, is_walking: controls.walk.is_some(), shove }
    }
}

/// The part of a figure that seldom changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Status {
    pub driver: Driver,
    pub name: Name,
    pub face: Face,
    /// Hat, top, legs and shoes. `None` is the seat's everyday one.
    pub outfit: [Option<Garment>; 4],
    pub hearts: u8,
    pub weapon: Weapon,
    pub ammo: u8,
    /// In this life.
    pub score: u32,
    /// Set while it is knocked out.
    pub returns_at: Option<Tick>,
    pub shielded_until: Tick,
    /// It has done nothing for so long that it snores, which the whole meadow hears.
    pub is_asleep: bool,
}

impl Status {
    /// With no hearts, and nothing of its own.
    pub fn new(driver: Driver, name: Name) -> Self {
        Self {
            driver,
            name,
            face: Face::Smile,
            outfit: [None; 4],
            hearts: 0,
            weapon: Weapon::Fists,
            ammo: 0,
            score: 0,
            returns_at: None,
            shielded_until: 0,
            is_asleep: false,
        }
    }

    pub fn is_standing(&self) -> bool {
        self.returns_at.is_none()
    }

    pub fn can_be_hit(&self, tick: Tick) -> bool {
        self.is_standing() && tick >= self.shielded_until
    }
}

#[derive(Clone, Debug)]
pub struct Figure {
    pub body: Body,
    pub status: Status,
    pub controls: Controls,
    /// How many ticks old the picture is that its player aims by.
    pub lag: u8,
    /// Ticks since it last walked, attacked or was hurt.
    pub(super) idle_for: Tick,
    pub(super) trail: Trail,
    pub(super) next: NextTimes,
}

/// The first tick on which it may do each thing again.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct NextTimes {
    pub attack: Tick,
    pub stamp: Tick,
    pub face: Tick,
    pub shelter: Tick,
}

impl Figure {
    pub(super) fn new(driver: Driver, name: Name, at: Spot, hearts: u8, shielded_until: Tick) -> Self {
        let status = Status { hearts, shielded_until, ..Status::new(driver, name) };
        let body = Body { at, ..Body::default() };
        Self {
            body,
            status,
            controls: Controls::default(),
            lag: 0,
            idle_for: 0,
            trail: Trail::new(at),
            next: NextTimes::default(),
        }
    }
}
