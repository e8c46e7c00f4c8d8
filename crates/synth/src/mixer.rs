use std::sync::Arc;

pub type Samples = Arc<[f32]>;

const VOICES: usize = 24;
/// [`limit`] leaves anything quieter than this untouched.
const KNEE: f32 = 0.7;

/// Rounds off peaks, so that no pile of sounds can clip.
pub fn limit(sample: f32) -> f32 {
    let excess = (sample.abs() - KNEE).max(0.0);
    (sample.abs().min(KNEE) + excess / (1.0 + excess / (1.0 - KNEE))).copysign(sample)
}

/// Adds up the sounds that are playing. It is safe in an audio callback: it never allocates, and it frees nothing as
/// long as the caller keeps its own reference to each sound.
pub struct Mixer {
    /// Each with its position, which is negative while it waits.
    voices: Vec<(Samples, isize)>,
    pub gain: f32,
}

impl Mixer {
    pub fn new(gain: f32) -> Self {
        Self { voices: Vec::with_capacity(VOICES), gain }
    }

    /// It starts after `wait` samples. With every voice busy, the oldest gives way.
    pub fn play(&mut self, samples: Samples, wait: usize) {
        if self.voices.len() == VOICES {
            self.voices.remove(0);
        }
        self.voices.push((samples, -wait.cast_signed()));
    }

    /// The sounds, over this sample of the music. Music takes none of their voices.
    pub fn next_sample(&mut self, music: f32) -> f32 {
        let mut sum = music;
        self.voices.retain_mut(|(samples, position)| {
            sum += usize::try_from(*position).ok().and_then(|at| samples.get(at)).unwrap_or(&0.0);
            *position += 1;
            *position < samples.len().cast_signed()
        });
        limit(sum * self.gain)
    }
}
