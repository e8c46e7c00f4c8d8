use net::{Batch, Client, Room, Session};

/// Where the room is. The client is the same either way.
pub enum Venue {
    /// Inside the app, on a wire with no delay. Each of the player's commands drives one tick of it.
    Local(Box<Room>),
    Online(Box<Session>),
}

impl Venue {
    pub fn carry(&mut self, batch: Batch, client: &mut Client) {
        match self {
            Self::Local(room) => {
                room.receive(client.seat(), &batch);
                room.tick();
                client.hear(room.ack(client.seat()), room.world().snapshot(), room.take_events());
            }
            Self::Online(session) => session.carry(batch),
        }
    }
}
