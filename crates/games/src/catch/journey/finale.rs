//! A stage's last seconds, in which the sky is swept clear for one great formation.

use super::dealer::LULL;
use super::state::Finale;
use super::{Event, HORIZON, Journey, Millis, Role, TICK_MS};

/// It comes with this much left on the clock.
const LENGTH: Millis = 6000;
/// No wave comes with less than this left on the clock.
pub const LAST_CALL: Millis = LENGTH + LULL;

impl Journey {
    pub fn is_finale(&self) -> bool {
        self.finale == Finale::Begun
    }

    pub(super) fn deal(&mut self, events: &mut Vec<Event>) {
        let horizon = self.now + HORIZON;
        match self.finale {
            Finale::Absent => self.deal_waves(Millis::MAX),
            Finale::Awaited => {
                let due = self.now + (self.ticks_left() * TICK_MS) as Millis - LENGTH;
                self.deal_waves(due);
                if due < horizon {
                    let flights = self.dealer.deal_finale(&self.stage, due);
                    self.launch(flights);
                    self.finale = Finale::Dealt(due);
                }
            }
            Finale::Dealt(start) if self.now >= start => {
                self.finale = Finale::Begun;
                self.vaporise(&|flight| flight.appeared < start, events);
                events.push(Event::FinaleBegan);
            }
            Finale::Dealt(_) | Finale::Begun => {}
        }
    }

    pub(super) fn is_finale_over(&self) -> bool {
        self.is_finale() && self.flights.iter().all(|flight| flight.role == Role::Spike || flight.exit <= self.now)
    }

    /// The waves come back for a continue's seconds.
    pub(super) fn play_on(&mut self) {
        if matches!(self.finale, Finale::Dealt(_) | Finale::Begun) {
            self.finale = Finale::Absent;
            self.dealer.resume(self.now);
        }
    }

    fn deal_waves(&mut self, finale: Millis) {
        while let Some(wave) = self.dealer.deal(&self.stage, self.now + HORIZON, finale) {
            self.launch(wave);
        }
    }
}
