//! The bounded queues between a connection's task and its room's task.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use games::world::party::{GameSet, Strength};
use net::protocol::{Batch, Farewell};
use tokio::sync::{mpsc, oneshot};

use crate::lock::lock;

/// A full mailbox drops its oldest commands, of which a room plays only the last few, or else its oldest message.
const MOST_MESSAGES: usize = 16;

pub enum PlayerMessage {
    Commands(Batch),
    /// For a match of Party.
    Start,
    Choose(GameSet, Strength),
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
            let oldest_commands = messages.iter().position(|it| matches!(it, PlayerMessage::Commands(_)));
            messages.remove(oldest_commands.unwrap_or(0));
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_choice_outlasts_the_commands_that_a_stall_held_up_behind_it() {
        let mailbox = Mailbox::default();
        mailbox.post(PlayerMessage::Choose(GameSet(1), Strength::Hard));
        for first in 1..=100 {
            mailbox.post(PlayerMessage::Commands(Batch { first, seen: 0, commands: Vec::new() }));
        }
        let kept = Vec::from_iter(std::iter::from_fn(|| mailbox.take()));
        assert_eq!(kept.len(), MOST_MESSAGES);
        assert!(matches!(kept[..], [PlayerMessage::Choose(..), .., PlayerMessage::Commands(Batch { first: 100, .. })]));
    }
}
