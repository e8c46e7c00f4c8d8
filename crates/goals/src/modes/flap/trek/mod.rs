use games::flap::trek::race::{self, Race};
use games::flap::trek::{Event, Trek};

use crate::feats::Feat::*;
use crate::feats::{Feats, Watched};
use crate::mission::Span::{OneRun, Total};
use crate::mission::{Mission, Scope, mission};

const HERE: Scope = Scope::Mode(&games::flap::trek::MODE);

#[rustfmt::skip]
pub(super) static MISSIONS: &[Mission] = &[
    mission("trek-stars-1",     2, HERE, Stars,           OneRun, [1, 4],       1),
    mission("stretches-1",      3, HERE, Stretches,       OneRun, [3, 5],       1),
    mission("shields-1",       19, HERE, Shields,         Total,  [1, 3],       2),
    mission("star-streak-1",   19, HERE, StarStreak,      OneRun, [2, 3],       2),
    mission("trek-stars-2",    21, HERE, Stars,           Total,  [20, 50],     2),
    mission("stretches-2",     21, HERE, Stretches,       OneRun, [6, 9],       2),
    mission("trek-score-1",    22, HERE, Score,           OneRun, [50, 80],     2),
    mission("star-streak-2",   24, HERE, StarStreak,      OneRun, [5, 7],       2),
    mission("trek-stars-3",    26, HERE, Stars,           OneRun, [15, 25],     3),
    mission("stretches-3",     29, HERE, Stretches,       OneRun, [11, 15],     3),
    mission("races-1",          2, HERE, Runs,            Total,  [2, 4],       2).together(),
    mission("race-pipes-1",     3, HERE, Pipes,           OneRun, [25, 45],     2).together(),
];

impl Watched for Trek {
    fn note(&self, event: &Event, feats: &mut Feats) {
        match *event {
            Event::PipePassed => feats.add(Pipes),
            Event::StarTaken { streak } => {
                feats.add(Stars);
                feats.reach(StarStreak, streak);
            }
            Event::ShieldTaken => feats.add(Shields),
            Event::StretchEntered { number, .. } => feats.reach(Stretches, number),
            _ => {}
        }
    }
}

/// The best bird's pipes and stars count.
impl Watched for Race {
    fn note(&self, _event: &race::Event, _feats: &mut Feats) {}

    fn note_state(&self, feats: &mut Feats) {
        for racer in self.flock.racers() {
            feats.reach(Pipes, racer.pipes);
            feats.reach(Stars, racer.stars);
        }
    }
}
