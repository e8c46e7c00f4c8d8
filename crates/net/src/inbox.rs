use std::collections::VecDeque;

use games::Tick;
use games::world::SECOND;

use crate::protocol::{Batch, Command, Number};

/// Commands that may wait. That is enough to ride out jitter; beyond it, the oldest are dropped.
const DEPTH: usize = 8;
/// A command given while looking at a picture this old was held up in a stall, and is no longer meant.
const STALE: Tick = SECOND * 3 / 2;

pub struct Waiting {
    number: Number,
    pub seen: Tick,
    pub command: Command,
}

/// One person's commands. The room plays one a tick, so sending them faster gains nothing.
#[derive(Default)]
pub struct Inbox {
    queue: VecDeque<Waiting>,
    newest: Number,
    /// Ticks since the last command that was played.
    pub silence: Tick,
}

impl Inbox {
    pub fn receive(&mut self, batch: &Batch, tick: Tick) {
        for (index, &command) in (0..).zip(&batch.commands) {
            let (number, seen) = (batch.first.saturating_add(index), batch.seen.saturating_add(index));
            if number > self.newest {
                self.newest = number;
                self.queue.push_back(Waiting { number, seen, command });
            }
        }
        while self
            .queue
            .front()
            .is_some_and(|first| self.queue.len() > DEPTH || tick.saturating_sub(first.seen) > STALE)
        {
            self.queue.pop_front();
        }
    }

    pub fn next(&mut self) -> Option<Waiting> {
        // A backlog is delay. Standing still is the one thing that can be skipped without the client noticing.
        let is_idle = |Command { controls, gesture }| controls.walk.is_none() && !controls.attack && gesture.is_none();
        while self.queue.len() > 2 && self.queue.front().is_some_and(|first| is_idle(first.command)) {
            self.queue.pop_front();
        }
        self.silence = if self.queue.is_empty() { self.silence + 1 } else { 0 };
        self.queue.pop_front()
    }

    /// The last command that was played or dropped.
    pub fn ack(&self) -> Number {
        self.queue.front().map_or(self.newest, |first| first.number - 1)
    }
}
