//! A player's way through a mode that is played in stages: which are open, and what help a loss brings.

use games::Mode;
use profile::{Record, StageBest};
use serde::Serialize;
use ts_rs::TS;

use crate::typed::Mistake;

/// From this loss on, each repeats the stage's trick and offers a slower try.
const LOSSES_BEFORE_HELP: u64 = 2;
const LOSSES_BEFORE_SKIP: u64 = 3;
/// In percent of the last try's speed, and the least in percent of the full one.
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
    pub is_skipped: bool,
    pub best: Option<StageBest>,
}

/// What the result of a lost stage offers.
#[derive(Clone, Copy, Default)]
pub(crate) struct Help {
    pub repeats_trick: bool,
    /// The speed of a slower try, in percent.
    pub slower: Option<u8>,
    pub offers_skip: bool,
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

    pub fn is_open(self, number: u32) -> bool {
        self.has(number) && self.record.is_stage_open(number)
    }

    /// The number, if it is that of an open stage.
    pub fn check(self, number: Option<u32>) -> Result<u32, Mistake> {
        let number = number.filter(|&number| self.has(number)).ok_or(Mistake::NoSuchStage)?;
        if self.is_open(number) { Ok(number) } else { Err(Mistake::LockedStage) }
    }

    /// The first that is neither cleared nor skipped. After the last stage come those that were skipped, then those that
    /// lack a star, and then wherever the player left off.
    pub fn due(self) -> u32 {
        let first_under = |stars| (1..=self.count).find(|&number| self.stars(number) < stars);
        let ahead = (1..=self.count).find(|&number| !self.record.stage(number).is_passed());
        ahead.or_else(|| first_under(1)).or_else(|| first_under(MOST_STARS)).or(self.last_played()).unwrap_or(1)
    }

    /// For a loss at this speed that has been counted. A stage that has a star, or is the last, cannot be skipped.
    pub fn help(self, number: u32, speed: u8) -> Help {
        let stage = self.record.stage(number);
        let slower = SLOWEST.max((u32::from(speed) * SLOWED / 100) as u8);
        let is_stuck = stage.losses >= LOSSES_BEFORE_HELP;
        Help {
            repeats_trick: is_stuck,
            slower: (is_stuck && slower < speed).then_some(slower),
            offers_skip: stage.losses >= LOSSES_BEFORE_SKIP && stage.stars == 0 && number < self.count,
        }
    }

    /// From the first stage on.
    pub fn marks(self) -> Vec<StageMark> {
        let mark = |number| {
            let profile::StageRecord { stars, is_slow, is_skipped, best, .. } = self.record.stage(number);
            StageMark { stars, is_slow, is_open: self.is_open(number), is_skipped, best }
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
