use games::catch::rush::{Flight, Input, Millis, Role, Rush, Slide};
use games::catch::{Field, FlightId, Point, Press, TICK_MS};

use crate::catch::sky::{Appeal, Sight, Sky, Visibility};

impl Sky for Rush {
    fn field(&self) -> Field {
        self.field
    }

    fn sights(&self, reaction_ms: f64) -> Vec<Sight> {
        let sight = |flight: &Flight| Sight {
            id: flight.id,
            at: flight.centre(self.field, self.now()),
            radius: flight.radius,
            appeal: match flight.role {
                Role::Gold => Appeal::Worth(2),
                Role::Fruit => Appeal::Worth(1),
                Role::Spike => Appeal::Spike,
            },
            visibility: Visibility::Lit,
            is_link: true,
        };
        self.flying().filter(|flight| self.now() - flight.born >= reaction_ms as Millis).map(sight).collect()
    }

    fn place(&self, id: FlightId, later_ms: f64) -> Option<Point> {
        let then = self.now() + later_ms as Millis;
        self.flying().find(|flight| flight.id == id).map(|flight| flight.centre(self.field, then))
    }

    fn tap(press: Press) -> Input {
        Input::Press(press)
    }

    fn slide(&self, from: Point, to: Point) -> Option<Input> {
        Some(Input::Slide(Slide { from, to, lag_ms: TICK_MS as u8 }))
    }
}
