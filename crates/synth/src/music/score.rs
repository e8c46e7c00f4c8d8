//! How a tune is written down, and which notes it has at each step.

use super::Music;
use super::instruments::{GROWL, TRUMPET, drum};
use super::notation::{Chord, HOLD, REST, fold};
use super::voice::Instrument;

/// Where each part's octave starts, as a MIDI note: B1, G3 and F5.
const BASS: u8 = 35;
const HARMONY: u8 = 55;
const DESCANT: u8 = 77;

/// A pattern has a character for each step, and repeats. `-` holds a note, and `.` is a rest.
pub type Pattern = &'static [u8];

/// An instrument, and the degrees of the bar's chord that it plays: `1`, `3`, `5`, `7` or `8`.
pub struct Part(pub &'static Instrument, pub Pattern);

pub struct Score {
    pub steps_per_minute: f32,
    /// Every other step is late by this share of a step.
    pub swing: f32,
    /// One for each bar.
    pub chords: &'static [u8],
    pub melody: &'static [u8],
    /// They take turns at the melody.
    pub leads: [&'static Instrument; 2],
    /// `>` is the note below the next bar's root.
    pub bass: Part,
    /// In the letters of [`drum`].
    pub beat: Pattern,
    /// It takes the beat's place in every eighth bar.
    pub fill: Pattern,
    /// The first layer. `x` is the whole chord.
    pub harmony: Part,
    /// The second layer.
    pub drums: Pattern,
    /// The third layer.
    pub descant: Part,
}

impl Score {
    pub fn steps_per_bar(&self) -> usize {
        self.melody.len() / self.chords.len()
    }

    /// Until it repeats, which is once each lead has had its turn.
    pub fn steps(&self) -> usize {
        self.melody.len() * self.leads.len()
    }

    /// Calls `play` with the instrument, the note and the length in steps of everything that starts at `step`.
    pub fn notes_at(&self, step: usize, music: Music, play: &mut dyn FnMut(&Instrument, u8, usize)) {
        let (bar, beat) = (step / self.steps_per_bar(), step % self.steps_per_bar());
        let chord_of = |bar: usize| Chord(self.chords[bar % self.chords.len()]);
        let (chord, at) = (chord_of(bar), |pattern| start_at(pattern, step));

        if let Some((note, length)) = at(self.melody) {
            play(if music.has_boss { &TRUMPET } else { self.leads[step / self.melody.len()] }, note, length);
        }
        match at(self.bass.1) {
            Some((b'>', length)) => play(self.bass.0, chord_of(bar + 1).root(BASS) - 1, length),
            Some((degree, length)) => play(self.bass.0, chord.root(BASS) + chord.interval(degree), length),
            None => {}
        }
        if let Some((_, length)) = at(self.harmony.1).filter(|_| music.layers >= 1) {
            for degree in *b"357" {
                play(self.harmony.0, fold(chord.root(0) + chord.interval(degree), HARMONY), length);
            }
        }
        if let Some((degree, length)) = at(self.descant.1).filter(|_| music.layers >= 3) {
            play(self.descant.0, chord.root(DESCANT) + chord.interval(degree), length);
        }
        if music.has_boss {
            play(&GROWL, chord.root(BASS + 5), 1);
        }

        let kit = [
            (true, at(if bar % 8 == 7 { self.fill } else { self.beat })),
            (music.layers >= 2, at(self.drums)),
            (music.has_boss, start_at(b"t..t..T..", beat)),
            // A clock's ticking, above everything else.
            (music.is_urgent, at(b"Ww")),
        ];
        for (is_heard, hit) in kit {
            if let Some((instrument, note)) = hit.filter(|_| is_heard).and_then(|(letter, _)| drum(letter)) {
                play(instrument, note, 4);
            }
        }
    }
}

/// What starts at this step, and for how many steps it is held.
fn start_at(pattern: &[u8], step: usize) -> Option<(u8, usize)> {
    let (&first, after) = pattern[step % pattern.len()..].split_first()?;
    (first != HOLD && first != REST).then(|| (first, 1 + after.iter().take_while(|&&next| next == HOLD).count()))
}
