//! `cargo xtask`: every command that sets up, builds or tests the project.

mod bench;
mod branding;
mod build;
mod bundle;
mod check;
mod cross;
mod cycles;
mod fuzz;
mod licences;
mod past;
mod place;
mod setup;
mod slow;
mod steps;
mod toolchain;
mod wasm;
mod zips;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use clap::{Parser, ValueEnum};
use xshell::{Shell, cmd};

use self::steps::Steps;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build and open the desktop game.
    Run,
    /// Run everything that CI checks.
    Test {
        /// Also run the slow checks.
        #[arg(long)]
        full: bool,
        /// Run only these slow checks.
        #[arg(long, num_args = 1.., conflicts_with = "full")]
        only: Vec<slow::Part>,
    },
    /// The quick part of `test`: format, lints, types and unit tests.
    Check,
    /// Build the web game and serve it, with World's rooms and the boards, on localhost. Boards are kept in data/.
    Serve {
        /// For emoji-arcade-server, such as --listen ADDR.
        #[arg(allow_hyphen_values = true)]
        flags: Vec<String>,
    },
    /// Build the game or its server.
    Build { target: Target },
    /// Make installers in dist/installers/.
    Bundle(bundle::Options),
    /// Write latest.json, which offers a folder's signed installers to the desktop app as an update.
    Latest(bundle::manifest::Options),
    /// Make the Yandex listing's pictures and videos in dist/listing/.
    Listing,
    /// Measure release builds. With no part named, measure them all.
    Bench(bench::Options),
    /// Fuzz every decoder of what comes from outside.
    Fuzz(fuzz::Options),
    /// Play a replay with no screen, and print its game, seed and score. Exits with 1 if it does not hold.
    Verify { file: PathBuf },
    /// Print where in the source a crash was, given its place from /stats.
    Place { place: String },
    /// Print how simulated players fare.
    Balance {
        /// Only these: catch, journey, marks, remixes, duel, flap, world, party, dailies, missions or goals. `--runs N` sets how many seeds.
        #[arg(allow_hyphen_values = true)]
        parts: Vec<String>,
    },
    /// Regenerate ui/base/bridge/types.ts from the Rust types.
    Bindings,
}

#[derive(Clone, Copy, ValueEnum)]
enum Target {
    /// dist/web/, and dist/emoji-arcade-PORTAL.zip for yandex, crazygames and plain, which suits any static host
    Web,
    /// dist/web/ in a fraction of the time, for trying a change. It is too large to ship, and does not open from disk
    Draft,
    /// target/release/emoji-arcade
    Desktop,
    /// target/release/emoji-arcade-server, with the web game inside
    Server,
}

fn main() -> ExitCode {
    match perform(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn perform(task: Task) -> Result<()> {
    let sh = Shell::new()?;
    sh.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("xtask is in crates/"));

    match task {
        Task::Run => {
            build::app_pages(&sh)?;
            Ok(cmd!(sh, "cargo run").run()?)
        }
        Task::Test { only, .. } if !only.is_empty() => Steps::timed(|steps| slow::run(&sh, steps, &only)),
        Task::Test { full, .. } => Steps::timed(|steps| {
            check::everything(&sh, steps)?;
            slow::run(&sh, steps, if full { slow::Part::value_variants() } else { &[] })
        }),
        Task::Check => Steps::timed(|steps| check::quick(&sh, steps)),
        Task::Serve { flags } => {
            build::site(&sh)?;
            build::stats_page(&sh)?;
            let has_a_store = flags.iter().any(|flag| flag.starts_with("--data") || flag.starts_with("--cluster"));
            let data = if has_a_store { &[][..] } else { &["--data", "data"] };
            Ok(cmd!(sh, "cargo run --package server -- {data...} {flags...}").run()?)
        }
        Task::Build { target: Target::Server } => build::server(&sh),
        Task::Bench(options) => bench::run(&sh, &options),
        Task::Build { target: Target::Web } => build::web(&sh),
        Task::Build { target: Target::Draft } => build::draft(&sh).and_then(|()| build::stats_page(&sh)),
        Task::Build { target: Target::Desktop } => build::desktop(&sh),
        Task::Bundle(options) => bundle::run(&sh, &options),
        Task::Latest(options) => bundle::manifest::write(&sh, &options),
        Task::Fuzz(options) => fuzz::run(&sh, &options),
        Task::Listing => build::listing(&sh),
        Task::Verify { file } => {
            let file = std::path::absolute(file)?;
            let verify = cmd!(sh, "cargo run --quiet --locked --package replay --example verify -- {file}");
            verify.quiet().run().map_err(|_| anyhow!("the replay does not hold"))
        }
        Task::Place { place } => place::trace(&sh, &place).map(|source| println!("{source}")),
        Task::Balance { parts } => Ok(cmd!(sh, "cargo run --quiet --package sim -- balance {parts...}").run()?),
        Task::Bindings => Ok(sh.write_file(check::BINDINGS, check::current_bindings(&sh)?)?),
    }
}
