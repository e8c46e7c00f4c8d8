mod listening;
mod notes;
mod playing;

use super::{Music, MusicCommand, MusicPlayer, Tune};

const RATE: u32 = 24_000;

/// Each tune's key note in semitones above C, and the steps of its scale.
const KEYS: [(Tune, u8, [u8; 7]); 10] = [
    (Tune::Orchard, 9, MAJOR),
    (Tune::Beach, 9, [0, 2, 4, 5, 7, 9, 10]),
    (Tune::Kitchen, 9, [0, 2, 3, 5, 7, 9, 10]),
    (Tune::Forest, 9, [0, 2, 3, 5, 7, 8, 10]),
    (Tune::Snow, 9, [0, 2, 4, 6, 7, 9, 11]),
    (Tune::Space, 9, [0, 1, 3, 5, 7, 8, 10]),
    (Tune::Rush, 9, MAJOR),
    (Tune::Flap, 0, MAJOR),
    (Tune::World, 7, MAJOR),
    (Tune::Party, 0, MAJOR),
];
const MAJOR: [u8; 7] = [0, 2, 4, 5, 7, 9, 11];

fn fullest(tune: Tune) -> Music {
    Music { layers: Music::ALL_LAYERS, ..Music::new(tune).urgent(true).with_boss(true) }
}

fn playing(music: Music) -> MusicPlayer {
    let mut player = MusicPlayer::new(RATE);
    player.obey(MusicCommand::Play(music));
    player
}

fn take(player: &mut MusicPlayer, seconds: f32) -> Vec<f32> {
    let mut samples = vec![0.0; (seconds * RATE as f32) as usize];
    player.fill(&mut samples);
    samples
}

/// Up to the very sample at which the tune starts again.
fn take_loop(player: &mut MusicPlayer) -> Vec<f32> {
    let mut samples = Vec::new();
    while samples.is_empty() || player.place() != (0, 0) {
        let start = samples.len();
        samples.resize(start + player.place().1.max(1), 0.0);
        player.fill(&mut samples[start..]);
        assert!(player.has_free_voice(), "a note may have been dropped");
    }
    samples
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}
