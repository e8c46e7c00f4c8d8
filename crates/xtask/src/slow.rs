//! What `test --full` adds.

use anyhow::Result;
use clap::ValueEnum;
use xshell::{Shell, cmd};

use crate::{build, bundle, check, cross, setup};

#[derive(Clone, Copy, ValueEnum)]
pub enum Part {
    /// Hours of simulated play.
    Simulations,
    /// The Yandex listing's pictures and videos.
    Listing,
    /// actionlint on the GitHub workflows.
    Workflows,
    /// Type-checks for Windows, macOS, Android and iOS.
    Targets,
    /// Makes the installers. On Debian it installs the deb on this system, plays it and removes it.
    Installers,
    /// The README's two commands, in a fresh clone of the last commit, as an ordinary user.
    Clone,
}

pub fn run(sh: &Shell, parts: &[Part]) -> Result<()> {
    for part in parts {
        match part {
            Part::Simulations => cmd!(sh, "cargo test --locked --workspace --exclude xtask -- --ignored").run()?,
            Part::Listing => build::listing(sh)?,
            Part::Workflows => setup::actionlint(sh)?.run()?,
            Part::Targets => cross::check(sh)?,
            Part::Installers => {
                bundle::for_this_system(sh)?;
                if setup::has("apt-get") {
                    setup::system(sh, &setup::TO_INSPECT_INSTALLERS)?;
                    check::window_tests(sh, "installers")?;
                } else {
                    println!("Skipping the deb's tests: they need apt.");
                }
            }
            Part::Clone => {
                setup::system(sh, &setup::TO_COMPILE)?;
                setup::chromium(sh)?;
                check::window_tests(sh, "clone")?;
            }
        }
    }
    Ok(())
}
