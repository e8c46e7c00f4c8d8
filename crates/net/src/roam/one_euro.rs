use std::f64::consts::TAU;

/// The One Euro filter of Casiez, Roussel and Vogel (CHI 2012): a low-pass filter whose cutoff rises with speed, so it
/// is steady at rest and prompt in motion.
#[derive(Clone, Copy, Debug)]
pub struct OneEuro {
    /// In hertz.
    least_cutoff: f64,
    /// The hertz added for each unit a second.
    beta: f64,
    speed_cutoff: f64,
    value: f64,
    speed: f64,
}

impl OneEuro {
    pub fn new(least_cutoff: f64, beta: f64, speed_cutoff: f64, first: f64) -> Self {
        Self { least_cutoff, beta, speed_cutoff, value: first, speed: 0.0 }
    }

    pub fn value(&self) -> f64 {
        self.value
    }

    /// `elapsed` is in seconds since the last sample.
    pub fn filter(&mut self, sample: f64, elapsed: f64) -> f64 {
        if elapsed > 0.0 {
            let weight = |cutoff: f64| 1.0 / (1.0 + 1.0 / (TAU * cutoff * elapsed));
            // Measured from the filtered value, not from the last sample, as in the authors' reference.
            self.speed += weight(self.speed_cutoff) * ((sample - self.value) / elapsed - self.speed);
            self.value += weight(self.least_cutoff + self.beta * self.speed.abs()) * (sample - self.value);
        }
        self.value
    }
}
