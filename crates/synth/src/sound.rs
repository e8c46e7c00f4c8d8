use std::time::Duration;

use crate::Samples;
use crate::jingle::Jingle;
use crate::note::Note;
use crate::note::Wave::{Sawtooth, Sine, Triangle};

const A4: f32 = 440.0;
const C4: f32 = 261.63;
const E4_FLAT: f32 = 311.13;
const G4: f32 = 392.0;
const C5: f32 = 523.25;
const E5: f32 = 659.25;
const G5: f32 = 783.99;
const C6: f32 = 1046.5;
const E6: f32 = 1318.5;
const G6: f32 = 1568.0;
/// In seconds. The page lands a result's stars to the same beat.
const STAR_BEAT: f32 = 0.35;

/// Every sound in the arcade. A cabinet names one, and both shells play it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    /// An emoji appears. Its size, from 1 to 3, is given in tenths.
    Spawn(u8),
    /// The same, asked for ahead of its time.
    SpawnSoon {
        size: u8,
        after_ms: u16,
    },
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
    /// A lighter flap, for one of four birds. Their pitches make a chord.
    Wing(u8),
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
    /// A catch in a combo, at this step of a scale. [`Sound::combo`] gives the step.
    Combo(u8),
    GoldCombo(u8),
    ComboLost,
    Multiplier,
    Fanfare,
    Whoosh,
    /// A second of a countdown.
    Count,
    Mission,
    /// A star that is picked up, with how many were taken in a row before it.
    Star(u8),
    /// So many stars land on a result, one after another.
    Stars(u8),
    Shatter,
    /// The end of a round.
    Whistle,
    /// A boss comes in, or loses its temper.
    Roar,
    Jingle(&'static Jingle),
}

impl Sound {
    /// The catch that makes a combo this long. It climbs for two octaves, and then goes round the top one.
    pub fn combo(length: u32) -> Self {
        Self::Combo(combo_step(length))
    }

    pub fn gold_combo(length: u32) -> Self {
        Self::GoldCombo(combo_step(length))
    }

    /// What to play, and after how long.
    pub fn cue(self) -> (Self, Duration) {
        match self {
            Self::SpawnSoon { size, after_ms } => (Self::Spawn(size), Duration::from_millis(after_ms.into())),
            sound => (sound, Duration::ZERO),
        }
    }

    /// Mono samples at `rate` a second.
    pub fn render(self, rate: u32) -> Samples {
        let mut samples = Vec::new();
        for note in self.notes() {
            note.add_to(&mut samples, rate as f32);
        }
        samples.into()
    }

    /// How long a device that can vibrate does so with it.
    pub fn vibration_ms(self) -> Option<u8> {
        match self {
            Self::Catch | Self::Point | Self::Combo(_) | Self::GoldCombo(_) => Some(8),
            Self::Bonus | Self::LevelUp | Self::Medal | Self::Multiplier | Self::Fanfare => Some(30),
            Self::BadCatch | Self::Hit | Self::Shatter => Some(70),
            _ => None,
        }
    }

    fn notes(self) -> Vec<Note> {
        match self {
            Self::Spawn(tenths) | Self::SpawnSoon { size: tenths, .. } => {
                let size = f32::from(tenths.clamp(10, 30)) / 10.0;
                vec![Note::new(Sine, 880.0 / (size * 1.5), 0.30, 0.05, 0.1)]
            }
            Self::Catch => vec![Note::new(Triangle, 880.0, 0.15, 0.02, 0.2)],
            Self::BadCatch => vec![Note::new(Sawtooth, 220.0, 0.20, 0.05, 0.3)],
            Self::Bonus => vec![Note::new(Triangle, 1320.0, 0.15, 0.02, 0.4)],
            Self::Miss => vec![Note::new(Sine, 340.0, 0.05, 0.005, 0.06).sliding_to(240.0)],
            Self::Button => vec![Note::new(Sine, 480.0, 0.07, 0.005, 0.15).sliding_to(720.0)],
            Self::LevelUp => phrase(&[C5, E5, G5, C6], 0.07, 0.3),
            Self::GameOver => phrase(&[C5, G4, E4_FLAT, C4], 0.16, 0.55),
            Self::NewBest => phrase(&[G5, C6, E6, C6, E6, G6], 0.09, 0.5),
            Self::Win => phrase(&[C5, E5, G5, C6, G5, C6, E6, C6, E6, G6], 0.11, 0.8),
            Self::Flap => vec![Note::new(Sine, 300.0, 0.11, 0.01, 0.22).sliding_to(640.0)],
            Self::Wing(bird) => {
                let hz = scale([0, 2, 3, 5][usize::from(bird % 4)]);
                vec![Note::new(Sine, 0.85 * hz, 0.06, 0.006, 0.13).sliding_to(hz)]
            }
            Self::Point => phrase(&[G5, C6], 0.06, 0.2),
            Self::Hit => vec![
                Note::new(Sawtooth, 190.0, 0.12, 0.004, 0.22).sliding_to(70.0),
                Note::new(Sine, 130.0, 0.18, 0.004, 0.3).sliding_to(50.0),
            ],
            Self::Fall => vec![Note::new(Triangle, 900.0, 0.5, 0.03, 0.14).sliding_to(220.0).at(0.15)],
            Self::Medal => phrase(&[C6, E6, G6, E6, G6], 0.07, 0.45),
            Self::Swing => vec![Note::new(Sine, 520.0, 0.1, 0.03, 0.09).sliding_to(180.0)],
            Self::Twang => vec![
                Note::new(Sawtooth, 330.0, 0.16, 0.003, 0.09).sliding_to(290.0),
                Note::new(Sine, 900.0, 0.12, 0.02, 0.06).sliding_to(1700.0),
            ],
            Self::Squirt => vec![Note::new(Sine, 700.0, 0.07, 0.005, 0.1).sliding_to(1500.0)],
            Self::Bonk => vec![Note::new(Triangle, 420.0, 0.11, 0.003, 0.3).sliding_to(160.0)],
            Self::Munch => {
                let bite = Note::new(Triangle, 260.0, 0.06, 0.004, 0.24).sliding_to(420.0);
                vec![bite, bite.at(0.09), Note::new(Triangle, E5, 0.14, 0.01, 0.16).at(0.18)]
            }
            Self::Equip => phrase(&[C5, G5], 0.06, 0.2),
            Self::Boom => {
                [110.0, 83.0, 61.0].map(|hz| Note::new(Sawtooth, hz, 0.5, 0.005, 0.14).sliding_to(hz / 2.5)).into()
            }
            Self::Roar => {
                [147.0, 156.0, 220.0].map(|hz| Note::new(Sawtooth, hz, 0.9, 0.25, 0.11).sliding_to(hz / 1.5)).into()
            }
            Self::Combo(step) => vec![Note::new(Triangle, scale(step), 0.16, 0.006, 0.19)],
            Self::GoldCombo(step) => vec![
                Note::new(Triangle, scale(step), 0.22, 0.006, 0.19),
                Note::new(Sine, 2.0 * scale(step), 0.3, 0.006, 0.09).at(0.04),
            ],
            Self::ComboLost => vec![Note::new(Triangle, 330.0, 0.28, 0.01, 0.13).sliding_to(220.0)],
            Self::Multiplier => phrase(&[3, 5, 8].map(scale), 0.055, 0.25),
            Self::Fanfare => phrase(&[0, 2, 3, 5, 7, 8, 10].map(scale), 0.05, 0.5),
            Self::Mission => phrase(&[5, 8, 7, 10, 12].map(scale), 0.075, 0.55),
            Self::Star(streak) => {
                let hz = C6 * scale(streak.min(5)) / A4;
                vec![Note::new(Sine, hz, 0.1, 0.004, 0.16), Note::new(Sine, 1.5 * hz, 0.3, 0.004, 0.14).at(0.05)]
            }
            Self::Stars(count) => {
                let mut notes = Vec::new();
                for star in 0..count.min(3) {
                    let (hz, at) = (scale(5 + 2 * star), STAR_BEAT * f32::from(star + 1));
                    notes.extend([hz, 1.5 * hz, 2.0 * hz].map(|hz| Note::new(Triangle, hz, 0.5, 0.004, 0.11).at(at)));
                }
                notes
            }
            Self::Shatter => {
                let shards = [(G6, 0.0), (E6, 0.04), (C6, 0.09), (G5, 0.15)];
                let shards = shards.map(|(hz, at)| Note::new(Triangle, hz, 0.14, 0.002, 0.13).at(at));
                [&shards[..], &[Note::new(Sine, 160.0, 0.16, 0.004, 0.22).sliding_to(60.0)]].concat()
            }
            Self::Whistle => {
                let blast =
                    |(at, length)| [5.0, 5.12].map(|pitch| Note::new(Sine, pitch * A4, length, 0.01, 0.09).at(at));
                [(0.0, 0.14), (0.16, 0.14), (0.32, 0.5)].map(blast).concat()
            }
            Self::Jingle(jingle) => jingle.0.to_vec(),
            Self::Whoosh => vec![Note::new(Sine, 165.0, 0.24, 0.09, 0.07).sliding_to(A4)],
            Self::Count => vec![Note::new(Sine, 3.0 * A4, 0.07, 0.003, 0.2), Note::new(Sine, 110.0, 0.14, 0.004, 0.25)],
        }
    }
}

fn combo_step(length: u32) -> u8 {
    let step = length.saturating_sub(1);
    (if step <= 10 { step } else { 5 + (step - 5) % 6 }) as u8
}

/// A major pentatonic from A4, in which any run of quick catches is in tune with itself and with Catch's own sounds.
fn scale(step: u8) -> f32 {
    let step = step.min(14);
    A4 * [1.0, 9.0 / 8.0, 5.0 / 4.0, 3.0 / 2.0, 5.0 / 3.0][usize::from(step % 5)] * f32::from(1_u8 << (step / 5))
}

/// Evenly spaced notes that overlap a little, of which the last rings on.
fn phrase(pitches: &[f32], beat: f32, ring: f32) -> Vec<Note> {
    let note = |(index, &hz): (usize, &f32)| {
        let length = if index + 1 == pitches.len() { ring } else { 1.8 * beat };
        Note::new(Triangle, hz, length, 0.01, 0.18).at(index as f32 * beat)
    };
    pitches.iter().enumerate().map(note).collect()
}
