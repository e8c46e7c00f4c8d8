use games::Seed;
use games::world::{Name, SEATS, Seat, party};

/// A room's bots keep their names through all of its matches, and each person who comes is given another.
pub struct Names {
    bots: [Name; SEATS],
    /// The one that was last given to a person.
    last: Name,
}

impl Names {
    pub fn new(seed: Seed) -> Self {
        let bots = party::names(seed);
        Self { bots, last: bots[0] }
    }

    pub fn of_bot(&self, seat: Seat) -> Name {
        self.bots[seat.index()]
    }

    /// It shares no word with a bot's, or with any that is `in_use`. Steps of 37 visit every name before they repeat one.
    pub fn give(&mut self, in_use: impl Iterator<Item = Name>) -> Name {
        let used = Vec::from_iter(in_use.chain(self.bots));
        loop {
            let name = self.last.0.wrapping_add(37);
            self.last = Name(name);
            if used.iter().all(|Name(other)| other / 16 != name / 16 && other % 16 != name % 16) {
                return self.last;
            }
        }
    }
}
