use serde::Serialize;

use super::{Bonus, Emoji, Flight, FlightId, Hazard, Level, Size, TICK_MS, Tempo, Travel, Tuning};
use crate::{Dice, Seed, Stream, Tick};

const BONUS_PERCENT: u32 = 1;
const FIRST_SPAWN: Travel = Travel::from_ms(200);

/// Decides what rises and when. It never sees the field, so the field's shape cannot change either.
#[derive(Clone, Debug, Serialize)]
pub(super) struct Spawner {
    dice: Dice,
    next_id: FlightId,
    /// Left until the next spawn. Measured in travel, so the tempo scales it.
    wait: Travel,
    /// Each emoji rises at least a quarter of the field away from the one before, so that they rarely pile up.
    lane: i32,
}

impl Spawner {
    pub fn new(seed: Seed) -> Self {
        Self { dice: Dice::new(seed, Stream::Spawns), next_id: 0, wait: FIRST_SPAWN, lane: 0 }
    }

    pub fn is_due_after_tick(&mut self, tempo: Tempo) -> bool {
        self.wait = self.wait - tempo.over_ms(TICK_MS);
        self.wait <= Travel::ZERO
    }

    pub fn ticks_until_due(&self, tempo: Tempo) -> Tick {
        tempo.ticks_to_cover(self.wait)
    }

    pub fn launch(&mut self, tuning: &Tuning, level: Level, score: u64, now: Travel) -> Flight {
        let jitter = self.dice.within(-tuning.delay_jitter_percent..=tuning.delay_jitter_percent);
        // Carrying the overshoot keeps the average rate exact at tempos where a tick is a large share of the delay.
        self.wait = self.wait.min(Travel::ZERO) + Travel::from_ms(tuning.spawn_delay_ms(score) * (100 + jitter) / 100);

        let id = self.next_id;
        self.next_id = id.wrapping_add(1);
        let emoji = self.choose_emoji(level);
        let size = Size(self.dice.within(10..=30) as u8);
        let flight_ms = self.dice.within(3000..=8000);
        self.lane = (self.lane + self.dice.within(250..=750)) % 1000;
        Flight {
            id,
            emoji,
            size,
            radius: tuning.radius(size),
            born: now,
            duration: Travel::from_ms(flight_ms),
            base: tuning.base_points(size, flight_ms),
            lane: self.lane,
            sway: self.dice.within(tuning.sway.clone()),
            phase: self.dice.below(8) as u8,
        }
    }

    fn choose_emoji(&mut self, level: Level) -> Emoji {
        if self.dice.percent(BONUS_PERCENT) {
            Emoji::Bonus(self.dice.pick(&Bonus::ALL))
        } else if self.dice.percent(level.bad_percent()) {
            Emoji::Bad(self.dice.pick(&Hazard::ALL))
        } else {
            Emoji::Good(Level::new(self.dice.within(level.pool())))
        }
    }
}
