//! The tunes, and what plays them.

mod instruments;
mod notation;
mod player;
mod score;
#[cfg(test)]
mod tests;
mod tunes;
mod voice;

use std::time::Duration;

pub use player::MusicPlayer;

/// One for each of Catch's lands, and one each for Rush, Flap, Roam and Party.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tune {
    Orchard,
    Beach,
    Kitchen,
    Forest,
    Snow,
    Space,
    Rush,
    Flap,
    World,
    Party,
}

impl Tune {
    pub const ALL: &[Self] = &[
        Self::Orchard,
        Self::Beach,
        Self::Kitchen,
        Self::Forest,
        Self::Snow,
        Self::Space,
        Self::Rush,
        Self::Flap,
        Self::World,
        Self::Party,
    ];

    /// Until it repeats, at its own tempo.
    pub fn duration(self) -> Duration {
        Duration::from_secs_f32(60.0 * self.score().steps() as f32 / self.score().steps_per_minute)
    }
}

/// A tune, and how play colours it. Changing anything but the tune keeps its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Music {
    pub tune: Tune,
    /// How many parts have joined the melody, the bass and the beat, up to [`Music::ALL_LAYERS`].
    pub layers: u8,
    /// In percent of the tune's own.
    pub tempo: u8,
    /// The run is about to be lost, or to end.
    pub is_urgent: bool,
    pub has_boss: bool,
}

impl Music {
    pub const ALL_LAYERS: u8 = 3;

    /// The tune at its plainest.
    pub const fn new(tune: Tune) -> Self {
        Self { tune, layers: 0, tempo: 100, is_urgent: false, has_boss: false }
    }

    /// A layer joins as `progress` reaches each of `steps`.
    pub fn layered(self, progress: u64, steps: [u64; Self::ALL_LAYERS as usize]) -> Self {
        Self { layers: steps.iter().filter(|&&step| progress >= step).count() as u8, ..self }
    }

    /// For a game that runs at `factor` times its usual speed. A tune at double or half speed would be another tune,
    /// so it goes only part of the way.
    pub fn paced(self, factor: f64) -> Self {
        let tempo = match factor {
            ..0.4 => 68,
            ..1.0 => 80,
            3.0.. => 145,
            1.01.. => 125,
            _ => 100,
        };
        Self { tempo, ..self }
    }

    pub const fn urgent(self, is_urgent: bool) -> Self {
        Self { is_urgent, ..self }
    }

    pub const fn with_boss(self, has_boss: bool) -> Self {
        Self { has_boss, ..self }
    }
}

/// What the music should do from now on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MusicCommand {
    Play(Music),
    /// Play for this long and then fade out, with no further command.
    Linger(Music, Duration),
    /// Stop at once, and keep the place.
    Pause,
    /// Whatever plays after the fade starts from its beginning.
    #[default]
    FadeOut,
}

impl MusicCommand {
    pub const FADE: Duration = Duration::from_millis(1500);

    /// How long the music goes on before it fades. `None` if it does until the next command.
    pub fn until_fade(self) -> Option<Duration> {
        match self {
            Self::Play(_) => None,
            Self::Linger(_, time) => Some(time),
            Self::Pause | Self::FadeOut => Some(Duration::ZERO),
        }
    }

    /// What it asks to hear, if anything.
    pub fn music(self) -> Option<Music> {
        match self {
            Self::Play(music) | Self::Linger(music, _) => Some(music),
            Self::Pause | Self::FadeOut => None,
        }
    }
}
