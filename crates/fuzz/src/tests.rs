//! A short, fixed share of the fuzzer's work on every decoder.

use std::panic::catch_unwind;

use games::{Dice, Stream};

use super::*;

const ROUNDS: usize = 100;
const NUMBERS: [&str; 7] = ["0", "-1", "255", "65535", "4294967295", "9007199254740991", "18446744073709551615"];

/// Changes a byte, cuts or repeats a stretch, or puts a number at its limit.
fn mutate(bytes: &mut Vec<u8>, dice: &mut Dice) {
    let start = dice.below(bytes.len() as u32 + 1) as usize;
    let end = bytes.len().min(start + dice.pick(&[1, 1, 4, 40]));
    let digits = bytes[start..].iter().position(u8::is_ascii_digit).map(|first| {
        start + first..start + first + bytes[start + first..].iter().take_while(|byte| byte.is_ascii_digit()).count()
    });
    let (stretch, with) = match (dice.below(6), digits) {
        (0..3, Some(digits)) => (digits, dice.pick(&NUMBERS).into()),
        (3, _) => (start..end, Vec::new()),
        (4, _) => (start..start, bytes[start..end].to_vec()),
        _ => (start..bytes.len().min(start + 1), vec![dice.raw() as u8]),
    };
    bytes.splice(stretch, with);
}

#[test]
fn every_sample_is_accepted_so_the_fuzzer_starts_deep_inside() {
    for Decoder { name, exercise, samples } in DECODERS {
        let samples = samples();
        assert!(!samples.is_empty(), "{name}");
        for (number, sample) in samples.iter().enumerate() {
            assert!(exercise(sample), "{name} {number}");
        }
    }
}

#[test]
fn no_sample_with_a_few_changes_breaks_anything() {
    for Decoder { name, exercise, samples } in DECODERS {
        let (samples, mut dice) = (samples(), Dice::new(1, Stream::Terrain));
        for round in 0..ROUNDS {
            let mut bytes = samples[round % samples.len()].clone();
            (0..=round % 3).for_each(|_| mutate(&mut bytes, &mut dice));
            assert!(catch_unwind(|| exercise(&bytes)).is_ok(), "{name} was given {}", bytes.escape_ascii());
        }
    }
}
