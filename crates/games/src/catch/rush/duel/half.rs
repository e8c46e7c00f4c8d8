use serde::Serialize;
use ts_rs::TS;

use super::{Gift, Tuning};
use crate::catch::rush::{Event, Rush, Twist};
use crate::{Entrant, Game, Seed};

/// One player's side of a duel.
#[derive(Clone, Debug)]
pub struct Half {
    pub rush: Rush,
    pub entrant: Entrant,
    /// How many times a catch counts while its player is behind. It is 1 unless the other has the greater handicap.
    pub boost: u64,
    score: u64,
    pub charge: Charge,
    /// The other player's, from when it is sent until its surprise is over.
    pub gift: Option<Gift>,
    /// How many more catches each frenzy needs than the last.
    charge_growth: u32,
}

/// The catches towards the next frenzy. Unlike a combo they are never lost, so the slowest player gets there too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Charge {
    pub caught: u32,
    pub needed: u32,
}

impl Half {
    pub(super) fn new(tuning: &'static Tuning, seed: Seed) -> Self {
        let rush = Rush::new(&tuning.half, seed);
        let has_fever = rush.twist() == Some(Twist::Fever);
        Self {
            rush,
            entrant: Entrant::default(),
            boost: 1,
            score: 0,
            charge: Charge { caught: 0, needed: tuning.first_charge },
            gift: None,
            charge_growth: if has_fever { tuning.fever_charge_growth } else { tuning.charge_growth },
        }
    }

    pub fn score(&self) -> u64 {
        self.score
    }

    /// Does something to its Rush, and returns what came of that.
    pub(super) fn play(&mut self, rival_score: u64, play: impl FnOnce(&mut Rush, &mut Vec<Event>)) -> Vec<Event> {
        let mut events = Vec::new();
        play(&mut self.rush, &mut events);
        for event in &mut events {
            match event {
                Event::Caught { points, .. } => {
                    *points *= if self.score < rival_score { self.boost } else { 1 };
                    self.score += *points;
                    self.charge.caught += 1;
                }
                Event::Stung { lost, .. } => self.score -= *lost,
                _ => {}
            }
        }
        if let Some(caught) = self.charge.caught.checked_sub(self.charge.needed) {
            self.charge = Charge { caught, needed: self.charge.needed + self.charge_growth };
            self.rush.combo.start_frenzy(&mut events);
        }
        events
    }
}
