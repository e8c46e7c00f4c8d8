use super::Replay;
use crate::cabinets::GameId;
use crate::{Arcade, Effect};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Shelf {
    Best,
    Latest,
}

impl Shelf {
    pub const ALL: [Self; 2] = [Self::Best, Self::Latest];

    /// What the shell stores it as.
    pub fn name(self, game: GameId) -> String {
        [game.name(), ["-best", "-latest"][self as usize]].concat()
    }
}

/// Each game's best and latest replay.
#[derive(Default)]
pub(crate) struct Library([[Option<Replay>; 2]; GameId::ALL.len()]);

impl Library {
    pub fn get(&self, game: GameId, shelf: Shelf) -> Option<&Replay> {
        self.0[game as usize][shelf as usize].as_ref()
    }
}

impl Arcade {
    /// Takes in what the shell stored for [`Effect::Keep`], best before latest. One that is damaged is passed over.
    pub fn shelve(&mut self, name: &str, bytes: &[u8]) {
        let Ok(replay) = Replay::decode(bytes) else { return };
        let game = replay.label.game;
        let Some(shelf) = Shelf::ALL.into_iter().find(|shelf| shelf.name(game) == name) else { return };
        // A record run that the app was closed on is only on the latest shelf.
        if shelf == Shelf::Latest && self.is_best(&replay) {
            self.put(Shelf::Best, &replay);
        }
        self.library.0[game as usize][shelf as usize].get_or_insert(replay);
    }

    /// A run that may go on, and whose score may yet fall, is kept only as the latest.
    pub(crate) fn keep(&mut self, replay: &Replay, is_final: bool) {
        if is_final && self.is_best(replay) {
            self.put(Shelf::Best, replay);
        }
        self.put(Shelf::Latest, replay);
    }

    /// A run at full speed outranks any slow one. The profile has a say, since another copy may have done better.
    fn is_best(&self, Replay { label, .. }: &Replay) -> bool {
        let record = self.profile.record(label.game).best_at(label.terms.is_slow());
        self.library.get(label.game, Shelf::Best).is_none_or(|Replay { label: held, .. }| {
            (!label.terms.is_slow(), label.score) > (!held.terms.is_slow(), held.score) && label.score >= record
        })
    }

    fn put(&mut self, shelf: Shelf, replay: &Replay) {
        let game = replay.label.game;
        if self.library.get(game, shelf) != Some(replay) {
            self.library.0[game as usize][shelf as usize] = Some(replay.clone());
            self.effects.push(Effect::Keep { name: shelf.name(game), bytes: replay.encode() });
        }
    }
}
