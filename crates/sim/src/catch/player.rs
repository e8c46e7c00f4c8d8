//! A person playing one run of any of Catch's modes.

use games::catch::{Point, Press, TICK_MS};
use games::{Dice, Run, Seed, Stream, Tick};

use super::eye::Eye;
use super::hand::Hand;
use super::sky::Sky;
use crate::people::chance::{between, happens};
use crate::people::{Gaze, Person, Style};

/// The mean time between two looks away, in seconds.
const ATTENTION_SPAN: f64 = 25.0;
/// Whoever has found nothing to go for looks again after this long.
const GLANCE_MS: f64 = 100.0;

pub struct Player {
    person: Person,
    dice: Dice,
    gaze: Gaze,
    eye: Eye,
    hand: Hand,
    next_stroke: Tick,
}

impl Player {
    /// `luck` gives their errors, so one sky can be tried in many ways.
    pub fn new(person: Person, luck: Seed) -> Self {
        Self::of(person, luck, false)
    }

    /// On their first meeting with a trick.
    pub fn learning(person: Person, luck: Seed) -> Self {
        if person.is_steady { Self::new(person, luck) } else { Self::of(person.puzzled(), luck, true) }
    }

    fn of(mut person: Person, luck: Seed, is_learning: bool) -> Self {
        let mut dice = Dice::new(luck, Stream::Bots);
        if !person.is_steady {
            // Nobody plays every try at the same rate.
            person.taps_per_second *= between(&mut dice, 0.85..1.15);
        }
        let gaze = Gaze::new(ATTENTION_SPAN, &mut dice);
        Self { person, dice, gaze, eye: Eye::new(person, is_learning), hand: Hand::new(person), next_stroke: 0 }
    }

    /// Plays until the run has an outcome, and drops its events.
    pub fn finish<G: Sky>(mut self, mut run: Run<G>) -> Run<G> {
        while run.game().outcome().is_none() {
            if let Some(input) = self.act(run.game(), run.tick()) {
                run.apply(input);
            }
            run.advance_to(run.tick() + 1);
            run.take_events();
        }
        run
    }

    /// The same for a game that is not recorded, from its start.
    pub fn finish_game<G: Sky>(mut self, mut game: G) -> G {
        let (mut tick, mut events) = (0, Vec::new());
        while game.outcome().is_none() {
            if let Some(input) = self.act(&game, tick) {
                game.apply(input, &mut events);
            }
            if game.outcome().is_none() {
                game.step(&mut events);
            }
            events.clear();
            tick += 1;
        }
        game
    }

    /// Call once per tick.
    pub fn act<G: Sky>(&mut self, sky: &G, tick: Tick) -> Option<G::Input> {
        if let Some((from, to)) = self.hand.slide(sky, &mut self.dice) {
            // A lifted finger has to be aimed again, as for most of a tap.
            let lift_ms = self.person.reaction_ms.max(0.6 * self.interval_ms());
            self.next_stroke = self.next_stroke.max(tick + ticks(lift_ms));
            return sky.slide(from, to);
        }
        if tick < self.next_stroke || !self.is_looking(tick) {
            return None;
        }
        let at = self.begin_stroke(sky, tick);
        let wait_ms = if at.is_some() { self.interval_ms() * between(&mut self.dice, 0.7..1.3) } else { GLANCE_MS };
        self.next_stroke = tick + ticks(wait_ms);
        Some(G::tap(Press { at: at?, lag_ms: 1 + self.dice.below(TICK_MS) as u8 }))
    }

    fn begin_stroke(&mut self, sky: &impl Sky, tick: Tick) -> Option<Point> {
        let way = match self.person.style {
            Style::Careful | Style::Careless => {
                let corner = Point { x: 0, y: 0 };
                let may_slide = happens(&mut self.dice, self.person.sliding) && sky.slide(corner, corner).is_some();
                let most = if may_slide { self.hand.longest_slide() } else { 1 };
                self.eye.plan(sky.sights(self.person.reaction_ms), most, tick, &mut self.dice)
            }
            Style::Random | Style::Scribble | Style::Idle => Vec::new(),
        };
        self.hand.press(way, sky, &mut self.dice)
    }

    fn is_looking(&mut self, tick: Tick) -> bool {
        self.person.is_steady || !self.gaze.is_away(f64::from(tick * TICK_MS) / 1000.0, &mut self.dice)
    }

    fn interval_ms(&self) -> f64 {
        1000.0 / self.person.taps_per_second
    }
}

fn ticks(ms: f64) -> Tick {
    ms as Tick / TICK_MS
}
