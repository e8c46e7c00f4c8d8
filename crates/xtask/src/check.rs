use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use crate::toolchain::Toolchain;
use crate::{build, licences, setup, wasm};

pub const BINDINGS: &str = "ui/base/bridge/types.ts";

pub fn current_bindings(sh: &Shell) -> Result<String> {
    Ok(cmd!(sh, "cargo run --quiet --locked --package arcade --example bindings").read()? + "\n")
}

pub fn quick(sh: &Shell) -> Result<()> {
    cmd!(sh, "cargo fmt --all --check").run()?;
    setup::npm_tool(sh, "biome")?.args(["ci", "--error-on-warnings", "--colors=off"]).run()?;
    let bindings = sh.read_file(BINDINGS)?.replace("\r\n", "\n");
    ensure!(bindings == current_bindings(sh)?, "{BINDINGS} is out of date: run `cargo xtask bindings`");

    licences::check(sh)?;
    check_what_the_app_links(sh)?;

    wasm::build(sh)?;
    for project in ["tsconfig.json", "tools/tsconfig.json", "tools/offline/tsconfig.json"] {
        setup::npm_tool(sh, "tsc")?.args(["--project", project]).run()?;
    }

    build::app_page(sh)?;
    let deny_warnings = ["--", "--deny", "warnings"];
    cmd!(sh, "cargo clippy --locked --workspace --all-targets {deny_warnings...}").run()?;
    let clippy = Toolchain::for_target(sh, wasm::TARGET)?.cargo(sh, "clippy");
    clippy.arg("--all-targets").args(wasm::WEB_FEATURE).args(deny_warnings).run()?;
    setup::valkey(sh)?;
    // Apart, so that xtask's dependencies do not change the features of the app's and have them built twice.
    cmd!(sh, "cargo test --locked --package xtask").run()?;
    Ok(cmd!(sh, "cargo test --locked --workspace --exclude xtask").run()?)
}

fn check_what_the_app_links(sh: &Shell) -> Result<()> {
    let linked = licences::linked(sh, &[])?;
    let is_the_servers = |name: &&String| ["redis ", "rusqlite "].iter().any(|start| name.starts_with(start));
    let strays = Vec::from_iter(linked.iter().filter(is_the_servers));
    ensure!(strays.is_empty(), "the app must not link {strays:?}: they belong to the server's `standalone` feature");
    Ok(())
}

pub fn everything(sh: &Shell) -> Result<()> {
    quick(sh)?;
    // The workspace's tests have already built these.
    sh.set_var("BINARIES", build::target_dir(sh).join("debug"));

    build::web(sh)?;
    setup::chromium_shell(sh)?;
    match setup::firefox(sh)? {
        true => setup::playwright(sh, "firefox")?,
        false => println!("Skipping the Firefox tests: set FIREFOX to its program."),
    }
    if !cfg!(target_os = "linux") {
        println!("Skipping the desktop tests: they need Linux.");
        return setup::playwright(sh, "browser");
    }
    setup::to_drive_the_window(sh)?;
    // In one run, each project uses the cores while the other waits. The few tests that need the cores go first.
    for selection in [&["--grep=@alone", "--workers=1"][..], &["--grep-invert=@alone|@slow"]] {
        let playwright = setup::npm_tool(sh, "playwright")?;
        playwright.args(["test", "--project=desktop", "--project=browser"]).args(selection).run()?;
    }
    Ok(())
}

pub fn window_tests(sh: &Shell, project: &str) -> Result<()> {
    if !cfg!(target_os = "linux") {
        println!("Skipping the {project} tests: they need Linux.");
        return Ok(());
    }
    setup::to_drive_the_window(sh)?;
    setup::playwright(sh, project)
}
