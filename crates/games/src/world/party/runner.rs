use serde::Serialize;
use ts_rs::TS;

use super::arena::RADIUS;
use super::{Power, Tuning};
use crate::world::{Angle, Seat, Spot};
use crate::{Handicap, Tick};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PartyPresence")]
pub enum Presence {
    #[default]
    Here,
    Falling,
    /// It is dropping onto its spot, which is kept clear for it.
    Returning,
}

/// A figure in the arena. Each count is of ticks that are left.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Runner {
    pub at: Spot,
    pub facing: Angle,
    /// How far it went in the last tick.
    pub velocity: (i32, i32),
    pub radius: i32,
    /// What its player is holding.
    pub walk: Option<Angle>,
    pub handicap: Handicap,
    pub dashing: Tick,
    /// Until it can dash again.
    pub resting: Tick,
    /// It can do nothing. This is so too while it is frozen or absent.
    pub dizzy: Tick,
    pub frozen: Tick,
    /// It has yet to get over this one's barge.
    pub barged_by: Option<Seat>,
    pub presence: Presence,
    /// Of its fall, or of its way back.
    pub away: Tick,
    /// Of its power.
    pub powered: Tick,
    power: Option<Power>,
    /// It cannot be barged.
    pub(super) guarded: Tick,
    eager: Tick,
    pub(super) shove: (i32, i32),
    /// What its own legs do in a tick, in 16ths. On ice that is slow to change.
    pub(super) stride: (i32, i32),
}

impl Runner {
    /// Afresh, and looking at `centre`. Its player may be holding a direction already.
    pub(super) fn placed(self, at: Spot, centre: Spot) -> Self {
        let Self { walk, handicap, .. } = self;
        Self { at, facing: at.toward(centre), radius: RADIUS, walk, handicap, ..Self::default() }
    }

    pub fn is_present(&self) -> bool {
        self.presence == Presence::Here
    }

    pub fn has_body(&self) -> bool {
        self.presence != Presence::Falling
    }

    pub fn power(&self) -> Option<Power> {
        self.power.filter(|_| self.powered > 0)
    }

    pub fn can_dash(&self) -> bool {
        self.resting == 0 && self.dizzy == 0
    }

    pub fn can_be_barged(&self) -> bool {
        self.guarded == 0 && self.is_present() && !self.is_immovable()
    }

    /// From the start of one of its dashes to the next.
    pub fn dash_gap(&self, tuning: &Tuning) -> Tick {
        tuning.dash_gap * (100 + tuning.handicap.1 * self.handicap.level() as Tick) / 100
    }

    /// In percent of the usual walk.
    pub(super) fn pace(&self, tuning: &Tuning) -> i32 {
        let powers = tuning.powers.as_ref().filter(|_| self.power() == Some(Power::Speed));
        powers.map_or(100, |powers| powers.speed) - tuning.handicap.0 * self.handicap.level() as i32
    }

    /// A dash bounces off it.
    pub(super) fn is_immovable(&self) -> bool {
        matches!(self.power(), Some(Power::Giant | Power::Shield))
    }

    /// No knock and no frost reaches it.
    fn is_out_of_harm(&self) -> bool {
        !self.is_present() || self.power() == Some(Power::Shield)
    }

    pub(super) fn ask_to_dash(&mut self, tuning: &Tuning) {
        self.eager = tuning.dash_patience;
    }

    pub(super) fn is_about_to_dash(&self) -> bool {
        self.eager > 0 && self.can_dash()
    }

    pub(super) fn dash(&mut self, direction: Angle, tuning: &Tuning) {
        (self.facing, self.dashing, self.eager) = (direction, tuning.dash_length, 0);
        self.resting = self.dash_gap(tuning);
    }

    /// A harder shove that is under way goes on.
    pub(super) fn push(&mut self, direction: Angle, speed: i32) {
        if Spot::default().is_within(speed, Spot::new(self.shove.0, self.shove.1)) {
            self.shove = Spot::default().offset_to(Spot::default().moved(direction, speed));
        }
    }

    /// It ends a dash, and throws the figure back without making it dizzy.
    pub(super) fn rebound(&mut self, direction: Angle, speed: i32) {
        (self.dashing, self.shove, self.stride) = (0, (0, 0), (0, 0));
        self.push(direction, speed);
    }

    /// It breaks the ice round one who is frozen.
    pub(super) fn knock(&mut self, direction: Angle, speed: i32, dizziness: Tick, tuning: &Tuning) {
        if self.is_out_of_harm() {
            return;
        }
        self.push(direction, speed);
        self.dizzy = if self.frozen > 0 { dizziness } else { self.dizzy.max(dizziness) };
        (self.dashing, self.frozen, self.stride) = (0, 0, (0, 0));
        self.guarded = self.guarded.max(dizziness + tuning.barge_grace);
    }

    pub(super) fn empower(&mut self, power: Power, length: Tick) {
        (self.power, self.powered) = (Some(power), length);
    }

    /// Returns whether it froze. One who is dizzy already is spared.
    pub(super) fn freeze(&mut self, length: Tick) -> bool {
        let freezes = !self.is_out_of_harm() && self.dizzy == 0;
        if freezes {
            (self.frozen, self.dizzy, self.dashing) = (length, length, 0);
        }
        freezes
    }

    /// It loses its power and its speed, and can do nothing until it is back.
    pub(super) fn leave(&mut self, presence: Presence, away: Tick) {
        let Self { at, facing, radius, walk, handicap, barged_by, .. } = *self;
        *self = Self { at, facing, radius, walk, handicap, barged_by, presence, away, dizzy: 1, ..Self::default() };
    }

    pub(super) fn count_down(&mut self) {
        let Self { dashing, resting, dizzy, frozen, guarded, eager, powered, .. } = self;
        for count in [dashing, resting, dizzy, frozen, guarded, eager, powered] {
            *count = count.saturating_sub(1);
        }
        self.barged_by = self.barged_by.filter(|_| self.guarded > 0);
    }
}
