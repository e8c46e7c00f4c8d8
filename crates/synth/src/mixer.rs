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
    voices: Vec<(Samples, usize)>,
    pub gain: f32,
}

impl Mixer {
    pub fn new(gain: f32) -> Self {
        Self { voices: Vec::with_capacity(VOICES), gain }
    }

    /// With every voice busy, the oldest gives way.
    pub fn play(&mut self, samples: Samples) {
        if self.voices.len() == VOICES {
            self.voices.remove(0);
        }
        self.voices.push((samples, 0));
    }

    /// The sounds, over this sample of the music. Music takes none of their voices.
    pub fn next_sample(&mut self, music: f32) -> f32 {
        let mut sum = music;
        self.voices.retain_mut(|(samples, position)| {
            sum += samples.get(*position).unwrap_or(&0.0);
            *position += 1;
            *position < samples.len()
        });
        limit(sum * self.gain)
    }
}
