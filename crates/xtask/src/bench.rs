use anyhow::Result;
use clap::ValueEnum;
use xshell::{Shell, cmd};

use crate::build;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Part {
    /// The One Euro filter against a lerp.
    Smoothing,
    /// The room server under load, on loopback. It needs Linux, and `ulimit -n` of 4096 or more.
    Server,
}

pub fn run(sh: &Shell, parts: &[Part]) -> Result<()> {
    for part in if parts.is_empty() { Part::value_variants() } else { parts } {
        match part {
            Part::Smoothing => cmd!(sh, "cargo run --quiet --package sim -- smoothing").run()?,
            Part::Server => {
                build::web(sh)?;
                cmd!(sh, "cargo bench --locked --package server --bench load").run()?;
            }
        }
    }
    Ok(())
}
