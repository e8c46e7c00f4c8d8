use games::world::party::{BELT_SPEED, BUMPER_RADIUS, Event, Party, Phase, PowerUp, Prop, Tie};
use games::world::{SEATS, SECOND, Seat, Spot, TILE};
use net::protocol::Attires;
use net::protocol::party::Lobby;
use serde::Serialize;
use ts_rs::TS;

use super::picture::Picture;
pub use super::player::{PlayerView, PowerView};
use super::view::View;
use crate::cabinets::world::company::Company;

/// Lengths are in the world's own units. Every spot, direction and row of tiles is as the screen shows it.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PartyScene {
    /// The seat that the run follows. At a shared device, it is the first person's.
    pub you: Seat,
    /// Those of the people at this device.
    pub yours: Vec<Seat>,
    pub company: Company,
    /// For animations, in ticks.
    pub time: f64,
    pub tile: i32,
    pub ticks_per_second: u32,
    /// The name of the round's arena.
    pub arena: &'static str,
    pub columns: i32,
    pub rows: i32,
    /// A mark for each tile, row by row: `.` is floor, `~` ice, a space a pit, `!` about to go, and an arrow a belt.
    pub floor: String,
    /// How far a belt goes in a tick.
    pub belt_speed: i32,
    pub bumpers: Vec<Spot>,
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
    pub power_up: Option<PowerUp>,
    /// A digit for each tile, row by row: the seat that has coloured it, or a dot.
    pub ground: String,
    pub events: Vec<Event>,
    /// In a room, before a match and after it.
    pub lobby: Option<LobbyView>,
    /// Somebody else earned some of the figure's points, so its place is not the player's own.
    pub is_shared: bool,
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

/// Whatever decides the match comes from `party`, and the figures from `picture`.
pub(super) struct Sources<'a> {
    pub party: &'a Party,
    pub picture: Picture<'a>,
    pub view: View<'a>,
    pub lobby: Option<Lobby>,
    /// The player is waiting for a match, so the figures are those who are in the room now.
    pub is_waiting: bool,
    pub is_shared: bool,
}

impl Sources<'_> {
    pub fn scene(&self, time: f64, attires: Option<&Attires>, events: Vec<Event>) -> PartyScene {
        let Self { party, view, lobby, .. } = *self;
        let (you, round, field) = (party.followed, party.round(), &party.field);
        let ((columns, rows), ground) = (view.size(), round.ground());
        let owner = |tile: usize| ground[tile].map_or('.', |seat| (b'0' + seat.index() as u8).into());
        let players = Seat::ALL.map(|seat| self.player(seat));
        PartyScene {
            you,
            yours: party.yours().collect(),
            company: Company::new(players.map(|player| player.driver), attires),
            time,
            tile: TILE,
            ticks_per_second: SECOND,
            arena: field.arena.name(),
            columns,
            rows,
            floor: view.floor(),
            belt_speed: BELT_SPEED,
            bumpers: field.arena.bumpers().iter().map(|&at| view.spot(at)).collect(),
            bumper_radius: BUMPER_RADIUS,
            phase: party.phase,
            left: party.left().div_ceil(SECOND),
            length: party.minigame().seconds,
            round: party.round_index + 1,
            rounds: party.rounds(),
            weight: party.weight(),
            game: party.minigame().name,
            players,
            ties: if party.phase == Phase::Over { party.standings.ties() } else { Vec::new() },
            props: self.picture.props(party).map(|prop| view.prop(prop)).collect(),
            power_up: field
                .power_up()
                .map(|lying| PowerUp { at: view.spot(self.picture.carried_on(lying.at)), ..lying }),
            ground: if ground.is_empty() { String::new() } else { view.tiles(owner) },
            events: events.into_iter().map(|event| view.event(event)).collect(),
            is_shared: self.is_shared,
            lobby: lobby.map(|Lobby { ready, starter, starts_in, .. }| LobbyView {
                starter,
                is_ready: ready[you.index()],
                starts_in,
            }),
        }
    }

    fn player(&self, seat: Seat) -> PlayerView {
        let (party, runner, standings) = (self.party, self.picture.foreseen.field.runner(seat), &self.party.standings);
        let waiting = self.lobby.filter(|_| self.is_waiting).map(|lobby| lobby.occupants[seat.index()]);
        let (driver, name) = waiting.unwrap_or((party.driver(seat), party.name(seat)));
        let (view, tuning) = (self.view, party.field.tuning);
        let has_arrow = party.phase == Phase::Play && runner.is_present() && party.yours().any(|own| own == seat);
        PlayerView {
            driver,
            name,
            figure: party.entrants[seat.index()].map(|entrant| entrant.figure.emoji()),
            team: party.field.team(seat),
            at: view.spot(self.picture.places.figure(seat)),
            aim: view.angle(runner.facing),
            radius: runner.radius,
            presence: runner.presence,
            progress: 100 - 100 * runner.away / tuning.fall,
            is_dizzy: runner.dizzy > 0 && runner.frozen == 0 && runner.is_present(),
            is_frozen: runner.frozen > 0,
            power: PowerView::of(runner, tuning),
            charge: 100 - 100 * runner.resting / runner.dash_gap(tuning),
            target: has_arrow
                .then(|| party.round().target(seat, &self.picture.foreseen.field))
                .flatten()
                .map(|at| view.spot(at)),
            score: party.round().scores()[seat.index()],
            gained: standings.rounds.get(party.round_index).map(|round| round[seat.index()]),
            points: standings.points(seat),
            place: 1 + standings.order().iter().take_while(|&&other| other != seat).count(),
            award: (party.phase == Phase::Over).then(|| party.awards()[seat.index()]),
        }
    }
}
