//! Part of the API of release 0.1.0. Never edit it: main.rs says why.

use std::fmt::Debug;
use std::hash::Hash;
use std::sync::Arc;

use synth::{AudioManager, Mixer, Mode, Samples, Sound, Speaker, limit};

variants! { Mode { Live, Idle, Silent } }
some_variants! {
    Sound {
        Spawn(u8), Catch, BadCatch, Bonus, Miss, Button, LevelUp, GameOver, NewBest, Win, Flap, Point, Hit, Fall, Medal,
        Swing, Twang, Squirt, Bonk, Munch, Equip, Boom,
    }
}
fields! { Mixer { gain: f32 } }
items! {
    limit => fn(f32) -> f32;
    Sound::render => fn(Sound, u32) -> Arc<[f32]>;
}
traits! { [Copy + Debug + Eq + Hash] Sound; }

/// A caller's own speaker, with only what the trait asked for.
pub struct Log {
    mode: Mode,
    gain: f32,
    played: Vec<Sound>,
}

impl Speaker for Log {
    fn open() -> Self {
        Self { mode: Mode::Silent, gain: 0.0, played: Vec::new() }
    }

    fn set_mode(&mut self, mode: Mode) {
        self.mode = mode;
    }

    fn set_gain(&mut self, gain: f32) {
        self.gain = gain;
    }

    fn play(&mut self, sound: Sound) {
        self.played.push(sound);
    }
}

#[test]
fn the_manager_plays_on_a_callers_speaker() {
    let mut audio = AudioManager::<Log>::default();
    audio.set_mode(Mode::Live);
    audio.set_volume(50);
    audio.play_spawn_sound(1.5);
    audio.play_click_sound();
    audio.play_bad_click_sound();
    audio.play_bonus_click_sound();
    audio.toggle_sound();
    audio.play(Sound::Win);
    assert!(!audio.is_sound_enabled());
    let Log { mode, gain, played } = audio.init();
    assert_eq!((*mode, *gain), (Mode::Silent, 0.25));
    assert_eq!(*played, [Sound::Spawn(15), Sound::Catch, Sound::BadCatch, Sound::Bonus]);
}

#[test]
fn the_mixer_plays_a_rendered_sound() {
    let (mut mixer, samples): (_, Samples) = (Mixer::new(1.0), Sound::Catch.render(8000));
    mixer.play(samples);
    assert!((0..800).any(|_| mixer.next_sample() > 0.01));
}
