use games::catch::classic::{Catch, Event};
use games::catch::{Bonus, Worth};

use crate::feats::Feat::*;
use crate::feats::{Feats, Watched};
use crate::mission::Span::{OneRun, Total};
use crate::mission::{Mission, Scope, mission};

const HERE: Scope = Scope::Mode(&games::catch::classic::MODE);

#[rustfmt::skip]
pub(super) static MISSIONS: &[Mission] = &[
    mission("level-1",          2, HERE, Level,           OneRun, [3, 6],       1),
    mission("bonuses-1",        6, HERE, Bonuses,         OneRun, [1, 2],       1),
    mission("catches-2",       12, HERE, Catches,         OneRun, [90, 150],    2),
    mission("safe-2",          14, HERE, SafeStreak,      OneRun, [55, 70],     2),
    mission("level-2",         18, HERE, Level,           OneRun, [7, 9],       2),
    mission("rocket-1",        22, HERE, RocketCatches,   OneRun, [4, 7],       2),
    mission("level-3",         22, HERE, Level,           OneRun, [12, 16],     2),
    mission("blast-1",         23, HERE, Blast,           OneRun, [2, 3],       2),
    mission("bonus-kinds-1",   23, HERE, BonusKinds,      OneRun, [3, 4],       2),
    mission("parcel-1",        24, HERE, ParcelCatches,   OneRun, [2, 3],       2),
    mission("classic-golds",   24, HERE, Golds,           OneRun, [70, 110],    2),
    mission("bonuses-2",       24, HERE, Bonuses,         Total,  [15, 40],     2),
    mission("rocket-2",        25, HERE, RocketCatches,   OneRun, [8, 14],      3),
    mission("level-4",         25, HERE, Level,           OneRun, [18, 28],     3),
    mission("gold-streak-2",   26, HERE, GoldStreak,      OneRun, [8, 9],       3),
    mission("blast-2",         26, HERE, Blast,           OneRun, [5, 7],       3),
    mission("bonuses-3",       27, HERE, Bonuses,         OneRun, [15, 25],     3),
    mission("parcel-2",        28, HERE, ParcelCatches,   OneRun, [4, 5],       3),
    mission("level-5",         30, HERE, Level,           OneRun, [30, 41],     3),
];

impl Watched for Catch {
    fn note(&self, event: &Event, feats: &mut Feats) {
        match *event {
            Event::Caught { worth, .. } => {
                feats.note_catch(worth == Worth::Newest);
                for (bonus, _) in self.bonus_timers() {
                    feats.add_if(RocketCatches, bonus == Bonus::Rocket);
                    feats.add_if(ParcelCatches, bonus == Bonus::Parcel);
                }
            }
            Event::Collected { bonus, .. } => {
                feats.add(Bonuses);
                feats.meet_kind(BonusKinds, bonus as u8);
                feats.break_streak(Blast);
            }
            Event::Stung { .. } => feats.note_spike(),
            Event::Missed { .. } => feats.break_streak(SureStreak),
            Event::Vaporised { .. } => feats.add(Blast),
            Event::Spawned { .. } | Event::LevelUp => {}
        }
    }

    /// A bonus that is caught again before it runs out counts as the same one.
    fn note_state(&self, feats: &mut Feats) {
        feats.reach(Level, self.level.number().into());
        for (bonus, feat) in [(Bonus::Rocket, RocketCatches), (Bonus::Parcel, ParcelCatches)] {
            if self.bonus_timers().all(|(running, _)| running != bonus) {
                feats.break_streak(feat);
            }
        }
    }
}
