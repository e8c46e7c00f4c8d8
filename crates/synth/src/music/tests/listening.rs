//! What the samples hold.

use realfft::RealFftPlanner;

use super::*;
use crate::{Sound, limit};

/// The power at each frequency, for each stretch of `size` samples. They overlap by three quarters.
fn spectra(samples: &[f32], size: usize) -> Vec<Vec<f32>> {
    let fft = RealFftPlanner::new().plan_fft_forward(size);
    let spectrum = |stretch: &[f32]| {
        let mut bins = fft.make_output_vec();
        fft.process(&mut stretch.to_vec(), &mut bins).expect("the lengths are the plan's");
        bins.iter().map(|bin| bin.norm_sqr()).collect()
    };
    samples.windows(size).step_by(size / 4).map(spectrum).collect()
}

fn power_between(spectrum: &[f32], low: f32, high: f32) -> f32 {
    let bin = |hz: f32| (hz * 2.0 * (spectrum.len() - 1) as f32 / RATE as f32).round() as usize;
    spectrum[bin(low)..bin(high)].iter().sum()
}

fn power(samples: &[f32]) -> f32 {
    samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32
}

fn decibels(ratio: f32) -> f32 {
    10.0 * ratio.log10()
}

#[test]
fn each_tune_is_heard_in_its_key() {
    for (tune, key, scale) in KEYS {
        let music = Music { layers: Music::ALL_LAYERS, ..Music::new(tune) };
        let mut degrees = [0.0; 12];
        for spectrum in spectra(&take_loop(&mut playing(music)), 16_384) {
            for note in 36..84 {
                let hz = 440.0 * 2_f32.powf((note as f32 - 69.0) / 12.0);
                degrees[(note - usize::from(key)) % 12] += power_between(&spectrum, hz / 1.029, hz * 1.029);
            }
        }
        let in_scale = |shift: u8| scale.iter().map(|step| degrees[usize::from((step + shift) % 12)]).sum::<f32>();
        assert!((1..12).all(|shift| in_scale(shift) < in_scale(0)), "another key fits {tune:?} better: {degrees:?}");
        let mut ranked = Vec::from_iter(0..12);
        ranked.sort_by(|&a, &b| degrees[b].total_cmp(&degrees[a]));
        assert!(ranked[..2].contains(&0), "{tune:?} dwells on {ranked:?}");
    }
}

#[test]
fn a_tune_loops_exactly_and_on_time_with_no_click_and_no_gap() {
    for &tune in Tune::ALL {
        let mut player = playing(Music::new(tune));
        let [first, second] = [(); 2].map(|()| take_loop(&mut player));
        assert!((first.len() as f32 / RATE as f32 - tune.duration().as_secs_f32()).abs() < 0.02, "{tune:?}");
        // The second time differs only by the last notes of the first, which ring on.
        let ringing = Vec::from_iter(second.iter().zip(&first).map(|(second, first)| second - first));
        assert!(second.len() == first.len() && peak(&ringing[2 * RATE as usize..]) < 1e-6, "{tune:?}");

        // A click is a sharp corner in the wave. The old notes have none at the seam, and the new ones rise from nothing.
        let corner = |samples: &[f32]| peak(&Vec::from_iter(samples.windows(3).map(|s| s[0] - 2.0 * s[1] + s[2])));
        let before = &first[first.len() - 200..];
        assert!(corner(&[before, &ringing[..2]].concat()) <= 2.0 * corner(before), "{tune:?}");
        assert!(first[0].abs() < 0.003, "{tune:?} starts at {}", first[0]);
        assert!(peak(&first[first.len() - RATE as usize * 3 / 4..]) > 0.01, "{tune:?}");
    }
}

#[test]
fn the_tunes_are_about_as_loud_as_each_other_and_never_reach_the_limiter() {
    let loudest_sound = peak(&Sound::Bonus.render(RATE));
    for &tune in Tune::ALL {
        let level = decibels(power(&take_loop(&mut playing(Music::new(tune)))));
        assert!((-34.0..-30.0).contains(&level), "{tune:?} is at {level} dB");
        for factor in [0.25, 1.0, 4.0] {
            let most = peak(&take_loop(&mut playing(fullest(tune).paced(factor))));
            assert!(most < 0.22, "{tune:?} peaks at {most}");
            assert_eq!(limit(most + loudest_sound), most + loudest_sound);
        }
    }
}

/// A sound is masked by what lies within about a third of an octave of it, while it lasts.
#[test]
fn catchs_sounds_stand_clear_of_the_music_at_its_worst_moment() {
    let spawns = [10, 12, 15, 18, 22, 26, 30].map(|size| (Sound::Spawn(size), 8800.0 / (1.5 * f32::from(size)), 3.0));
    let catches = [(Sound::Catch, 880.0, 9.0), (Sound::BadCatch, 220.0, 9.0), (Sound::Bonus, 1320.0, 9.0)];
    for (tune, ..) in KEYS.into_iter().filter(|(_, key, _)| *key == 9) {
        let calm = Music { has_boss: false, ..fullest(tune) };
        let music = [calm, calm.paced(0.25), fullest(tune).paced(4.0)].map(|music| take_loop(&mut playing(music)));
        let (music, mut heard, mut margins) = (music.concat(), Vec::new(), Vec::new());
        for (sound, hz, least) in catches.into_iter().chain(spawns) {
            let (sound, in_band) =
                (sound.render(RATE), |spectrum: &Vec<f32>| power_between(spectrum, hz / 1.12, hz * 1.12));
            if heard.first().map(Vec::len) != Some(sound.len() / 2 + 1) {
                heard = spectra(&music, sound.len());
            }
            let worst = heard.iter().map(in_band).fold(0.0, f32::max);
            margins.push((hz, decibels(in_band(&spectra(&sound, sound.len())[0]) / worst), least));
        }
        assert!(margins.iter().all(|(_, margin, least)| margin >= least), "{tune:?}: {margins:.1?}");
    }
}

#[test]
fn each_layer_a_boss_and_danger_can_be_heard_over_what_was_there() {
    for &tune in Tune::ALL {
        let layer = |layers| Music { layers, ..Music::new(tune) };
        let full = layer(Music::ALL_LAYERS);
        let changes = [(layer(0), layer(1)), (layer(1), layer(2)), (layer(2), full)];
        for (before, after) in changes.into_iter().chain([(full, full.urgent(true)), (full, full.with_boss(true))]) {
            let [old, new] = [before, after].map(|music| take(&mut playing(music), 8.0));
            let added = Vec::from_iter(old.iter().zip(&new).map(|(old, new)| new - old));
            // In some third of an octave, what joins is at least half as strong as all the rest.
            let [old, added] = [old, added].map(|samples| spectra(&samples, samples.len()).remove(0));
            let share = |hz: f32| power_between(&added, hz, hz * 1.26) / power_between(&old, hz, hz * 1.26);
            let best = (0..20).map(|band| share(100.0 * 1.26_f32.powi(band))).fold(0.0, f32::max);
            assert!(best > 0.5, "{after:?} adds only {best}");
        }
    }
}
