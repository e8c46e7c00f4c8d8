//! A player's way through a mode that is played in stages: which are open, and when to offer to slow one down.

use games::Mode;
use profile::Record;
use serde::Serialize;
use ts_rs::TS;

use crate::typed::Mistake;

/// The offer is made at this loss, and at no other.
const LOSSES_BEFORE_OFFER: u64 = 3;
/// In percent of the player's own speed, and the least in percent of the full one.
const SLOWED: u32 = 70;
const SLOWEST: u8 = 50;
const MOST_STARS: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct StageMark {
    pub stars: u8,
    /// It has that many only from a slowed run.
    pub is_slow: bool,
    pub is_open: bool,
    /// A slow one only if `is_slow`.
    pub best: u64,
}

/// Reads a mode's record as stages.
#[derive(Clone, Copy)]
pub(crate) struct Stages<'a> {
    count: u32,
    record: &'a Record,
}

impl<'a> Stages<'a> {
    /// `None` unless the mode is played in stages.
    pub fn of(mode: &Mode, record: &'a Record) -> Option<Self> {
        (mode.stage_count() > 0).then_some(Self { count: mode.stage_count(), record })
    }

    pub fn has(self, number: u32) -> bool {
        (1..=self.count).contains(&number)
    }

    /// Clearing a stage opens the next.
    pub fn is_open(self, number: u32) -> bool {
        self.has(number) && (number == 1 || self.stars(number - 1) > 0 || self.stars(number) > 0)
    }

    /// The number, if it is that of an open stage.
    pub fn check(self, number: Option<u32>) -> Result<u32, Mistake> {
        let number = number.filter(|&number| self.has(number)).ok_or(Mistake::NoSuchStage)?;
        if self.is_open(number) { Ok(number) } else { Err(Mistake::LockedStage) }
    }

    /// The first that is not cleared, then the first that lacks a star, and then wherever the player left off.
    pub fn due(self) -> u32 {
        let first_under = |stars| (1..=self.count).find(|&number| self.stars(number) < stars);
        first_under(1).or_else(|| first_under(MOST_STARS)).or(self.last_played()).unwrap_or(1)
    }

    /// The speed to offer after a loss at this one, if this is the moment for it.
    pub fn slower(self, number: u32, speed: u8) -> Option<u8> {
        let stage = self.record.stage(number);
        let slower = SLOWEST.max((u32::from(speed) * SLOWED / 100) as u8);
        (stage.stars == 0 && stage.losses == LOSSES_BEFORE_OFFER && slower < speed).then_some(slower)
    }

    /// From the first stage on.
    pub fn marks(self) -> Vec<StageMark> {
        let mark = |number| {
            let stage = self.record.stage(number);
            let best = if stage.is_slow { stage.slow_best } else { stage.best };
            StageMark { stars: stage.stars, is_slow: stage.is_slow, is_open: self.is_open(number), best }
        };
        (1..=self.count).map(mark).collect()
    }

    /// Of all stages.
    pub fn total_stars(self) -> u32 {
        (1..=self.count).map(|number| u32::from(self.stars(number))).sum()
    }

    /// Where the map opens.
    pub fn left_off(self) -> u32 {
        self.last_played().unwrap_or_else(|| self.due())
    }

    fn last_played(self) -> Option<u32> {
        self.record.left_off().filter(|&number| self.is_open(number))
    }

    fn stars(self, number: u32) -> u8 {
        self.record.stage(number).stars
    }
}
