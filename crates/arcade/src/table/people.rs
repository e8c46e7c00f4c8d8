//! Who is at the table, and what a match does to them.

use games::{Entrant, Player};

use super::device::{Device, DeviceKind, Refusal};
use super::person::{Person, Presence};

const FEWEST_PLAYERS: usize = 2;

#[derive(Default)]
pub(crate) struct Table {
    /// By [`Player`].
    pub(super) people: Vec<Person>,
    /// Those whom the chosen mode cannot take. They come back with one that can, unless somebody new has joined.
    pub(super) onlookers: Vec<Person>,
    /// Those whose gamepads went, and whom nothing waits for. The next gamepad to join is theirs, with their wins.
    pub(super) absent: Vec<Person>,
    /// Why the last press came to nothing, or why somebody has to look on.
    pub refusal: Option<Refusal>,
    /// Those who began the last match.
    line_up: Vec<Entrant>,
    /// `None` until that match is over.
    pub(super) winners: Option<Vec<Player>>,
}

impl Table {
    /// Returns whether there are enough people for one. A newcomer starts the tally afresh.
    pub fn begin_match(&mut self) -> bool {
        self.excuse_the_absent();
        if self.people.len() < FEWEST_PLAYERS {
            return false;
        }
        if self.people.iter().any(|person| person.is_new) {
            self.people.iter_mut().for_each(|person| (person.wins, person.is_new) = (0, false));
        }
        self.line_up = self.people.iter().map(|person| person.entrant).collect();
        (self.refusal, self.winners) = (None, None);
        true
    }

    pub(super) fn excuse_the_absent(&mut self) {
        self.absent.extend(self.people.extract_if(.., |person| person.presence != Presence::Here));
    }

    pub fn line_up(&self) -> &[Entrant] {
        &self.line_up
    }

    pub fn players(&self) -> impl Iterator<Item = Player> + use<> {
        Player::ALL.into_iter().take(self.people.len())
    }

    /// A gamepad that has dropped is nobody's.
    pub fn player_with(&self, device: &Device) -> Option<Player> {
        self.first(|person| person.device == *device && person.presence == Presence::Here)
    }

    /// The one whom the match is waiting for.
    pub fn missing(&self) -> Option<Player> {
        self.first(|person| person.presence == Presence::Missing)
    }

    pub fn set_presence(&mut self, player: Player, presence: Presence) {
        self.people.get_mut(player.index()).into_iter().for_each(|person| person.presence = presence);
    }

    /// Gives a free gamepad to somebody who has lost theirs, and returns who that is.
    pub fn hand_over(&mut self, pad: Device) -> Option<Player> {
        if pad.kind() != DeviceKind::Pad || self.player_with(&pad).is_some() {
            return None;
        }
        let away = || self.first(|person| person.presence == Presence::Away);
        let player = self.first(|person| person.device == pad).or(self.missing()).or_else(away)?;
        let person = &mut self.people[player.index()];
        (person.device, person.presence) = (pad, Presence::Here);
        Some(player)
    }

    /// Only the first call for a match counts. A draw between everybody is a win for nobody.
    pub fn end_match(&mut self, has_won: impl Fn(Player) -> bool) {
        if self.winners.is_some() {
            return;
        }
        let winners = Vec::from_iter(self.players().filter(|&player| has_won(player)));
        if winners.len() < self.people.len() {
            winners.iter().for_each(|winner| self.people[winner.index()].wins += 1);
        }
        self.winners = Some(winners);
    }

    fn first(&self, is_wanted: impl Fn(&Person) -> bool) -> Option<Player> {
        self.players().find(|player| is_wanted(&self.people[player.index()]))
    }
}
