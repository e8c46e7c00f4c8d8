//! Rush's emoji, in the scene that every Catch mode shares.

use std::time::Duration;

use games::Game;
use games::catch::rush::{Event, Flight, Millis, Role, Rush};
use games::catch::{self, Field, FlightId, Land, Worth};

use crate::cabinets::catch::scene::{CatchScene, Tally, Trajectory};
use crate::clock;

/// The page wakes at least once a second, so it always hears of an emoji before that appears.
const HORIZON: Millis = 1100;

/// What the page has been told, so that each trajectory crosses the bridge once.
#[derive(Default)]
pub(super) struct Sky {
    field: Option<Field>,
    /// Ids go up in order of birth, and all below this have been sent.
    first_unsent: FlightId,
}

impl Sky {
    pub fn scene(&mut self, game: &Rush, since_tick: Duration, events: &[Event]) -> CatchScene {
        let field = game.field();
        if self.field.replace(field) != Some(field) {
            self.first_unsent = 0;
        }
        let coming = || game.coming().iter().take_while(|flight| flight.born <= game.now() + HORIZON);
        let unsent = game.flying().chain(coming()).filter(|flight| flight.id >= self.first_unsent);
        let launched = Vec::from_iter(unsent.map(|flight| trajectory(flight, field)));
        self.first_unsent = launched.last().map_or(self.first_unsent, |last| last.id + 1);

        CatchScene {
            emoji: game.gold(),
            flying: game.flying().map(|flight| flight.id).collect(),
            coming: coming().map(|flight| flight.id).collect(),
            launched,
            events: events.iter().filter_map(burst).collect(),
            caught: game.outcome().map_or_else(Vec::new, |_| game.caught().map(Tally::new).collect()),
            ..CatchScene::empty(field, Land::Orchard, f64::from(game.now()) + clock::to_page(since_tick))
        }
    }
}

fn trajectory(flight: &Flight, field: Field) -> Trajectory {
    let (worth, layer) = match flight.role {
        Role::Spike => (None, 0),
        Role::Fruit => (Some(Worth::High), 1),
        Role::Gold => (Some(Worth::Newest), 2),
    };
    Trajectory {
        id: flight.id,
        emoji: flight.emoji,
        kind: flight.emoji.kind(),
        worth,
        layer,
        radius: flight.radius,
        born: flight.born.into(),
        duration: (flight.exit - flight.born).into(),
        swell: Flight::SWELL.into(),
        path: (0..=Flight::LEGS).map(|index| flight.waypoint(field, index)).collect(),
    }
}

/// The events that look as they do in Classic.
fn burst(event: &Event) -> Option<catch::classic::Event> {
    match *event {
        Event::Caught { id, at, points, is_gold, .. } => Some(catch::classic::Event::Caught {
            id,
            at,
            points,
            worth: if is_gold { Worth::Newest } else { Worth::High },
        }),
        Event::Stung { id, at, lost } => Some(catch::classic::Event::Stung { id, at, lost }),
        Event::Missed { at } => Some(catch::classic::Event::Missed { at }),
        _ => None,
    }
}
