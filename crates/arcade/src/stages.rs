//! A player's way through a mode that is played in stages: which are open, and when to offer to slow one down.

use games::Mode;
use games::catch::Land;
use profile::Record;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The offer is made at this loss, and at no other.
const LOSSES_BEFORE_OFFER: u64 = 3;
/// In percent of the player's own speed, and the least in percent of the full one.
const SLOWED: u32 = 70;
const SLOWEST: u8 = 50;
const MOST_STARS: u8 = 3;

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum StageInput {
    /// Opens the map, from the home, a pause or a result.
    Map,
    /// On the map: shows this stage's goals, and has ▶️ start it.
    Choose(u32),
    /// On the result of a stage that was cleared.
    Next,
    /// Takes the offer to try again more slowly.
    Slow,
    /// The lands whose art the page has yet to fetch. A stage in one of them waits on the map until it has come.
    Lacking(Vec<Land>),
    /// That of the stage which is chosen on the map could not be fetched.
    LandFailed,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct StagesView {
    /// From the first stage on.
    pub marks: Vec<StageMark>,
    /// Of all stages.
    pub stars: u32,
    /// Where the map opens.
    pub left_off: u32,
    /// The one that the home's ▶️ starts.
    pub due: u32,
    /// The one whose goals the map is showing.
    pub chosen: Option<u32>,
    /// On a result: whether it leads to a next stage, and whether it offers a slower try.
    pub has_next: bool,
    pub offers_slow: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct StageMark {
    pub stars: u8,
    /// It has that many only from a slowed run.
    pub is_slow: bool,
    pub is_open: bool,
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

    pub fn view(self) -> StagesView {
        let mark = |number| {
            let stage = self.record.stage(number);
            let best = stage.best.max(stage.slow_best);
            StageMark { stars: stage.stars, is_slow: stage.is_slow, is_open: self.is_open(number), best }
        };
        let marks = Vec::from_iter((1..=self.count).map(mark));
        let (stars, due) = (marks.iter().map(|mark| u32::from(mark.stars)).sum(), self.due());
        StagesView { marks, stars, left_off: self.left_off(), due, chosen: None, has_next: false, offers_slow: false }
    }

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
