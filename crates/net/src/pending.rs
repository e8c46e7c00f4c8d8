use std::collections::VecDeque;

use games::world::{Controls, SECOND};

use crate::protocol::Number;

/// With this many commands unanswered, the connection has stalled. The picture waits, so that little has to be undone.
const MOST_PENDING: usize = SECOND as usize;

/// The commands that the room has not answered, of which `newest` is the last.
#[derive(Default)]
pub struct Pending {
    pub controls: VecDeque<Controls>,
    pub newest: Number,
}

impl Pending {
    pub fn is_stalled(&self) -> bool {
        self.controls.len() >= MOST_PENDING
    }

    pub fn push(&mut self, controls: Controls) {
        self.controls.push_back(controls);
        self.newest += 1;
    }

    /// The room has had every command up to `ack`.
    pub fn acknowledge(&mut self, ack: Number) {
        // A reloaded page must number its commands on from those of the page before it.
        self.newest = self.newest.max(ack.min(Number::MAX / 2));
        let unanswered = self.newest.saturating_sub(ack) as usize;
        self.controls.drain(..self.controls.len().saturating_sub(unanswered));
    }
}
