//! Tells the page of emoji before they appear.

use games::catch::rush::{Event, Flight, Millis, Role, Rush};
use games::catch::{Field, FlightId, Land, Worth};

use crate::cabinets::catch::reticle::ReticleView;
use crate::cabinets::catch::sky::{Sky, SkyEvent, Sprite};

/// The page wakes at least once a second, so it always hears of an emoji before that appears.
const HORIZON: Millis = 1100;

/// What the page has been told, so that each sprite crosses the bridge once.
#[derive(Default)]
pub(super) struct Forecast {
    field: Option<Field>,
    /// Ids go up in order of birth, and all below this have been sent.
    first_unsent: FlightId,
}

impl Forecast {
    /// `travel` is the time at this very moment.
    pub fn sky(&mut self, game: &Rush, travel: f64, events: &[Event], reticle: Option<ReticleView>) -> Sky {
        let field = game.field;
        if self.field.replace(field) != Some(field) {
            self.first_unsent = 0;
        }
        let coming = || game.coming().iter().take_while(|flight| flight.born <= game.now() + HORIZON);
        let unsent = game.flying().chain(coming()).filter(|flight| flight.id >= self.first_unsent);
        let launched = Vec::from_iter(unsent.map(|flight| sprite(flight, field)));
        self.first_unsent = launched.last().map_or(self.first_unsent, |last| last.id + 1);

        Sky {
            field,
            land: Land::Orchard,
            travel,
            tempo: 1.0,
            flying: game.flying().map(|flight| flight.id).collect(),
            coming: coming().map(|flight| flight.id).collect(),
            launched,
            timers: Vec::new(),
            events: events.iter().filter_map(sky_event).collect(),
            reticle,
        }
    }
}

fn sprite(flight: &Flight, field: Field) -> Sprite {
    let (worth, layer) = match flight.role {
        Role::Spike => (None, 0),
        Role::Fruit => (Some(Worth::High), 1),
        Role::Gold => (Some(Worth::Newest), 2),
    };
    Sprite {
        id: flight.id,
        emoji: flight.emoji.character(),
        kind: flight.emoji.kind(),
        worth,
        layer,
        radius: flight.radius,
        born: flight.born.into(),
        duration: (flight.exit - flight.born).into(),
        swell: Flight::SWELL.into(),
        path: (0..=Flight::LEGS).map(|index| flight.waypoint(field, index)).collect(),
        guise: None,
        glows: false,
    }
}

fn sky_event(event: &Event) -> Option<SkyEvent> {
    match *event {
        Event::Caught { id, at, points, is_gold, .. } => Some(SkyEvent::caught(id, at, points, is_gold)),
        Event::Stung { id, at, lost } => Some(SkyEvent::Stung { id, at, lost }),
        Event::Missed { at } => Some(SkyEvent::Missed { at }),
        _ => None,
    }
}
