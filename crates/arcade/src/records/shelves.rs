use std::collections::BTreeMap;

use games::{GameId, Mode};
use profile::Profile;
use replay::{Header, Replay};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::ShellCommand;
use crate::outbox::Outbox;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Shelf {
    Best,
    Latest,
}

impl Shelf {
    pub const ALL: [Self; 2] = [Self::Best, Self::Latest];

    /// Every name that a shell may have been told to keep a replay under, in the order to give them back.
    pub fn all_names() -> impl Iterator<Item = String> {
        Mode::all().flat_map(|mode| Self::ALL.map(|shelf| shelf.name_for(mode)))
    }

    /// What the shell stores this mode's replay as.
    pub fn name_for(self, mode: &Mode) -> String {
        mode.key() + ["-best", "-latest"][self as usize]
    }

    /// The same, for the game's original mode.
    pub fn name(self, game: GameId) -> String {
        self.name_for(game.original_mode())
    }
}

/// Each mode's best and latest replay, by [`Shelf::name_for`].
#[derive(Default)]
pub(super) struct Shelves(BTreeMap<String, Replay>);

impl Shelves {
    pub fn get(&self, mode: &Mode, shelf: Shelf) -> Option<&Replay> {
        self.0.get(&shelf.name_for(mode))
    }

    /// One that is damaged, or is stored under another mode's name, is passed over.
    pub fn restore(&mut self, name: &str, bytes: &[u8], profile: &Profile, outbox: &mut Outbox) {
        let Ok(replay) = Replay::decode(bytes) else { return };
        let mode = replay.header().run.mode;
        let Some(shelf) = Shelf::ALL.into_iter().find(|shelf| shelf.name_for(mode) == name) else { return };
        // A record run that the app was closed on is only on the latest shelf.
        if shelf == Shelf::Latest && self.is_best(replay.header(), profile) {
            self.put(Shelf::Best, replay.clone(), outbox);
        }
        self.0.entry(name.into()).or_insert(replay);
    }

    /// A run that may go on, and whose score may yet fall, is kept only as the latest.
    pub fn keep(&mut self, replay: Replay, is_final: bool, profile: &Profile, outbox: &mut Outbox) {
        if is_final && self.is_best(replay.header(), profile) {
            self.put(Shelf::Best, replay.clone(), outbox);
        }
        self.put(Shelf::Latest, replay, outbox);
    }

    /// A run at full speed outranks any slow one. It must also match the profile's best, since another copy of the
    /// game may have done better.
    fn is_best(&self, new: &Header, profile: &Profile) -> bool {
        let rank = |header: &Header| (!header.conditions.is_slow(), header.score);
        let record = profile.record_of(new.run.mode).best_at(new.conditions.is_slow());
        self.get(new.run.mode, Shelf::Best).is_none_or(|held| rank(new) > rank(held.header()) && new.score >= record)
    }

    fn put(&mut self, shelf: Shelf, replay: Replay, outbox: &mut Outbox) {
        let name = shelf.name_for(replay.header().run.mode);
        if self.0.get(&name) != Some(&replay) {
            outbox.send(ShellCommand::Keep { name: name.clone(), bytes: replay.as_bytes().into() });
            self.0.insert(name, replay);
        }
    }
}
