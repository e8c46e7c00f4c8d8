//! What the first release exported and the arcade no longer uses, for programs that were written against it.
//!
//! Shells match on all of [`Effect`] and [`Cue`], so neither can ever gain a variant. Nothing here should change.
#![allow(deprecated, reason = "this is where the deprecated items are made")]

use games::catch::classic::Size;
use net::Wire;
use profile::Profile;
use synth::Sound;

use crate::records::DAILY_SHELF;
use crate::{Arcade, Audio, BadTime, Request, Response, ShellCommand, View};

/// Replays are in the `replay` crate now. `Replay`, `Label` and `VERSION` here are those of its version 1.
pub mod replay {
    pub use ::replay::v1::{Label, Replay, VERSION};
    pub use ::replay::{LARGEST_FILE, ReplayError};

    pub use crate::records::Shelf;
    pub use crate::viewer::{ReplayView, Transport, ViewerView};

    #[deprecated = "renamed to `replay::Conditions`"]
    pub type Terms = ::replay::Conditions;
}

#[deprecated = "use serde_json"]
pub mod json {
    use serde::de::{DeserializeOwned, Error};
    use serde_json::Value;

    #[derive(Debug, PartialEq, Eq, thiserror::Error)]
    #[error("{0}")]
    pub struct JsonError(String);

    impl Error for JsonError {
        fn custom<T: std::fmt::Display>(message: T) -> Self {
            Self(message.to_string())
        }
    }

    pub fn parse(bytes: &[u8]) -> Result<Value, JsonError> {
        serde_json::from_slice(bytes).map_err(Error::custom)
    }

    pub fn read<T: DeserializeOwned>(value: &Value) -> Result<T, JsonError> {
        serde_json::from_value(profile::whole_numbers(value.clone())).map_err(Error::custom)
    }
}

#[deprecated = "use `Response`"]
pub struct Frame {
    pub view: View,
    pub effects: Vec<Effect>,
}

#[deprecated = "use `ShellCommand`"]
#[derive(Clone, Debug, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "its variants are as released")]
pub enum Effect {
    Audio(Audio),
    Play(Cue),
    Save(Profile),
    Keep { name: String, bytes: Vec<u8> },
    Offer { name: String, bytes: Vec<u8> },
    Wire(Wire),
    Host(bool),
}

macro_rules! cues {
    ($($name:ident)*) => {
        #[deprecated = "use `synth::Sound`"]
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Cue {
            Spawn(Size),
            $($name),*
        }

        /// `None` for a sound that came later.
        fn cue(sound: Sound) -> Option<Cue> {
            match sound {
                Sound::Spawn(tenths) => Some(Cue::Spawn(Size(tenths))),
                $(Sound::$name => Some(Cue::$name),)*
                _ => None,
            }
        }
    };
}

cues!(
    Catch BadCatch Bonus Miss Button LevelUp GameOver NewBest Win Flap Point Hit Fall Medal Swing Twang Squirt Bonk Munch
    Equip Boom
);

impl Arcade {
    #[deprecated = "use `respond`, which has every sound"]
    pub fn update(&mut self, request: Request) -> Result<Frame, BadTime> {
        self.respond(request).map(|Response { view, commands }| Frame { view, effects: self.effects(commands) })
    }

    #[deprecated = "use `take_commands`"]
    pub fn take_effects(&mut self) -> Vec<Effect> {
        let commands = self.take_commands();
        self.effects(commands)
    }

    fn effects(&self, commands: Vec<ShellCommand>) -> Vec<Effect> {
        let mut has_saved = false;
        let effect = |command| match command {
            ShellCommand::Audio(audio) => Some(Effect::Audio(audio)),
            ShellCommand::Play(sound) => cue(sound).map(Effect::Play),
            ShellCommand::Music(_) | ShellCommand::Fetch(_) => None,
            ShellCommand::Keep { name, .. } if name.ends_with(DAILY_SHELF) => None,
            ShellCommand::Save(_) | ShellCommand::SaveRun(_) => {
                (!std::mem::replace(&mut has_saved, true)).then(|| Effect::Save(self.snapshot()))
            }
            ShellCommand::Keep { name, bytes } => Some(Effect::Keep { name, bytes }),
            ShellCommand::Offer { name, bytes } => Some(Effect::Offer { name, bytes }),
            ShellCommand::Wire(wire) => Some(Effect::Wire(wire)),
            ShellCommand::Host(is_wanted) => Some(Effect::Host(is_wanted)),
        };
        commands.into_iter().filter_map(effect).collect()
    }
}
