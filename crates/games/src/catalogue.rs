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

    /// The same, for a replay, which may be of a match.
    pub fn mode_or_match(self, name: &str) -> Option<&'static Mode> {
        self.mode(name).or_else(|| Mode::matches().find(|mode| mode.game == self && mode.name == name))
    }
}

impl Mode {
    /// Those that a home lists.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        GameId::ALL.into_iter().flat_map(|game| game.modes().iter().copied())
    }

    /// Those that are played together at one device.
    pub fn matches() -> impl Iterator<Item = &'static Self> {
        Self::all().filter_map(Self::match_mode)
    }

    pub fn match_mode(&self) -> Option<&'static Self> {
        self.together.map(|together| together.mode)
    }

    /// The mode that a match is opened from. Any other is its own.
    pub fn solo(&self) -> &Self {
        Self::all().find(|mode| mode.match_mode() == Some(self)).unwrap_or(self)
    }

    pub fn is_match(&self) -> bool {
        self.solo() != self
    }

    pub fn is_original(&self) -> bool {
        self == self.game.original_mode()
    }

    /// What its records and replays are stored under: `catch` for the original mode, `catch-rush` for another, and
    /// `catch-rush-duel` for that one's match.
    pub fn key(&self) -> String {
        let names = [self.game.name(), self.solo().name, self.name];
        names[..1 + usize::from(!self.is_original()) + usize::from(self.is_match())].join("-")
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
        let modes = || Mode::all().chain(Mode::matches());
        assert_eq!(std::collections::BTreeSet::from_iter(modes().map(Mode::key)).len(), modes().count());
        assert_eq!(GameId::ALL.map(|game| game.original_mode().key()), ["catch", "flap", "world"]);
    }

    #[test]
    fn a_match_is_named_only_by_its_replay_and_has_nothing_of_a_solo_run() {
        for mode in Mode::matches() {
            assert_eq!((mode.game.mode(mode.name), mode.game.mode_or_match(mode.name)), (None, Some(mode)));
            assert_eq!(mode.key(), format!("{}-{}", mode.solo().key(), mode.name));
            assert!(mode.daily.is_none() && !(mode.has_ghost || mode.has_pace || mode.has_continue || mode.has_board));
        }
    }
}
