//! Party: a match of short rounds for four figures, each round a game on an arena.
//!
//! The bots are part of these rules, so the seed and the people's inputs are all that a replay or a client needs.

mod absence;
mod arena;
mod award;
mod bot;
mod choice;
mod collisions;
mod event;
mod field;
mod game;
mod order;
mod play;
mod power;
mod power_ups;
mod programme;
mod prop;
mod round;
mod rounds;
mod rules;
mod runner;
mod standings;
mod state;
mod team;
#[cfg(test)]
mod tests;
mod travel;
mod tuning;

pub use arena::{Arena, BELT_SPEED, BUMPER_RADIUS, Layout, Tile};
pub use award::Award;
pub use choice::{Choice, GameSet, Strength};
pub use event::{Call, Deed, Effect, Event};
pub use field::Field;
pub use order::{Input, Order};
pub use power::{Power, PowerUp};
pub use prop::{Prop, PropPlace};
pub use round::{Minigame, Plan, Round};
pub use rules::Rules;
pub use runner::{Presence, Runner};
pub use standings::{Standings, Tie};
pub use state::{Party, Phase, names};
pub use team::Team;
pub use tuning::{Powers, Skill, Tuning};

use super::SEATS;
use crate::{Mode, ModeId, Together, WorldMode};

pub static MODE: Mode = Mode {
    longest_replay: 6 * 60,
    together: Some(Together {
        mode: &MATCH,
        most_players: SEATS as u8,
        takes_mouse: false,
        takes_any_key: false,
        splits_screen: false,
    }),
    ..Mode::of::<Party>(ModeId::World(WorldMode::Party), "party")
};
pub static MATCH: Mode = Mode { longest_replay: 6 * 60, ..Mode::of::<Party>(ModeId::World(WorldMode::Match), "match") };
