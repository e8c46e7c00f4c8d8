//! One note being played: a sine whose phase another sine bends, which is cheap and makes most kinds of tone.

use std::f32::consts::TAU;

use crate::sines::{PEAK, Sines, TURN};

/// A note is dropped after this many time constants, at a thousandth of its level.
const LIFE: f32 = 7.0;
const VIBRATO_HZ: f32 = 5.5;
const HISS_HZ: [f32; 2] = [9000.0, 4000.0];
/// The level, the pitch and the brightness change slowly, so they are worked out once in this many samples.
const STRIDE: u32 = 16;

/// Times are time constants, in seconds.
#[derive(Clone, Copy)]
pub struct Instrument {
    pub gain: f32,
    pub attack: f32,
    pub decay: f32,
    /// Once the note's length is up.
    pub release: f32,
    /// The bending sine's pitch, against the note's. 1 gives every harmonic, 2 the odd ones, and a fraction a bell.
    pub ratio: f32,
    /// How far the phase is bent, in radians: at the start, and once it has settled. At a ratio of 1, anything near 1.8
    /// cancels the fundamental.
    pub brightness: [f32; 2],
    /// The pitch at the start, against the note's.
    pub swoop: f32,
    /// How soon the brightness and the pitch settle.
    pub settle: f32,
    /// As a share of the pitch.
    pub vibrato: f32,
    /// The share of hiss, from 0 to 1.
    pub noise: f32,
}

/// A value that approaches its goal by a fixed share at each step.
#[derive(Clone, Copy, Default)]
struct Glide {
    value: f32,
    goal: f32,
    share: f32,
}

impl Glide {
    fn new(value: f32, goal: f32, time: f32, steps_a_second: f32) -> Self {
        Self { value, goal, share: 1.0 / (1.0 + time * steps_a_second) }
    }

    #[inline(always)]
    fn next(&mut self) -> f32 {
        self.value += (self.goal - self.value) * self.share;
        self.value
    }
}

#[derive(Clone, Copy, Default)]
pub struct Voice {
    /// In samples.
    left: u32,
    /// The note is let go when this many are left.
    tail: u32,
    release: f32,
    gate: Glide,
    level: Glide,
    brightness: Glide,
    /// In turns of 2³² a sample.
    pitch: Glide,
    ratio: f32,
    vibrato: f32,
    /// In turns of 2³² a stride.
    vibrato_pitch: i32,
    vibrato_phase: i32,
    wave: Wave,
}

/// The part of a voice that changes at every sample.
#[derive(Clone, Copy, Default)]
struct Wave {
    /// For each of the table's units.
    level: f32,
    slope: f32,
    /// The note's and the bending sine's.
    phases: [i32; 2],
    pitches: [i32; 2],
    /// In the phase's units, for each of the table's.
    bend: i32,
    noise: f32,
    dice: i32,
    /// Two filters, which keep the hiss to a band above the game's sounds.
    hiss: [Glide; 2],
}

impl Voice {
    /// `note` is a MIDI note, and `length` is in seconds.
    pub fn new(instrument: &Instrument, note: u8, length: f32, rate: f32) -> Self {
        let &Instrument { gain, attack, decay, release, brightness: [bright, settled], settle, .. } = instrument;
        let strides_a_second = rate / STRIDE as f32;
        let glide = |value, goal, time| Glide::new(value, goal, time, strides_a_second);
        let samples = |seconds: f32| (seconds * strides_a_second) as u32 * STRIDE;
        let semitones = (0..note % 12).fold(1.0, |ratio, _| ratio * 1.059_463_1);
        let pitch = 8.175_799 * semitones * (1_u32 << (note / 12)) as f32 * TURN / rate;
        let life = (length + LIFE * release).min(LIFE * decay);
        let hiss = HISS_HZ.map(|hz| Glide::new(0.0, 0.0, 1.0 / (TAU * hz), rate));
        Self {
            left: samples(life),
            tail: samples(life - length),
            release: glide(0.0, 0.0, release).share,
            gate: glide(0.0, 1.0, attack),
            level: glide(gain / PEAK, 0.0, decay),
            brightness: glide(bright, settled, settle),
            pitch: glide(pitch * instrument.swoop, pitch, settle),
            ratio: instrument.ratio,
            vibrato: instrument.vibrato / PEAK,
            vibrato_pitch: (VIBRATO_HZ * TURN / strides_a_second) as i32,
            vibrato_phase: 0,
            wave: Wave { noise: instrument.noise, dice: note.into(), hiss, ..Wave::default() },
        }
    }

    pub fn is_free(&self) -> bool {
        self.left == 0
    }

    pub fn add_to(&mut self, samples: &mut [f32], sines: &Sines) {
        let mut done = 0;
        while self.left > 0 && done < samples.len() {
            if self.left.is_multiple_of(STRIDE) {
                self.take_stride(sines);
            }
            let stride_ends = done + ((self.left - 1) % STRIDE + 1) as usize;
            let end = if stride_ends < samples.len() { stride_ends } else { samples.len() };
            self.wave.add_to(&mut samples[done..end], sines);
            self.left -= (end - done) as u32;
            done = end;
        }
    }

    #[inline(always)]
    fn take_stride(&mut self, sines: &Sines) {
        if self.left == self.tail {
            (self.gate.goal, self.gate.share) = (0.0, self.release);
        }
        self.vibrato_phase = self.vibrato_phase.wrapping_add(self.vibrato_pitch);
        let pitch = self.pitch.next() * (1.0 + self.vibrato * sines.at(self.vibrato_phase) as f32);
        self.wave.pitches = [pitch as i32, (pitch * self.ratio) as i32];
        self.wave.bend = (self.brightness.next() * (TURN / TAU / PEAK)) as i32;
        self.wave.slope = (self.gate.next() * self.level.next() - self.wave.level) / STRIDE as f32;
    }
}

impl Wave {
    #[inline(always)]
    fn add_to(&mut self, samples: &mut [f32], sines: &Sines) {
        // Copies, which the compiler can keep in registers.
        let Self { phases: [mut carrier, mut bender], mut level, pitches, slope, bend, noise, .. } = *self;
        for sample in samples {
            (carrier, bender) = (carrier.wrapping_add(pitches[0]), bender.wrapping_add(pitches[1]));
            level += slope;
            let tone = sines.at(carrier.wrapping_add(bend.wrapping_mul(sines.at(bender)))) as f32;
            *sample += level * if noise > 0.0 { tone + (self.hiss() - tone) * noise } else { tone };
        }
        (self.phases, self.level) = ([carrier, bender], level);
    }

    #[inline(always)]
    fn hiss(&mut self) -> f32 {
        self.dice = self.dice.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let [top, bottom] = &mut self.hiss;
        top.goal = self.dice as f32 * (5.0 * PEAK / TURN);
        bottom.goal = top.next();
        bottom.goal - bottom.next()
    }
}
