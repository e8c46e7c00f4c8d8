use games::catch::classic::{Catch, Flight, Input, Travel};
use games::catch::{Emoji, Field, FlightId, Point, Press};

use crate::catch::sky::{Appeal, Sight, Sky, Visibility};

/// An emoji from more than this many levels ago is worth next to nothing.
const FRESH_LEVELS: u8 = 4;

impl Sky for Catch {
    fn field(&self) -> Field {
        self.field
    }

    fn sights(&self, reaction_ms: f64) -> Vec<Sight> {
        let (noticed, newest) = (self.travel() - self.tempo().over_ms(reaction_ms as u32), self.level.number());
        let sight = |flight: &Flight| Sight {
            id: flight.id,
            at: flight.centre(self.field, self.travel()),
            radius: flight.radius,
            appeal: match flight.emoji {
                Emoji::Good(level) if level.number() + FRESH_LEVELS < newest => Appeal::Trifle(level.number()),
                Emoji::Good(level) => Appeal::Worth(level.number()),
                Emoji::Bonus(_) => Appeal::Worth(newest),
                Emoji::Bad(_) => Appeal::Spike,
            },
            visibility: Visibility::Lit,
            is_link: false,
        };
        self.flying().filter(|flight| flight.born <= noticed).map(sight).collect()
    }

    fn place(&self, id: FlightId, later_ms: f64) -> Option<Point> {
        let then = self.travel() + Travel::from_ms((later_ms * self.tempo().factor()) as i32);
        self.flying().find(|flight| flight.id == id).map(|flight| flight.centre(self.field, then))
    }

    fn tap(press: Press) -> Input {
        Input::Press(press)
    }
}
