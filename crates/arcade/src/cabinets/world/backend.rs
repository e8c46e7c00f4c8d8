use games::world::roam::Snapshot;
use net::{Batch, Client, Room, Session, SessionEvent};

use super::recorder::{InputRecorder, SnapshotRecorder};
use crate::cabinets::ReplayData;

/// What runs the room. The client is the same either way.
pub enum Backend {
    /// Inside the app, with no delay. Each of the player's commands drives one tick of it.
    Local(Box<Room>, InputRecorder),
    Online(Box<Session>, Box<SnapshotRecorder>),
}

impl Backend {
    /// Returns the player's last life, if this tick begins a new one.
    pub fn send(&mut self, batch: Batch, client: &mut Client) -> Option<ReplayData> {
        let (room, recorder) = match self {
            Self::Local(room, recorder) => (room, recorder),
            Self::Online(session, _) => {
                session.carry(batch);
                return None;
            }
        };
        let is_reborn = client.status().returns_at == Some(room.world().tick() + 1);
        let life = is_reborn.then(|| recorder.replay_data(room.world()));
        room.receive(client.seat(), &batch);
        recorder.note(room.tick(), room.world());
        if is_reborn {
            *recorder = InputRecorder::new(room.world());
        }
        client.hear(room.ack(client.seat()), room.world().snapshot(), room.take_events());
        life
    }

    /// The same, for what a server has sent.
    pub fn receive(&mut self, event: SessionEvent, client: &mut Client) -> Option<ReplayData> {
        let Self::Online(_, recorder) = self else { return None };
        let (snapshot, events): (&Snapshot, &[_]) = match &event {
            SessionEvent::Update { snapshot, events, .. } => (snapshot, events),
            SessionEvent::Reseated(snapshot) => (snapshot, &[]),
            SessionEvent::Seated(_) => return None,
        };
        let (was, now) = (client.status(), snapshot.statuses[client.seat().index()]);
        let is_reborn = (now.is_standing() && !was.is_standing()) || now.score < was.score;
        let life = is_reborn.then(|| recorder.replay_data(client.seat()));
        if is_reborn {
            **recorder = SnapshotRecorder::new(snapshot);
        } else {
            recorder.note(snapshot, events);
        }
        client.take_in(event);
        life
    }

    /// The present life so far.
    pub fn replay_data(&self, client: &Client) -> ReplayData {
        match self {
            Self::Local(room, recorder) => recorder.replay_data(room.world()),
            Self::Online(_, recorder) => recorder.replay_data(client.seat()),
        }
    }
}
