//! Journey's emoji, in the scene that every Catch mode shares.

use games::catch::journey::{Event, Flight, Guise, HORIZON, Journey, Look, Millis};
use games::catch::{self, Emoji, Field, FlightId, Kind, Point, Worth};
use serde::Serialize;
use ts_rs::TS;

use crate::cabinets::catch::scene::{CatchScene, TimerView};

/// Emoji are announced a whole second's worth at a time, because adding any number costs the page one frame.
const BATCH: Millis = HORIZON / 2;

/// Like a `Trajectory`, for an emoji that may be any at all, and may change its look or its way.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Sprite {
    pub id: FlightId,
    pub emoji: &'static str,
    pub kind: Kind,
    pub worth: Option<Worth>,
    pub layer: u8,
    pub radius: i32,
    pub born: Millis,
    pub duration: Millis,
    /// 0 for one that was in the air already.
    pub swell: Millis,
    pub path: Vec<Point>,
    pub guise: Guise,
    /// The dark does not hide it.
    pub glows: bool,
}

/// What the page has been told, so that a sprite crosses the bridge only when it is new or has changed.
#[derive(Default)]
pub(super) struct Sky {
    field: Option<Field>,
    /// With the start of each one's way.
    told: Vec<(FlightId, Millis, Look)>,
}

impl Sky {
    pub fn scene(&mut self, game: &Journey, travel: f64, events: &[Event]) -> CatchScene {
        let field = game.field();
        if self.field.replace(field) != Some(field) {
            self.told.clear();
        }
        let horizon = game.now() - game.now() % BATCH + HORIZON;
        let coming = || game.coming().filter(|flight| flight.start < horizon);
        let (told, mut sprites) = (std::mem::take(&mut self.told), Vec::new());
        for flight in game.flying().chain(coming()) {
            let state = (flight.id, flight.start, game.look(flight));
            sprites.extend((!told.contains(&state)).then(|| sprite(flight, state.2, field)));
            self.told.push(state);
        }

        CatchScene {
            tempo: game.tempo().factor(),
            flying: game.flying().map(|flight| flight.id).collect(),
            coming: coming().map(|flight| flight.id).collect(),
            sprites,
            timers: game.boost().iter().map(|&(bonus, timer)| TimerView::new(Emoji::Bonus(bonus), timer)).collect(),
            events: events.iter().filter_map(burst).collect(),
            ..CatchScene::empty(field, game.land(), travel)
        }
    }
}

fn sprite(flight: &Flight, Look { emoji, kind, guise, is_wanted, glows, layer, .. }: Look, field: Field) -> Sprite {
    let worth = match guise {
        _ if is_wanted => Worth::Newest,
        Guise::Waiting => Worth::Low,
        _ => Worth::High,
    };
    Sprite {
        id: flight.id,
        emoji,
        kind,
        worth: (kind == Kind::Good).then_some(worth),
        layer,
        radius: flight.radius,
        born: flight.start,
        duration: flight.exit - flight.start,
        swell: if flight.start == flight.appeared { Flight::SWELL } else { 0 },
        path: flight.waypoints(field).collect(),
        guise,
        glows,
    }
}

/// The events that look as they do in Classic.
fn burst(event: &Event) -> Option<catch::classic::Event> {
    Some(match *event {
        Event::Caught { id, at, points, is_gold, .. } => catch::classic::Event::Caught {
            id,
            at,
            points: points.into(),
            worth: if is_gold { Worth::Newest } else { Worth::High },
        },
        Event::Collected { id, at, bonus: Some(bonus) } => catch::classic::Event::Collected { id, at, bonus },
        Event::Collected { id, at, .. } | Event::Vaporised { id, at } | Event::DishSpoiled { id, at } => {
            catch::classic::Event::Vaporised { id, at }
        }
        Event::Stung { id, at } => catch::classic::Event::Stung { id, at, lost: 0 },
        Event::Missed { at } | Event::Blocked { at } => catch::classic::Event::Missed { at },
        _ => return None,
    })
}
