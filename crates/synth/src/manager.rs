use std::time::Duration;

use crate::{MusicCommand, Sound};

/// How ready the output should be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Readiness {
    /// Keep running, so that the next sound starts at once.
    Live,
    /// Wake for each sound, and sleep soon after it.
    Idle,
    /// Cut off whatever is playing, and sleep.
    Silent,
}

/// A platform's sound output. It starts [`Readiness::Silent`]. With no device it does nothing, and never fails or blocks.
pub trait Speaker {
    fn open() -> Self;
    fn set_readiness(&mut self, readiness: Readiness);
    fn set_gain(&mut self, gain: f32);
    /// One that is still waiting is cut off like any other.
    fn play(&mut self, sound: Sound, wait: Duration);
    /// Music keeps a [`Readiness::Idle`] speaker awake. It is paused before the speaker goes [`Readiness::Silent`].
    fn set_music(&mut self, command: MusicCommand);
}

/// Mute, volume and pause, in front of a speaker that is opened only when first needed.
pub struct AudioManager<S> {
    speaker: Option<S>,
    enabled: bool,
    readiness: Readiness,
    gain: f32,
    music: MusicCommand,
}

impl<S> Default for AudioManager<S> {
    fn default() -> Self {
        Self { speaker: None, enabled: true, readiness: Readiness::Idle, gain: 1.0, music: MusicCommand::FadeOut }
    }
}

impl<S: Speaker> AudioManager<S> {
    pub fn init(&mut self) -> &mut S {
        let (readiness, gain, music) = (self.audible_readiness(), self.gain, self.audible_music());
        self.speaker.get_or_insert_with(|| {
            let mut speaker = S::open();
            speaker.set_gain(gain);
            speaker.set_readiness(readiness);
            if let Some(command) = music {
                speaker.set_music(command);
            }
            speaker
        })
    }

    pub fn is_sound_enabled(&self) -> bool {
        self.enabled
    }

    pub fn toggle_sound(&mut self) {
        self.change(!self.enabled, self.readiness);
    }

    /// The gain is the square of the setting, which the ear hears as even steps.
    pub fn set_volume(&mut self, percent: u8) {
        self.gain = (f32::from(percent.min(100)) / 100.0).powi(2);
        self.tell_speaker();
    }

    pub fn set_readiness(&mut self, readiness: Readiness) {
        self.change(self.enabled, readiness);
    }

    /// Music waits while nothing can be heard, and for a first sound to open the speaker: a link can start a game before
    /// any press, and a browser refuses to play then.
    pub fn set_music(&mut self, command: MusicCommand) {
        self.music = command;
        if let (Some(command), Some(speaker)) = (self.audible_music(), &mut self.speaker) {
            speaker.set_music(command);
        }
    }

    pub fn play(&mut self, sound: Sound) {
        if self.audible_readiness() != Readiness::Silent {
            let (sound, wait) = sound.cue();
            self.init().play(sound, wait);
        }
    }

    /// `size` runs from 1 to 3.
    pub fn play_spawn_sound(&mut self, size: f32) {
        self.play(Sound::Spawn((size * 10.0).round() as u8));
    }

    pub fn play_click_sound(&mut self) {
        self.play(Sound::Catch);
    }

    pub fn play_bad_click_sound(&mut self) {
        self.play(Sound::BadCatch);
    }

    pub fn play_bonus_click_sound(&mut self) {
        self.play(Sound::Bonus);
    }

    fn audible_readiness(&self) -> Readiness {
        if self.enabled { self.readiness } else { Readiness::Silent }
    }

    fn audible_music(&self) -> Option<MusicCommand> {
        (self.audible_readiness() != Readiness::Silent || self.music.music().is_none()).then_some(self.music)
    }

    fn change(&mut self, enabled: bool, readiness: Readiness) {
        let (was_silent, music) = (self.audible_readiness() == Readiness::Silent, self.music);
        (self.enabled, self.readiness) = (enabled, readiness);
        let is_silent = self.audible_readiness() == Readiness::Silent;
        if is_silent && !was_silent {
            self.speaker.iter_mut().for_each(|speaker| speaker.set_music(MusicCommand::Pause));
        }
        self.tell_speaker();
        if was_silent && !is_silent {
            self.set_music(music);
        }
    }

    fn tell_speaker(&mut self) {
        let readiness = self.audible_readiness();
        if let Some(speaker) = &mut self.speaker {
            speaker.set_gain(self.gain);
            speaker.set_readiness(readiness);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Ear {
        readiness: Readiness,
        gain: f32,
        heard: Vec<Sound>,
        music: Vec<MusicCommand>,
    }

    impl Speaker for Ear {
        fn open() -> Self {
            Self { readiness: Readiness::Silent, gain: 0.0, heard: Vec::new(), music: Vec::new() }
        }

        fn set_readiness(&mut self, readiness: Readiness) {
            self.readiness = readiness;
        }

        fn set_gain(&mut self, gain: f32) {
            self.gain = gain;
        }

        fn play(&mut self, sound: Sound, _: Duration) {
            self.heard.push(sound);
        }

        fn set_music(&mut self, command: MusicCommand) {
            self.music.push(command);
        }
    }

    #[test]
    fn the_speaker_opens_for_the_first_audible_sound() {
        let mut audio = AudioManager::<Ear>::default();
        audio.set_volume(50);
        audio.toggle_sound();
        audio.play_click_sound();
        assert!(audio.speaker.is_none());

        audio.toggle_sound();
        audio.play_spawn_sound(1.5);
        let ear = audio.speaker.unwrap();
        assert_eq!((ear.readiness, ear.gain, ear.heard), (Readiness::Idle, 0.25, vec![Sound::Spawn(15)]));
    }

    #[test]
    fn music_waits_for_a_first_sound_and_while_nothing_can_be_heard() {
        let play = MusicCommand::Play(crate::Music::new(crate::Tune::Flap));
        let mut audio = AudioManager::<Ear>::default();
        audio.set_music(play);
        assert!(audio.speaker.is_none());

        audio.play_click_sound();
        audio.set_volume(50);
        audio.set_readiness(Readiness::Silent);
        audio.set_music(play);
        audio.set_readiness(Readiness::Live);
        assert_eq!(audio.init().music, [play, MusicCommand::Pause, play]);
    }

    #[test]
    fn muting_silences_a_live_speaker_until_it_is_undone() {
        let mut audio = AudioManager::<Ear>::default();
        audio.set_readiness(Readiness::Live);
        audio.play_bonus_click_sound();
        audio.toggle_sound();
        audio.play_bad_click_sound();
        assert_eq!(audio.init().readiness, Readiness::Silent);
        audio.toggle_sound();
        assert_eq!(audio.init().readiness, Readiness::Live);
        assert_eq!(audio.init().heard, [Sound::Bonus]);
    }
}
