use net::Authority;
use net::Session;
use net::protocol::Batch;
use net::roam::{Client, Room};

use super::recorder::{InputRecorder, SnapshotRecorder};
use crate::cabinets::capabilities::ReplayData;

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
        let is_reborn = client.status().returns_at == Some(room.world().tick + 1);
        let life = is_reborn.then(|| recorder.replay_data(room.world()));
        room.receive(client.seat(), &batch);
        recorder.note(room.play_tick(), room.world());
        if is_reborn {
            *recorder = InputRecorder::new(room.world());
        }
        client.hear(room.ack(client.seat()), room.world().snapshot(), room.take_events());
        life
    }

    /// Takes in the server's next message, and returns whether there was one. A life that it ends goes in `ended_lives`.
    pub fn follow(&mut self, client: &mut Client, ended_lives: &mut Vec<ReplayData>) -> bool {
        let Self::Online(session, recorder) = self else { return false };
        let was = client.status();
        let Some(events) = client.follow(session) else { return false };
        let (now, snapshot) = (client.status(), client.playout().newest());
        if (now.is_standing() && !was.is_standing()) || now.score < was.score {
            ended_lives.push(recorder.replay_data(client.seat()));
            **recorder = SnapshotRecorder::new(snapshot);
        } else {
            recorder.note(snapshot, &events);
        }
        true
    }

    /// The present life so far.
    pub fn replay_data(&self, client: &Client) -> ReplayData {
        match self {
            Self::Local(room, recorder) => recorder.replay_data(room.world()),
            Self::Online(_, recorder) => recorder.replay_data(client.seat()),
        }
    }
}
