use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Cmd, Shell, cmd};

use crate::setup;

/// The newest Rust for which conda-forge has every target. It is used only to build for another target.
const CONDA_RUST: &str = "1.93.1";

pub fn target_dir(sh: &Shell) -> PathBuf {
    sh.current_dir().join(sh.var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

/// A Rust toolchain that can build for another target.
pub struct Toolchain {
    target: &'static str,
    /// Set when it is a conda-forge one in the user's cache.
    prefix: Option<PathBuf>,
}

impl Toolchain {
    /// Prefers an installed target, then micromamba where there is one, then rustup.
    pub fn for_target(sh: &Shell, target: &'static str) -> Result<Self> {
        let libraries = cmd!(sh, "rustc --print target-libdir --target {target}").read()?;
        if Path::new(&libraries).exists() {
            return Ok(Self { target, prefix: None });
        }

        let prefix = setup::cache()?.join(format!("rust-{target}"));
        if !prefix.join("lib/rustlib").join(target).exists() {
            println!("Installing Rust's {target} target");
            if !setup::has_micromamba() {
                let by_hand = || format!("install Rust's {target} target, then try again");
                cmd!(sh, "rustup target add {target}").run().with_context(by_hand)?;
                return Ok(Self { target, prefix: None });
            }
            let packages = [format!("rust={CONDA_RUST}"), format!("rust-std-{target}={CONDA_RUST}")];
            setup::conda(sh, &prefix, &packages)?;
        }
        Ok(Self { target, prefix: Some(prefix) })
    }

    /// Apart from the host's builds, which another compiler's would keep invalidating.
    pub fn target_dir(sh: &Shell) -> PathBuf {
        target_dir(sh).join("cross")
    }

    pub fn cargo<'a>(&self, sh: &'a Shell, subcommand: &str) -> Cmd<'a> {
        let command = match &self.prefix {
            None => cmd!(sh, "cargo"),
            // Called directly, because cargo would look for its clippy in the rustup toolchain first.
            Some(prefix) => {
                let program = if subcommand == "clippy" { "bin/cargo-clippy" } else { "bin/cargo" };
                sh.cmd(prefix.join(program))
                    .env("RUSTC", prefix.join("bin/rustc"))
                    .env("CARGO", prefix.join("bin/cargo"))
            }
        };
        // `rust-version` is what two of Tauri's plugins ask for, and they compile with conda-forge's all the same.
        let leeway = self.prefix.as_ref().map(|_| "--ignore-rust-version");
        command
            .args([subcommand, "--locked", "--target", self.target])
            .args(leeway)
            .env("CARGO_TARGET_DIR", Self::target_dir(sh))
    }
}
