//! Finds a mode's declaration, and its rules, among those of every game.

use crate::game::WithRules;
use crate::mode::Mode;
use crate::mode_id::{GameId, ModeId};
use crate::{catch, flap, world};

impl GameId {
    /// In the order that its home shows them.
    pub fn modes(self) -> &'static [&'static Mode] {
        match self {
            Self::Catch => catch::MODES,
            Self::Flap => flap::MODES,
            Self::World => world::MODES,
        }
    }

    /// The one that is meant by a link, a stored key or a replay that names only the game.
    pub fn original_mode(self) -> &'static Mode {
        self.modes()[0]
    }

    pub fn mode(self, name: &str) -> Option<&'static Mode> {
        self.modes().iter().copied().find(|mode| mode.name == name)
    }
}

impl Mode {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        GameId::ALL.into_iter().flat_map(|game| game.modes().iter().copied())
    }

    pub fn is_original(&self) -> bool {
        self == self.game.original_mode()
    }

    /// What its records and replays are stored under: `catch` for the original mode, `catch-rush` for another.
    pub fn key(&self) -> String {
        if self.is_original() { self.game.name().into() } else { [self.game.name(), self.name].join("-") }
    }

    pub fn with_rules<W: WithRules>(&self, work: W) -> W::Output {
        match self.id {
            ModeId::Catch(mode) => catch::with_rules(mode, work),
            ModeId::Flap(mode) => flap::with_rules(mode, work),
            ModeId::World(mode) => world::with_rules(mode, work),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_mode_has_a_key_of_its_own_and_the_original_ones_keep_their_games_name() {
        let keys = std::collections::BTreeSet::from_iter(Mode::all().map(Mode::key));
        assert_eq!(keys.len(), Mode::all().count());
        assert_eq!(GameId::ALL.map(|game| game.original_mode().key()), ["catch", "flap", "world"]);
    }
}
