use super::voice::{Instrument, Voice};
use super::{Music, MusicCommand, Tune};
use crate::sines::Sines;

/// More than any tune needs at its fastest and fullest.
const VOICES: usize = 32;
/// A note is let go this far through its last step, so that the next one is heard to start.
const LEGATO: f32 = 0.8;

/// Makes music as it is asked for, a block at a time. The samples do not depend on the size of the blocks.
///
/// It never allocates, so it is safe in an audio callback. A clone goes on from the same place.
#[derive(Clone)]
pub struct MusicPlayer {
    rate: f32,
    music: Music,
    is_playing: bool,
    step: usize,
    /// In samples, as is the next.
    until_step: usize,
    /// `None` while it is to play on.
    until_fade: Option<usize>,
    /// From 0 to 1.
    fader: f32,
    voices: [Voice; VOICES],
}

impl MusicPlayer {
    /// It makes mono samples, `rate` a second.
    pub fn new(rate: u32) -> Self {
        Self {
            rate: rate as f32,
            music: Music::new(Tune::Orchard),
            is_playing: false,
            step: 0,
            until_step: 0,
            until_fade: None,
            fader: 1.0,
            voices: [Voice::default(); VOICES],
        }
    }

    /// For another device. It keeps its place in the tune.
    pub fn set_rate(&mut self, rate: u32) {
        self.until_fade = self.until_fade.map(|samples| (samples as f32 / self.rate * rate as f32) as usize);
        self.rate = rate as f32;
        self.drop_notes();
    }

    /// If not, it has only silence until the next command.
    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    /// Notes that have begun ring on, so no change but a pause makes a click.
    pub fn obey(&mut self, command: MusicCommand) {
        self.until_fade = command.until_fade().map(|time| (time.as_secs_f32() * self.rate) as usize);
        if let Some(music) = command.music() {
            if music.tune != self.music.tune {
                self.step = 0;
            }
            (self.music, self.is_playing) = (music, true);
        } else if command == MusicCommand::Pause {
            self.stop();
        } else if !self.is_playing {
            self.step = 0;
        }
    }

    /// Overwrites `samples` with the next of the music.
    pub fn fill(&mut self, mut samples: &mut [f32]) {
        let sines = Sines::get();
        samples.fill(0.0);
        while self.is_playing && !samples.is_empty() {
            if self.until_step == 0 {
                self.take_step();
            }
            let (block, rest) = samples.split_at_mut(self.until_step.min(samples.len()));
            self.until_step -= block.len();
            self.voices.iter_mut().for_each(|voice| voice.add_to(block, sines));
            self.fade(block);
            samples = rest;
        }
    }

    /// The next step, and the samples until it.
    #[cfg(test)]
    pub(super) fn place(&self) -> (usize, usize) {
        (self.step, self.until_step)
    }

    #[cfg(test)]
    pub(super) fn has_free_voice(&self) -> bool {
        self.voices.iter().any(Voice::is_free)
    }

    fn take_step(&mut self) {
        let score = self.music.tune.score();
        let seconds = 6000.0 / (score.steps_per_minute * f32::from(self.music.tempo.clamp(50, 150)));
        score.notes_at(self.step, self.music, &mut |instrument: &Instrument, note, steps| {
            if let Some(voice) = self.voices.iter_mut().find(|voice| voice.is_free()) {
                *voice = Voice::new(instrument, note, (steps as f32 - 1.0 + LEGATO) * seconds, self.rate);
            }
        });
        let swing = if self.step.is_multiple_of(2) { score.swing } else { -score.swing };
        self.until_step = ((seconds * (1.0 + swing) * self.rate) as usize).max(1);
        self.step = (self.step + 1) % score.steps();
    }

    fn fade(&mut self, block: &mut [f32]) {
        if self.fader == 1.0 && self.until_fade.is_none() {
            return;
        }
        let slope = 1.0 / (MusicCommand::FADE.as_secs_f32() * self.rate);
        for sample in block {
            match &mut self.until_fade {
                Some(0) => self.fader -= slope,
                until_fade => {
                    *until_fade = until_fade.map(|samples| samples - 1);
                    // A fade that is called off comes back quickly.
                    self.fader = if self.fader < 1.0 { self.fader + 8.0 * slope } else { 1.0 };
                }
            }
            *sample *= if self.fader > 0.0 { self.fader * self.fader } else { 0.0 };
        }
        if self.fader <= 0.0 {
            self.stop();
            self.step = 0;
        }
    }

    fn stop(&mut self) {
        (self.is_playing, self.fader) = (false, 1.0);
        self.drop_notes();
    }

    fn drop_notes(&mut self) {
        (self.voices, self.until_step) = ([Voice::default(); VOICES], 0);
    }
}
