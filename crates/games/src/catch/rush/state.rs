use std::collections::BTreeMap;

use super::schedule::Schedule;
use super::{Accuracy, Combo, Flight, Millis, Role, Tuning, Twist};
use crate::Tick;
use crate::catch::{Emoji, Field, Press, SECOND, TICK_MS};

#[derive(Clone, Debug)]
pub struct Rush {
    pub(super) tuning: &'static Tuning,
    pub(super) schedule: Schedule,
    pub field: Field,
    pub(super) tick: Tick,
    /// How many of the schedule's emoji have appeared.
    pub(super) launched: usize,
    /// Oldest first. An emoji that has left is kept while a late press could still have seen it.
    pub(super) flights: Vec<Flight>,
    pub combo: Combo,
    pub(super) score: u64,
    pub accuracy: Accuracy,
    pub(super) caught: BTreeMap<Emoji, u32>,
    /// The score at each whole second so far.
    pub splits: Vec<u64>,
}

impl Rush {
    /// An emoji that is still arriving does not count, so waiting for a formation is never dawdling.
    pub(super) fn has_something_to_catch(&self) -> bool {
        self.flying().any(|flight| flight.role != Role::Spike && self.now() - flight.born >= self.tuning.noticed_after)
    }

    /// The time that a player was looking at, `lag_ms` before the tick in progress completes.
    pub(super) fn seen(&self, lag_ms: u8) -> Millis {
        self.now() + TICK_MS as Millis - Millis::from(lag_ms.min(Press::MAX_LAG_MS))
    }
}

/// What a player can see.
impl Rush {
    pub fn now(&self) -> Millis {
        (self.tick * TICK_MS) as Millis
    }

    /// Rounded up, so that 0 is shown only once the run is over.
    pub fn seconds_left(&self) -> u32 {
        ((self.tuning.length() - self.now()).max(0) as u32).div_ceil(1000)
    }

    pub fn is_finale(&self) -> bool {
        self.seconds_left() <= self.tuning.finale_seconds
    }

    pub fn twist(&self) -> Option<Twist> {
        self.schedule.twist
    }

    /// The kind that gold emoji are of for now.
    pub fn gold(&self) -> Emoji {
        self.schedule.gold_at(self.now() / self.tuning.phase_length)
    }

    /// How many of each emoji were caught: good ones, then bad ones.
    pub fn caught(&self) -> impl Iterator<Item = (Emoji, u32)> {
        self.caught.iter().map(|(&emoji, &count)| (emoji, count))
    }

    /// The emoji that can be caught now, oldest first.
    pub fn flying(&self) -> impl Iterator<Item = &Flight> {
        self.flights.iter().filter(|flight| flight.is_flying(self.now()))
    }

    /// Those still to appear, soonest first. Nothing that the player does changes them.
    pub fn coming(&self) -> &[Flight] {
        &self.schedule.flights[self.launched..]
    }

    /// Whether the combo's time is running down.
    pub fn is_combo_at_risk(&self) -> bool {
        self.combo.length > 0 && self.has_something_to_catch()
    }

    /// Ticks until something changes other than steady flight, if the player does nothing. At least 1.
    pub fn ticks_to_next_event(&self) -> Tick {
        let noticed =
            self.flying().map(|flight| flight.born + self.tuning.noticed_after).filter(|_| !self.is_combo_at_risk());
        let exits = self.flying().map(|flight| flight.exit);
        let times = self.coming().first().map(|flight| flight.born).into_iter().chain(exits).chain(noticed);
        let waits = times.filter(|&time| time > self.now()).map(|time| ((time - self.now()) as u32).div_ceil(TICK_MS));
        let timers = self.combo.frenzy().into_iter().chain(self.is_combo_at_risk().then(|| self.combo.time_left()));
        waits.chain(timers.map(|timer| timer.left)).fold(SECOND - self.tick % SECOND, Tick::min).max(1)
    }
}

impl Rush {
    pub(super) fn points_for(&self, role: Role) -> u64 {
        match role {
            Role::Fruit => self.tuning.fruit_points,
            Role::Gold => self.tuning.gold_points,
            Role::Spike => 0,
        }
    }
}
