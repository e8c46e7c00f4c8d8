use games::catch::journey::{Flight, Guise, Input, Journey, Look, Millis};
use games::catch::{FlightId, Kind, Point, Press, TICK_MS};
use games::{Dice, Seed, Stream, Tick};

use crate::catch::skill::Skill;
use crate::human::error;

/// How many emoji are kept in mind once it is dark, and for how long.
const MEMORY: usize = 3;
const MEMORY_MS: Millis = 3000;
/// What each second unseen adds to the error of an aim, in field units.
const DRIFT: f64 = 120.0;

/// A simulated player. It knows only each emoji's [`Look`], and only while that is in sight.
pub struct Player {
    skill: Skill,
    dice: Dice,
    next_tap: Tick,
    /// Emoji to leave alone that were looked at, and whether each was taken for one to catch.
    judged: Vec<(FlightId, bool)>,
    /// The best that were in sight at its last look, with when that was.
    remembered: Vec<(FlightId, Millis)>,
}

impl Player {
    pub fn new(skill: Skill, seed: Seed) -> Self {
        Self { skill, dice: Dice::new(seed, Stream::Bots), next_tap: 0, judged: Vec::new(), remembered: Vec::new() }
    }

    /// Call once per tick.
    pub fn act(&mut self, game: &Journey, tick: Tick) -> Option<Input> {
        if tick < self.next_tap {
            return None;
        }
        let Some(at) = self.aim(game) else {
            self.next_tap = tick + 100 / TICK_MS;
            return None;
        };
        let interval_ms = 1000.0 / self.skill.taps_per_second * f64::from(self.dice.within(70..=130)) / 100.0;
        self.next_tap = tick + interval_ms as u32 / TICK_MS;
        Some(Input::Press(Press { at, lag_ms: TICK_MS as u8 }))
    }

    fn aim(&mut self, game: &Journey) -> Option<Point> {
        let field = game.field;
        if self.skill.attention == 0 {
            return Some(Point { x: self.dice.within(0..=field.width), y: self.dice.within(0..=field.height) });
        }
        let target = self.choose(game)?;
        let unseen_for = if game.is_in_sight(target) { 0 } else { game.now - self.last_seen(target.id)? };
        let mistiming = self.error(self.skill.timing_error_ms * game.tempo().factor());
        let centre = target.centre(field, game.now + mistiming);
        let [dx, dy] = [(); 2].map(|()| self.error(self.skill.aim_error + DRIFT * f64::from(unseen_for) / 1000.0));
        Some(Point { x: centre.x + dx, y: centre.y + dy })
    }

    /// The most appealing of the few emoji that the eye falls on.
    fn choose<'a>(&mut self, game: &'a Journey) -> Option<&'a Flight> {
        let noticed = game.now - (f64::from(self.skill.reaction_ms) * game.tempo().factor()) as Millis;
        self.remembered.retain(|&(_, seen)| game.now - seen < MEMORY_MS);
        let is_known = |flight: &&Flight| game.is_in_sight(flight) || self.last_seen(flight.id).is_some();
        let mut unseen = Vec::from_iter(game.flying().filter(|flight| flight.appeared <= noticed).filter(is_known));
        self.judged.retain(|(id, _)| game.flying().any(|flight| flight.id == *id));

        let mut seen = Vec::new();
        for _ in 0..self.skill.attention.min(unseen.len()) {
            let flight = unseen.swap_remove(self.dice.below(unseen.len() as u32) as usize);
            seen.push((self.appeal(flight.id, game.look(flight), game.stance_since() <= noticed), flight));
        }
        // Of two that are alike, the one that has been there longer is the sooner to go.
        seen.sort_by_key(|&(appeal, flight)| std::cmp::Reverse((appeal, -flight.appeared)));
        let in_the_light = seen
            .iter()
            .map(|&(_, flight)| flight)
            .filter(|flight| game.is_in_sight(flight) && !game.look(flight).glows);
        let fresh = Vec::from_iter(in_the_light.take(MEMORY).map(|flight| (flight.id, game.now)));
        if !fresh.is_empty() {
            self.remembered = fresh;
        }
        seen.first().filter(|(appeal, _)| appeal.is_some()).map(|&(_, flight)| flight)
    }

    /// `None` for one to leave alone. Until a boss's new stance has been noticed, it is taken to be in its old one.
    fn appeal(&mut self, id: FlightId, look: Look, is_stance_noticed: bool) -> Option<u8> {
        match look.guise {
            Guise::Boss(stance) if is_stance_noticed => stance.is_open().then_some(5),
            Guise::Boss(stance) => (!stance.is_open()).then_some(0),
            _ if !look.is_worth_a_press() => self.is_fooled_by(id).then_some(0),
            Guise::Leaving => Some(8),
            Guise::Friend => Some(7),
            _ if look.kind == Kind::Bonus => Some(6),
            _ if look.is_wanted => Some(5),
            Guise::Frozen | Guise::Big => Some(3),
            Guise::Cloud => Some(1),
            _ => Some(2),
        }
    }

    fn last_seen(&self, id: FlightId) -> Option<Millis> {
        self.remembered.iter().find(|(remembered, _)| *remembered == id).map(|&(_, seen)| seen)
    }

    fn is_fooled_by(&mut self, id: FlightId) -> bool {
        if let Some(&(_, fooled)) = self.judged.iter().find(|(judged, _)| *judged == id) {
            return fooled;
        }
        let fooled = self.dice.below(1000) < self.skill.confusion;
        self.judged.push((id, fooled));
        fooled
    }

    fn error(&mut self, deviation: f64) -> i32 {
        error(&mut self.dice, deviation) as i32
    }
}
