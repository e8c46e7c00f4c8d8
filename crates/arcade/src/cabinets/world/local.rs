use games::Seed;
use games::world::Seat;
use net::{Batch, Client, Room};

/// A room inside the app. Its client is the one that plays online, on a wire with no delay.
pub struct Local {
    pub room: Room,
    pub client: Client,
}

impl Local {
    pub fn new(seed: Seed) -> Self {
        let mut room = Room::new(seed);
        let seat = room.join().unwrap_or(Seat::FIRST);
        let client = Client::new(seat, seed, room.world().tuning(), room.world().snapshot(), 1);
        Self { room, client }
    }

    /// Each of the player's commands drives one tick of the room.
    pub fn carry(&mut self, batch: &Batch) {
        let (room, seat) = (&mut self.room, self.client.seat());
        room.receive(seat, batch);
        room.tick();
        self.client.hear(room.ack(seat), room.world().snapshot(), room.take_events());
    }
}
