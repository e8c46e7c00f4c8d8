use crate::Samples;
use crate::note::Note;
use crate::note::Wave::{Sawtooth, Sine, Triangle};

const C4: f32 = 261.63;
const E4_FLAT: f32 = 311.13;
const G4: f32 = 392.0;
const C5: f32 = 523.25;
const E5: f32 = 659.25;
const G5: f32 = 783.99;
const C6: f32 = 1046.5;
const E6: f32 = 1318.5;
const G6: f32 = 1568.0;

/// Every sound in the arcade. A cabinet names one, and both shells play it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Sound {
    /// An emoji appears. Its size, from 1 to 3, is given in tenths.
    Spawn(u8),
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

impl Sound {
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
            Self::Catch | Self::Point => Some(8),
            Self::Bonus | Self::LevelUp | Self::Medal => Some(30),
            Self::BadCatch | Self::Hit => Some(70),
            _ => None,
        }
    }

    fn notes(self) -> Vec<Note> {
        match self {
            Self::Spawn(tenths) => {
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
        }
    }
}

/// Evenly spaced notes that overlap a little, of which the last rings on.
fn phrase(pitches: &[f32], beat: f32, ring: f32) -> Vec<Note> {
    let note = |(index, &hz): (usize, &f32)| {
        let length = if index + 1 == pitches.len() { ring } else { 1.8 * beat };
        Note::new(Triangle, hz, length, 0.01, 0.18).at(index as f32 * beat)
    };
    pitches.iter().enumerate().map(note).collect()
}
