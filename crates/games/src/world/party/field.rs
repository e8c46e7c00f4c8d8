use super::arena::Arena;
use super::{Deed, Event, Runner, Tuning};
use crate::world::{Angle, SEATS, Seat, Spot, tenths};
use crate::{Dice, Tick};

const START: i32 = tenths(34);

/// What every game is played on and with: the arena, the figures, the clock and the dice.
#[derive(Clone, Debug)]
pub struct Field {
    pub tuning: &'static Tuning,
    pub arena: Arena,
    pub runners: [Runner; SEATS],
    /// Ticks until the phase ends.
    pub left: Tick,
    pub(super) dice: Dice,
}

impl Field {
    pub(super) fn new(tuning: &'static Tuning, dice: Dice) -> Self {
        Self { tuning, arena: Arena::new(tuning.layouts[0]), runners: Default::default(), left: 0, dice }
    }

    /// For the intro of a round.
    pub(super) fn set_up(&mut self) {
        (self.arena, self.left) = (Arena::new(self.dice.pick(self.tuning.layouts)), self.tuning.intro);
        self.runners = Seat::ALL.map(|seat| self.runner(seat).placed(Arena::corner(seat, START)));
    }

    pub fn runner(&self, seat: Seat) -> &Runner {
        &self.runners[seat.index()]
    }

    pub fn at(&self, seat: Seat) -> Spot {
        self.runner(seat).at
    }

    /// The others, nearest first.
    pub fn rivals(&self, seat: Seat) -> [Seat; SEATS - 1] {
        let mut rivals = [1, 2, 3].map(|step| Seat::ALL[(seat.index() + step) % SEATS]);
        rivals.sort_by_key(|&rival| self.at(seat).distance_squared(self.at(rival)));
        rivals
    }

    /// Each seat is first in its turn, so that none wins every dead heat.
    pub(super) fn seats(&self) -> [Seat; SEATS] {
        let mut seats = Seat::ALL;
        seats.rotate_left(self.left as usize % SEATS);
        seats
    }

    /// The first who is within `reach` of a spot, and is not dizzy.
    pub(super) fn taker(&self, at: Spot, reach: i32, may_take: impl Fn(Seat) -> bool) -> Option<Seat> {
        let can_take = |&seat: &Seat| self.runner(seat).dizzy == 0 && self.at(seat).is_within(reach, at);
        self.seats().into_iter().filter(can_take).find(|&seat| may_take(seat))
    }

    pub(super) fn any_direction(&mut self) -> Angle {
        Angle(self.dice.raw() as u8)
    }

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

    /// After the whistle, figures only slide to a stop.
    pub(super) fn coast(&mut self) {
        for runner in &mut self.runners {
            runner.travel(0, &self.arena, self.tuning);
        }
    }

    /// A thumb cannot walk while it taps, so a figure that stands still dashes at whoever is near.
    fn dash_direction(&self, seat: Seat) -> Angle {
        let (Runner { at, walk, facing, .. }, (reach, aside)) = (*self.runner(seat), self.tuning.dash_assist);
        let near = self.rivals(seat).into_iter().map(|rival| self.at(rival)).filter(|to| at.is_within(reach, *to));
        let is_ahead = |&aim: &Angle| walk.is_none_or(|walk| walk.turn_to(aim).abs() <= aside);
        near.map(|to| at.toward(to)).find(is_ahead).or(walk).unwrap_or(facing)
    }
}
