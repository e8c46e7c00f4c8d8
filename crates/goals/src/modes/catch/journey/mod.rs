use games::catch::journey::{Event, Journey, trial};
use games::{Game, Outcome};

use crate::feats::Feat::*;
use crate::feats::{Feats, Watched};
use crate::mission::Scope::FromStage;
use crate::mission::Span::{OneRun, Total};
use crate::mission::{Mission, Scope, mission};

const WORKSHOP: Scope = Scope::Mode(&trial::MODE);

#[rustfmt::skip]
pub(super) static MISSIONS: &[Mission] = &[
    mission("clears-1",         2, FromStage(1),  Clears,          Total,  [1, 4],       1),
    mission("unhurt-1",         3, FromStage(1),  UnhurtClears,    Total,  [1, 3],       1),
    mission("journey-combo-1",  3, FromStage(2),  Combo,           OneRun, [10, 18],     1),
    mission("bosses-1",         7, FromStage(4),  Bosses,          Total,  [1, 2],       2),
    mission("uncovered-1",      8, FromStage(12), Uncovered,       OneRun, [8, 12],      1),
    mission("dishes-1",        12, FromStage(21), Dishes,          OneRun, [3, 6],       1),
    mission("clears-2",        13, FromStage(1),  Clears,          Total,  [5, 8],       2),
    mission("journey-combo-2", 21, FromStage(11), Combo,           OneRun, [40, 55],     2),
    mission("unhurt-2",        22, FromStage(1),  UnhurtClears,    Total,  [4, 7],       2),
    mission("three-stars-1",   22, FromStage(1),  ThreeStarClears, Total,  [1, 3],       2),
    mission("journey-score",   23, FromStage(13), Score,           OneRun, [200, 300],   2),
    mission("dishes-2",        24, FromStage(23), Dishes,          OneRun, [10, 14],     2),
    mission("three-stars-2",   26, FromStage(1),  ThreeStarClears, Total,  [4, 7],       3),
    mission("bosses-2",        28, FromStage(20), Bosses,          Total,  [3, 5],       3),
    mission("journey-combo-3", 29, FromStage(28), Combo,           OneRun, [70, 84],     3),
];

/// A made stage can be as easy as its maker likes, so it counts for these and for none of those above.
#[rustfmt::skip]
pub(super) static WORKSHOP_MISSIONS: &[Mission] = &[
    mission("made-proofs-1",    8, WORKSHOP,      Proofs,          Total,  [1, 2],       2).rare(),
    mission("made-clears-1",   11, WORKSHOP,      Clears,          Total,  [2, 4],       1).rare(),
    mission("made-combo-1",    15, WORKSHOP,      Combo,           OneRun, [12, 20],     1).rare(),
];

impl Watched for Journey {
    fn note(&self, event: &Event, feats: &mut Feats) {
        match *event {
            Event::Caught { is_gold, combo, .. } => {
                feats.note_catch(is_gold);
                feats.reach(Combo, combo);
            }
            Event::Stung { .. } => feats.note_spike(),
            Event::Missed { .. } => feats.break_streak(SureStreak),
            Event::Uncovered { .. } => feats.add(Uncovered),
            Event::DishServed { .. } => feats.add(Dishes),
            _ => {}
        }
    }

    fn note_state(&self, feats: &mut Feats) {
        // A mark that has been passed counts, even if the player then leaves.
        let stars = self.meter().stars.max(self.stars());
        feats.reach(Clears, (stars > 0).into());
        feats.reach(ThreeStarClears, (stars == 3).into());
        if self.outcome() == Some(Outcome::Won) {
            feats.reach(UnhurtClears, (!self.is_hurt).into());
            feats.reach(Bosses, self.stance().is_some().into());
        }
    }
}
