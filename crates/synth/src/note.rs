use crate::sines::{Sines, TURN};

/// Harmonics above this are left out even where the sample rate has room for them.
const HIGHEST_HZ: f32 = 16_000.0;

#[derive(Clone, Copy, Debug)]
pub enum Wave {
    Sine,
    Triangle,
    Sawtooth,
}

/// A tone with a linear attack that then fades to silence. Times are in seconds.
#[derive(Clone, Copy, Debug)]
pub struct Note {
    pub wave: Wave,
    pub hz: f32,
    /// The pitch that it has slid to by its end.
    pub end_hz: f32,
    pub start: f32,
    pub length: f32,
    pub attack: f32,
    pub gain: f32,
}

impl Note {
    pub const fn new(wave: Wave, hz: f32, length: f32, attack: f32, gain: f32) -> Self {
        Self { wave, hz, end_hz: hz, start: 0.0, length, attack, gain }
    }

    pub const fn at(self, start: f32) -> Self {
        Self { start, ..self }
    }

    pub const fn sliding_to(self, end_hz: f32) -> Self {
        Self { end_hz, ..self }
    }

    pub fn add_to(&self, samples: &mut Vec<f32>, rate: f32) {
        let first = (self.start * rate) as usize;
        let count = (self.length * rate).round() as usize;
        samples.resize(samples.len().max(first + count), 0.0);

        let harmonics = self.wave.harmonics((HIGHEST_HZ.min(0.45 * rate) / self.hz.max(self.end_hz)) as usize);
        let (sines, mut phase) = (Sines::get(), 0_i32);
        for (index, sample) in samples[first..first + count].iter_mut().enumerate() {
            let time = index as f32 / rate;
            *sample += self.gain * self.envelope(time) * sum_of_sines(sines, &harmonics, phase);
            phase = phase.wrapping_add((TURN * (self.hz + (self.end_hz - self.hz) * time / self.length) / rate) as i32);
        }
    }

    fn envelope(&self, time: f32) -> f32 {
        (time / self.attack).min((self.length - time) / (self.length - self.attack))
    }
}

impl Wave {
    /// The wave's first `count` harmonics, scaled so that their sum peaks at 1. Having no others is what band-limits it.
    fn harmonics(self, count: usize) -> Vec<f32> {
        let amplitude = |n: usize| match (self, n % 4) {
            (Self::Triangle, 1) => 1.0 / (n * n) as f32,
            (Self::Triangle, 3) => -1.0 / (n * n) as f32,
            (Self::Triangle, _) => 0.0,
            // Tapered, or the cut-off would ring at each edge.
            (Self::Sawtooth, _) => (1.0 - ((n - 1) as f32 / count as f32).powi(2)) / n as f32,
            (Self::Sine, _) => 1.0,
        };
        let count = if matches!(self, Self::Sine) { 1 } else { count.max(1) };
        let raw: Vec<f32> = (1..=count).map(amplitude).collect();
        let peak = (0..512).map(|step| sum_of_sines(Sines::get(), &raw, step << 22)).fold(0.0, f32::max);
        raw.iter().map(|amplitude| amplitude / peak).collect()
    }
}

/// Σ amplitude(n) × sin(n × phase), in the table's units.
fn sum_of_sines(sines: &Sines, amplitudes: &[f32], phase: i32) -> f32 {
    let (mut harmonic, mut sum) = (0_i32, 0.0);
    for amplitude in amplitudes {
        harmonic = harmonic.wrapping_add(phase);
        sum += amplitude * sines.at(harmonic) as f32;
    }
    sum
}
