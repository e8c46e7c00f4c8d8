//! A floor that goes, wave by wave.

use super::Arena;
use crate::Tick;
use crate::world::SECOND;
use crate::world::party::Call;

/// Tiles are cracked for this long before they go.
const WARNING: Tick = 3 * SECOND;

impl Arena {
    /// The waves are spread evenly through a round of this `length`.
    pub(in crate::world::party) fn wear(&mut self, played: Tick, length: Tick) -> Option<Call> {
        let (layout, waves) = (self.layout, self.waves);
        let wave_at = |tick: Tick| (1..=waves).find(|wave| tick == length * wave / (waves + 1));
        if let Some(wave) = wave_at(played + WARNING) {
            self.cracks |= self.tiles_where(|tile| layout.wave(tile) == Some(wave));
            self.measure();
            return Some(Call::Crack);
        }
        wave_at(played)?;
        self.pits |= std::mem::take(&mut self.cracks);
        Some(Call::Crumble)
    }
}
