//! Catch's six lands. Each is in a different mode of A, and all of those have the A and the E of Catch's sounds.

use crate::music::instruments::*;
use crate::music::notation::{chords, melody};
use crate::music::score::{Part, Score};

/// A stroll in A major.
pub static ORCHARD: Score = Score {
    steps_per_minute: 224.0,
    swing: 0.08,
    chords: chords!("A D A E | A D E A | F#m D A E | F#m D Bm E"),
    melody: melody!(
        "E4 . A4 B4 C#5 - A4 . | D5 - F#5 D5 B4 - A4 . | C#5 . E5 C#5 A4 - B4 C#5 | B4 - - G#4 E4 - . . |
         E4 . A4 B4 C#5 - A4 . | D5 - F#5 E5 D5 - B4 . | E5 - D5 B4 G#4 - B4 . | A4 - - - . . C#5 E5 |
         F#5 - - E5 C#5 - A4 - | B4 A4 B4 D5 F#5 - - . | E5 - - C#5 A4 - E4 - | G#4 F#4 G#4 A4 B4 - - . |
         F#5 - - E5 C#5 - F#5 - | F#5 E5 D5 C#5 D5 - A4 - | B4 - D5 - F#4 - A4 - | G#4 - B4 - E4 - . . |"
    ),
    leads: [&FLUTE, &MARIMBA],
    bass: Part(&UPRIGHT, b"1-..5-..1-.15-3."),
    beat: b"k.z.k.z.",
    fill: b"k.z.kTtt",
    harmony: Part(&GUITAR, b"..x...xx"),
    drums: b".hsh.hsh",
    descant: Part(&CHIME, b".....358....8.5."),
};

/// A calypso in A Mixolydian, on three, three and two.
pub static BEACH: Score = Score {
    steps_per_minute: 248.0,
    swing: 0.0,
    chords: chords!("A A G D | A D G A | D D A A | Em G D G"),
    melody: melody!(
        "C#5 - . E5 - . C#5 A4 | . B4 C#5 . E5 . . . | B4 - . D5 - . B4 G4 | . A4 . F#4 A4 - . . |
         C#5 - . E5 - . F#5 E5 | . F#5 D5 . A4 . B4 . | D5 - . B4 - . G4 B4 | A4 . A4 A4 - . . . |
         . F#5 . F#5 E5 D5 . A4 | D5 - - . F#4 A4 B4 . | . E5 . E5 D5 C#5 . A4 | C#5 - - . E4 G4 A4 . |
         . G5 . G5 F#5 E5 . B4 | D5 - . B4 - . D5 E5 | F#5 - . D5 - . A4 . | B4 . G4 . B4 D5 . . |"
    ),
    leads: [&STEEL_PAN, &MARIMBA],
    bass: Part(&UPRIGHT, b"1-.3-.5."),
    beat: b"kzzTkzTz",
    fill: b"kzTTzTtt",
    harmony: Part(&ORGAN, b".x.x.x.x"),
    drums: b"w..w..w...w.w.hh",
    descant: Part(&HARP, b"........8.58.53."),
};

/// Swing in A Dorian, with blue notes and a walking bass.
pub static KITCHEN: Score = Score {
    steps_per_minute: 264.0,
    swing: 0.3,
    chords: chords!("Am7 D7 Am7 D7 | C D7 Em7 Am | D7 D7 Am7 Am7 | G Bm7 Em7 E7"),
    melody: melody!(
        ". A4 C5 A4 E5 . D#5 E5 | . C5 - A4 F#4 - . . | . A4 C5 A4 E5 . G5 E5 | F#5 - . D5 - . . . |
         G5 . E5 C5 . D5 E5 . | F#5 . D5 A4 . B4 C5 . | B4 G4 E4 G4 B4 . G#4 A4 | - - . . A4 . . . |
         F#4 - A4 - C5 - D5 C5 | - A4 . . D5 . D5 . | E4 - G4 - A4 - C5 A4 | - E4 . . A4 . A4 . |
         B4 - D5 - G5 - F#5 E5 | - D5 B4 . F#5 - D5 . | E5 . E5 D#5 D5 . B4 G4 | E4 . . G#4 B4 . . . |"
    ),
    leads: [&CLARINET, &TRUMPET],
    bass: Part(&UPRIGHT, b"1-3-5-3-1-5-3-5-1-3-5-3-1-5-3->-"),
    beat: b"h.zhh.zh",
    fill: b"h.zs.sTt",
    harmony: Part(&ORGAN, b"x-.x...."),
    drums: b"k.s.k.sjk.s..ws.",
    descant: Part(&CHIME, b"............5785"),
};

/// A slow six-eight in A minor.
pub static FOREST: Score = Score {
    steps_per_minute: 186.0,
    swing: 0.0,
    chords: chords!("Am Am F Em | Am Dm Em Am | F C Dm Am | F G Dm Em"),
    melody: melody!(
        "A4 - - E5 - D5 | C5 - B4 A4 - - | F4 - A4 C5 - D5 | B4 - - - - . |
         A4 - - E5 - G5 | F5 - E5 D5 - - | E5 - B4 G4 - B4 | A4 - - - . . |
         . C5 D5 F5 - - | E5 - C5 G4 - - | . A4 B4 D5 - - | C5 - A4 E4 - - |
         F4 A4 C5 F5 - E5 | D5 - - B4 - G4 | A4 - F4 D4 - F4 | E4 - - - . G4 |"
    ),
    leads: [&OCARINA, &FIDDLE],
    bass: Part(&UPRIGHT, b"1----51--5--"),
    beat: b"t..z.zt..w..",
    fill: b"t..TTt",
    harmony: Part(&STRINGS, b"x-----"),
    drums: b"k.hT.hk.hThh",
    descant: Part(&HARP, b".1358..853.."),
};

/// A waltz in A Lydian, with sleigh bells.
pub static SNOW: Score = Score {
    steps_per_minute: 288.0,
    swing: 0.0,
    chords: chords!("A B7 A B7 | A C#m B E | A B7 A B7 | A E B7 A | C#m F#m A A | A B E B"),
    melody: melody!(
        "E5 - - - C#5 E5 | D#5 - B4 - F#4 - | A4 - C#5 - E5 - | F#5 - - - . . |
         E5 - - - C#5 A4 | G#4 - C#5 - E5 - | F#4 - B4 - D#5 - | B4 - - - . . |
         E5 - - - C#5 E5 | D#5 - B4 - F#5 - | E5 - C#5 - A4 - | B4 - - - D#5 - |
         C#5 - - - B4 A4 | G#4 - B4 - E5 - | D#5 - C#5 - B4 - | A4 - - - . . |
         G#5 F#5 E5 . C#5 . | F#5 E5 C#5 . A4 . | E5 D#5 C#5 . G#4 . | A4 - - - . . |
         A4 B4 C#5 . E5 . | B4 C#5 D#5 . F#5 . | G#5 - - - E5 - | F#5 - D#5 - B4 - |"
    ),
    leads: [&MUSIC_BOX, &FLUTE],
    bass: Part(&UPRIGHT, b"1---..1---3-"),
    beat: b"k.j.j.",
    fill: b"k.jjjj",
    harmony: Part(&GUITAR, b"..x-x-"),
    drums: b"tzzzzz.zszsz",
    descant: Part(&CHIME, b"......8.5.3....135......"),
};

/// Seven-eight in A Phrygian, on two, two and three.
pub static SPACE: Score = Score {
    steps_per_minute: 256.0,
    swing: 0.0,
    chords: chords!("Am Am Bb Am | Am F Gm Am | Dm Am F C | Dm Bb Gm Bb"),
    melody: melody!(
        "A4 - - - E5 - - | - - D5 - C5 D5 E5 | F5 - - - D5 - Bb4 | E5 - - - - . . |
         A4 - - - E5 - - | - - F5 - C5 D5 C5 | Bb4 - D5 - G4 - Bb4 | A4 - - - - . . |
         D5 . D5 . F5 E5 D5 | A4 - - - . . . | C5 . C5 . F5 E5 C5 | G4 - - - . . . |
         D5 . D5 . F5 G5 F5 | D5 - F5 - Bb4 - - | G4 - Bb4 - D5 - C5 | Bb4 - - - F4 - G4 |"
    ),
    leads: [&THEREMIN, &CHIP],
    bass: Part(&SYNTH_BASS, b"1.1.151"),
    beat: b"k.h.khh",
    fill: b"k.TTttt",
    harmony: Part(&STRINGS, b"x------"),
    drums: b".hsh.zs",
    descant: Part(&BLIP, b"1585385"),
};
