use std::f64::consts::TAU;

use synth::{Mixer, Sound, limit};

/// Sound, Hz, length, attack, gain, and the third harmonic's share of the first, which tells the waves apart.
const TABLE: [(Sound, f64, f64, f64, f32, f64); 6] = [
    (Sound::Spawn(10), 880.0 / 1.5, 0.30, 0.05, 0.1, 0.0),
    (Sound::Spawn(30), 880.0 / 4.5, 0.30, 0.05, 0.1, 0.0),
    (Sound::Spawn(17), 880.0 / 2.55, 0.30, 0.05, 0.1, 0.0),
    (Sound::Catch, 880.0, 0.15, 0.02, 0.2, 1.0 / 9.0),
    (Sound::BadCatch, 220.0, 0.20, 0.05, 0.3, 1.0 / 3.0),
    (Sound::Bonus, 1320.0, 0.15, 0.02, 0.4, 1.0 / 9.0),
];

fn strength(samples: &[f32], rate: u32, hz: f64) -> f64 {
    let (mut real, mut imaginary) = (0.0, 0.0);
    for (index, &sample) in samples.iter().enumerate() {
        let (sine, cosine) = (TAU * hz * index as f64 / f64::from(rate)).sin_cos();
        real += f64::from(sample) * cosine;
        imaginary += f64::from(sample) * sine;
    }
    real.hypot(imaginary)
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

#[test]
fn each_sound_has_the_pitch_and_wave_in_the_table() {
    for rate in [44_100, 48_000] {
        for (sound, hz, .., third) in TABLE {
            let samples = sound.render(rate);
            let at = |hz| strength(&samples, rate, hz);
            let (_, pitch) = (50..800).map(|n| f64::from(n) * 2.0).fold((0.0, 0.0), |loudest, hz| {
                let here = at(hz);
                if here > loudest.0 { (here, hz) } else { loudest }
            });
            assert!((pitch - hz).abs() <= 1.0, "{sound:?} is at {pitch} Hz");
            assert!((at(3.0 * hz) / at(hz) - third).abs() < 0.01, "{sound:?}");
        }
    }
}

#[test]
fn each_sound_has_the_length_attack_and_peak_in_the_table() {
    for rate in [22_050, 44_100, 48_000, 96_000] {
        for (sound, hz, length, attack, gain, _) in TABLE {
            let samples = sound.render(rate);
            let index = |seconds: f64| (seconds * f64::from(rate)).round() as usize;
            let level = |seconds: f64| peak(&samples[index(seconds - 0.5 / hz)..index(seconds + 0.5 / hz)]) / gain;
            assert_eq!(samples.len(), index(length));
            assert!((0.95..=1.001).contains(&(peak(&samples) / gain)), "{sound:?} peaks at {}", peak(&samples));
            assert!(level(attack) > 0.95, "{sound:?} is loudest when its attack ends");
            assert!((level(attack / 2.0) - 0.5).abs() < 0.06, "{sound:?} rises linearly");
            assert!(level(length - 1.0 / hz) < 0.05, "{sound:?} fades to silence");
        }
    }
}

#[test]
fn harmonics_past_half_the_sample_rate_do_not_fold_back() {
    // A plain 220 Hz sawtooth at 8 kHz would fold its 19th harmonic back to 3,820 Hz, at 1/19 of the fundamental.
    let samples = Sound::BadCatch.render(8000);
    assert!(strength(&samples, 8000, 3820.0) / strength(&samples, 8000, 220.0) < 0.001);
}

#[test]
fn phrases_are_short_audible_and_end_in_silence() {
    for sound in [Sound::LevelUp, Sound::GameOver, Sound::NewBest, Sound::Win, Sound::Point, Sound::Fall, Sound::Medal]
    {
        let samples = sound.render(48_000);
        assert!((12_000..96_000).contains(&samples.len()), "{sound:?}");
        assert!((0.1..0.5).contains(&peak(&samples)), "{sound:?}");
        assert!(peak(&samples[samples.len() - 48..]) < 0.005, "{sound:?}");
    }
}

#[test]
fn the_meadows_sounds_are_brief_and_leave_room_for_each_other() {
    for sound in [Sound::Swing, Sound::Twang, Sound::Squirt, Sound::Bonk, Sound::Munch, Sound::Equip, Sound::Boom] {
        let samples = sound.render(48_000);
        assert!((2400..=24_000).contains(&samples.len()), "{sound:?}");
        assert!((0.05..0.45).contains(&peak(&samples)), "{sound:?}");
    }
}

#[test]
fn the_mixer_passes_one_sound_unchanged_and_never_clips_a_pile() {
    let bonus = Sound::Bonus.render(48_000);
    let mut mixer = Mixer::new(1.0);
    mixer.play(bonus.clone(), 0);
    assert!(bonus.iter().all(|&sample| mixer.next_sample(0.0) == sample));
    assert_eq!(mixer.next_sample(0.0), 0.0);

    (0..100).for_each(|_| mixer.play(bonus.clone(), 0));
    assert!((0.9..1.0).contains(&peak(&Vec::from_iter(bonus.iter().map(|_| mixer.next_sample(0.0))))));
    assert_eq!(limit(-5.0), -limit(5.0));
}

#[test]
fn a_sound_that_is_asked_for_ahead_starts_on_time() {
    let (sound, wait) = Sound::SpawnSoon { size: 15, after_ms: 250 }.cue();
    let mut mixer = Mixer::new(1.0);
    mixer.play(sound.render(48_000), (wait.as_secs_f32() * 48_000.0) as usize);
    let wanted = [&[0.0; 12_000][..], &Sound::Spawn(15).render(48_000), &[0.0; 10]].concat();
    assert!(Vec::from_iter(wanted.iter().map(|_| mixer.next_sample(0.0))) == wanted);
}

#[test]
fn a_catch_stands_out_from_a_parcel_burst() {
    // The arcade lets one spawn sound through every 120 ms.
    let (rate, gap) = (48_000, 5760);
    let mut mixer = Mixer::new(1.0);
    let mut burst = Vec::new();
    for size in [10, 10, 25, 10, 14, 30, 10, 10] {
        mixer.play(Sound::Spawn(size).render(rate), 0);
        burst.extend((0..gap).map(|_| mixer.next_sample(0.0)));
    }
    let catch = Sound::Catch.render(rate);
    assert!(peak(&burst) < peak(&catch));
    assert_eq!(limit(peak(&burst) + peak(&catch)), peak(&burst) + peak(&catch), "the limiter is not even needed");
    assert!(strength(&catch, rate, 880.0) > 20.0 * strength(&burst[2 * gap..][..catch.len()], rate, 880.0));
}

#[test]
fn a_combo_climbs_a_pentatonic_scale_from_a_and_stays_in_its_top_octave() {
    let pitch = |length| {
        let samples = Sound::combo(length).render(48_000);
        (40..200).map(|tens| tens * 10).max_by_key(|&hz| (1e6 * strength(&samples, 48_000, hz.into())) as u64).unwrap()
    };
    assert_eq!([1, 3, 4, 6, 11, 12, 17, 200].map(pitch), [440, 550, 660, 880, 1760, 880, 1760, 1100]);
}

#[test]
fn four_birds_flap_on_four_pitches_and_together_are_no_louder_than_two_and_a_half_of_one_alone() {
    let wings = [0, 1, 2, 3].map(|bird| Sound::Wing(bird).render(48_000));
    let pitch =
        |wing| (30..100).max_by_key(|&tens| (1e6 * strength(wing, 48_000, f64::from(10 * tens))) as u64).unwrap();
    let pitches = wings.each_ref().map(|wing| pitch(wing));
    assert!(pitches.is_sorted_by(|low, high| 10 * high > 11 * low), "{pitches:?}");
    assert!(wings.iter().map(|wing| peak(wing)).sum::<f32>() < 2.5 * peak(&Sound::Flap.render(48_000)));
}

#[test]
fn a_slide_through_a_formation_does_not_clip_or_outlast_it() {
    let mut mixer = Mixer::new(1.0);
    let mut heard = Vec::new();
    for length in 1..=12 {
        mixer.play(Sound::gold_combo(length).render(48_000), 0);
        heard.extend((0..2400).map(|_| mixer.next_sample(0.0)));
    }
    assert!((0.2..0.7).contains(&peak(&heard)), "the limiter is not even needed");
    let cues = [Sound::ComboLost, Sound::Multiplier, Sound::Fanfare, Sound::Whoosh, Sound::Count, Sound::Mission];
    for sound in
        cues.into_iter().chain([Sound::Star(0), Sound::Star(u8::MAX), Sound::Shatter, Sound::Whistle, Sound::Roar])
    {
        let samples = sound.render(48_000);
        assert!(samples.len() < 48_000 && (0.05..0.5).contains(&peak(&samples)), "{sound:?}");
    }
}
