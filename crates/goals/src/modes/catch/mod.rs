mod classic;
mod journey;
mod rush;

use games::{CatchMode, GameId};

use crate::feats::Feat::*;
use crate::feats::Feats;
use crate::mission::Span::{OneRun, Total};
use crate::mission::{Mission, Scope, mission};

const HERE: Scope = Scope::Game(GameId::Catch);

/// Those that any of its modes can do.
#[rustfmt::skip]
pub(super) static MISSIONS: &[Mission] = &[
    mission("catches-1",        1, HERE, Catches,         Total,  [15, 150],    1),
    mission("golds-1",          1, HERE, Golds,           OneRun, [5, 25],      1),
    mission("safe-1",           2, HERE, SafeStreak,      OneRun, [15, 35],     1),
    mission("sure-1",           3, HERE, SureStreak,      OneRun, [8, 15],      1),
    mission("gold-streak-1",   21, HERE, GoldStreak,      OneRun, [4, 7],       2),
    mission("golds-2",         22, HERE, Golds,           Total,  [120, 300],   2),
    mission("sure-2",          22, HERE, SureStreak,      OneRun, [25, 45],     2),
    mission("catches-3",       25, HERE, Catches,         Total,  [800, 2000],  3),
];

pub(super) fn missions_of(mode: CatchMode) -> &'static [Mission] {
    match mode {
        CatchMode::Classic => classic::MISSIONS,
        CatchMode::Rush => rush::MISSIONS,
        CatchMode::Journey => journey::MISSIONS,
        CatchMode::Made => journey::WORKSHOP_MISSIONS,
        CatchMode::Duel => &[],
    }
}

impl Feats {
    fn note_catch(&mut self, is_gold: bool) {
        [Catches, SafeStreak, SureStreak].into_iter().for_each(|feat| self.add(feat));
        self.add_if(Golds, is_gold);
        if is_gold { self.add(GoldStreak) } else { self.break_streak(GoldStreak) }
    }

    fn note_spike(&mut self) {
        [SafeStreak, SureStreak, GoldStreak].into_iter().for_each(|feat| self.break_streak(feat));
    }
}
