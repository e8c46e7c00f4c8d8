use anyhow::Result;
use clap::ValueEnum;
use xshell::{Shell, cmd};

use crate::toolchain::target_dir;
use crate::{build, setup};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Part {
    /// Catch against a plain page: main-thread time and late frames.
    Crowd,
    /// Frame rates in the desktop window. It needs Linux.
    Window,
    /// The app's start-up, its home screen's work, and its memory over half an hour. It needs Linux.
    App,
    /// From a press to the picture and to the sound. It needs Linux.
    Latency,
    /// What music costs, and whether it keeps up on a slow processor.
    Music,
    /// The download, and the time until it is playable.
    Loading,
    /// What a catch costs while a record is being saved.
    Saving,
    /// What runs while nothing should.
    Idle,
    /// How fast replays are verified.
    Verifying,
    /// Half an hour of each game.
    Memory,
    /// The One Euro filter against a lerp.
    Smoothing,
    /// Rooms, relaying and boards under load, on loopback. It needs Linux and two cores.
    Server,
}

pub fn run(sh: &Shell, parts: &[Part]) -> Result<()> {
    let parts = if parts.is_empty() { Part::value_variants() } else { parts };
    // Everything is built first, and once.
    if parts.iter().any(|part| matches!(part, Part::Window | Part::App | Part::Latency)) {
        build::desktop(sh)?;
        setup::to_drive_the_window(sh)?;
        sh.set_var("BINARIES", target_dir(sh).join("release"));
    } else if parts.iter().any(|part| !matches!(part, Part::Verifying | Part::Smoothing)) {
        build::web(sh)?;
    }
    for part in parts {
        let name = part.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default();
        match part {
            Part::Verifying | Part::Smoothing => {
                cmd!(sh, "cargo run --quiet --release --package sim -- {name}").run()?
            }
            Part::Server => {
                setup::valkey(sh)?;
                cmd!(sh, "cargo bench --locked --package server --bench load").run()?;
            }
            _ => {
                setup::chromium(sh)?;
                setup::system(sh, &setup::EMOJI_FONT)?;
                let playwright = setup::npm_tool(sh, "playwright")?;
                playwright.args(["test", &format!("{name}.spec.ts"), "--project", "bench"]).run()?;
            }
        }
    }
    Ok(())
}
