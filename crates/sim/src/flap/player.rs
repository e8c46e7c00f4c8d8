//! A simulated person. They decide on a flap one reaction time ahead, from where they expect the bird to be by then.

use std::collections::VecDeque;

use games::flap::trek::{Air, Prize};
use games::flap::{Bird, Flap, HEIGHT, Input};
use games::{Dice, Game, Run, Seed, Stream, Tick};

use super::sight::{Gap, Sight, Visible};
use crate::human::error;

#[derive(Clone, Copy, Debug)]
pub struct Skill {
    pub name: &'static str,
    pub flaps_per_second: f64,
    /// From deciding on a flap to making it.
    pub reaction_ms: f64,
    /// Standard deviation of when a flap lands.
    pub timing_error_ms: f64,
    /// Standard deviation of how a height is judged, in heights of the world.
    pub height_error: f64,
    /// How often, in percent, a flap's errors are three times as large.
    pub lapses: u32,
    /// How much of a gust, or of a pipe's movement, they allow for, in percent.
    pub foresight: i32,
    /// How long it takes them to get two thirds used to a new gravity.
    pub adapting_ms: f64,
    /// The room that they keep from a lip when they leave the middle of a gap, in heights of the world.
    pub margin: f64,
    pub goes_for_stars: bool,
}

pub const NOVICE: Skill = Skill {
    name: "novice",
    flaps_per_second: 5.0,
    reaction_ms: 280.0,
    timing_error_ms: 24.0,
    height_error: 0.008,
    lapses: 6,
    foresight: 50,
    adapting_ms: 900.0,
    margin: 0.06,
    goes_for_stars: false,
};
pub const CASUAL: Skill = Skill {
    name: "casual",
    flaps_per_second: 6.0,
    reaction_ms: 240.0,
    timing_error_ms: 15.0,
    height_error: 0.005,
    lapses: 3,
    foresight: 75,
    adapting_ms: 600.0,
    margin: 0.035,
    goes_for_stars: true,
};
pub const EXPERT: Skill = Skill {
    name: "expert",
    flaps_per_second: 7.0,
    reaction_ms: 200.0,
    timing_error_ms: 9.0,
    height_error: 0.003,
    lapses: 1,
    foresight: 90,
    adapting_ms: 350.0,
    margin: 0.025,
    goes_for_stars: true,
};
pub const SKILLS: [Skill; 3] = [NOVICE, CASUAL, EXPERT];

/// A flap that has been decided on.
#[derive(Clone, Copy)]
struct Press {
    meant: Tick,
    lands: Tick,
}

/// Plays one run, of Classic or of Trek.
pub struct Player {
    skill: Skill,
    dice: Dice,
    tick: Tick,
    presses: VecDeque<Press>,
    /// The first tick for which another flap can be meant.
    ready_at: Tick,
    /// How they believe the bird flies.
    feel: Option<Air>,
    /// The errors of the next flap, in ticks and in height.
    lateness: i32,
    misjudgement: i32,
    /// The height at which they flap. It stays while there is nothing to aim at.
    line: i32,
}

fn ticks(ms: f64) -> f64 {
    ms * f64::from(Flap::TICKS_PER_SECOND) / 1000.0
}

fn length(heights: f64) -> i32 {
    (heights * f64::from(HEIGHT)) as i32
}

impl Player {
    /// `seed` gives the player's errors, so one course can be tried in many ways.
    pub fn new(skill: Skill, seed: Seed) -> Self {
        Self {
            skill,
            dice: Dice::new(seed, Stream::Bots),
            tick: 0,
            // A run begins with a flap.
            presses: [Press { meant: 0, lands: 0 }].into(),
            ready_at: 0,
            feel: None,
            lateness: 0,
            misjudgement: 0,
            line: HEIGHT / 2,
        }
    }

    /// Plays this course to its end. The run's events are still to be taken.
    pub fn play<G: Visible>(mut self, course: Seed) -> Run<G> {
        let mut run = Run::<G>::new(course);
        while run.game().outcome().is_none() {
            if self.should_flap(run.game()) {
                run.apply(Input::Flap);
            }
            run.advance_to(run.tick() + 1);
        }
        run
    }

    /// Call it once before each tick, from the first.
    pub fn should_flap(&mut self, game: &impl Visible) -> bool {
        let Some(sight) = game.sight() else { return false };
        let feel = self.adapt(sight.air);
        self.decide(&sight, feel);
        let is_due = self.presses.pop_front_if(|press| press.lands <= self.tick).is_some();
        self.tick += 1;
        is_due
    }

    fn adapt(&mut self, air: Air) -> Air {
        let old = self.feel.unwrap_or(air);
        let nearer = |felt: i32, real: i32| {
            let step = f64::from(real - felt) / ticks(self.skill.adapting_ms);
            felt + step.abs().ceil().copysign(step) as i32
        };
        *self.feel.insert(Air {
            gravity: nearer(old.gravity, air.gravity),
            flap_speed: nearer(old.flap_speed, air.flap_speed),
            fastest_fall: nearer(old.fastest_fall, air.fastest_fall),
            drift: 0,
        })
    }

    fn decide(&mut self, sight: &Sight, feel: Air) {
        let ahead = ticks(self.skill.reaction_ms).round() as Tick;
        let meant = self.tick + ahead;
        if meant < self.ready_at {
            return;
        }
        let bird = self.expect(sight, feel, ahead);
        self.line = self.aim(sight, feel, ahead as i32).unwrap_or(self.line);
        if feel.carry(bird).y + self.misjudgement > self.line {
            self.presses.push_back(Press { meant, lands: meant.saturating_add_signed(self.lateness) });
            self.ready_at = meant + ticks(1000.0 / self.skill.flaps_per_second).ceil() as Tick;
            self.draw_errors();
        }
    }

    /// Where they think that the bird will be, after the flaps that are on their way.
    fn expect(&self, sight: &Sight, feel: Air, ahead: Tick) -> Bird {
        (0..ahead).fold(sight.bird, |mut bird, later| {
            if self.presses.iter().any(|press| press.meant.max(self.tick) == self.tick + later) {
                bird.speed = feel.flap_speed;
            }
            Air { drift: self.drift(sight, later as i32), ..feel }.carry(bird)
        })
    }

    fn drift(&self, sight: &Sight, later: i32) -> i32 {
        let gust = sight.gusts.iter().find(|gust| gust.covers(sight.bird_x + later * sight.scroll));
        gust.map_or(0, |gust| gust.drift * self.skill.foresight / 100)
    }

    /// The height to flap at, `ahead` ticks from now: one that keeps the hop inside the next gap, and leans toward a
    /// pickup or the gap after it.
    fn aim(&self, sight: &Sight, feel: Air, ahead: i32) -> Option<i32> {
        let x = sight.bird_x + ahead * sight.scroll;
        let rising = -feel.flap_speed / feel.gravity;
        let hop = -feel.flap_speed * rising / 2;
        let middle = |gap: &Gap| {
            let moved = gap.sinking * (ahead + rising / 2) * self.skill.foresight / 100;
            (gap.top + gap.bottom + hop) / 2 + moved
        };
        let mut gaps = sight.gaps.iter().filter(|gap| gap.right + sight.radius / 2 > x);
        let (gap, after) = (gaps.next(), gaps.next());
        let pickup = sight.pickups.iter().find(|pickup| {
            let is_wanted = self.skill.goes_for_stars || pickup.prize == Prize::Shield;
            is_wanted && pickup.x > x && gap.is_none_or(|gap| pickup.x < gap.right)
        });
        let for_pickup = pickup.map(|pickup| pickup.y + hop / 2);
        let carried: i32 = (ahead..ahead + 2 * rising).map(|later| self.drift(sight, later)).sum();
        let Some(gap) = gap else { return for_pickup };

        let room = ((gap.bottom - gap.top - hop) / 2 - sight.radius - length(self.skill.margin)).max(0);
        // The farther off the gap is, the more time there is to come back to it.
        let slack = room + (gap.left - x - 2 * rising * sight.scroll).max(0);
        let wanted = for_pickup.or(after.filter(|_| gap.left < x).map(middle)).unwrap_or(middle(gap));
        Some(wanted.clamp(middle(gap) - slack, middle(gap) + slack) - carried / 2)
    }

    fn draw_errors(&mut self) {
        let scale = if self.dice.percent(self.skill.lapses) { 3.0 } else { 1.0 };
        self.lateness = error(&mut self.dice, scale * ticks(self.skill.timing_error_ms)).round() as i32;
        self.misjudgement = length(error(&mut self.dice, scale * self.skill.height_error));
    }
}
