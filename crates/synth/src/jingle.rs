//! Sounds that only one mode has. They are data, so on the web they come with that mode and not with the first download.

use std::hash::{Hash, Hasher};

use crate::note::Note;
use crate::note::Wave::{Sawtooth, Sine, Triangle};

/// Each is a static, and equals only itself.
#[derive(Debug)]
pub struct Jingle(pub(crate) &'static [Note]);

impl PartialEq for Jingle {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Jingle {}

impl Hash for Jingle {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::ptr::hash(self, state);
    }
}

/// An air horn: a short blast and a long one.
pub static HORN: Jingle = {
    const fn blast(hz: f32, length: f32) -> Note {
        Note::new(Sawtooth, hz, length, 0.012, 0.11)
    }
    Jingle(&[
        blast(392.0, 0.11),
        blast(494.0, 0.11),
        blast(392.0, 0.55).at(0.12),
        blast(523.0, 0.55).at(0.12),
        blast(659.0, 0.55).at(0.12),
    ])
};

/// A slide whistle, and a plop from far below.
pub static PLUMMET: Jingle = Jingle(&[
    Note::new(Sine, 1500.0, 0.55, 0.02, 0.2).sliding_to(320.0),
    Note::new(Sine, 150.0, 0.12, 0.004, 0.3).sliding_to(420.0).at(0.55),
]);

pub static BOING: Jingle = Jingle(&[
    Note::new(Triangle, 160.0, 0.12, 0.004, 0.24).sliding_to(520.0),
    Note::new(Triangle, 260.0, 0.16, 0.004, 0.16).sliding_to(660.0).at(0.11),
]);

pub static CREAK: Jingle = {
    const fn snap(hz: f32, at: f32) -> Note {
        Note::new(Sawtooth, hz, 0.06, 0.002, 0.2).sliding_to(hz / 2.0).at(at)
    }
    Jingle(&[snap(420.0, 0.0), snap(310.0, 0.09), snap(520.0, 0.15), snap(260.0, 0.28), snap(370.0, 0.34)])
};

pub static RUMBLE: Jingle = {
    const fn rock(hz: f32, at: f32) -> Note {
        Note::new(Sawtooth, hz, 0.45, 0.005, 0.14).sliding_to(hz / 2.5).at(at)
    }
    Jingle(&[rock(140.0, 0.0), rock(97.0, 0.03), rock(170.0, 0.16), rock(113.0, 0.27), rock(83.0, 0.4)])
};

const fn glint(hz: f32, at: f32) -> Note {
    Note::new(Sine, hz, 0.22, 0.003, 0.11).at(at)
}

pub static TWINKLE: Jingle = Jingle(&[glint(1568.0, 0.0), glint(2093.0, 0.06), glint(2637.0, 0.12)]);

pub static FROST: Jingle = Jingle(&[
    glint(3136.0, 0.0),
    glint(2794.0, 0.05),
    glint(2349.0, 0.1),
    glint(1976.0, 0.15),
    Note::new(Triangle, 1568.0, 0.5, 0.004, 0.14).at(0.2),
]);

pub static ZOOM: Jingle = Jingle(&[
    Note::new(Sawtooth, 220.0, 0.16, 0.02, 0.13).sliding_to(880.0),
    Note::new(Sawtooth, 440.0, 0.3, 0.02, 0.13).sliding_to(2100.0).at(0.12),
]);

/// Three swells, each deeper than the last.
pub static GROW: Jingle = {
    const fn swell(hz: f32, at: f32) -> Note {
        Note::new(Sawtooth, hz, 0.2, 0.03, 0.2).sliding_to(1.5 * hz).at(at)
    }
    Jingle(&[swell(262.0, 0.0), swell(196.0, 0.15), swell(131.0, 0.3)])
};

/// Struck metal has partials that are no harmonics.
pub static CLANG: Jingle = Jingle(&[
    Note::new(Triangle, 620.0, 0.3, 0.002, 0.16),
    Note::new(Sine, 1710.0, 0.22, 0.002, 0.12),
    Note::new(Sine, 3350.0, 0.1, 0.002, 0.08),
]);

pub static BELL: Jingle = Jingle(&[
    Note::new(Sine, 1319.0, 0.2, 0.002, 0.18),
    Note::new(Sine, 3640.0, 0.12, 0.002, 0.08),
    Note::new(Sine, 1319.0, 0.7, 0.002, 0.18).at(0.16),
    Note::new(Sine, 3640.0, 0.3, 0.002, 0.08).at(0.16),
]);

pub static SIREN: Jingle = {
    const WHOOP: Note = Note::new(Sawtooth, 520.0, 0.2, 0.03, 0.17).sliding_to(900.0);
    Jingle(&[WHOOP, WHOOP.at(0.2)])
};

pub static THUMP: Jingle = Jingle(&[
    Note::new(Sine, 240.0, 0.11, 0.002, 0.3).sliding_to(70.0),
    Note::new(Triangle, 620.0, 0.03, 0.001, 0.14).sliding_to(300.0),
]);

pub static SKID: Jingle = Jingle(&[
    Note::new(Triangle, 500.0, 0.16, 0.02, 0.18).sliding_to(1600.0),
    Note::new(Triangle, 1600.0, 0.22, 0.005, 0.18).sliding_to(380.0).at(0.14),
]);

/// A bugle's charge, under a whoop.
pub static CHEER: Jingle = {
    const fn bugle(hz: f32, length: f32, at: f32) -> Note {
        Note::new(Sawtooth, hz, length, 0.008, 0.15).at(at)
    }
    Jingle(&[
        bugle(392.0, 0.11, 0.0),
        bugle(523.0, 0.11, 0.09),
        bugle(659.0, 0.11, 0.18),
        bugle(784.0, 0.6, 0.27),
        bugle(523.0, 0.6, 0.27),
        Note::new(Sine, 1047.0, 0.5, 0.1, 0.09).sliding_to(2093.0).at(0.27),
    ])
};

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Sound;

    #[test]
    fn each_jingle_is_short_can_be_heard_and_is_told_from_the_others() {
        let all = [
            &HORN, &PLUMMET, &BOING, &CREAK, &RUMBLE, &TWINKLE, &FROST, &ZOOM, &GROW, &CLANG, &BELL, &SIREN, &THUMP,
            &SKID, &CHEER,
        ]
        .map(Sound::Jingle);
        for sound in all {
            let samples = sound.render(24_000);
            let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
            assert!(samples.len() < 24_000 && (0.1..0.5).contains(&peak), "{sound:?} peaks at {peak}");
            assert_eq!(all.iter().filter(|&&other| other == sound).count(), 1);
        }
    }
}
