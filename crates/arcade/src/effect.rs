use games::catch::Size;
use net::Wire;

use crate::profile::Profile;

/// Something for the shell to do, in the order given.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Sent at the start, and whenever it changes.
    Audio(Audio),
    Play(Cue),
    Save(Profile),
    /// Store a replay under this name, and give it to [`crate::Arcade::shelve`] at the next start.
    Keep {
        name: String,
        bytes: Vec<u8>,
    },
    /// Hand the player a file.
    Offer {
        name: String,
        bytes: Vec<u8>,
    },
    Wire(Wire),
    /// Start the server and answer with [`crate::Arcade::hosting_at`], or stop it.
    Host(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Audio {
    pub enabled: bool,
    pub volume: u8,
    pub activity: Activity,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Playing,
    InMenus,
    Paused,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Spawn(Size),
    Catch,
    BadCatch,
    Bonus,
    Miss,
    Button,
    LevelUp,
    GameOver,
    NewBest,
    Win,
    Flap,
    Point,
    Hit,
    Fall,
    Medal,
    Swing,
    Twang,
    Squirt,
    Bonk,
    Munch,
    Equip,
    Boom,
}

impl Cue {
    /// How long a device that can vibrate does so, in milliseconds.
    pub(crate) fn buzz(self) -> Option<u8> {
        match self {
            Self::Catch | Self::Point => Some(8),
            Self::Bonus | Self::LevelUp | Self::Medal => Some(30),
            Self::BadCatch | Self::Hit => Some(70),
            _ => None,
        }
    }
}
