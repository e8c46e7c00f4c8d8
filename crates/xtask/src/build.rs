use std::path::PathBuf;

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::{archive, setup, wasm};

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

/// With the web game too, which the app serves when it hosts for friends.
pub fn app_pages(sh: &Shell) -> Result<()> {
    web(sh)?;
    app_page(sh)
}

pub fn desktop(sh: &Shell) -> Result<()> {
    app_pages(sh)?;
    Ok(cmd!(sh, "cargo build --release --locked").run()?)
}

pub fn server(sh: &Shell) -> Result<()> {
    web(sh)?;
    Ok(cmd!(sh, "cargo build --release --locked --package server").run()?)
}

pub fn web(sh: &Shell) -> Result<()> {
    wasm::build(sh)?;
    page(sh, "web")?;
    page(sh, "file")?;
    archive::write(&sh.current_dir().join("dist/web"), &sh.current_dir().join("dist/emoji-arcade-yandex.zip"))
}

pub fn listing(sh: &Shell) -> Result<()> {
    web(sh)?;
    setup::system(sh, &setup::FFMPEG)?;
    setup::chromium(sh)?;
    sh.remove_path("dist/listing")?;
    setup::playwright(sh, "listing")
}
