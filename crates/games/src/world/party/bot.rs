use serde::Serialize;

use super::{Arena, Field, Plan, Round, Tile};
use crate::world::{Angle, Seat, Spot, TILE, tenths};
use crate::{Dice, Seed, Stream, Tick};

/// A dash is worth trying at a rival who is this near, and on a walk that is longer than the second.
const LUNGE: i32 = tenths(28);
const LONG_WAY: i32 = 3 * TILE;
/// How far ahead one who flees looks, and how near a threat must come to make it dash.
const ESCAPE: i32 = 2 * TILE;
/// It leaves its plan for a power-up that is this near.
const DETOUR: i32 = 3 * TILE;
/// On ice, it steers from where it will have slid to in this many ticks.
const SLIDE: i32 = 5;

/// Carries out a game's plans as a person might: late, a little aside, and not taking every chance.
#[derive(Clone, Debug, Serialize)]
pub(super) struct Bot {
    seat: Seat,
    dice: Dice,
    next_look: Tick,
}

#[derive(Clone, Copy)]
struct Aim {
    to: Spot,
    would_dash: bool,
}

impl Bot {
    pub fn new(seat: Seat, seed: Seed) -> Self {
        Self { seat, dice: Dice::new(seed, Stream::Bots), next_look: 0 }
    }

    pub fn steer(&mut self, round: &dyn Round, field: &mut Field) {
        self.next_look = self.next_look.saturating_sub(1);
        if self.next_look > 0 {
            return;
        }
        let (tuning, skill) = (field.tuning, field.skill());
        self.next_look = self.dice.within(skill.reaction.clone()) as Tick;
        let dawdles = skill.dawdling > 0 && self.dice.percent(skill.dawdling);
        let aim = if dawdles { None } else { self.aim(round.plan(self.seat, field), field) };
        let error = self.dice.within(-skill.error..=skill.error);
        let runner = &mut field.runners[self.seat.index()];
        let slide = if field.arena.under(runner.at) == Tile::Ice { SLIDE } else { 0 };
        let from = runner.at.shifted(slide * runner.velocity.0, slide * runner.velocity.1);
        let far = aim.filter(|aim| !from.is_within(TILE / 2, aim.to));
        runner.walk = far.map(|aim| field.arena.way(from, aim.to).turned(error));
        if aim.is_some_and(|aim| aim.would_dash) && self.dice.percent(skill.boldness) {
            runner.ask_to_dash(tuning);
        }
    }

    fn aim(&self, plan: Plan, field: &Field) -> Option<Aim> {
        let here = field.at(self.seat);
        let aim = match plan {
            Plan::Stay => return None,
            Plan::GoTo(to) => Aim { to, would_dash: !here.is_within(LONG_WAY, to) },
            Plan::Strike(at) => Aim { to: at.moved(here.toward(at), TILE / 2), would_dash: here.is_within(LUNGE, at) },
            Plan::Chase(rival) => Aim { to: field.at(rival), would_dash: here.is_within(LUNGE, field.at(rival)) },
            Plan::FleeFrom(rival) => flee(&field.arena, here, &[field.at(rival)]),
            Plan::FleeFromAll => flee(&field.arena, here, &field.rivals(self.seat).map(|rival| field.at(rival))),
        };
        let power_up = field.power_up().filter(|power_up| here.is_within(DETOUR, power_up.at));
        Some(power_up.map_or(aim, |power_up| Aim { to: power_up.at, would_dash: false }))
    }
}

/// It keeps out of the corners, where it would be trapped.
fn flee(arena: &Arena, here: Spot, threats: &[Spot]) -> Aim {
    let nearest = |at: Spot| threats.iter().map(|&threat| at.distance(threat)).min().unwrap_or(0);
    let halfway = |to: Spot| Spot { x: here.x.midpoint(to.x), y: here.y.midpoint(to.y) };
    let ways = (0..16).map(|sixteenths| arena.inside(here.moved(Angle(16 * sixteenths), ESCAPE), TILE / 2));
    let ways = ways.filter(|&to| arena.is_safe(to) && arena.is_safe(halfway(to)));
    let best = ways.max_by_key(|&to| nearest(to) - to.distance(arena.centre()) / 3 + to.distance(here) / 2);
    Aim { to: best.unwrap_or(arena.centre()), would_dash: nearest(here) < ESCAPE }
}
