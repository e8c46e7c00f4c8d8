use games::{Corner, Handicap, Player, Together};
use serde::Serialize;
use ts_rs::TS;

use super::device::{Device, DeviceKind, Refusal};
use super::people::Table;
use super::person::Presence;
use super::zones::{Zone, zone_of};

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TableView {
    /// By `Player`. Their scores are in the view's `scores`.
    pub players: Vec<TablePlayer>,
    /// How many can play.
    pub most: u8,
    pub takes_mouse: bool,
    pub takes_any_key: bool,
    /// The part of the engine that the match needs.
    pub part: String,
    pub refusal: Option<Refusal>,
    /// False while the buttons of a pause or a result wait for everybody to stop pressing.
    pub is_armed: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TablePlayer {
    /// From 1. It also decides their colour.
    pub number: usize,
    pub device: Device,
    pub kind: DeviceKind,
    /// An emoji.
    pub figure: &'static str,
    pub handicap: Handicap,
    pub corner: Corner,
    /// For a player by touch, and for everybody if each has a game of their own.
    pub zone: Option<Zone>,
    pub presence: Presence,
    pub wins: u32,
    /// On a result. If several have, it is a draw, and if nobody has, a bot won.
    pub has_won: bool,
}

impl TableView {
    pub(crate) fn of(table: &Table, together: Together, aspect: f64, is_armed: bool) -> Self {
        let view = |player: Player| {
            let person = &table.people[player.index()];
            TablePlayer {
                number: player.index() + 1,
                device: person.device.clone(),
                kind: person.device.kind(),
                figure: person.entrant.figure.emoji(),
                handicap: person.entrant.handicap,
                corner: person.entrant.corner,
                zone: zone_of(person, &table.people, together.splits_screen, aspect),
                presence: person.presence,
                wins: person.wins,
                has_won: table.winners.as_ref().is_some_and(|winners| winners.contains(&player)),
            }
        };
        Self {
            players: table.players().map(view).collect(),
            most: together.most_players,
            takes_mouse: together.takes_mouse,
            takes_any_key: together.takes_any_key,
            part: together.mode.key(),
            refusal: table.refusal,
            is_armed,
        }
    }
}
