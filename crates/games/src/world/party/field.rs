use serde::Serialize;

use super::arena::RADIUS;
use super::{Arena, Deed, Event, Layout, PowerUp, Runner, Skill, Strength, Team, Tuning, team};
use crate::world::{Angle, SEATS, Seat, Spot, TILE, tenths};
use crate::{Corner, Dice, Tick};

const START: i32 = tenths(34);
/// The side of the square on which [`Field::corner`] is measured.
const SQUARE: i32 = 11;

/// What every game is played on and with: the arena, the figures, the clock and the dice.
#[derive(Clone, Debug)]
pub struct Field {
    pub tuning: &'static Tuning,
    pub arena: Arena,
    pub runners: [Runner; SEATS],
    /// Ticks until the phase ends.
    pub left: Tick,
    /// Of the round's play.
    pub length: Tick,
    pub(super) power_up: Option<PowerUp>,
    pub(super) dice: Dice,
    strength: Strength,
    corners: [Corner; SEATS],
    has_teams: bool,
}

/// What a round's field is made from.
pub(super) struct Fixture {
    pub layout: &'static Layout,
    pub length: Tick,
    pub has_teams: bool,
    pub strength: Strength,
    /// Each seat's own.
    pub corners: [Corner; SEATS],
    /// The standings so far, the best first.
    pub order: [Seat; SEATS],
}

impl Field {
    /// For the intro of a round.
    pub(super) fn new(tuning: &'static Tuning, fixture: Fixture, runners: [Runner; SEATS], mut dice: Dice) -> Self {
        let Fixture { layout, length, has_teams, strength, corners, order } = fixture;
        let corners = if has_teams { team::paired(corners, order) } else { corners };
        let (arena, left) = (Arena::drawn(layout, &mut dice), tuning.intro);
        let mut field =
            Self { tuning, arena, runners, left, length, power_up: None, dice, strength, corners, has_teams };
        field.runners = Seat::ALL.map(|seat| field.runner(seat).placed(field.corner(seat, START), arena.centre()));
        field
    }

    pub fn runner(&self, seat: Seat) -> &Runner {
        &self.runners[seat.index()]
    }

    pub fn at(&self, seat: Seat) -> Spot {
        self.runner(seat).at
    }

    /// It is neither falling nor on its way back.
    pub fn is_present(&self, seat: Seat) -> bool {
        self.runner(seat).is_present()
    }

    pub fn power_up(&self) -> Option<PowerUp> {
        self.power_up
    }

    /// Of the bots in this match.
    pub fn skill(&self) -> &'static Skill {
        self.tuning.skill(self.strength)
    }

    /// Ticks since the round's play began.
    pub fn played(&self) -> Tick {
        self.length.saturating_sub(self.left)
    }

    /// In this round.
    pub fn corner_of(&self, seat: Seat) -> Corner {
        self.corners[seat.index()]
    }

    /// A safe spot on the way to the seat's corner. It would be `out` from the centre each way in a square of 11 tiles,
    /// and is stretched with the arena. It moves inward as the floor goes.
    pub fn corner(&self, seat: Seat, out: i32) -> Spot {
        let offset = (out * self.arena.columns() / SQUARE, out * self.arena.rows() / SQUARE);
        self.arena.nearest_safe(self.arena.mirrored(self.corner_of(seat), offset))
    }

    /// `None` unless the round is for teams.
    pub fn teams(&self) -> Option<[Team; SEATS]> {
        self.has_teams.then(|| self.corners.map(Team::of))
    }

    pub fn team(&self, seat: Seat) -> Option<Team> {
        Some(self.teams()?[seat.index()])
    }

    pub fn mate(&self, seat: Seat) -> Option<Seat> {
        let team = self.team(seat)?;
        Seat::ALL.into_iter().find(|&other| other != seat && self.team(other) == Some(team))
    }

    /// The others, nearest first, and the absent last.
    pub fn rivals(&self, seat: Seat) -> [Seat; SEATS - 1] {
        let mut rivals = [1, 2, 3].map(|step| Seat::ALL[(seat.index() + step) % SEATS]);
        rivals.sort_by_key(|&rival| (!self.is_present(rival), self.at(seat).distance_squared(self.at(rival))));
        rivals
    }

    /// Those of them who are present, and not on its team.
    pub fn foes(&self, seat: Seat) -> impl Iterator<Item = Seat> + use<> {
        let is_foe = |&rival: &Seat| self.is_present(rival) && Some(rival) != self.mate(seat);
        self.rivals(seat).map(|rival| Some(rival).filter(is_foe)).into_iter().flatten()
    }

    /// Each seat is first in its turn, so that none wins every dead heat.
    pub(super) fn seats(&self) -> [Seat; SEATS] {
        let mut seats = Seat::ALL;
        seats.rotate_left(self.left as usize % SEATS);
        seats
    }

    /// The first who is within `reach` of a spot, and is not dizzy. A giant reaches further.
    pub(super) fn taker(&self, at: Spot, reach: i32, may_take: impl Fn(Seat) -> bool) -> Option<Seat> {
        let can_take = |runner: &Runner| runner.dizzy == 0 && runner.at.is_within(reach + runner.radius - RADIUS, at);
        self.seats().into_iter().find(|&seat| can_take(self.runner(seat)) && may_take(seat))
    }

    pub(super) fn any_direction(&mut self) -> Angle {
        Angle(self.dice.raw() as u8)
    }

    pub(super) fn any_safe_spot(&mut self) -> Spot {
        let [x, y] = [self.arena.width(), self.arena.height()].map(|side| self.dice.within(TILE..=side - TILE));
        self.arena.nearest_safe(Spot::new(x, y))
    }

    /// It does nothing to one who is absent or has a shield.
    pub(super) fn knock(&mut self, seat: Seat, direction: Angle, speed: i32, dizziness: Tick) {
        self.runners[seat.index()].knock(direction, speed, dizziness, self.tuning);
    }

    pub(super) fn tell(&self, seat: Seat, deed: Deed, events: &mut Vec<Event>) {
        events.push(Event::Deed { seat, at: self.at(seat), deed });
    }

    pub(super) fn start_dashes(&mut self, events: &mut Vec<Event>) {
        for seat in Seat::ALL {
            if self.runner(seat).is_about_to_dash() {
                let direction = self.dash_direction(seat);
                self.runners[seat.index()].dash(direction, self.tuning);
                self.tell(seat, Deed::Dashed, events);
            }
        }
    }

    /// A thumb cannot walk while it taps, so a figure that stands still dashes at whoever is near.
    fn dash_direction(&self, seat: Seat) -> Angle {
        let (Runner { at, walk, facing, .. }, (reach, aside)) = (*self.runner(seat), self.tuning.dash_assist);
        let near = self.foes(seat).map(|foe| self.at(foe)).filter(|to| at.is_within(reach, *to));
        let is_ahead = |&aim: &Angle| walk.is_none_or(|walk| walk.turn_to(aim).abs() <= aside);
        near.map(|to| at.toward(to)).find(is_ahead).or(walk).unwrap_or(facing)
    }

    /// All that the match's own state does not say.
    pub(super) fn state(&self) -> impl Serialize {
        (self.arena.state(), &self.runners, self.left, self.power_up, &self.dice, self.corners)
    }
}
