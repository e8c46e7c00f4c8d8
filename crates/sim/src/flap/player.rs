//! A simulated person. They decide on a flap one reaction time ahead, from where they expect the bird to be by then.

use std::collections::VecDeque;

use games::flap::{Air, Bird, HEIGHT, Input, SECOND};
use games::{Dice, Run, Seed, Stream, Tick};

use super::sight::{Gap, Sight, Visible};
use super::skill::Skill;
use crate::people::Gaze;
use crate::people::chance::error;

/// The mean time between two looks away, in seconds. It is longer than in Catch, since one look can end a flight.
const ATTENTION_SPAN: f64 = 100.0;

/// A flap that has been decided on.
#[derive(Clone, Copy)]
struct Press {
    meant: Tick,
    lands: Tick,
}

/// Plays one run of any mode.
pub struct Player {
    skill: Skill,
    dice: Dice,
    gaze: Option<Gaze>,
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
    ms * f64::from(SECOND) / 1000.0
}

fn length(heights: f64) -> i32 {
    (heights * f64::from(HEIGHT)) as i32
}

impl Player {
    /// `seed` gives the player's errors, so one course can be tried in many ways.
    pub fn new(skill: Skill, seed: Seed) -> Self {
        let mut dice = Dice::new(seed, Stream::Bots);
        Self {
            skill,
            gaze: skill.looks_away.then(|| Gaze::new(ATTENTION_SPAN, &mut dice)),
            dice,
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
        game.sight().is_some_and(|sight| self.answer(&sight))
    }

    /// Forgets the flaps that were on their way, and begins a new flight with one.
    pub(super) fn take_off(&mut self) {
        self.presses = [Press { meant: self.tick, lands: self.tick }].into();
        self.ready_at = self.tick + ticks(1000.0 / self.skill.flaps_per_second).ceil() as Tick;
    }

    pub(super) fn reaction(&self) -> Tick {
        ticks(self.skill.reaction_ms).round() as Tick
    }

    /// Whether to flap before the coming tick.
    pub(super) fn answer(&mut self, sight: &Sight) -> bool {
        let feel = self.adapt(sight.air);
        self.decide(sight, feel);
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
        let ahead = self.reaction();
        let meant = self.tick + ahead;
        if meant < self.ready_at {
            return;
        }
        let bird = self.expect(sight, feel, ahead);
        if !self.is_away() {
            self.line = self.aim(sight, feel, ahead as i32).unwrap_or(self.line);
        }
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
        let gust = sight.gusts.iter().find(|gust| gust.span.contains(&(sight.bird_x + later * sight.scroll)));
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
            let is_wanted = self.skill.goes_for_stars || pickup.is_vital;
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

    /// Meanwhile they hold their height by feel, and every flap is a lapse.
    fn is_away(&mut self) -> bool {
        let now = f64::from(self.tick) / f64::from(SECOND);
        self.gaze.as_mut().is_some_and(|gaze| gaze.is_away(now, &mut self.dice))
    }

    fn draw_errors(&mut self) {
        let scale = if self.dice.percent(self.skill.lapses) || self.is_away() { 3.0 } else { 1.0 };
        self.lateness = error(&mut self.dice, scale * ticks(self.skill.timing_error_ms)).round() as i32;
        self.misjudgement = length(error(&mut self.dice, scale * self.skill.height_error));
    }
}
