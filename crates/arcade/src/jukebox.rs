//! Decides what music plays, and when it fades.

use std::time::Duration;

use games::catch::Land;
use synth::{Music, MusicCommand, Tune};

/// How long music goes on over a screen where nothing happens.
const LINGER: Duration = Duration::from_secs(20);

/// The land's tune at its plainest.
pub(crate) fn music_of(land: Land) -> Music {
    Music::new(match land {
        Land::Orchard => Tune::Orchard,
        Land::Beach => Tune::Beach,
        Land::Kitchen => Tune::Kitchen,
        Land::Forest => Tune::Forest,
        Land::Snow => Tune::Snow,
        Land::Space => Tune::Space,
    })
}

/// What a screen asks to hear.
#[derive(Clone, Copy)]
pub(crate) enum Backing {
    Play(Music),
    /// Between runs: only the tune, and only until the screen has lain still for a while.
    Rest(Music),
    Paused,
    Silence,
}

/// The shell times the fade, so that a page at rest need not wake for it.
#[derive(Default)]
pub(crate) struct Jukebox {
    /// When something last happened.
    stirred: Duration,
    sent: MusicCommand,
}

impl Jukebox {
    /// Returns a command if the shell needs one. `is_stirred` says that the player has just done something.
    pub fn follow(&mut self, backing: Backing, is_stirred: bool, now: Duration) -> Option<MusicCommand> {
        // A reloaded page counts from zero again.
        if is_stirred || matches!(backing, Backing::Play(_)) || now < self.stirred {
            self.stirred = now;
        }
        let command = match backing {
            Backing::Play(music) => MusicCommand::Play(music),
            Backing::Rest(music) => {
                let (plain, left) = (Music::new(music.tune), LINGER.saturating_sub(now - self.stirred));
                match self.sent {
                    MusicCommand::Linger(sent, _) if sent == plain && !is_stirred => return None,
                    _ if left.is_zero() => MusicCommand::FadeOut,
                    _ => MusicCommand::Linger(plain, left),
                }
            }
            Backing::Paused if self.sent != MusicCommand::FadeOut => MusicCommand::Pause,
            Backing::Paused | Backing::Silence => MusicCommand::FadeOut,
        };
        let is_new = std::mem::replace(&mut self.sent, command) != command;
        (is_new || matches!(command, MusicCommand::Linger(..))).then_some(command)
    }
}
