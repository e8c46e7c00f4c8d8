use serde::Serialize;

use super::{Event, Tuning};
use crate::flap::trek::{self, Course, Flier, Pickup, Prize};
use crate::flap::{Bird, State};
use crate::{Entrant, Player, Tick};

/// In each tick a bubble goes one part in so many of the way to its height.
const BUBBLE_LAG: i32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Status {
    Flying,
    /// It has crashed. This and the next have the ticks that are left.
    Tumbling(Tick),
    /// A bubble is bringing it back.
    Lifted(Tick),
    /// The bubble carries it from gap to gap until it flaps. Nothing harms it there, and it earns nothing.
    Carried,
}

/// One player's bird. Every bird may take every pickup, and none can touch another.
#[derive(Clone, Debug)]
pub struct Racer {
    pub player: Player,
    pub entrant: Entrant,
    pub flier: Flier,
    pub status: Status,
    /// In this round.
    pub points: u32,
    /// In the whole match, like the next two.
    pub rounds_won: u32,
    pub pipes: u32,
    pub stars: u32,
    /// How far it moved across the screen in the last tick.
    pub glide: i32,
    /// It has touched the pipe that it is in, or was carried into it, and so gets no point for it.
    has_missed: bool,
    /// How far along the course its latest pickup lay.
    picked_to: i64,
}

impl Racer {
    pub(super) fn new(player: Player, tuning: &Tuning) -> Self {
        Self {
            player,
            entrant: Entrant::default(),
            flier: Flier::new(tuning.course.bird_x, tuning.rest_y),
            status: Status::Carried,
            points: 0,
            rounds_won: 0,
            pipes: 0,
            stars: 0,
            glide: 0,
            has_missed: false,
            picked_to: 0,
        }
    }

    pub fn can_take(&self, pickup: Pickup, course: &Course) -> bool {
        course.distance + i64::from(pickup.x) > self.picked_to
    }

    /// Where the bird will be after the coming tick, unless it flaps.
    pub fn next_bird(&self, course: &Course) -> Bird {
        let bird = self.flier.bird;
        match self.status {
            Status::Flying | Status::Tumbling(_) => self.flier.next_bird(course),
            Status::Lifted(_) | Status::Carried => Bird { y: bird.y + bird.speed, ..bird },
        }
    }

    pub(super) fn flap(&mut self, course: &Course, tuning: &Tuning, events: &mut Vec<Event>) {
        if self.status == Status::Carried {
            self.status = Status::Flying;
            self.flier.grace = tuning.grace;
        }
        if self.status == Status::Flying {
            self.tell(events, |racer, events| racer.flier.flap(course, events));
        }
    }

    pub(super) fn glide_to(&mut self, x: i32, speed: i32) {
        self.glide = (x - self.flier.x).clamp(-speed, speed);
        self.flier.x += self.glide;
    }

    /// Plays one tick of a round, after the course has moved.
    pub(super) fn step(&mut self, course: &Course, tuning: &Tuning, events: &mut Vec<Event>) {
        match self.status {
            Status::Flying => self.tell(events, |racer, events| racer.fly(course, events)),
            Status::Tumbling(_) => self.flier.drift(course),
            Status::Lifted(_) | Status::Carried => self.float_to(self.safe_height(course, tuning)),
        }
        self.count_pipe(course, events);
        self.status = match self.status {
            Status::Flying if self.flier.state != State::Flying => Status::Tumbling(tuning.tumble),
            Status::Tumbling(0) => {
                self.flier = Flier::new(self.flier.x, self.flier.bird.y);
                Status::Lifted(tuning.lift)
            }
            Status::Tumbling(left) => Status::Tumbling(left - 1),
            Status::Lifted(0) => {
                events.push(Event::Returned { player: self.player });
                Status::Carried
            }
            Status::Lifted(left) => Status::Lifted(left - 1),
            status => status,
        };
    }

    /// The round is over. Its shield does not last into the next.
    pub(super) fn rest(&mut self) {
        self.flier = Flier::new(self.flier.x, self.flier.bird.y);
        self.status = Status::Carried;
    }

    pub(super) fn float_to(&mut self, y: i32) {
        let bird = &mut self.flier.bird;
        bird.y += bird.speed;
        bird.speed = (y - bird.y) / BUBBLE_LAG;
    }

    /// Its part of the digest.
    pub(super) fn state(&self) -> impl Serialize {
        let Flier { x, state, bird, has_shield, grace } = self.flier;
        let flier = (x, state, bird.y, bird.speed, has_shield, grace);
        (flier, self.status, self.points, self.rounds_won, self.has_missed, self.picked_to)
    }

    fn fly(&mut self, course: &Course, events: &mut Vec<trek::Event>) {
        self.flier.drift(course);
        self.collect(course, events);
        if self.flier.is_touching_a_pipe(course) {
            self.has_missed = true;
            self.flier.hit_pipe(course, events);
        }
        self.flier.land(course, events);
    }

    fn collect(&mut self, course: &Course, events: &mut Vec<trek::Event>) {
        let (at, reach) = ((self.flier.x, self.flier.bird.y), course.tuning.reach);
        let is_taken = |pickup: &&Pickup| pickup.is_reached_by(at, reach) && self.can_take(**pickup, course);
        let Some(pickup) = course.pickups().iter().find(is_taken) else { return };
        self.picked_to = course.distance + i64::from(pickup.x);
        match pickup.prize {
            Prize::Star => {
                self.stars += 1;
                self.points += course.tuning.star_points as u32;
                events.push(trek::Event::StarTaken { streak: 1 });
            }
            Prize::Shield => {
                self.flier.has_shield = true;
                events.push(trek::Event::ShieldTaken);
            }
        }
    }

    /// A pipe counts once the bird is wholly past it.
    fn count_pipe(&mut self, course: &Course, events: &mut Vec<Event>) {
        self.has_missed |= self.status != Status::Flying && course.opening_at(self.flier.x).is_some();
        let (tail, gone) = (self.flier.x - course.tuning.radius, course.scroll + self.glide);
        let has_passed = course.pipes().iter().any(|pipe| (1..=gone).contains(&(tail - pipe.right())));
        if has_passed && !std::mem::take(&mut self.has_missed) && self.status == Status::Flying {
            self.pipes += 1;
            self.points += 1;
            events.push(Event::Flight { player: self.player, event: trek::Event::PipePassed });
        }
    }

    /// In the gap that it is in, or comes to next.
    fn safe_height(&self, course: &Course, tuning: &Tuning) -> i32 {
        let next = course.pipes().iter().find(|pipe| pipe.right() + course.tuning.radius > self.flier.x);
        next.map_or(tuning.rest_y, |pipe| pipe.gap().0.midpoint(pipe.gap().1) + tuning.hang)
    }

    /// Names the player in each event of `flight`.
    fn tell(&mut self, events: &mut Vec<Event>, flight: impl FnOnce(&mut Self, &mut Vec<trek::Event>)) {
        let mut own = Vec::new();
        flight(self, &mut own);
        events.extend(own.into_iter().map(|event| Event::Flight { player: self.player, event }));
    }
}
