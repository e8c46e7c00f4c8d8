use games::world::party::{Award, BUMPER_RADIUS, Event, Party, Phase, Prop, ROUNDS, SIDE, Tie};
use games::world::{Angle, Driver, Name, SEATS, SECOND, Seat, Spot, TILE};
use net::protocol::Attires;
use net::protocol::party::Lobby;
use serde::Serialize;
use ts_rs::TS;

use crate::cabinets::world::company::Company;

/// Lengths are in the world's own units.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PartyScene {
    pub you: Seat,
    pub company: Company,
    /// For animations, in ticks.
    pub time: f64,
    pub tile: i32,
    pub side: i32,
    pub ticks_per_second: u32,
    pub bumpers: [Spot; SEATS],
    pub bumper_radius: i32,
    pub phase: Phase,
    /// Whole seconds until the phase ends.
    pub left: u32,
    /// Of the round, in seconds.
    pub length: u32,
    /// From 1.
    pub round: usize,
    pub rounds: usize,
    /// How many times the usual points this round gives.
    pub weight: u32,
    /// The name of the round's game.
    pub game: &'static str,
    pub players: [PlayerView; SEATS],
    /// Once the match is over.
    pub ties: Vec<Tie>,
    pub props: Vec<Prop>,
    /// A digit for each tile, row by row: the seat that has coloured it, or a dot.
    pub ground: String,
    /// What the player's arrow points to.
    pub target: Option<Spot>,
    pub events: Vec<Event>,
    /// In a room, before a match and after it.
    pub lobby: Option<LobbyView>,
    /// Somebody else earned some of the figure's points, so its place is not the player's own.
    pub is_shared: bool,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PlayerView {
    pub driver: Driver,
    pub name: Name,
    pub at: Spot,
    pub aim: Angle,
    pub is_dizzy: bool,
    /// From 0 to 100: how near the next dash is.
    pub charge: u32,
    /// In this round.
    pub score: u32,
    /// What this round has given, once it is over.
    pub gained: Option<u32>,
    pub points: u32,
    /// In the match so far, from 1.
    pub place: usize,
    /// Once the match is over.
    pub award: Option<Award>,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct LobbyView {
    /// The only one who may start the match. With none, anybody may.
    pub starter: Option<Seat>,
    pub is_ready: bool,
    /// In seconds, once somebody has asked for it.
    pub starts_in: Option<u8>,
}

/// Whatever decides the match comes from `party`, and the figures from `foreseen`, which online is a moment ahead.
pub(super) struct Sources<'a> {
    pub party: &'a Party,
    pub foreseen: &'a Party,
    pub places: [Spot; SEATS],
    pub lobby: Option<Lobby>,
    /// The player is waiting for a match, so the figures are those who are in the room now.
    pub is_waiting: bool,
    pub is_shared: bool,
}

impl Sources<'_> {
    pub fn scene(&self, time: f64, attires: Option<&Attires>, events: Vec<Event>) -> PartyScene {
        let Self { party, foreseen, lobby, .. } = *self;
        let (you, round, field) = (party.followed, party.round(), &party.field);
        let is_on = party.phase == Phase::Play;
        let players = Seat::ALL.map(|seat| self.player(seat));
        PartyScene {
            you,
            company: Company::new(players.map(|player| player.driver), attires),
            time,
            tile: TILE,
            side: SIDE,
            ticks_per_second: SECOND,
            bumpers: field.arena.bumpers,
            bumper_radius: BUMPER_RADIUS,
            phase: party.phase,
            left: party.left().div_ceil(SECOND),
            length: party.minigame().seconds,
            round: party.round_index + 1,
            rounds: ROUNDS,
            weight: field.tuning.weights[party.round_index],
            game: party.minigame().name,
            players,
            ties: if party.phase == Phase::Over { party.standings.ties() } else { Vec::new() },
            props: round.props(field),
            ground: round
                .ground()
                .iter()
                .map(|owner| owner.map_or('.', |seat| (b'0' + seat.index() as u8).into()))
                .collect(),
            target: round.target(you, &foreseen.field).filter(|_| is_on),
            events,
            is_shared: self.is_shared,
            lobby: lobby.map(|Lobby { ready, starter, starts_in, .. }| LobbyView {
                starter,
                is_ready: ready[you.index()],
                starts_in,
            }),
        }
    }

    fn player(&self, seat: Seat) -> PlayerView {
        let (party, runner, standings) = (self.party, self.foreseen.field.runner(seat), &self.party.standings);
        let waiting = self.lobby.filter(|_| self.is_waiting).map(|lobby| lobby.occupants[seat.index()]);
        let (driver, name) = waiting.unwrap_or((party.driver(seat), party.name(seat)));
        PlayerView {
            driver,
            name,
            at: self.places[seat.index()],
            aim: runner.facing,
            is_dizzy: runner.dizzy > 0,
            charge: 100 - 100 * runner.resting / party.field.tuning.dash_gap,
            score: party.round().scores()[seat.index()],
            gained: standings.rounds.get(party.round_index).map(|round| round[seat.index()]),
            points: standings.points(seat),
            place: 1 + standings.order().iter().take_while(|&&other| other != seat).count(),
            award: (party.phase == Phase::Over).then(|| party.awards()[seat.index()]),
        }
    }
}
