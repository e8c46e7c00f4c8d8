//! The web game as another commit built it, for the benchmarks to compare with.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::toolchain::target_dir;

/// Returns the folder that holds it. A commit is built only once, by its own `cargo xtask`.
pub fn web(sh: &Shell, revision: &str) -> Result<PathBuf> {
    let name = format!("{revision}^{{commit}}");
    let commit = cmd!(sh, "git rev-parse --verify --quiet --end-of-options {name}").read().with_context(|| {
        format!("this clone has no commit {revision}: fetch it, name another with --against, or pass --alone")
    })?;
    let cache = target_dir(sh).join("past");
    let (web, source) = (cache.join(&commit), cache.join("source"));
    if web.exists() {
        return Ok(web);
    }

    println!("Building {revision}, to compare with");
    sh.remove_path(&source)?;
    cmd!(sh, "git clone --quiet --shared --no-checkout . {source}").run()?;
    {
        let _inside = sh.push_dir(&source);
        cmd!(sh, "git checkout --quiet --detach {commit}").run()?;
        // In our target folder, its build would replace ours.
        cmd!(sh, "cargo xtask build web").env("CARGO_TARGET_DIR", source.join("target")).run()?;
    }
    fs::rename(source.join("dist/web"), &web)?;
    sh.remove_path(&source)?;
    Ok(web)
}
