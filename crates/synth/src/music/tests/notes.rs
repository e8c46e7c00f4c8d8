//! What is written.

use super::*;
use crate::music::instruments::drum;
use crate::music::notation::{Chord, HOLD, REST, chords, melody};

fn notes(line: &[u8]) -> impl Iterator<Item = u8> {
    line.iter().copied().filter(|note| ![HOLD, REST].contains(note))
}

#[test]
fn text_is_read_as_midi_notes_and_chords() {
    assert_eq!(melody!("A4 - | C#5 . Bb3"), &[69, HOLD, 73, REST, 58]);
    let spell = |chord| b"1357".map(|degree| Chord(chord).root(48) + Chord(chord).interval(degree));
    assert_eq!(chords!("C | F#m7").map(spell), [[48, 52, 55, 60], [54, 57, 61, 64]]);
}

#[test]
fn each_tune_has_at_least_16_whole_bars_and_most_of_them_differ() {
    assert_eq!(KEYS.map(|(tune, ..)| tune), Tune::ALL);
    let mut all_bars = Vec::new();
    for &tune in Tune::ALL {
        let score = tune.score();
        let (bars, bar) = (score.chords.len(), score.steps_per_bar());
        assert!(bars >= 16 && bars * bar == score.melody.len() && score.fill.len() == bar, "{tune:?}");
        for pattern in [score.bass.1, score.beat, score.harmony.1, score.drums, score.descant.1] {
            assert!(pattern.len() % bar == 0 && score.melody.len() % pattern.len() == 0, "{tune:?}");
        }
        let before = all_bars.len();
        for bar in score.melody.chunks(bar) {
            all_bars.extend((!all_bars.contains(&bar)).then_some(bar));
        }
        assert!(all_bars.len() - before >= 14, "{tune:?}");
    }
}

#[test]
fn patterns_have_only_known_letters() {
    for score in Tune::ALL.iter().map(|tune| tune.score()) {
        assert!([score.beat, score.fill, score.drums].into_iter().flat_map(notes).all(|letter| drum(letter).is_some()));
        assert!(notes(score.bass.1).chain(notes(score.descant.1)).all(|letter| b"13578>".contains(&letter)));
        assert!(notes(score.harmony.1).all(|letter| letter == b'x'));
    }
}

#[test]
fn every_bar_has_melody_bass_and_percussion_before_any_layer_joins() {
    for &tune in Tune::ALL {
        let score = tune.score();
        for bar in 0..2 * score.chords.len() {
            let mut parts = [false; 3];
            for step in (0..score.steps_per_bar()).map(|step| bar * score.steps_per_bar() + step) {
                parts[0] |= score.melody[step % score.melody.len()] == HOLD;
                score.notes_at(step, Music::new(tune), &mut |instrument, note, _| match note {
                    _ if instrument.decay < 0.1 => parts[2] = true,
                    60.. => parts[0] = true,
                    _ => parts[1] = true,
                });
            }
            assert_eq!(parts, [true; 3], "{tune:?}, bar {}", bar + 1);
        }
    }
}

#[test]
fn each_melody_keeps_to_its_scale_and_its_chords_and_comes_home() {
    for (tune, key, scale) in KEYS {
        let (score, degree) = (tune.score(), |note: u8| (note + 12 - key) % 12);
        let strays = notes(score.melody).filter(|&note| !scale.contains(&degree(note))).count();
        assert!(strays * 15 < notes(score.melody).count(), "{tune:?} has {strays} notes outside its scale");
        assert_eq!(degree(Chord(score.chords[0]).root(48)), 0, "{tune:?}");

        let bars = || score.melody.chunks(score.steps_per_bar()).zip(score.chords.iter().copied().map(Chord));
        let is_in =
            |chord: Chord, note| b"1357".iter().any(|&n| (chord.root(48) + chord.interval(n)) % 12 == note % 12);
        let fitting: usize = bars().map(|(bar, chord)| notes(bar).filter(|&note| is_in(chord, note)).count()).sum();
        assert!(fitting * 3 > notes(score.melody).count() * 2, "{tune:?} has only {fitting} notes of its chords");
        let mut endings = score.melody.chunks(8 * score.steps_per_bar()).filter_map(|part| notes(part).last());
        let mut last_bars = bars().skip(7).step_by(8).filter_map(|(bar, _)| notes(bar).next());
        assert!(endings.any(|note| degree(note) == 0) || last_bars.any(|note| degree(note) == 0), "{tune:?}");
    }
}
