//! Finds a mode's declaration, and its rules, among those of every game.

use crate::game::WithRules;
use crate::mode::{Mode, Playback};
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

    /// The same, for a replay, which may be of an unlisted mode.
    pub fn any_mode(self, name: &str) -> Option<&'static Mode> {
        self.mode(name)
            .or_else(|| Mode::all().filter_map(Mode::unlisted).find(|mode| mode.game == self && mode.name == name))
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

    /// That of its match, or of its made stages. No mode has both.
    pub fn unlisted(&self) -> Option<&'static Self> {
        self.match_mode().or(self.made)
    }

    /// The mode that an unlisted one is opened from. Any other is its own.
    pub fn solo(&self) -> &Self {
        Self::all().find(|mode| mode.unlisted() == Some(self)).unwrap_or(self)
    }

    pub fn is_listed(&self) -> bool {
        self.solo() == self
    }

    pub fn is_match(&self) -> bool {
        !self.is_listed() && !self.is_made()
    }

    pub fn is_made(&self) -> bool {
        matches!(self.playback, Playback::FromStage)
    }

    pub fn is_original(&self) -> bool {
        self == self.game.original_mode()
    }

    /// What its records and replays are stored under: `catch` for the original mode, `catch-rush` for another, and
    /// `catch-rush-duel` for that one's match.
    pub fn key(&self) -> String {
        let names = [self.game.name(), self.solo().name, self.name];
        names[..1 + usize::from(!self.is_original()) + usize::from(!self.is_listed())].join("-")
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
        let modes = || Mode::all().chain(Mode::all().filter_map(Mode::unlisted));
        assert_eq!(std::collections::BTreeSet::from_iter(modes().map(Mode::key)).len(), modes().count());
        assert_eq!(GameId::ALL.map(|game| game.original_mode().key()), ["catch", "flap", "world"]);
    }

    #[test]
    fn an_unlisted_mode_is_named_only_by_its_replay_and_has_nothing_of_a_listed_one() {
        assert!(Mode::all().all(|mode| mode.together.is_none() || mode.made.is_none()));
        for mode in Mode::all().filter_map(Mode::unlisted) {
            assert_eq!((mode.game.mode(mode.name), mode.game.any_mode(mode.name)), (None, Some(mode)));
            assert_eq!(mode.key(), format!("{}-{}", mode.solo().key(), mode.name));
            assert!(mode.daily.is_none() && !(mode.has_ghost || mode.has_pace || mode.has_continue || mode.has_board));
        }
    }
}
