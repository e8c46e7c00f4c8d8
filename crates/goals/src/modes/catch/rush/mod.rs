use games::Game;
use games::catch::rush::{Event, Rush};

use crate::feats::Feat::*;
use crate::feats::{Feats, Watched};
use crate::mission::Span::{OneRun, Total};
use crate::mission::{Mission, Scope, mission};

/// One careful catch is not an accurate run.
const CATCHES_FOR_ACCURACY: u32 = 50;
const HERE: Scope = Scope::Mode(&games::catch::rush::MODE);

#[rustfmt::skip]
pub(super) static MISSIONS: &[Mission] = &[
    mission("rush-score-1",     2, HERE, Score,           OneRun, [100, 170],   1),
    mission("rush-combo-1",     3, HERE, Combo,           OneRun, [10, 18],     1),
    mission("finale-1",         5, HERE, FinaleCatches,   OneRun, [3, 4],       1),
    mission("accuracy-1",       6, HERE, Accuracy,        OneRun, [85, 92],     2),
    mission("rush-golds-1",     8, HERE, Golds,           OneRun, [10, 16],     2),
    mission("frenzies-1",      21, HERE, Frenzies,        OneRun, [1, 2],       2),
    mission("rush-score-2",    22, HERE, Score,           OneRun, [350, 700],   2),
    mission("rush-combo-2",    23, HERE, Combo,           OneRun, [35, 60],     2),
    mission("frenzies-2",      24, HERE, Frenzies,        Total,  [5, 12],      2),
    mission("finale-2",        24, HERE, FinaleCatches,   OneRun, [10, 14],     2),
    mission("accuracy-2",      26, HERE, Accuracy,        OneRun, [96, 100],    3),
    mission("rush-score-3",    27, HERE, Score,           OneRun, [800, 1500],  3),
    mission("rush-combo-3",    29, HERE, Combo,           OneRun, [70, 160],    3),
    mission("duels-1",          2, HERE, Runs,            Total,  [2, 4],       2).together(),
    mission("duel-combo-1",     3, HERE, Combo,           OneRun, [10, 18],     2).together(),
];

impl Watched for Rush {
    fn note(&self, event: &Event, feats: &mut Feats) {
        match *event {
            Event::Caught { is_gold, combo, .. } => {
                feats.note_catch(is_gold);
                feats.reach(Combo, combo);
                feats.add_if(FinaleCatches, self.is_finale());
            }
            Event::Stung { .. } => feats.note_spike(),
            Event::Missed { .. } => feats.break_streak(SureStreak),
            Event::FrenzyBegan => feats.add(Frenzies),
            _ => {}
        }
    }

    fn note_state(&self, feats: &mut Feats) {
        if self.outcome().is_some() && feats.of(Catches) >= CATCHES_FOR_ACCURACY {
            feats.reach(Accuracy, self.accuracy.percent());
        }
    }
}
