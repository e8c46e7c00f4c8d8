//! A simulated player knows only each emoji's [`Look`], and only while that is in sight.

use games::catch::journey::{Flight, Guise, Input, Journey, Look, Millis};
use games::catch::{Field, FlightId, Kind, Point, Press, Slide, TICK_MS};

use crate::catch::sky::{Appeal, Sight, Sky, Visibility};

impl Sky for Journey {
    fn field(&self) -> Field {
        self.field
    }

    fn sights(&self, reaction_ms: f64) -> Vec<Sight> {
        let noticed = self.now - (reaction_ms * self.tempo().factor()) as Millis;
        let sight = |flight: &Flight| {
            let look = self.look(flight);
            Sight {
                id: flight.id,
                at: flight.centre(self.field, self.now),
                radius: flight.radius,
                appeal: appeal(look, self.stance_since() <= noticed),
                visibility: match look.guise {
                    _ if !self.is_in_sight(flight) => Visibility::Hidden,
                    Guise::Boss(_) => Visibility::Towering,
                    _ if look.glows => Visibility::Glowing,
                    _ => Visibility::Lit,
                },
                is_link: !matches!(look.guise, Guise::Shell | Guise::Cloud | Guise::Boss(_)),
            }
        };
        let mut flights = Vec::from_iter(self.flying().filter(|flight| flight.appeared <= noticed));
        flights.sort_by_key(|flight| flight.appeared);
        flights.into_iter().map(sight).collect()
    }

    fn place(&self, id: FlightId, later_ms: f64) -> Option<Point> {
        let then = self.now + (later_ms * self.tempo().factor()) as Millis;
        self.flying().find(|flight| flight.id == id).map(|flight| flight.centre(self.field, then))
    }

    fn tap(press: Press) -> Input {
        Input::Press(press)
    }

    fn slide(&self, from: Point, to: Point) -> Option<Input> {
        self.can_slide().then_some(Input::Slide(Slide { from, to, lag_ms: TICK_MS as u8 }))
    }
}

/// Until a boss's new stance has been noticed, it is taken to be in its old one.
fn appeal(look: Look, is_stance_noticed: bool) -> Appeal {
    match look.guise {
        Guise::Boss(stance) => match (stance.is_open(), is_stance_noticed) {
            (true, true) => Appeal::Worth(5),
            (false, false) => Appeal::Worth(0),
            (true, false) | (false, true) => Appeal::Forbidden,
        },
        _ if look.kind == Kind::Bad => Appeal::Spike,
        _ if !look.is_worth_a_press() => Appeal::Forbidden,
        Guise::Leaving => Appeal::Worth(8),
        Guise::Friend => Appeal::Worth(7),
        _ if look.kind == Kind::Bonus => Appeal::Worth(6),
        _ if look.is_wanted => Appeal::Worth(5),
        Guise::Frozen | Guise::Big => Appeal::Worth(3),
        Guise::Cloud => Appeal::Worth(1),
        _ => Appeal::Worth(2),
    }
}
