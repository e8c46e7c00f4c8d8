use super::Surprise;
use crate::Player;
use crate::catch::rush;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A second has gone before the start. With none left, the sky begins.
    CountedIn {
        left: u32,
    },
    /// Its points are those that the player's score gained or lost.
    InHalf {
        player: Player,
        event: rush::Event,
    },
    /// In this player's half.
    GiftOpened {
        player: Player,
        surprise: Surprise,
    },
    TookLead {
        player: Player,
    },
    TimeUp,
}
