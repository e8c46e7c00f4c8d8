use std::path::PathBuf;

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::{setup, wasm};

pub fn target_dir(sh: &Shell) -> PathBuf {
    sh.current_dir().join(sh.var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

fn page(sh: &Shell, mode: &str) -> Result<()> {
    Ok(setup::npm_tool(sh, "vite")?.args(["build", "--logLevel", "warn", "--mode", mode]).run()?)
}

/// All that compiling the native app needs: the system's libraries, and its page in dist/app/.
pub fn app_page(sh: &Shell) -> Result<()> {
    setup::system(sh, &setup::TO_COMPILE)?;
    page(sh, "app")
}

pub fn desktop(sh: &Shell) -> Result<()> {
    app_page(sh)?;
    Ok(cmd!(sh, "cargo build --release --locked").run()?)
}

pub fn web(sh: &Shell) -> Result<()> {
    wasm::build(sh)?;
    page(sh, "web")?;
    page(sh, "file")
}
