//! A run of World is one life, of which the last ten minutes are kept.

use games::world::{Event, Input, SECOND, Seat, Snapshot, World};
use games::{Fingerprint, Game, Seed, Tick};
use net::protocol::{Delta, Update, encode};

use crate::cabinets::Take;
use crate::replay::gaps;

const MINUTE: Tick = 60 * SECOND;
const KEPT: Tick = 10 * MINUTE;

/// A life in stretches of a minute. Each begins with the whole state, so the oldest can be dropped.
struct Reel<State, Step>(Vec<Stretch<State, Step>>);

struct Stretch<State, Step> {
    tick: Tick,
    state: State,
    steps: Vec<Step>,
}

impl<State: Clone, Step> Reel<State, Step> {
    fn new(tick: Tick, state: &State) -> Self {
        Self(vec![Stretch { tick, state: state.clone(), steps: Vec::new() }])
    }

    /// `steps` led to `state`.
    fn extend(&mut self, steps: impl Iterator<Item = Step>, tick: Tick, state: &State) {
        let Some(last) = self.0.last_mut() else { return };
        last.steps.extend(steps);
        if tick.saturating_sub(last.tick) >= MINUTE {
            self.0.push(Stretch { tick, state: state.clone(), steps: Vec::new() });
        }
        while self.0.get(1).is_some_and(|second| tick.saturating_sub(second.tick) >= KEPT) {
            self.0.remove(0);
        }
    }

    fn start(&self) -> &Stretch<State, Step> {
        &self.0[0]
    }

    fn steps(&self) -> impl Iterator<Item = &Step> {
        self.0.iter().flat_map(|stretch| &stretch.steps)
    }
}

/// Records a room inside the app by its inputs, the bots' included.
pub struct InputRecorder(Reel<World, (Tick, Input)>);

impl InputRecorder {
    pub fn new(world: &World) -> Self {
        Self(Reel::new(world.tick(), world))
    }

    /// `inputs` came before the tick that `world` has just played.
    pub fn note(&mut self, inputs: Vec<Input>, world: &World) {
        self.0.extend(inputs.into_iter().map(|input| (world.tick() - 1, input)), world.tick(), world);
    }

    pub fn take(&self, seed: Seed, world: &World) -> Take {
        let Stretch { tick, state, .. } = self.0.start();
        Take {
            rules: World::RULES.len() as u8,
            seed,
            ticks: world.tick() - tick,
            score: world.score(),
            fingerprint: Some(Fingerprint::of(world)),
            tape: encode(&(state, gaps(*tick, self.0.steps().copied()))),
        }
    }
}

/// Records a room on a server by what the player was shown.
pub struct SnapshotRecorder {
    reel: Reel<Snapshot, Update>,
    last: Snapshot,
}

impl SnapshotRecorder {
    pub fn new(snapshot: &Snapshot) -> Self {
        Self { reel: Reel::new(snapshot.tick, snapshot), last: snapshot.clone() }
    }

    pub fn note(&mut self, snapshot: &Snapshot, events: &[Event]) {
        let update = Update { delta: Delta::between(&self.last, snapshot), events: events.to_vec() };
        self.reel.extend(std::iter::once(update), snapshot.tick, snapshot);
        self.last = snapshot.clone();
    }

    pub fn take(&self, seed: Seed, seat: Seat) -> Take {
        let Stretch { tick, state, .. } = self.reel.start();
        Take {
            rules: World::RULES.len() as u8,
            seed,
            ticks: self.last.tick.saturating_sub(*tick),
            score: self.last.statuses[seat.index()].score.into(),
            fingerprint: None,
            tape: encode(&(seat, state, Vec::from_iter(self.reel.steps()))),
        }
    }
}

#[cfg(test)]
mod tests {
    use net::Room;

    use super::*;
    use crate::cabinets::GameId;
    use crate::replay::{Label, Replay, Terms};

    #[test]
    fn of_a_long_life_the_last_ten_minutes_are_kept_and_verify() {
        let mut room = Room::new(1);
        let mut recorder = InputRecorder::new(room.world());
        for _ in 0..25 * MINUTE + 7 {
            recorder.note(room.tick(), room.world());
        }
        let Take { rules, seed, ticks, score, fingerprint, tape } = recorder.take(1, room.world());
        let terms = Terms { began: 0, speed: 100, daily: None };
        let replay =
            Replay { label: Label { game: GameId::World, rules, seed, ticks, score, fingerprint, terms }, tape };
        assert_eq!((ticks, Replay::decode(&replay.encode()).and_then(|replay| replay.verify())), (KEPT + 7, Ok(())));
    }
}
