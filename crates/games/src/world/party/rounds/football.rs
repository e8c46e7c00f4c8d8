//! Football: two against two, with two balls. A touch kicks a ball roughly toward the goal, and a dash shoots it.

use serde::Serialize;

use super::ball::Ball;
use super::toss::Toss;
use crate::world::party::{Deed, Effect, Event, Field, Minigame, Plan, Prop, PropPlace, Round, Team};
use crate::world::{SEATS, Seat, Spot, TILE, tenths};
use crate::{Fingerprint, Tick};

const BALL: &str = "⚽";
const GOAL: &str = "🥅";

/// Of each goal, in percent of the way from the centre to the end of the floor.
const GOAL_OUT: i32 = 86;
const GOAL_RADIUS: i32 = tenths(10);
/// Of each ball's starting spot, from the centre.
const SPOT_OUT: i32 = 2 * TILE;
const REACH: i32 = tenths(9);
/// A ball's speed, and the percentage of its way that comes from the side it was struck on. The rest is aim.
const KICK: (i32, i32) = (58, 35);
const SHOT: (i32, i32) = (100, 15);
/// From a figure's kick to its next.
const KICK_GAP: Tick = 8;
/// A ball lies in the net for this long, while play goes on with the other.
const CHEER: Tick = 25;

pub static V2: Minigame = Minigame { name: "football", seconds: 45, is_for_teams: true, start: Football::start };

#[derive(Clone, Debug, Serialize)]
struct Football {
    balls: [Ball; 2],
    /// Ticks until each ball is thrown out of the net.
    netted: [Tick; 2],
    kick_waits: [Tick; SEATS],
    scores: [u32; SEATS],
}

/// The one that a seat shoots at.
fn goal_for(seat: Seat, field: &Field) -> Spot {
    goal_of(field.team(seat).map_or(Team::Left, Team::other), field)
}

fn goal_of(defenders: Team, field: &Field) -> Spot {
    field.arena.spot(if defenders == Team::Left { -GOAL_OUT } else { GOAL_OUT }, 0)
}

fn starting_spot(ball: usize, field: &Field) -> Spot {
    field.arena.nearest_safe(field.arena.centre().shifted(0, if ball == 0 { -SPOT_OUT } else { SPOT_OUT }))
}

impl Football {
    fn start(field: &mut Field) -> Box<dyn Round> {
        let balls = [0, 1].map(|ball| Ball::new(Toss::lying(starting_spot(ball, field))));
        Box::new(Self { balls, netted: [0; 2], kick_waits: [0; SEATS], scores: [0; SEATS] })
    }

    fn kick(&mut self, ball: usize, field: &Field, events: &mut Vec<Event>) {
        let at = self.balls[ball].at();
        let Some(seat) = field.taker(at, REACH, |seat| self.kick_waits[seat.index()] == 0) else {
            return;
        };
        let (speed, stray) = if field.runner(seat).dashing > 0 { SHOT } else { KICK };
        let aim = at.toward(goal_for(seat, field));
        self.balls[ball].kick(aim.turned(aim.turn_to(field.at(seat).toward(at)) * stray / 100), speed);
        self.kick_waits[seat.index()] = KICK_GAP;
        field.tell(seat, Deed::Kicked, events);
    }

    fn score(&mut self, ball: usize, field: &Field, events: &mut Vec<Event>) {
        let at = self.balls[ball].at();
        let is_in = |&defenders: &Team| at.is_within(GOAL_RADIUS, goal_of(defenders, field));
        let Some(defenders) = [Team::Left, Team::Right].into_iter().find(is_in) else { return };
        events.push(Event::Effect { at, effect: Effect::Cheer });
        for seat in Seat::ALL.into_iter().filter(|&seat| field.team(seat) != Some(defenders)) {
            self.scores[seat.index()] += 1;
            field.tell(seat, Deed::Scored { points: 1 }, events);
        }
        (self.balls[ball], self.netted[ball]) = (Ball::new(Toss::lying(goal_of(defenders, field))), CHEER);
    }

    fn lie_in_net(&mut self, ball: usize, field: &Field) {
        self.netted[ball] -= 1;
        if self.netted[ball] == 0 {
            self.balls[ball] = Ball::new(Toss::between(self.balls[ball].at(), starting_spot(ball, field), field));
        }
    }

    /// Where its ball will be in so many ticks. The mates take one each, in whichever way is less far to run.
    fn ball_for(&self, seat: Seat, ticks: i32, field: &Field) -> Spot {
        let [one, other] = [0, 1].map(|ball| match self.netted[ball] {
            0 => self.balls[ball].ahead(ticks),
            _ => starting_spot(ball, field),
        });
        let detour = |seat| field.at(seat).distance(one) - field.at(seat).distance(other);
        if detour(seat) <= field.mate(seat).map_or(0, detour) { one } else { other }
    }
}

impl Round for Football {
    fn scores(&self) -> [u32; SEATS] {
        self.scores
    }

    fn step(&mut self, field: &mut Field, events: &mut Vec<Event>) {
        self.kick_waits = self.kick_waits.map(|wait| wait.saturating_sub(1));
        for ball in 0..self.balls.len() {
            if self.netted[ball] > 0 {
                self.lie_in_net(ball, field);
            } else if self.balls[ball].roll(field) {
                self.kick(ball, field, events);
                self.score(ball, field, events);
            }
        }
    }

    fn plan(&self, seat: Seat, field: &Field) -> Plan {
        Plan::Strike(field.arena.nearest_safe(self.ball_for(seat, 6, field)))
    }

    fn props(&self, field: &Field) -> Vec<Prop> {
        let goal = |team| {
            let seats = Seat::ALL.map(|seat| field.team(seat) == Some(team));
            Prop::new(GOAL, PropPlace::Zone { at: goal_of(team, field), radius: GOAL_RADIUS, seats })
        };
        let balls = self.balls.iter().map(|ball| Prop::new(BALL, ball.place()));
        [Team::Left, Team::Right].map(goal).into_iter().chain(balls).collect()
    }

    fn target(&self, seat: Seat, field: &Field) -> Option<Spot> {
        Some(self.ball_for(seat, 0, field))
    }

    fn digest(&self) -> Fingerprint {
        Fingerprint::of(self)
    }
}
