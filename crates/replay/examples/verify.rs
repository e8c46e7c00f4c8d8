//! `cargo xtask verify FILE`: plays a replay with no screen, and says whether it holds.
#![allow(clippy::disallowed_types, reason = "this is a shell around the engine, and reads its file")]

use std::fs::File;
use std::io::Read;
use std::process::ExitCode;

use replay::{LARGEST_FILE, Replay};

fn main() -> ExitCode {
    let path = std::env::args_os().nth(1).unwrap_or_default();
    match verify(File::open(&path)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{}: {error}", path.display());
            ExitCode::FAILURE
        }
    }
}

fn verify(file: std::io::Result<File>) -> Result<(), Box<dyn std::error::Error>> {
    let mut bytes = Vec::new();
    file?.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes)?;
    let replay = Replay::decode(&bytes)?;
    replay.verify()?;

    let header = replay.header();
    println!("game: {}\nseed: {}\nscore: {}", header.run.mode.game.name(), header.run.seed, header.score);
    println!("length: {:.1} s\nspeed: {}%", replay.length().as_secs_f64(), header.conditions.speed);
    println!("mode: {}\nrules: {}", header.run.mode.name, header.run.rules);
    header.fingerprint.ok_or("it was played online, so it plays back but is not verifiable")?;
    println!("verified");
    Ok(())
}
