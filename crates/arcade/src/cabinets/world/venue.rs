use games::world::Snapshot;
use net::{Batch, Client, News, Room, Session};

use super::recorder::{InputRecorder, SnapshotRecorder};
use crate::cabinets::Take;

/// Where the room is. The client is the same either way.
pub enum Venue {
    /// Inside the app, on a wire with no delay. Each of the player's commands drives one tick of it.
    Local(Box<Room>, InputRecorder),
    Online(Box<Session>, Box<SnapshotRecorder>),
}

impl Venue {
    /// Returns the player's last life, if this tick begins a new one.
    pub fn carry(&mut self, batch: Batch, client: &mut Client) -> Option<Take> {
        let (room, recorder) = match self {
            Self::Local(room, recorder) => (room, recorder),
            Self::Online(session, _) => {
                session.carry(batch);
                return None;
            }
        };
        let is_reborn = client.status().returns_at == Some(room.world().tick() + 1);
        let life = is_reborn.then(|| recorder.take(room.seed(), room.world()));
        room.receive(client.seat(), &batch);
        recorder.note(room.tick(), room.world());
        if is_reborn {
            *recorder = InputRecorder::new(room.world());
        }
        client.hear(room.ack(client.seat()), room.world().snapshot(), room.take_events());
        life
    }

    /// The same, for news from a server.
    pub fn take_in(&mut self, news: News, client: &mut Client) -> Option<Take> {
        let Self::Online(_, recorder) = self else { return None };
        let (snapshot, events): (&Snapshot, &[_]) = match &news {
            News::Update { snapshot, events, .. } => (snapshot, events),
            News::Reseated(snapshot) => (snapshot, &[]),
            News::Seated(_) => return None,
        };
        let (was, now) = (client.status(), snapshot.statuses[client.seat().index()]);
        let is_reborn = (now.is_standing() && !was.is_standing()) || now.score < was.score;
        let life = is_reborn.then(|| recorder.take(client.seed(), client.seat()));
        if is_reborn {
            **recorder = SnapshotRecorder::new(snapshot);
        } else {
            recorder.note(snapshot, events);
        }
        client.take_in(news);
        life
    }

    /// The present life so far.
    pub fn take(&self, client: &Client) -> Take {
        match self {
            Self::Local(room, recorder) => recorder.take(room.seed(), room.world()),
            Self::Online(_, recorder) => recorder.take(client.seed(), client.seat()),
        }
    }
}
