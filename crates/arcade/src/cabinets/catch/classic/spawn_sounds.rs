use games::Tick;
use games::catch::classic::{Catch, Flight};
use games::catch::{FlightId, TICK_MS};
use synth::Sound;

use crate::cabinets::timeline::Timeline;

/// Spawns closer together than this share one sound, so that a 📦 burst cannot drown the catches.
const GAP: Tick = 120 / TICK_MS;

/// Gives each emoji its sound as it appears, or ahead of time if the page will be asleep then.
#[derive(Default)]
pub(super) struct SpawnSounds {
    /// In percent. It is 0 in a replay, whose speed can change at any time.
    speed: u8,
    /// Ids go up in order of birth.
    first_unheard: FlightId,
    quiet_until: Tick,
}

impl SpawnSounds {
    pub fn at(speed: u8) -> Self {
        Self { speed, ..Self::default() }
    }

    /// If not, the page must wake for each emoji.
    pub fn can_be_ahead(&self) -> bool {
        self.speed > 0
    }

    /// `flights` are the oldest first, and the page is going to sleep for `sleep`.
    pub fn add(&mut self, flights: &[Flight], timeline: &Timeline<Catch>, sleep: Tick, sounds: &mut Vec<Sound>) {
        for flight in flights {
            let wait = timeline.game().ticks_until(flight.born);
            if flight.id < self.first_unheard || wait >= sleep {
                continue;
            }
            self.first_unheard = flight.id + 1;
            let tick = timeline.run().tick() + wait;
            if tick >= self.quiet_until {
                self.quiet_until = tick + GAP;
                let ms = (timeline.until(wait).as_micros() as u32 / 10).checked_div(self.speed.into()).unwrap_or(0);
                sounds.push(Sound::SpawnSoon { size: flight.size.0, after_ms: ms as u16 });
            }
        }
    }
}
