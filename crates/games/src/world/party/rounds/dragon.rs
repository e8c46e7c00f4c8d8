//! Dragon: gather gems while it sleeps. Whoever walks or dashes while it is awake is roasted, and drops some.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::blast::Blast;
use super::toss::Toss;
use crate::world::party::{Deed, Effect, Event, Field, Minigame, Plan, Prop, PropPlace, Round};
use crate::world::{SEATS, Seat, Spot, TILE, tenths};
use crate::{Fingerprint, Tick};

const DRAGON: &str = "🐲";
const GEM: &str = "💎";

/// In ticks.
const SLEEP: RangeInclusive<i32> = 60..=130;
const WARNING: Tick = 28;
const GLARE: Tick = 32;
/// It tosses another while fewer than this lie about.
const HOARD: usize = 6;
const GEM_GAP: Tick = 10;
const REACH: i32 = tenths(8);
const SPILL: i32 = 2 * TILE;
const ROAST: Blast = Blast { speed: 80, dizziness: 20 };
/// How many gems a roasting costs.
const FORFEIT: u32 = 3;
/// After the warning, a bot goes on for this many ticks longer than it safely could.
const GREED: i32 = 2;

pub static V2: Minigame = Minigame { name: "dragon", seconds: 40, is_for_teams: false, start: Dragon::start };

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
enum Mood {
    Asleep,
    Stirring,
    Awake,
}

#[derive(Clone, Debug, Serialize)]
struct Dragon {
    mood: Mood,
    /// Ticks until the mood changes.
    left: Tick,
    gems: Vec<Toss>,
    scores: [u32; SEATS],
}

impl Dragon {
    fn start(field: &mut Field) -> Box<dyn Round> {
        let gems = Seat::ALL.map(|seat| Toss::lying(field.corner(seat, tenths(12)))).into();
        Box::new(Self { mood: Mood::Asleep, left: *SLEEP.end() as Tick, gems, scores: [0; SEATS] })
    }

    fn change_mood(&mut self, field: &mut Field, events: &mut Vec<Event>) {
        let (mood, left, effect) = match self.mood {
            Mood::Asleep => (Mood::Stirring, WARNING, Effect::Alarm),
            Mood::Stirring => (Mood::Awake, GLARE, Effect::Crash),
            Mood::Awake => (Mood::Asleep, field.dice.within(SLEEP) as Tick, Effect::Bell),
        };
        (self.mood, self.left) = (mood, left);
        events.push(Event::Effect { at: field.arena.centre(), effect });
    }

    /// Only what a player does counts, so ice, a belt or a shove gives nobody away. One who has just been
    /// knocked is spared, so nobody is roasted twice.
    fn glare(&mut self, field: &mut Field, events: &mut Vec<Event>) {
        for seat in Seat::ALL {
            let runner = field.runner(seat);
            let is_moving = runner.dizzy == 0 && runner.guarded == 0 && (runner.walk.is_some() || runner.dashing > 0);
            if is_moving && ROAST.strike(seat, field.arena.centre(), field, events) {
                self.spill(seat, FORFEIT, field);
            }
        }
    }

    fn spill(&mut self, seat: Seat, most: u32, field: &mut Field) {
        for _ in 0..self.scores[seat.index()].min(most) {
            self.scores[seat.index()] -= 1;
            self.gems.push(Toss::new(field.at(seat), SPILL, field));
        }
    }
}

impl Round for Dragon {
    fn scores(&self) -> [u32; SEATS] {
        self.scores
    }

    fn step(&mut self, field: &mut Field, events: &mut Vec<Event>) {
        self.left -= 1;
        if self.left == 0 {
            self.change_mood(field, events);
        }
        if self.mood == Mood::Awake {
            self.glare(field, events);
        } else if self.gems.len() < HOARD && field.left.is_multiple_of(GEM_GAP) {
            self.gems.push(Toss::between(field.arena.centre(), field.any_safe_spot(), field));
        }
        self.gems.retain_mut(|gem| {
            let Some(seat) = gem.offer(REACH, field, |_| true) else { return true };
            self.scores[seat.index()] += 1;
            field.tell(seat, Deed::Scored { points: 1 }, events);
            false
        });
    }

    fn barge(&mut self, _by: Seat, victim: Seat, field: &mut Field, _events: &mut Vec<Event>) {
        self.spill(victim, 1, field);
    }

    fn plan(&self, seat: Seat, field: &Field) -> Plan {
        let dares = match self.mood {
            Mood::Asleep => true,
            Mood::Stirring => self.left as i32 + GREED > *field.skill().reaction.end(),
            Mood::Awake => false,
        };
        Toss::nearest(&self.gems, field.at(seat)).filter(|_| dares).map_or(Plan::Stay, Plan::GoTo)
    }

    fn props(&self, field: &Field) -> Vec<Prop> {
        let at = field.arena.centre();
        let (sign, alarm) = match self.mood {
            Mood::Asleep => ("💤", 0),
            Mood::Stirring => ("❗", WARNING + 1 - self.left),
            Mood::Awake => ("🔥", WARNING),
        };
        let dragon = Prop::new(DRAGON, PropPlace::Sign { at, height: TILE / 2, size: tenths(18) });
        let sign = Prop::new(sign, PropPlace::Sign { at, height: tenths(19), size: tenths(12) });
        let danger = Prop::new("", PropPlace::Danger { at, radius: at.distance(Spot::default()) });
        let mood = (alarm > 0).then_some(danger).into_iter().chain([dragon, sign]);
        let gems = self.gems.iter().map(|gem| Prop::new(GEM, gem.place()));
        mood.map(|prop| prop.urgent(alarm, WARNING)).chain(gems).collect()
    }

    fn target(&self, seat: Seat, field: &Field) -> Option<Spot> {
        Toss::nearest(&self.gems, field.at(seat)).filter(|_| self.mood == Mood::Asleep)
    }

    fn digest(&self) -> Fingerprint {
        Fingerprint::of(self)
    }
}
