//! A boss. It goes through its phases, and in each it repeats one trick, a beat at a time.

mod beats;
mod crawl;
mod state;
mod tricks;

pub(super) use state::Boss;
pub use state::{Foe, Stance};

use self::beats::OVERLAP;
use super::flight::Spot;
use super::stage::{Phase, Trick};
use super::{Event, Flight, FlightId, Flyer, Goal, Journey, Millis, Point, Role};

const ENTRANCE: Millis = 2200;
/// Between two phases.
const STAGGER: Millis = 1400;
/// After the last hit of an opening.
const RECOIL: Millis = 500;

impl Journey {
    pub fn foe(&self) -> Option<Foe> {
        let Goal::Boss { emoji, ref phases, .. } = self.stage.goal else { return None };
        let (&Boss { phase, stance, beats, .. }, full_health) = (self.boss.as_ref()?, self.stage.boss_health());
        let (trick, health) = (phases[phase].trick, full_health - self.damage());
        Some(Foe {
            emoji: emoji.character(),
            stance,
            trick,
            health,
            full_health,
            at: self.body().centre(self.field, self.now),
            radius: self.body().radius,
            is_entering: beats == 0 && phase == 0,
            is_staggered: beats == 0 && phase > 0,
            has_parts_out: self.next_part().is_some(),
        })
    }

    pub fn stance(&self) -> Option<Stance> {
        self.boss.as_ref().map(|boss| boss.stance)
    }

    /// When a player could first have seen that it is open, or guarded.
    pub fn stance_since(&self) -> Millis {
        self.boss.as_ref().map_or(0, |boss| boss.stance_since)
    }

    /// Which it is in, from 0, and what it is.
    pub fn phase(&self) -> Option<(usize, &Phase)> {
        let index = self.boss.as_ref()?.phase;
        Some((index, self.stage.phases().get(index)?))
    }

    pub(super) fn bring_boss(&mut self) {
        let Goal::Boss { emoji, small, ref phases } = self.stage.goal else { return };
        self.boss = Some(Boss {
            phase: 0,
            health: phases[0].health,
            beats: 0,
            beat_ends: ENTRANCE,
            stance: Stance::Roaming,
            stance_since: 0,
            hits: 0,
            parts: Vec::new(),
            has_healed: false,
            crawled: 0.0,
            track_field: self.field,
            dark_from: None,
        });
        let item = Flyer { emoji: emoji.character(), role: Role::Boss, cover: None };
        let mut body = Flight::new(item, 0, ENTRANCE + OVERLAP, &|time| Spot::new(0.5, 1.0 - 0.25 * time));
        body.radius = if small { self.tuning.boss.small_radius } else { self.tuning.boss.radius };
        self.launch(vec![body]);
    }

    pub(super) fn move_boss(&mut self) {
        let Some((_, phase)) = self.phase().filter(|_| self.boss_changes().is_some_and(|due| due <= self.now)) else {
            return;
        };
        let phase = phase.clone();
        let beat = self.boss().beats;
        self.boss().beats += 1;
        match phase.trick {
            Trick::Crawl => self.crawl(&phase, beat),
            Trick::Throw => self.throw(&phase, beat),
            Trick::Steal => self.steal(&phase, beat),
            Trick::Hide => self.hide(&phase, beat),
            Trick::Split => self.split(&phase, beat),
        }
    }

    pub(super) fn boss_changes(&self) -> Option<Millis> {
        self.boss.as_ref().map(|boss| boss.beat_ends)
    }

    pub(super) fn damage(&self) -> u32 {
        let dealt = |boss: &Boss| {
            self.stage.phases().iter().take(boss.phase + 1).map(|phase| phase.health).sum::<u32>() - boss.health
        };
        self.boss.as_ref().map_or(0, dealt)
    }

    pub(super) fn has_boss_fallen(&self) -> bool {
        self.boss.as_ref().is_some_and(|boss| boss.health == 0)
    }

    pub(super) fn is_guard_noticed(&self, seen: Millis) -> bool {
        seen - self.stance_since() >= self.tuning.noticed_after
    }

    pub(super) fn press_boss(&mut self, at: Point, seen: Millis, events: &mut Vec<Event>) {
        let stance = self.boss().stance;
        if stance.is_open() {
            let points = self.reward(self.tuning.points(Role::Boss, true));
            events.push(Event::BossHit { at, points, combo: self.combo.length });
            self.boss().hits += 1;
            self.wound_boss(events);
            if self.boss().hits == self.tuning.boss.hits_per_opening && !self.has_boss_fallen() {
                self.recoil();
            }
        } else if stance.stings() && self.is_guard_noticed(seen) && self.sting(events) {
            events.push(Event::Hurt { at });
        } else {
            events.push(Event::Blocked { at });
        }
    }

    /// Its next beat comes at once when no part is left.
    pub(super) fn catch_part(&mut self, events: &mut Vec<Event>) {
        let (now, parts) = (self.now, self.boss().parts.clone());
        if self.is_boss_crawling() {
            let tail = self.next_part();
            self.vaporise(&|flight| parts.contains(&flight.id) && Some(flight.id) > tail, events);
        }
        if self.next_part().is_none() {
            self.vaporise(&|flight| parts.contains(&flight.id), events);
            self.boss().beat_ends = now;
        }
        self.wound_boss(events);
    }

    pub(super) fn heal_boss(&mut self, at: Point, events: &mut Vec<Event>) {
        let Some((_, &Phase { health, .. })) = self.phase() else { return };
        if self.tuning.boss.heals_once_a_round && self.boss().has_healed {
            return;
        }
        let boss = self.boss();
        (boss.health, boss.has_healed) = (health.min(boss.health + 1), true);
        events.push(Event::BossHealed { at });
    }

    /// The part to catch first: the tail, or the one that it will get soonest.
    pub(super) fn next_part(&self) -> Option<FlightId> {
        let parts = self.flights.iter().filter(|flight| flight.role == Role::Part);
        parts.min_by_key(|part| (part.exit, std::cmp::Reverse(part.id))).map(|part| part.id)
    }

    pub(super) fn is_boss_crawling(&self) -> bool {
        self.phase().is_some_and(|(_, phase)| phase.trick == Trick::Crawl)
    }

    /// It closes up, and goes on to the next round of its trick.
    fn recoil(&mut self) {
        let round = self.phase().map_or(1, |(_, phase)| phase.trick.beats());
        let boss = self.boss();
        (boss.beats, boss.dark_from) = (boss.beats.next_multiple_of(round), None);
        self.stay(Stance::Roaming, RECOIL);
    }

    fn wound_boss(&mut self, events: &mut Vec<Event>) {
        self.boss().health -= 1;
        if self.boss().health > 0 {
            return;
        }
        let parts = std::mem::take(&mut self.boss().parts);
        self.vaporise(&|flight| parts.contains(&flight.id), events);
        self.flights.retain(|flight| !parts.contains(&flight.id));
        let at = self.body().centre(self.field, self.now);
        events.push(Event::PhaseEnded { at });

        let next = self.boss().phase + 1;
        if let Some(health) = self.stage.phases().get(next).map(|phase| phase.health) {
            let boss = self.boss();
            (boss.phase, boss.health, boss.beats, boss.dark_from) = (next, health, 0, None);
            self.glide(Stance::Roaming, STAGGER, Spot::new(0.5, 0.4));
        } else {
            events.push(Event::BossFell { at, bonus: self.fall_bonus() });
        }
    }
}
