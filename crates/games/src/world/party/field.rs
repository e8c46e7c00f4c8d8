use super::arena::{Arena, RADIUS};
use super::{Deed, Event, Minigame, Round, Runner, Tuning};
use crate::world::{Angle, SEATS, Seat, Spot, tenths};
use crate::{Dice, Tick};

/// Two figures whose middles are this near are touching.
const TOUCH: i32 = 2 * RADIUS + tenths(1);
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

    /// For the intro of a round of this game.
    pub(super) fn set_up(&mut self, game: &Minigame) -> Box<dyn Round> {
        (self.arena, self.left) = (Arena::new(self.dice.pick(self.tuning.layouts)), self.tuning.intro);
        self.runners = Seat::ALL.map(|seat| self.runner(seat).placed(Arena::corner(seat, START)));
        (game.start)(self)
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

    pub(super) fn move_runners(&mut self, round: &dyn Round, events: &mut Vec<Event>) {
        for seat in Seat::ALL {
            if self.runners[seat.index()].travel(round.pace(seat), &self.arena, self.tuning) {
                self.tell(seat, Deed::Bounced, events);
            }
        }
    }

    /// After the whistle, figures only slide to a stop.
    pub(super) fn coast(&mut self) {
        for runner in &mut self.runners {
            runner.travel(0, &self.arena, self.tuning);
        }
    }

    pub(super) fn collide(&mut self, round: &mut dyn Round, events: &mut Vec<Event>) {
        let seats = self.seats();
        for (index, &one) in seats.iter().enumerate() {
            for &other in &seats[index + 1..] {
                if self.at(one).is_within(TOUCH, self.at(other)) {
                    self.meet([one, other], round, events);
                }
            }
        }
    }

    /// A thumb cannot walk while it taps, so a figure that stands still dashes at whoever is near.
    fn dash_direction(&self, seat: Seat) -> Angle {
        let (Runner { at, walk, facing, .. }, (reach, aside)) = (*self.runner(seat), self.tuning.dash_assist);
        let near = self.rivals(seat).into_iter().map(|rival| self.at(rival)).filter(|to| at.is_within(reach, *to));
        let is_ahead = |&aim: &Angle| walk.is_none_or(|walk| walk.turn_to(aim).abs() <= aside);
        near.map(|to| at.toward(to)).find(is_ahead).or(walk).unwrap_or(facing)
    }

    /// Two who dash into each other both fly.
    fn meet(&mut self, [one, other]: [Seat; 2], round: &mut dyn Round, events: &mut Vec<Event>) {
        let apart = self.at(one).toward(self.at(other));
        let sides = [(one, other, apart), (other, one, apart.turned(Angle::HALF))];
        let barges = sides.map(|(by, victim, away)| {
            let by = self.runner(by);
            by.dashing > 0 && by.facing.turn_to(away).abs() <= Angle::QUARTER && self.runner(victim).can_be_barged()
        });
        for ((by, victim, away), is_barge) in sides.into_iter().zip(barges) {
            if is_barge {
                self.runners[by.index()].dashing = 0;
                self.knock(victim, away, self.tuning.barge_speed, self.tuning.barge_dizziness);
                self.tell(victim, Deed::Barged { by }, events);
                round.barge(by, victim, self, events);
            } else {
                self.runners[victim.index()].push(away, self.tuning.bump_speed);
            }
        }
        for (by, touched, _) in sides {
            round.touch(by, touched, self, events);
        }
    }
}
