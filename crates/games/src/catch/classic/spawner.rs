use super::{Flight, Size, Travel, Tuning};
use crate::catch::{Emoji, FlightId, Level, TICK_MS, Tempo};
use crate::{Dice, Seed, Stream, Tick};

/// Decides what rises and when. It never sees the field, so the field's shape cannot change either.
#[derive(Clone, Debug)]
pub(super) struct Spawner {
    pub dice: Dice,
    pub next_id: FlightId,
    /// Left until the next spawn. Measured in travel, so the tempo scales it.
    pub wait: Travel,
    /// Where the last emoji rose, in thousandths of the width.
    pub lane: i32,
}

impl Spawner {
    pub fn new(tuning: &Tuning, seed: Seed) -> Self {
        Self { dice: Dice::new(seed, Stream::Spawns), next_id: 0, wait: tuning.first_spawn, lane: 0 }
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
        let emoji = self.choose_emoji(tuning, level);
        let size = Size(self.dice.within(tuning.size.clone()) as u8);
        let flight_ms = self.dice.within(tuning.flight_ms.clone());
        self.lane = (self.lane + self.dice.within(tuning.lane_step.clone())) % 1000;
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

    fn choose_emoji(&mut self, tuning: &Tuning, level: Level) -> Emoji {
        if self.dice.percent(tuning.bonus_percent) {
            Emoji::Bonus(self.dice.pick(tuning.bonuses))
        } else if self.dice.percent(tuning.bad_percent(level)) {
            Emoji::Bad(self.dice.pick(tuning.hazards))
        } else {
            Emoji::Good(Level::new(self.dice.within(tuning.good_pool(level))))
        }
    }
}
