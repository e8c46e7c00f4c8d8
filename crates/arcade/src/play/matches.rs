//! What a run can do only if it is a match.

use std::time::Duration;

use games::Player;

use super::Play;
use super::phase::Phase;
use crate::cabinets::{Control, Shared};
use crate::table::Table;

impl Play {
    pub fn is_match(&self) -> bool {
        self.run().mode.is_match()
    }

    pub fn shared(&mut self) -> Option<&mut dyn Shared> {
        if self.is_match() { self.cabinet.as_shared() } else { None }
    }

    /// For when nothing holds the match paused. `lag` is how long ago it happened.
    pub fn control_for(&mut self, player: Player, control: Control, lag: Duration) {
        // Those of a count are noted too, since a pause may follow it at once.
        if self.outcome().is_none() || self.is_guarded() {
            self.guard.tap();
        }
        let (lag, is_running) = (self.in_game_time(lag), self.phase == Phase::Running);
        if let Some(cabinet) = self.shared().filter(|_| is_running) {
            cabinet.control_for(player, control, lag);
        }
    }

    /// Nothing is recorded once the match is over.
    pub fn set_away(&mut self, player: Player, is_away: bool) {
        let is_over = self.outcome().is_some();
        if let Some(cabinet) = self.shared().filter(|_| !is_over) {
            cabinet.set_away(player, is_away);
        }
    }

    pub(super) fn name_winners(&mut self, table: &mut Table) {
        if let Some(cabinet) = self.shared() {
            table.end_match(|player| cabinet.has_won(player));
        }
    }
}
