use std::path::PathBuf;

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::{archive, licences, setup, wasm};

pub const WEB_CRATES: [&str; 3] = ["--no-default-features", "--features=web", "--target=wasm32-unknown-unknown"];
const WEB_NOTICES: &str = "dist/web/licences.txt";

pub fn target_dir(sh: &Shell) -> PathBuf {
    sh.current_dir().join(sh.var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

pub fn page(sh: &Shell, mode: &str) -> Result<()> {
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
    // Tauri sets what Cargo alone would not: the oldest macOS, and a static C runtime on Windows.
    Ok(setup::npm_tool(sh, "tauri")?.args(["build", "--ci", "--no-bundle", "--", "--locked"]).run()?)
}

pub fn server(sh: &Shell) -> Result<()> {
    web(sh)?;
    cmd!(sh, "cargo build --release --locked --package server").run()?;
    let notices = sh.read_file(WEB_NOTICES)? + &licences::notices(sh, &licences::linked(sh, &["--package=server"])?)?;
    Ok(sh.write_file(target_dir(sh).join("release/emoji-arcade-server.licences.txt"), notices)?)
}

pub fn web(sh: &Shell) -> Result<()> {
    wasm::build(sh)?;
    page(sh, "web")?;
    page(sh, "file")?;
    let crates = licences::notices(sh, &licences::linked(sh, &WEB_CRATES)?)?;
    sh.write_file(WEB_NOTICES, sh.read_file(WEB_NOTICES)? + &crates)?;
    archive::write(&sh.current_dir().join("dist/web"), &sh.current_dir().join("dist/emoji-arcade-yandex.zip"))
}

pub fn listing(sh: &Shell) -> Result<()> {
    web(sh)?;
    setup::system(sh, &setup::FFMPEG)?;
    setup::chromium(sh)?;
    sh.remove_path("dist/listing")?;
    setup::playwright(sh, "listing")
}
