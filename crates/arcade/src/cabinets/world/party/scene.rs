use games::world::party::{Award, BUMPER_RADIUS, CENTRE, Event, Party, Phase, Prop, ROUNDS, SIDE};
use games::world::roam::Status;
use games::world::{SEATS, SECOND, Seat, Spot, TILE};
use net::protocol::party::Lobby;
use serde::Serialize;
use ts_rs::TS;

use crate::cabinets::world::camera::Camera;
use crate::cabinets::world::scene::{FigureView, WorldScene};

/// What Party adds to World's scene. Lengths are in the world's own units.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PartyScene {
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
    pub props: Vec<Prop>,
    /// A digit for each tile, row by row: the seat that has coloured it, or a dot.
    pub ground: String,
    /// What the player's arrow points to.
    pub target: Option<Spot>,
    pub events: Vec<Event>,
    /// In a room, before a match and after it.
    pub lobby: Option<LobbyView>,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PlayerView {
    pub is_dashing: bool,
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
}

impl Sources<'_> {
    pub fn scene(&self, time: f64, events: Vec<Event>) -> WorldScene {
        let Self { party, foreseen, lobby, .. } = *self;
        let (you, round, field) = (party.followed(), party.round(), party.field());
        let is_on = party.phase() == Phase::Play;
        let own = PartyScene {
            tile: TILE,
            side: SIDE,
            ticks_per_second: SECOND,
            bumpers: field.arena.bumpers,
            bumper_radius: BUMPER_RADIUS,
            phase: party.phase(),
            left: party.left().div_ceil(SECOND),
            length: party.minigame().seconds,
            round: party.round_index() + 1,
            rounds: ROUNDS,
            weight: field.tuning.weights[party.round_index()],
            game: party.minigame().name,
            players: Seat::ALL.map(|seat| self.player(seat)),
            props: round.props(field),
            ground: round
                .ground()
                .iter()
                .map(|owner| owner.map_or('.', |seat| (b'0' + seat.index() as u8).into()))
                .collect(),
            target: round.target(you, foreseen.field()).filter(|_| is_on),
            events,
            lobby: lobby.map(|Lobby { ready, starter, starts_in, .. }| LobbyView {
                starter,
                is_ready: ready[you.index()],
                starts_in,
            }),
        };
        let camera = Camera { centre: CENTRE, half_width: SIDE / 2, half_height: SIDE / 2 };
        WorldScene {
            party: Some(Box::new(own)),
            ..WorldScene::bare(camera, you, Seat::ALL.map(|seat| self.figure(seat)), time)
        }
    }

    fn player(&self, seat: Seat) -> PlayerView {
        let (party, runner, standings) = (self.party, self.foreseen.field().runner(seat), self.party.standings());
        PlayerView {
            is_dashing: runner.dashing > 0,
            is_dizzy: runner.dizzy > 0,
            charge: 100 - 100 * runner.resting / party.field().tuning.dash_gap,
            score: party.round().scores()[seat.index()],
            gained: standings.rounds().get(party.round_index()).map(|round| round[seat.index()]),
            points: standings.points(seat),
            place: 1 + standings.order().iter().take_while(|&&other| other != seat).count(),
            award: (party.phase() == Phase::Over).then(|| party.awards()[seat.index()]),
        }
    }

    fn figure(&self, seat: Seat) -> FigureView {
        let waiting = self.lobby.filter(|_| self.is_waiting).map(|lobby| lobby.occupants[seat.index()]);
        let (driver, name) = waiting.unwrap_or((self.party.driver(seat), self.party.name(seat)));
        FigureView {
            at: Some(self.places[seat.index()]),
            aim: self.foreseen.field().runner(seat).facing,
            status: Status { score: self.party.standings().points(seat), ..Status::new(driver, name) },
            is_shielded: false,
            stamps: 0,
            snoring_from: None,
            back_in: None,
            attire: None,
        }
    }
}
