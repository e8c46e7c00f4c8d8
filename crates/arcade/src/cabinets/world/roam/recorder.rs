//! A run of Roam is one life, of which the last ten minutes are kept.

use games::world::roam::{Delta, Event, Input, Snapshot, Update, World};
use games::world::{SECOND, Seat};
use games::{Game, Tick};
use replay::world::{offline_tape, online_tape};

use crate::cabinets::capabilities::ReplayData;

const MINUTE: Tick = 60 * SECOND;
const KEPT: Tick = 10 * MINUTE;

/// A life in segments of a minute. Each begins with the whole state, so the oldest can be dropped.
struct RollingLog<State, Step>(Vec<Segment<State, Step>>);

struct Segment<State, Step> {
    tick: Tick,
    state: State,
    steps: Vec<Step>,
}

impl<State: Clone, Step> RollingLog<State, Step> {
    fn new(tick: Tick, state: &State) -> Self {
        Self(vec![Segment { tick, state: state.clone(), steps: Vec::new() }])
    }

    /// `steps` led to `state`.
    fn extend(&mut self, steps: impl Iterator<Item = Step>, tick: Tick, state: &State) {
        let Some(last) = self.0.last_mut() else { return };
        last.steps.extend(steps);
        if tick.saturating_sub(last.tick) >= MINUTE {
            self.0.push(Segment { tick, state: state.clone(), steps: Vec::new() });
        }
        while self.0.get(1).is_some_and(|second| tick.saturating_sub(second.tick) >= KEPT) {
            self.0.remove(0);
        }
    }

    fn start(&self) -> &Segment<State, Step> {
        &self.0[0]
    }

    fn steps(&self) -> impl Iterator<Item = &Step> {
        self.0.iter().flat_map(|segment| &segment.steps)
    }
}

/// Records a room inside the app by its inputs, the bots' included.
pub struct InputRecorder(RollingLog<World, (Tick, Input)>);

impl InputRecorder {
    pub fn new(world: &World) -> Self {
        Self(RollingLog::new(world.tick, world))
    }

    /// `inputs` came before the tick that `world` has just played.
    pub fn note(&mut self, inputs: Vec<Input>, world: &World) {
        self.0.extend(inputs.into_iter().map(|input| (world.tick - 1, input)), world.tick, world);
    }

    pub fn replay_data(&self, world: &World) -> ReplayData {
        let Segment { tick, state, .. } = self.0.start();
        ReplayData {
            ticks: world.tick - tick,
            score: world.score(),
            fingerprint: Some(world.digest()),
            tape: offline_tape(state, self.0.steps()),
        }
    }
}

/// Records a room on a server by what the player was shown.
pub struct SnapshotRecorder {
    log: RollingLog<Snapshot, Update>,
    last: Snapshot,
}

impl SnapshotRecorder {
    pub fn new(snapshot: &Snapshot) -> Self {
        Self { log: RollingLog::new(snapshot.tick, snapshot), last: snapshot.clone() }
    }

    pub fn note(&mut self, snapshot: &Snapshot, events: &[Event]) {
        let update = Update { delta: Delta::between(&self.last, snapshot), events: events.to_vec() };
        self.log.extend(std::iter::once(update), snapshot.tick, snapshot);
        self.last = snapshot.clone();
    }

    pub fn replay_data(&self, seat: Seat) -> ReplayData {
        let Segment { tick, state, .. } = self.log.start();
        ReplayData {
            ticks: self.last.tick.saturating_sub(*tick),
            score: self.last.statuses[seat.index()].score.into(),
            fingerprint: None,
            tape: online_tape(seat, state, self.log.steps()),
        }
    }
}

#[cfg(test)]
mod tests {
    use games::RunId;
    use net::roam::Room;
    use replay::{Conditions, Header, Replay};

    use super::*;

    #[test]
    fn of_a_long_life_the_last_ten_minutes_are_kept_and_verify() {
        let mut room = Room::new(1);
        let mut recorder = InputRecorder::new(room.world());
        for _ in 0..25 * MINUTE + 7 {
            recorder.note(room.play_tick(), room.world());
        }
        let ReplayData { ticks, score, fingerprint, tape } = recorder.replay_data(room.world());
        let conditions = Conditions { began: 0, speed: 100, daily: None };
        let header = Header::new(RunId::new(&games::world::roam::MODE, 1), conditions, ticks, score, fingerprint);
        let replay = Replay::decode(Replay::new(header, &tape).as_bytes()).unwrap();
        assert_eq!((ticks, replay.verify()), (KEPT + 7, Ok(())));
    }
}
