//! The gains keep the whole band under Catch's own sounds. A test holds them to that.

use super::voice::Instrument;

const PLAIN: Instrument = Instrument {
    gain: 0.03,
    attack: 0.003,
    decay: 2.0,
    release: 0.03,
    ratio: 1.0,
    brightness: [0.1, 0.1],
    swoop: 1.0,
    settle: 0.08,
    vibrato: 0.0,
    noise: 0.0,
};

// For melodies.
pub const FLUTE: Instrument =
    Instrument { attack: 0.018, brightness: [1.1, 0.6], vibrato: 0.004, noise: 0.01, ..PLAIN };
pub const OCARINA: Instrument = Instrument {
    gain: 0.026,
    attack: 0.035,
    release: 0.07,
    ratio: 2.0,
    brightness: [0.1, 0.25],
    swoop: 0.985,
    ..FLUTE
};
pub const CLARINET: Instrument = Instrument { attack: 0.012, ratio: 2.0, brightness: [1.5, 1.0], swoop: 0.99, ..PLAIN };
pub const TRUMPET: Instrument =
    Instrument { gain: 0.036, attack: 0.012, brightness: [0.8, 2.4], settle: 0.03, vibrato: 0.003, ..PLAIN };
pub const FIDDLE: Instrument =
    Instrument { gain: 0.03, attack: 0.025, brightness: [3.1, 2.7], vibrato: 0.006, ..PLAIN };
pub const CHIP: Instrument = Instrument { decay: 0.6, ratio: 2.0, brightness: [2.2, 1.3], ..PLAIN };
pub const THEREMIN: Instrument =
    Instrument { attack: 0.03, release: 0.1, ratio: 3.0, brightness: [0.2, 0.6], swoop: 0.95, vibrato: 0.009, ..PLAIN };
pub const MARIMBA: Instrument =
    Instrument { gain: 0.052, decay: 0.16, release: 0.1, ratio: 3.0, brightness: [1.6, 0.1], settle: 0.03, ..PLAIN };
pub const STEEL_PAN: Instrument =
    Instrument { gain: 0.052, attack: 0.006, decay: 0.25, release: 0.12, brightness: [2.2, 0.8], ..PLAIN };
pub const MUSIC_BOX: Instrument =
    Instrument { gain: 0.036, decay: 0.4, release: 0.2, ratio: 5.0, brightness: [1.1, 0.15], settle: 0.12, ..PLAIN };
pub const BANJO: Instrument = Instrument { gain: 0.052, decay: 0.22, release: 0.06, brightness: [3.2, 1.0], ..PLAIN };

// Basses, with enough harmonics for a phone's speaker.
pub const UPRIGHT: Instrument = Instrument { gain: 0.055, attack: 0.005, decay: 0.4, brightness: [1.7, 0.8], ..PLAIN };
pub const TUBA: Instrument = Instrument { gain: 0.05, attack: 0.012, brightness: [0.6, 1.2], settle: 0.03, ..PLAIN };
pub const SYNTH_BASS: Instrument = Instrument { gain: 0.045, decay: 0.3, ratio: 2.0, brightness: [2.6, 0.7], ..PLAIN };
pub const GROWL: Instrument = Instrument { gain: 0.03, decay: 0.2, brightness: [6.0, 3.2], ..PLAIN };

// For chords, three notes at a time.
pub const GUITAR: Instrument = Instrument { gain: 0.015, decay: 0.25, brightness: [2.4, 1.0], ..PLAIN };
pub const ORGAN: Instrument = Instrument { gain: 0.009, attack: 0.008, ratio: 2.0, brightness: [1.3, 1.1], ..PLAIN };
pub const STRINGS: Instrument =
    Instrument { gain: 0.007, attack: 0.15, release: 0.08, brightness: [1.0, 1.5], vibrato: 0.003, ..PLAIN };

// For descants.
pub const CHIME: Instrument = Instrument { gain: 0.015, decay: 0.2, ratio: 3.5, ..MUSIC_BOX };
pub const HARP: Instrument = Instrument { gain: 0.015, decay: 0.2, release: 0.15, brightness: [1.2, 0.3], ..PLAIN };
pub const BLIP: Instrument = Instrument { gain: 0.018, decay: 0.07, ..CHIP };

const KICK: Instrument = Instrument { gain: 0.06, attack: 0.001, decay: 0.05, swoop: 2.8, settle: 0.014, ..PLAIN };
const TOM: Instrument = Instrument { gain: 0.04, decay: 0.07, swoop: 1.5, settle: 0.03, noise: 0.05, ..KICK };
const SNARE: Instrument = Instrument { gain: 0.045, decay: 0.04, swoop: 1.4, noise: 0.6, ..KICK };
const HAT: Instrument = Instrument { gain: 0.03, attack: 0.0005, decay: 0.014, noise: 1.0, ..PLAIN };
const SHAKER: Instrument = Instrument { gain: 0.026, attack: 0.012, decay: 0.035, ..HAT };
const WOOD: Instrument =
    Instrument { gain: 0.042, decay: 0.016, ratio: 1.4, brightness: [0.8, 0.8], noise: 0.1, ..HAT };
const JINGLE: Instrument =
    Instrument { gain: 0.02, attack: 0.003, decay: 0.06, ratio: 1.41, brightness: [1.5, 1.5], noise: 0.5, ..PLAIN };

/// The drum that a pattern's letter stands for, and its note.
pub fn drum(letter: u8) -> Option<(&'static Instrument, u8)> {
    Some(match letter {
        b'k' => (&KICK, 33),
        b't' => (&TOM, 45),
        b'T' => (&TOM, 52),
        b's' => (&SNARE, 52),
        b'h' => (&HAT, 60),
        b'z' => (&SHAKER, 60),
        b'w' => (&WOOD, 93),
        b'W' => (&WOOD, 100),
        b'j' => (&JINGLE, 105),
        _ => return None,
    })
}
