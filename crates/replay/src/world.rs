//! The two tapes of World. Offline it is a saved state and every seat's inputs; online, what the player was sent.

use games::world::Seat;
use games::world::roam::{Event, Input, Snapshot, Update, World};
use games::{Fingerprint, Game, Recording, Tick};

use crate::header::Header;
use crate::script::Script;

/// Each input comes with the world's tick before which it was applied.
pub fn offline_tape<'a>(start: &World, inputs: impl Iterator<Item = &'a (Tick, Input)>) -> Vec<u8> {
    [start.checkpoint(), games::tape(start.tick, inputs)].concat()
}

pub fn online_tape<'a>(seat: Seat, start: &Snapshot, updates: impl Iterator<Item = &'a Update>) -> Vec<u8> {
    postcard::to_allocvec(&(seat, start, Vec::from_iter(updates))).expect("snapshots are plain data")
}

enum Source {
    Inputs {
        world: Box<World>,
        script: Script<Input>,
    },
    Updates {
        snapshot: Box<Snapshot>,
        /// The last first.
        updates: Vec<Update>,
        first_tick: Tick,
    },
}

/// Plays one life back, a tick at a time.
pub struct Playback {
    source: Source,
    seat: Seat,
    played: Tick,
    ticks: Tick,
}

impl Playback {
    /// `None` if the tape cannot be read.
    pub fn new(header: &Header, tape: &[u8]) -> Option<Self> {
        let run = header.run;
        let (seat, source) = if header.fingerprint.is_some() {
            let (world, inputs) = World::from_checkpoint(run.rules, run.seed, tape)?;
            let script = Recording::from_tape(run.code(), header.ticks, inputs)?.into();
            (Seat::FIRST, Source::Inputs { world: Box::new(world), script })
        } else {
            let tape = postcard::take_from_bytes::<(Seat, Box<Snapshot>, Vec<Update>)>(tape).ok()?;
            let ((seat, snapshot, mut updates), []) = tape else { return None };
            updates.reverse();
            (seat, Source::Updates { first_tick: snapshot.tick, snapshot, updates })
        };
        Some(Self { source, seat, played: 0, ticks: header.ticks })
    }

    /// Plays the next tick. Returns whether that changed anything, which online only some ticks do.
    pub fn step(&mut self, events: &mut Vec<Event>) -> bool {
        self.played += 1;
        match &mut self.source {
            Source::Inputs { world, script } => {
                while let Some((_, input)) = script.due(self.played - 1) {
                    world.apply(input, events);
                }
                world.step(events);
                true
            }
            Source::Updates { snapshot, updates, first_tick } => {
                let before = updates.len();
                while let Some(mut update) =
                    updates.pop_if(|next| next.delta.tick().saturating_sub(*first_tick) <= self.played)
                {
                    update.delta.apply(snapshot);
                    events.append(&mut update.events);
                }
                updates.len() < before
            }
        }
    }

    /// Whose life it is.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    pub fn is_online(&self) -> bool {
        matches!(self.source, Source::Updates { .. })
    }

    pub fn snapshot(&self) -> Snapshot {
        match &self.source {
            Source::Inputs { world, .. } => world.snapshot(),
            Source::Updates { snapshot, .. } => (**snapshot).clone(),
        }
    }

    /// Plays to the end. Returns the score there, and the state's fingerprint if the state is known.
    pub(crate) fn finish(mut self) -> (u64, Option<Fingerprint>) {
        let mut events = Vec::new();
        while self.played < self.ticks {
            self.step(&mut events);
            events.clear();
        }
        let fingerprint = if let Source::Inputs { world, .. } = &self.source { Some(world.digest()) } else { None };
        (self.snapshot().statuses[self.seat.index()].score.into(), fingerprint)
    }
}
