//! The bounded queues between a connection's task and its room's task.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use net::protocol::{Batch, Farewell};
use tokio::sync::{mpsc, oneshot};

use crate::lock::lock;

/// A full mailbox drops its oldest message. A room plays only the last few commands, so nothing is lost by that.
const MOST_MESSAGES: usize = 16;

pub enum PlayerMessage {
    Commands(Batch),
    /// For a match of Party.
    Start,
    Leave,
    /// The page was closed or reloaded.
    Unloaded,
    #[cfg(test)]
    Panic,
}

/// Messages from one connection. Its room empties it on every tick, which costs far less than polling a channel.
#[derive(Clone, Default)]
pub struct Mailbox(Arc<Mutex<VecDeque<PlayerMessage>>>);

impl Mailbox {
    pub fn post(&self, message: PlayerMessage) {
        let mut messages = lock(&self.0);
        if messages.len() == MOST_MESSAGES {
            messages.pop_front();
        }
        messages.push_back(message);
    }

    pub fn take(&self) -> Option<PlayerMessage> {
        lock(&self.0).pop_front()
    }
}

/// The connection's end. The first update is the welcome.
pub struct RoomLink {
    pub mailbox: Mailbox,
    pub updates: mpsc::Receiver<Vec<u8>>,
    /// Why the updates have ended.
    pub farewell: oneshot::Receiver<Farewell>,
}

/// The room's end.
pub struct PlayerLink {
    pub mailbox: Mailbox,
    pub updates: mpsc::Sender<Vec<u8>>,
    pub farewell: oneshot::Sender<Farewell>,
}

pub fn pair(most_updates: usize) -> (PlayerLink, RoomLink) {
    let (mailbox, updates, farewell) = (Mailbox::default(), mpsc::channel(most_updates), oneshot::channel());
    (
        PlayerLink { mailbox: mailbox.clone(), updates: updates.0, farewell: farewell.0 },
        RoomLink { mailbox, updates: updates.1, farewell: farewell.1 },
    )
}
