//! One note being played: a sine whose phase another sine bends, which is cheap and makes most kinds of tone.

use std::f32::consts::TAU;

/// A note is dropped after this many time constants, at a thousandth of its level.
const LIFE: f32 = 7.0;
/// A whole turn of a phase.
const TURN: f32 = 4_294_967_296.0;
const VIBRATO_HZ: f32 = 5.5;
const HISS_HZ: [f32; 2] = [9000.0, 4000.0];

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

/// A value that approaches its goal by a fixed share at each sample.
#[derive(Clone, Copy, Default)]
struct Glide {
    value: f32,
    goal: f32,
    share: f32,
}

impl Glide {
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
    vibrato_pitch: i32,
    noise: f32,
    /// The note's, the bending sine's and the vibrato's.
    phases: [i32; 3],
    dice: i32,
    /// Two filters, which keep the hiss to a band above the game's sounds.
    hiss: [Glide; 2],
}

impl Voice {
    /// `note` is a MIDI note, and `length` is in seconds.
    pub fn new(instrument: &Instrument, note: u8, length: f32, rate: f32) -> Self {
        let &Instrument { gain, attack, decay, release, brightness: [bright, settled], settle, .. } = instrument;
        let glide = |value, goal, time: f32| Glide { value, goal, share: 1.0 / (1.0 + time * rate) };
        let semitones = (0..note % 12).fold(1.0, |ratio, _| ratio * 1.059_463_1);
        let pitch = 8.175_799 * semitones * (1_u32 << (note / 12)) as f32 * TURN / rate;
        let life = (length + LIFE * release).min(LIFE * decay);
        Self {
            left: (life * rate) as u32,
            tail: ((life - length) * rate) as u32,
            release: glide(0.0, 0.0, release).share,
            gate: glide(0.0, 1.0, attack),
            level: glide(gain, 0.0, decay),
            brightness: glide(bright, settled, settle),
            pitch: glide(pitch * instrument.swoop, pitch, settle),
            ratio: instrument.ratio,
            vibrato: instrument.vibrato,
            vibrato_pitch: (VIBRATO_HZ * TURN / rate) as i32,
            noise: instrument.noise,
            phases: [0; 3],
            dice: note.into(),
            hiss: HISS_HZ.map(|hz| glide(0.0, 0.0, 1.0 / (TAU * hz))),
        }
    }

    pub fn is_free(&self) -> bool {
        self.left == 0
    }

    pub fn add_to(&mut self, samples: &mut [f32]) {
        // A copy, which the compiler can keep in registers.
        let mut voice = *self;
        let count = samples.len().min(voice.left as usize);
        for sample in &mut samples[..count] {
            *sample += voice.next();
        }
        *self = voice;
    }

    #[inline(always)]
    fn next(&mut self) -> f32 {
        if self.left == self.tail {
            (self.gate.goal, self.gate.share) = (0.0, self.release);
        }
        self.left -= 1;
        let [carrier, bender, wobble] = self.phases;
        let pitch = self.pitch.next() * (1.0 + self.vibrato * sine(wobble));
        self.phases = [
            carrier.wrapping_add(pitch as i32),
            bender.wrapping_add((pitch * self.ratio) as i32),
            wobble.wrapping_add(self.vibrato_pitch),
        ];
        // In 256ths of the phase's units, so that it can be more than half a turn.
        let bend = self.brightness.next() * sine(bender) * (TURN / 256.0 / TAU);
        let tone = sine(carrier.wrapping_add((bend as i32) << 8));

        self.dice = self.dice.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let [top, bottom] = &mut self.hiss;
        top.goal = self.dice as f32 * (5.0 / TURN);
        bottom.goal = top.next();
        let hiss = bottom.goal - bottom.next();
        (tone + (hiss - tone) * self.noise) * self.gate.next() * self.level.next()
    }
}

/// Two parabolas, within a thousandth of a sine.
#[inline(always)]
fn sine(phase: i32) -> f32 {
    let x = phase as f32 * (2.0 / TURN);
    let y = 4.0 * x * (1.0 - x.abs());
    y * (0.775 + 0.225 * y.abs())
}
