use std::time::Duration;

use games::{Game, Run, Seed, Tick};

const MICROS: u64 = 1_000_000;

/// Feeds real time to a run's fixed ticks.
pub struct Timeline<G: Game> {
    pub run: Run<G>,
    /// The part of a tick not yet played, in millionths of a tick.
    remainder: u64,
}

impl<G: Game> Timeline<G> {
    const RATE: u64 = G::TICKS_PER_SECOND as u64;

    pub fn new(seed: Seed) -> Self {
        Self { run: Run::new(seed), remainder: 0 }
    }

    pub fn advance(&mut self, span: Duration) {
        let due = self.remainder + span.as_micros() as u64 * Self::RATE;
        self.run.advance_to(self.run.tick().saturating_add((due / MICROS) as Tick));
        // Nothing carries past the end, so a continued run does not depend on when the end was noticed.
        self.remainder = if self.run.game().outcome().is_none() { due % MICROS } else { 0 };
    }

    /// How far the present is into the tick in progress.
    pub fn since_tick(&self) -> Duration {
        Duration::from_micros(self.remainder / Self::RATE)
    }

    /// The same, as a share of a tick.
    pub fn fraction(&self) -> f64 {
        self.remainder as f64 / MICROS as f64
    }

    /// How long until `ticks` more have been played.
    pub fn until(&self, ticks: Tick) -> Duration {
        Duration::from_micros((u64::from(ticks) * MICROS).saturating_sub(self.remainder).div_ceil(Self::RATE))
    }
}
