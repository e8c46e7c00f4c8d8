use std::mem::discriminant;

use games::Tick;
use games::world::TILE;
use games::world::party::{Effect, Event};

/// A confirmed event that is this near in time to one that was foreseen is the same one.
const SAME_MOMENT: Tick = 10;

/// The events to show, each of them once. One that decides nothing comes as soon as it is foreseen.
#[derive(Default)]
pub struct Shown {
    events: Vec<Event>,
    /// The latest of those that can come twice.
    foreseeable: Vec<(Tick, Event)>,
}

impl Shown {
    pub fn foresee(&mut self, event: Event, tick: Tick) {
        let is_known = |&(then, known): &(Tick, Event)| then.abs_diff(tick) <= SAME_MOMENT && are_alike(known, event);
        if is_foreseeable(event) && !self.foreseeable.iter().any(is_known) {
            self.foreseeable.push((tick, event));
            self.events.push(event);
        }
    }

    pub fn confirm(&mut self, event: Event, tick: Tick) {
        self.foreseeable.retain(|&(then, _)| then + SAME_MOMENT >= tick);
        if is_foreseeable(event) { self.foresee(event, tick) } else { self.events.push(event) }
    }

    pub fn take(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }
}

fn is_foreseeable(event: Event) -> bool {
    match event {
        Event::Deed { deed, .. } => deed.is_movement(),
        Event::Effect { effect, .. } => effect != Effect::Cheer,
        Event::Call(_) => false,
    }
}

fn are_alike(one: Event, other: Event) -> bool {
    match (one, other) {
        (Event::Deed { seat, deed, .. }, Event::Deed { seat: who, deed: what, .. }) => {
            seat == who && discriminant(&deed) == discriminant(&what)
        }
        (Event::Effect { at, effect }, Event::Effect { at: there, effect: what }) => {
            effect == what && at.is_within(TILE, there)
        }
        _ => false,
    }
}
