//! Reads melodies and chords from text while compiling, so a wrong one fails the build and the text is not shipped.

pub const HOLD: u8 = b'-';
pub const REST: u8 = b'.';

/// A byte for each step: a MIDI note for a word such as `C#5`, or [`HOLD`] or [`REST`]. `|` ends a bar.
macro_rules! melody {
    ($text:literal) => {
        &$crate::music::notation::read::<{ $crate::music::notation::count($text) }>($text, false)
    };
}

/// A [`Chord`]'s byte for each bar, from words such as `A`, `F#m`, `E7` and `Am7`.
macro_rules! chords {
    ($text:literal) => {
        &$crate::music::notation::read::<{ $crate::music::notation::count($text) }>($text, true)
    };
}

pub(super) use {chords, melody};

#[derive(Clone, Copy)]
pub struct Chord(pub u8);

impl Chord {
    const MINOR: u8 = 16;
    const SEVENTH: u8 = 32;

    /// The root, in the octave that starts at the note `lowest`.
    pub fn root(self, lowest: u8) -> u8 {
        fold(self.0 % 16, lowest)
    }

    /// Semitones above the root, for a pattern's `1`, `3`, `5`, `7` or `8`. With no seventh, `7` is the octave.
    pub fn interval(self, degree: u8) -> u8 {
        match degree {
            b'1' => 0,
            b'3' => 4 - u8::from(self.0 & Self::MINOR != 0),
            b'5' => 7,
            b'7' if self.0 & Self::SEVENTH != 0 => 10,
            _ => 12,
        }
    }
}

/// The same note, in the octave that starts at `lowest`.
pub fn fold(note: u8, lowest: u8) -> u8 {
    lowest + (note % 12 + 120 - lowest) % 12
}

pub const fn count(text: &str) -> usize {
    let (mut rest, mut words) = (text.as_bytes(), 0);
    while let Some((_, after)) = next_word(rest) {
        (rest, words) = (after, words + 1);
    }
    words
}

pub const fn read<const N: usize>(text: &str, is_chords: bool) -> [u8; N] {
    let (mut rest, mut bytes, mut index) = (text.as_bytes(), [0; N], 0);
    while let Some((word, after)) = next_word(rest) {
        bytes[index] = if is_chords { chord(word) } else { note(word) };
        (rest, index) = (after, index + 1);
    }
    bytes
}

const fn next_word(mut text: &[u8]) -> Option<(&[u8], &[u8])> {
    while let [b' ' | b'\n' | b'|', rest @ ..] = text {
        text = rest;
    }
    let mut length = 0;
    while length < text.len() && !text[length].is_ascii_whitespace() {
        length += 1;
    }
    if length == 0 { None } else { Some(text.split_at(length)) }
}

const fn note(word: &[u8]) -> u8 {
    match word {
        [sign @ (HOLD | REST)] => *sign,
        // Lower notes would have the same bytes as the signs.
        [name @ .., octave @ b'3'..=b'6'] => 12 * (*octave - b'0' + 1) + semitone(name),
        _ => panic!("a note is a name and an octave from 3 to 6"),
    }
}

const fn chord(word: &[u8]) -> u8 {
    match word {
        [rest @ .., b'7'] => chord(rest) | Chord::SEVENTH,
        [rest @ .., b'm'] => chord(rest) | Chord::MINOR,
        name => semitone(name),
    }
}

/// Above C.
const fn semitone(name: &[u8]) -> u8 {
    match name {
        [letter @ b'A'..=b'G'] => [9, 11, 0, 2, 4, 5, 7][(*letter - b'A') as usize],
        [letter, b'#'] => semitone(&[*letter]) + 1,
        [letter, b'b'] => semitone(&[*letter]) - 1,
        _ => panic!("a name is a letter from A to G, and perhaps # or b"),
    }
}
