use games::catch::classic::{Catch, Flight, Input, Travel};
use games::catch::{Emoji, FlightId, Kind, Point, Press, TICK_MS};
use games::{Dice, Seed, Stream, Tick};

use crate::catch::skill::Skill;
use crate::human::error;

pub struct Player {
    skill: Skill,
    dice: Dice,
    next_tap: Tick,
    /// Bad emoji already looked at, and whether each was taken for a good one.
    judged: Vec<(FlightId, bool)>,
}

impl Player {
    pub fn new(skill: Skill, seed: Seed) -> Self {
        Self { skill, dice: Dice::new(seed, Stream::Bots), next_tap: 0, judged: Vec::new() }
    }

    /// Call once per tick.
    pub fn act(&mut self, game: &Catch, tick: Tick) -> Option<Input> {
        if tick < self.next_tap {
            return None;
        }
        let Some(at) = self.aim(game) else {
            self.next_tap = tick + 100 / TICK_MS;
            return None;
        };
        let interval_ms = 1000.0 / self.skill.taps_per_second * f64::from(self.dice.within(70..=130)) / 100.0;
        self.next_tap = tick + interval_ms as u32 / TICK_MS;
        Some(Input::Press(Press { at, lag_ms: 1 + (interval_ms as u32 % TICK_MS) as u8 }))
    }

    fn aim(&mut self, game: &Catch) -> Option<Point> {
        let field = game.field;
        if self.skill.attention == 0 {
            return Some(Point { x: self.dice.within(0..=field.width), y: self.dice.within(0..=field.height) });
        }
        let target = self.choose(game)?;
        let mistiming = Travel::from_ms((self.error(self.skill.timing_error_ms) * game.tempo().factor()) as i32);
        let centre = target.centre(field, game.travel() + mistiming);
        let [dx, dy] = [(); 2].map(|()| self.error(self.skill.aim_error) as i32);
        Some(Point { x: centre.x + dx, y: centre.y + dy })
    }

    /// The most appealing of the few emoji that the eye falls on.
    fn choose(&mut self, game: &Catch) -> Option<Flight> {
        let noticed = game.travel() - game.tempo().over_ms(self.skill.reaction_ms);
        let mut unseen: Vec<_> = game.flying().filter(|flight| flight.born <= noticed).copied().collect();
        self.judged.retain(|(id, _)| unseen.iter().any(|flight| flight.id == *id));

        let mut best = None;
        for _ in 0..self.skill.attention.min(unseen.len()) {
            let flight = unseen.swap_remove(self.dice.below(unseen.len() as u32) as usize);
            let appeal = match flight.emoji {
                Emoji::Good(level) => level.number(),
                Emoji::Bonus(_) => game.level.number(),
                Emoji::Bad(_) if self.is_fooled_by(flight.id) => 0,
                Emoji::Bad(_) => continue,
            };
            best = [best, Some((appeal, flight))].into_iter().flatten().max_by_key(|(appeal, _)| *appeal);
        }
        best.map(|(_, flight)| flight).filter(|flight| self.is_worth_the_risk(game, flight))
    }

    /// People leave a nearly worthless emoji alone when a bad one is touching it.
    fn is_worth_the_risk(&self, game: &Catch, target: &Flight) -> bool {
        let centre = |flight: &Flight| flight.centre(game.field, game.travel());
        let is_stale = matches!(target.emoji, Emoji::Good(level) if level.number() + 4 < game.level.number());
        let mut hazards = game.flying().filter(|flight| flight.emoji.kind() == Kind::Bad);
        !is_stale || !hazards.any(|hazard| centre(hazard).is_within(hazard.radius + target.radius, centre(target)))
    }

    fn is_fooled_by(&mut self, id: FlightId) -> bool {
        if let Some(&(_, fooled)) = self.judged.iter().find(|(judged, _)| *judged == id) {
            return fooled;
        }
        let fooled = self.dice.below(1000) < self.skill.confusion;
        self.judged.push((id, fooled));
        fooled
    }

    fn error(&mut self, deviation: f64) -> f64 {
        error(&mut self.dice, deviation)
    }
}
