//! What `test --full` adds.

use anyhow::Result;
use clap::ValueEnum;
use xshell::{Shell, cmd};

use crate::check::WORKSPACE;
use crate::steps::Steps;
use crate::toolchain::target_dir;
use crate::{build, bundle, check, cross, fuzz, setup};

#[derive(Clone, Copy, ValueEnum)]
pub enum Part {
    /// Hours of simulated play, and a million inputs from a monkey.
    Simulations,
    /// The tests of the page and the window that are tagged `@slow`.
    Variations,
    /// All seven modes of the web game in WebKitGTK's own browser, which has Safari's engine.
    Webkit,
    /// Ten minutes of a monkey in Chromium, and 200 kills of the app as it saves.
    Endurance,
    /// Half a minute of libFuzzer on each decoder.
    Fuzzers,
    /// The Yandex listing's pictures and videos.
    Listing,
    /// actionlint on the GitHub workflows.
    Workflows,
    /// Type-checks for Windows, macOS, Android and iOS, and checks our additions against Tauri's iOS template.
    Targets,
    /// Makes the installers. On Debian it installs the deb on this system, plays it and removes it.
    Installers,
    /// The README's two commands, in a fresh clone of the last commit, as an ordinary user.
    Clone,
}

/// They take too long to start again after each failure, so all of them run.
pub fn run(sh: &Shell, steps: &Steps, parts: &[Part]) -> Result<()> {
    let run = |&part: &Part| {
        let value = part.to_possible_value().expect("every part has a name");
        steps.run(value.get_name(), || run_one(sh, part)).inspect_err(|error| eprintln!("error: {error:#}"))
    };
    Vec::from_iter(parts.iter().map(run)).into_iter().collect()
}

fn run_one(sh: &Shell, part: Part) -> Result<()> {
    match part {
        Part::Simulations => {
            setup::valkey(sh)?;
            cmd!(sh, "cargo test {WORKSPACE...} -- --ignored").run()?;
        }
        Part::Variations => variations(sh)?,
        Part::Webkit => webkit(sh)?,
        Part::Endurance => endurance(sh)?,
        Part::Fuzzers => fuzz::run(sh, &fuzz::Options::BRIEF)?,
        Part::Listing => build::listing(sh)?,
        Part::Workflows => setup::actionlint(sh)?.run()?,
        Part::Targets => {
            bundle::check_ios_template(sh)?;
            cross::check(sh)?;
        }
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
            setup::chromium_shell(sh)?;
            check::window_tests(sh, "clone")?;
        }
    }
    Ok(())
}

fn variations(sh: &Shell) -> Result<()> {
    prepare_to_play(sh)?;
    let projects = ["--project=browser"].into_iter().chain(cfg!(target_os = "linux").then_some("--project=desktop"));
    Ok(setup::npm_tool(sh, "playwright")?.args(["test", "--grep=@slow"]).args(projects).run()?)
}

fn webkit(sh: &Shell) -> Result<()> {
    if !cfg!(target_os = "linux") {
        println!("Skipping the WebKit tests: they need Linux.");
        return Ok(());
    }
    build_to_play(sh)?;
    setup::chromium_shell(sh)?;
    setup::to_drive_webkit(sh)?;
    setup::playwright(sh, "webkit")
}

/// The same tests as `test` runs, at their full length.
fn endurance(sh: &Shell) -> Result<()> {
    prepare_to_play(sh)?;
    let killing = cfg!(target_os = "linux").then_some("tests/desktop/killing.spec.ts");
    let playwright = setup::npm_tool(sh, "playwright")?.args(["test", "tests/browser/monkey.spec.ts"]).args(killing);
    Ok(playwright.env("ENDURANCE", "1").run()?)
}

fn build_to_play(sh: &Shell) -> Result<()> {
    build::app_pages(sh)?;
    check::build_for_tests(sh)?;
    sh.set_var("BINARIES", target_dir(sh).join("debug"));
    Ok(())
}

fn prepare_to_play(sh: &Shell) -> Result<()> {
    build_to_play(sh)?;
    setup::chromium_shell(sh)?;
    if cfg!(target_os = "linux") {
        setup::to_drive_the_window(sh)?;
    }
    Ok(())
}
