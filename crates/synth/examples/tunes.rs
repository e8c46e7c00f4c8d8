//! Writes each tune to `target/tunes`, or to the folder given: once through as its layers join, and then its start again
//! with a boss, and in danger.

use std::error::Error;
use std::path::PathBuf;

use hound::{SampleFormat, WavSpec, WavWriter};
use synth::{Music, MusicCommand, MusicPlayer, Tune};

const RATE: u32 = 48_000;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).unwrap_or("target/tunes".into()));
    std::fs::create_dir_all(&folder)?;
    for &tune in Tune::ALL {
        let path = folder.join(format!("{tune:?}.wav").to_lowercase());
        let format =
            WavSpec { channels: 1, sample_rate: RATE, bits_per_sample: 32, sample_format: SampleFormat::Float };
        let (mut file, mut player) = (WavWriter::create(&path, format)?, MusicPlayer::new(RATE));

        let (plain, quarter) = (Music::new(tune), tune.duration() / 4);
        let layers = (0..4).map(|layers| (MusicCommand::Play(plain.layered(layers, [1, 2, 3])), quarter));
        let moods = [plain.with_boss(true), plain.urgent(true)].map(|music| (MusicCommand::Play(music), quarter / 2));
        for (command, time) in layers.chain(moods).chain([(MusicCommand::FadeOut, MusicCommand::FADE)]) {
            let mut samples = vec![0.0; (time.as_secs_f32() * RATE as f32) as usize];
            player.obey(command);
            player.fill(&mut samples);
            samples.into_iter().try_for_each(|sample| file.write_sample(sample))?;
        }
        file.finalize()?;
        println!("{}: it repeats after {:.1?}", path.display(), tune.duration());
    }
    Ok(())
}
