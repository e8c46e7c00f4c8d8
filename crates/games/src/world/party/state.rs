//! A match, and what a player can see of it.

use serde::Serialize;
use ts_rs::TS;

use super::award::{self, Deeds};
use super::bot::Bot;
use super::programme::Programme;
use super::{Award, Choice, Field, GameSet, Minigame, Round, Standings};
use crate::world::{Driver, Name, SEATS, Seat};
use crate::{Dice, Entrant, Seed, Stream, Tick};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PartyPhase")]
pub enum Phase {
    /// The round's rule is shown, and then a count of three.
    Intro,
    Play,
    /// The round's places have given their points.
    Tally,
    Over,
}

#[derive(Clone, Debug)]
pub struct Party {
    /// From 0.
    pub round_index: usize,
    pub phase: Phase,
    pub field: Field,
    pub standings: Standings,
    pub followed: Seat,
    /// The people at a shared device.
    pub entrants: [Option<Entrant>; SEATS],
    pub(super) programme: Programme,
    pub(super) round: Box<dyn Round>,
    pub(super) occupants: [(Driver, Name); SEATS],
    pub(super) bots: [Bot; SEATS],
    pub(super) deeds: [Deeds; SEATS],
}

impl Party {
    /// Ticks until the phase ends.
    pub fn left(&self) -> Tick {
        self.field.left
    }

    /// The seats of the people at a shared device, or else the one that is followed. The run's score is the best of theirs.
    pub fn yours(&self) -> impl Iterator<Item = Seat> {
        let is_shared = self.entrants.iter().any(Option::is_some);
        let is_yours =
            move |seat: &Seat| if is_shared { self.entrants[seat.index()].is_some() } else { *seat == self.followed };
        Seat::ALL.into_iter().filter(is_yours)
    }

    pub fn rounds(&self) -> usize {
        self.field.tuning.weights.len()
    }

    /// How many times the usual points this round gives.
    pub fn weight(&self) -> u32 {
        self.field.tuning.weights[self.round_index]
    }

    pub fn choice(&self) -> Choice {
        self.programme.choice
    }

    /// Those of all its rounds.
    pub fn games(&self) -> GameSet {
        self.programme.games()
    }

    pub fn minigame(&self) -> &'static Minigame {
        self.programme.game(self.round_index)
    }

    pub fn round(&self) -> &dyn Round {
        &*self.round
    }

    pub fn driver(&self, seat: Seat) -> Driver {
        self.occupants[seat.index()].0
    }

    pub fn name(&self, seat: Seat) -> Name {
        self.occupants[seat.index()].1
    }

    /// A different one for each seat.
    pub fn awards(&self) -> [Award; SEATS] {
        award::share_out(&self.deeds)
    }
}

/// Four names, of which no two share a word.
pub fn names(seed: Seed) -> [Name; SEATS] {
    let first = Dice::new(seed, Stream::Cosmetics).raw() as u8;
    [0, 1, 2, 3].map(|seat: u8| Name(first.wrapping_add(seat * 0x35)))
}
