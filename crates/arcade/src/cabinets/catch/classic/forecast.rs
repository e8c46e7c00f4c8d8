//! Tells the page of emoji before they appear. Adding elements costs it a frame however many there are, so it adds
//! several at once, in a frame that a press has brought about anyway.

use games::catch::classic::{Catch, Flight};
use games::catch::{Field, FlightId, Level, TICK_MS};
use games::{Game, Tick};

const HORIZON: Tick = 500 / TICK_MS;
/// A 📦 brings a hundred, and a slow phone that added and painted many at once would miss a frame.
const MOST_AHEAD: usize = 6;

/// What the page has been told, so that each trajectory crosses the bridge once.
#[derive(Default)]
pub(super) struct Forecast {
    /// A change of either restyles every emoji.
    setting: Option<(Field, Level)>,
    flights: Vec<Flight>,
}

pub(super) struct ForecastUpdate {
    pub launched: Vec<Flight>,
    pub coming: Vec<FlightId>,
}

impl Forecast {
    /// The rules are deterministic, so only a press can prove a forecast wrong.
    pub fn update(&mut self, game: &Catch, was_pressed: bool) -> ForecastUpdate {
        let setting = Some((game.field(), game.level()));
        if std::mem::replace(&mut self.setting, setting) != setting {
            self.flights.clear();
        }
        let mut launched = Vec::new();
        if was_pressed || self.coming(game).next().is_none() {
            let told = std::mem::replace(&mut self.flights, foresee(game));
            launched.extend(self.flights.iter().filter(|flight| !told.contains(flight)));
        }
        ForecastUpdate { launched, coming: self.coming(game).collect() }
    }

    fn coming(&self, game: &Catch) -> impl Iterator<Item = FlightId> {
        self.flights.iter().filter(|flight| flight.born > game.travel()).map(|flight| flight.id)
    }
}

/// Those in the air, and those that will be if the player does nothing.
fn foresee(game: &Catch) -> Vec<Flight> {
    let (mut future, mut events) = (game.clone(), Vec::new());
    for _ in 0..HORIZON {
        if future.outcome().is_none() {
            future.step(&mut events);
        }
    }
    let coming = future.flying().filter(|flight| flight.born > game.travel());
    game.flying().chain(coming.take(MOST_AHEAD)).copied().collect()
}
