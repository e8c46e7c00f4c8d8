//! Which music each screen has.

use synth::{Music, Tune};

use super::Arcade;
use crate::jukebox::{self, Backing};
use crate::{Screen, ShellCommand};

impl Arcade {
    pub(super) fn follow_with_music(&mut self) {
        let settings = self.records.settings();
        let (is_wanted, is_muted) = (settings.comfort.music, !settings.sound || settings.volume == 0);
        let backing = match self.backing() {
            _ if !is_wanted => Backing::Silence,
            Backing::Play(_) | Backing::Rest(_) if is_muted || !self.pauses.is_empty() => Backing::Paused,
            backing => backing,
        };
        // Every press makes a sound, and so does the end of a run.
        let is_stirred = !self.outbox.sounds().is_empty();
        if let Some(command) = self.jukebox.follow(backing, is_stirred, self.clock.now()) {
            self.outbox.send(ShellCommand::Music(command));
        }
    }

    fn backing(&mut self) -> Backing {
        let is_replay_paused = self.navigator.viewer().is_some_and(|viewer| viewer.wake().is_none());
        match (self.navigator.screen(), self.navigator.cabinet().map(|cabinet| cabinet.music())) {
            _ if is_replay_paused => Backing::Paused,
            (Screen::Ready | Screen::Over, Some(music)) => Backing::Rest(music),
            (_, Some(music)) => Backing::Play(music),
            // An online retry goes by way of this.
            (Screen::Connecting, None) => Backing::Rest(Music::new(Tune::World)),
            (_, None) => self.land_on_map().map_or(Backing::Silence, |land| Backing::Rest(jukebox::music_of(land))),
        }
    }
}
