//! The tunes that belong to no land. Each is in the key of its game's sounds.

use crate::music::instruments::*;
use crate::music::notation::{chords, melody};
use crate::music::score::{Part, Score};

/// Four on the floor in A. The melody keeps to the five notes that a combo climbs.
pub static RUSH: Score = Score {
    steps_per_minute: 288.0,
    swing: 0.0,
    chords: chords!("A A F#m E | A D E A | D E F#m A | D A Bm E"),
    melody: melody!(
        "A4 . A4 C#5 . A4 . E5 | - C#5 . B4 A4 . E4 . | F#4 . F#4 A4 . F#4 . C#5 | - B4 - - . . E4 F#4 |
         A4 . A4 C#5 . A4 . E5 | - F#5 . E5 F#5 . A4 . | B4 . B4 C#5 . B4 . A4 | - - - . . . . . |
         F#4 F#4 . F#4 A4 - F#4 . | B4 B4 . B4 C#5 - B4 . | C#5 C#5 . C#5 E5 - C#5 . | E5 . E5 . E5 E5 E5 . |
         F#5 - - E5 - - F#5 - | E5 - - C#5 - - A4 - | B4 - - F#5 - - E5 - | B4 - - - E4 F#4 A4 B4 |"
    ),
    leads: [&CHIP, &TRUMPET],
    bass: Part(&SYNTH_BASS, b".1.1.1.1.1.1.115"),
    beat: b"khkhkhkh",
    fill: b"khkhssss",
    harmony: Part(&ORGAN, b"x..x..x."),
    drums: b".zsz.zsz.zsz.zss",
    descant: Part(&BLIP, b"85358538"),
};

/// A harbour band's polka in C major.
pub static FLAP: Score = Score {
    steps_per_minute: 400.0,
    swing: 0.0,
    chords: chords!("C C G7 G7 | C F G7 C | F C G7 C | Am D7 G G7 | C Am F G | C Dm G7 C"),
    melody: melody!(
        "G4 . E4 G4 C5 . G4 . | A4 G4 F4 E4 G4 - . . | F4 . D4 F4 B4 . F4 . | A4 G4 F4 D4 G4 - . . |
         G4 . E4 G4 C5 . E5 . | F5 E5 D5 C5 A4 - . . | G4 . B4 D5 F5 . B4 . | C5 . G4 . C5 . . . |
         A4 - - C5 F5 - - . | E5 . C5 . G4 - - . | B4 - - D5 F5 - - . | E5 . D5 . C5 - - . |
         A4 - - C5 E5 - - . | D5 . A4 . F#4 - A4 . | G4 A4 B4 C5 D5 . B4 . | G4 . . . F4 . D4 . |
         E4 G4 . C5 . E5 . . | E5 C5 . A4 . E4 . . | F4 A4 . C5 . F5 . . | D5 B4 . G4 . D4 . . |
         E4 . G4 . C5 D5 E5 . | F5 . D5 . A4 B4 C5 . | D5 . G4 . A4 . B4 . | C5 - - . C4 . . . |"
    ),
    leads: [&CLARINET, &MARIMBA],
    bass: Part(&TUBA, b"1-..5-.."),
    beat: b"k.h.k.h.",
    fill: b"k.ssk.s.",
    harmony: Part(&ORGAN, b"..x...x."),
    drums: b"..s...s...s..sss",
    descant: Part(&CHIME, b"8...5.......3.5."),
};

/// A slip jig in G major.
pub static WORLD: Score = Score {
    steps_per_minute: 282.0,
    swing: 0.0,
    chords: chords!("G C G D | G C D G | Em Bm C G | Am Em C D"),
    melody: melody!(
        "G4 - B4 D5 - B4 G4 A4 B4 | C5 - E5 E5 D5 C5 G4 - - | B4 - D5 G5 - D5 B4 A4 G4 | A4 - F#4 D4 - F#4 A4 - . |
         G4 - B4 D5 - B4 G4 A4 B4 | C5 - E5 G5 F#5 E5 C5 - - | D5 - A4 F#4 - A4 C5 B4 A4 | G4 - - G4 - - . . . |
         E5 - - B4 - E5 G5 F#5 E5 | D5 - - B4 - F#4 B4 - - | C5 - - G4 - C5 E5 D5 C5 | B4 - - G4 - D4 G4 - - |
         A4 B4 C5 E5 - C5 A4 - C5 | B4 C5 D5 E5 - B4 G4 - B4 | C5 - E5 G5 - E5 C5 B4 A4 | A4 - - D5 - - . E4 F#4 |"
    ),
    leads: [&FIDDLE, &BANJO],
    bass: Part(&UPRIGHT, b"1--5--1-3"),
    beat: b"t.zT.zT.z",
    fill: b"t.zTTTttt",
    harmony: Part(&ORGAN, b"x-.x-xx--"),
    drums: b"k.hj.hjhh",
    descant: Part(&CHIME, b"8--5--3-5......358"),
};

/// A fast ska in C major, with a walking bass and chords on the off-beat.
pub static PARTY: Score = Score {
    steps_per_minute: 328.0,
    swing: 0.06,
    chords: chords!("C F C G | C F G C | F G Em Am | F C Dm G7"),
    melody: melody!(
        "C5 C5 . G4 C5 . E5 . | F5 F5 . C5 A4 - C5 . | E5 E5 . C5 G4 . C5 E5 | D5 - . B4 G4 - . . |
         C5 C5 . G4 C5 . E5 G5 | F5 - C5 . A4 . C5 F5 | D5 . G5 . D5 C5 B4 . | C5 - . C5 C5 . . . |
         A4 . A4 C5 F5 - - . | B4 . B4 D5 G5 - - . | G5 . E5 . B4 . E5 . | E5 D5 C5 . A4 - . . |
         F5 . F5 . F5 E5 C5 . | E5 . E5 . E5 D5 C5 . | D5 . F5 . A4 . D5 . | G4 G4 B4 B4 D5 D5 F5 . |"
    ),
    leads: [&STEEL_PAN, &CHIP],
    bass: Part(&UPRIGHT, b"1-3-5-3-1-5-8-5>"),
    beat: b"khshkhsh",
    fill: b"ksksTTtt",
    harmony: Part(&GUITAR, b".x.x.x.x"),
    drums: b".j.j.jjj",
    descant: Part(&BLIP, b"8.58.538"),
};
