//! The made stages that a player keeps, and their bests. A stage is its code, which the profile never reads.
//!
//! Each is one of the [`Lines`], and a change replaces its line. So a later edit takes the place of the one that it was
//! made from, two edits of one stage are both kept, and what was removed stays removed.

use std::hash::Hasher;

use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

use crate::counts::WriterId;
use crate::lines::Lines;
use crate::merge::merge_fields;
use crate::time::Moment;

/// This many bests are kept for stages that are on no shelf, such as the remix of the day or one that may be put back.
const LOOSE_BESTS: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Workshop {
    pub(crate) lines: Lines,
}

/// A stage on a shelf.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kept {
    pub origin: Origin,
    pub code: String,
    /// For a draft that was edited after its maker had cleared it: its code then, with the medal that they had set.
    pub last_cleared: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// `id` lasts over edits. It is cleared if its maker has done so since the last edit.
    Own {
        id: u32,
        is_cleared: bool,
    },
    Received,
}

struct Best {
    /// The hash of its code.
    stage: u32,
    is_slow: bool,
    score: u64,
}

impl Workshop {
    /// The stages that a player may put on each shelf. A merge can bring more, and all of those are kept.
    pub const ROOM: usize = 30;

    /// From the one that was changed last.
    pub fn stages(&self) -> Vec<Kept> {
        self.lines.newest_first().into_iter().filter_map(Kept::read).collect()
    }

    /// Stores one of the player's own stages in place of `previous`. If another copy has changed that one, both stay.
    pub fn save(
        &mut self,
        previous: Option<&Kept>,
        code: String,
        is_cleared: bool,
        writer: WriterId,
        now: Moment,
    ) -> Kept {
        let others = Vec::from_iter(self.stages().into_iter().filter(|kept| Some(kept) != previous));
        let mut id = previous.and_then(Kept::id).unwrap_or(now);
        while others.iter().any(|kept| kept.id() == Some(id)) {
            id = id.wrapping_add(1);
        }
        let last_cleared = previous.filter(|_| !is_cleared).and_then(Kept::cleared_code).map(Into::into);
        let kept = Kept { origin: Origin::Own { id, is_cleared }, code, last_cleared };
        previous.filter(|&previous| *previous != kept).into_iter().for_each(|previous| self.remove(previous));
        self.put(&kept, writer, now);
        kept
    }

    /// Does nothing if it is there already.
    pub fn put(&mut self, kept: &Kept, writer: WriterId, now: Moment) {
        if !self.stages().contains(kept) {
            self.lines.add(kept.line(), writer, now);
        }
    }

    pub fn remove(&mut self, kept: &Kept) {
        self.lines.remove(&kept.line());
    }

    /// `None` until a run of it has been noted.
    pub fn best(&self, code: &str, is_slow: bool) -> Option<u64> {
        let stage = hash(code);
        let bests = self.lines.all().filter_map(Best::read);
        bests.filter(|best| (best.stage, best.is_slow) == (stage, is_slow)).map(|best| best.score).max()
    }

    pub fn note_best(&mut self, code: &str, is_slow: bool, score: u64, writer: WriterId, now: Moment) {
        if self.best(code, is_slow) >= Some(score) {
            return;
        }
        let new = Best { stage: hash(code), is_slow, score };
        let shelved = Vec::from_iter(self.stages().iter().map(|kept| hash(&kept.code)));
        let bests = self.lines.newest_first().into_iter().filter_map(Best::read);
        let (beaten, others): (Vec<_>, Vec<_>) =
            bests.partition(|best| (best.stage, best.is_slow) == (new.stage, is_slow));
        let stale = others.iter().filter(|best| !shelved.contains(&best.stage)).skip(LOOSE_BESTS - 1);
        beaten.iter().chain(stale).for_each(|best| self.lines.remove(&best.line()));
        self.lines.add(new.line(), writer, now);
    }
}

merge_fields!(Workshop: lines);

impl Kept {
    pub fn received(code: String) -> Self {
        Self { origin: Origin::Received, code, last_cleared: None }
    }

    /// `None` for one that was received.
    pub fn id(&self) -> Option<u32> {
        if let Origin::Own { id, .. } = self.origin { Some(id) } else { None }
    }

    /// Only a stage that its maker has cleared can be shared, so this is true of all that are received.
    pub fn is_cleared(&self) -> bool {
        !matches!(self.origin, Origin::Own { is_cleared: false, .. })
    }

    /// Tells it from the other stages, and changes with each edit.
    pub fn key(&self) -> u32 {
        hash(&self.line())
    }

    /// As it was when it could last be shared.
    fn cleared_code(&self) -> Option<&str> {
        if self.is_cleared() { Some(&self.code) } else { self.last_cleared.as_deref() }
    }

    fn line(&self) -> String {
        match self.origin {
            Origin::Own { id, is_cleared: false } => match &self.last_cleared {
                Some(earlier) => format!("draft {id} {} {earlier}", self.code),
                None => format!("draft {id} {}", self.code),
            },
            Origin::Own { id, is_cleared: true } => format!("cleared {id} {}", self.code),
            Origin::Received => format!("received {}", self.code),
        }
    }

    fn read(line: &str) -> Option<Self> {
        let words = Vec::from_iter(line.split(' '));
        let (origin, code) = match *words {
            ["draft", id, code] | ["draft", id, code, _] => {
                (Origin::Own { id: id.parse().ok()?, is_cleared: false }, code)
            }
            ["cleared", id, code] => (Origin::Own { id: id.parse().ok()?, is_cleared: true }, code),
            ["received", code] => (Origin::Received, code),
            _ => return None,
        };
        // An id that was written in another way, such as `07`, would give a stage that cannot be removed.
        Some(Self { origin, code: code.into(), last_cleared: words.get(3).map(|&code| code.into()) })
            .filter(|kept| kept.line() == line)
    }
}

impl Best {
    fn line(&self) -> String {
        format!("{} {} {}", if self.is_slow { "slow" } else { "best" }, self.stage, self.score)
    }

    fn read(line: &str) -> Option<Self> {
        let (kind, figures) = line.split_once(' ').filter(|(kind, _)| matches!(*kind, "best" | "slow"))?;
        let (stage, score) = figures.split_once(' ')?;
        let score = score.parse().ok().filter(|&score| score <= games::MAX_SCORE)?;
        Some(Self { stage: stage.parse().ok()?, is_slow: kind == "slow", score })
    }
}

/// It is stored, so it must never change.
fn hash(text: &str) -> u32 {
    let mut hasher = FnvHasher::default();
    hasher.write(text.as_bytes());
    (hasher.finish() ^ hasher.finish() >> 32) as u32
}
