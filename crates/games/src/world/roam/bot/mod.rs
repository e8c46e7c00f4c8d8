//! A player of average wits. Its orders are recorded like anyone's, so it may be changed without a new rules version.

mod goal;
mod patrol;
mod sight;

use self::goal::{Goal, Mood};
use self::patrol::Patrol;
use self::sight::Sight;
use super::{Face, Gesture, Motif, Order, Status, World};
use crate::world::{Angle, Controls, SECOND, Seat, Spot, TILE};
use crate::{Dice, Seed, Stream, Tick};

/// It decides only this often.
const PONDER: Tick = 4;
/// From picking a target to the first attack on it.
const REACTION: Tick = SECOND / 2;
/// Its aim is off by up to this much.
const WOBBLE: i32 = 9;
/// It attacks from no further than the narrow side of a screen shows.
const FAIR_RANGE: i32 = 5 * TILE;
/// Whoever it spares must be this far beyond its reach, since they may walk into a shot.
const CLEARANCE: i32 = 2 * TILE;
/// It gives up a chase or an errand after this long.
const PATIENCE: Tick = 7 * SECOND;
/// After this long within `RUT` of one spot, it dashes off to anywhere else. That ends any dithering between two goals.
const FIDGET: Tick = SECOND * 3 / 2;
const RUT: i32 = TILE * 9 / 4;

pub struct Bot {
    seat: Seat,
    /// It does not go for this figure, or attack anything while that could be hit.
    pub spared: Option<Seat>,
    dice: Dice,
    patrol: Patrol,
    mood: Mood,
    goal_since: Tick,
    stung_until: Tick,
    /// Which way it circles a foe: 1 or -1.
    circling: i32,
    lingering: (Spot, Tick),
    dash: Option<(Angle, Tick)>,
    /// Itself at its last thought, to notice what has happened since.
    was: Status,
}

impl Bot {
    pub fn new(world: &World, seat: Seat, seed: Seed) -> Self {
        let mut dice = Dice::new(seed, Stream::Bots);
        let (tick, figure) = (world.tick, world.figure(seat));
        Self {
            seat,
            spared: None,
            patrol: Patrol::new(tick, &mut dice),
            mood: Mood { current: Goal::Patrol, shunned: Goal::Patrol, is_timid: dice.percent(50), is_stung: false },
            goal_since: tick,
            stung_until: 0,
            circling: 1,
            lingering: (figure.body.at, tick),
            dash: None,
            was: figure.status,
            dice,
        }
    }

    /// Call it before each tick.
    pub fn think(&mut self, world: &World) -> impl Iterator<Item = Order> + use<> {
        let sight = Sight::new(world, self.seat, self.spared);
        let is_due = (sight.tick() + self.seat.index() as Tick).is_multiple_of(PONDER);
        let controls = (is_due && sight.me().status.is_standing()).then(|| self.steer(sight));
        let gesture = is_due.then(|| self.react(sight)).flatten();
        let hold = controls.filter(|&controls| controls != sight.me().controls).map(Order::Hold);
        hold.into_iter().chain(gesture.map(Order::Gesture))
    }

    fn steer(&mut self, sight: Sight) -> Controls {
        let (here, map) = (sight.here(), sight.map());
        let at = self.choose_goal(sight);
        let toward = map.way(here, at);
        let controls = match self.mood.current {
            Goal::Fight(_) | Goal::Hunt(_) => self.engage(sight, at),
            Goal::Flee(_) => stroll(map.way(here, map.nearest_free(here.moved(at.toward(here), 4 * TILE)))),
            Goal::Fetch(_) | Goal::Patrol => stroll(toward),
        };
        Controls { walk: self.dash(sight).or(controls.walk), ..controls }
    }

    fn choose_goal(&mut self, sight: Sight) -> Spot {
        let (here, tick) = (sight.here(), sight.tick());
        let reachable = |at| sight.map().nearest_free(at);
        self.patrol.note(here, tick, reachable, &mut self.dice);
        self.mood.is_stung = tick < self.stung_until;
        if tick - self.goal_since > PATIENCE && !matches!(self.mood.current, Goal::Fight(_)) {
            self.mood.shunned = self.mood.current;
        }

        let patrol = || (Goal::Patrol, reachable(self.patrol.destination()));
        let (goal, at) = goal::choose(sight, self.mood).unwrap_or_else(patrol);
        if goal != self.mood.current {
            (self.mood.current, self.goal_since) = (goal, tick);
        }
        at
    }

    /// Closes to its weapon's reach, and then circles.
    fn engage(&mut self, sight: Sight, target: Spot) -> Controls {
        let (here, arms) = (sight.here(), sight.tuning().arms(sight.me().status.weapon));
        let (straight, distance) = (here.toward(target), here.distance(target));
        let is_clear = !sight.map().blocks_shot(here, target);
        if self.dice.percent(12) {
            self.circling *= -1;
        }
        let is_prey = matches!(self.mood.current, Goal::Hunt(_));
        let range = arms.reach.min(FAIR_RANGE);
        let walk = match distance * 100 / range {
            percent if percent > 75 || !is_clear || is_prey => Some(sight.map().way(here, target)),
            // It stops to gawp now and then, which is a person's chance.
            _ if self.dice.percent(30) => None,
            45.. => Some(straight.turned(self.circling * Angle::QUARTER)),
            _ => Some(straight.turned(self.circling * (Angle::QUARTER + 28))),
        };
        let is_ready = sight.tick() - self.goal_since >= REACTION && self.dice.percent(75);
        let aim = straight.turned(self.dice.within(-WOBBLE..=WOBBLE));
        let is_in_the_way = |at: Spot| {
            let is_ahead = aim.turn_to(here.toward(at)).abs() <= Angle::QUARTER;
            at.is_within(CLEARANCE + if is_ahead { arms.reach } else { 0 }, here)
        };
        let is_safe = !sight.spared().is_some_and(is_in_the_way);
        Controls { walk, aim, attack: is_ready && is_clear && is_safe && distance <= range }
    }

    fn dash(&mut self, sight: Sight) -> Option<Angle> {
        let (here, tick) = (sight.here(), sight.tick());
        if !here.is_within(RUT, self.lingering.0) {
            (self.lingering, self.dash) = ((here, tick), None);
        } else if tick - self.lingering.1 > FIDGET && self.dash.is_none_or(|(_, until)| tick >= until) {
            let elsewhere = sight.map().free_spot(&mut self.dice);
            self.dash = Some((sight.map().way(here, elsewhere), tick + SECOND));
        }
        self.dash.map(|(direction, _)| direction)
    }

    /// Shows how it feels about what has just happened to it.
    fn react(&mut self, sight: Sight) -> Option<Gesture> {
        let (now, was) = (sight.me().status, std::mem::replace(&mut self.was, sight.me().status));
        if now.is_standing() && !was.is_standing() {
            self.mood.is_timid = self.dice.percent(50);
            self.patrol.choose(sight.here(), sight.tick(), &mut self.dice);
        }
        if now.hearts < was.hearts {
            self.stung_until = sight.tick() + SECOND;
        }
        let has_won = now.score.saturating_sub(was.score) >= sight.tuning().knock_out_points;
        let face = match self.mood.current {
            _ if has_won => self.dice.pick(&[Face::Cool, Face::Laugh, Face::Cheeky]),
            _ if now.score > was.score => return Some(Gesture::Stamp(self.dice.pick(&[Motif::Paws, Motif::Star]))),
            _ if now.outfit != was.outfit && now.is_standing() => Face::Love,
            Goal::Flee(_) if now.face != Face::Scared => Face::Scared,
            Goal::Fight(_) if now.hearts < was.hearts && now.face != Face::Angry => Face::Angry,
            _ => return None,
        };
        Some(Gesture::Face(face))
    }
}

fn stroll(direction: Angle) -> Controls {
    Controls { walk: Some(direction), aim: direction, attack: false }
}
