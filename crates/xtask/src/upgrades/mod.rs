//! Edits a copy of the workspace as a later release might, and checks that released data is unharmed there.

mod script;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;
use xshell::{Shell, cmd};

use self::script::{Check, Sources};
use crate::build;

/// All that the Rust tests need.
const COPIED: [&str; 6] = ["Cargo.toml", "Cargo.lock", "crates", "src-tauri/build.rs", "src-tauri/src", "tests"];
/// Without the app's package, Tauri is not built.
const PACKAGES: [&str; 4] = ["--workspace", "--exclude=emoji-arcade", "--exclude=xtask", "--exclude=fuzz"];

/// Runs every script, or only the one that `UPGRADE` names.
pub fn run(sh: &Shell) -> Result<()> {
    let (original, folder) = (workspace(&sh.current_dir())?, build::target_dir(sh).join("upgrades"));
    let names = sh.var("UPGRADE").map_or_else(|_| script_names(&original), |name| vec![name]);
    let copy = Shell::new()?;
    copy.change_dir(folder.join("workspace"));
    // Cargo could mistake the copy's artefacts for the original's if they shared a folder.
    copy.set_var("CARGO_TARGET_DIR", folder.join("target"));
    for name in names {
        println!("Upgrade: {name}");
        let mut sources = original.clone();
        let checks = script::apply(&name, &mut sources)?;
        write(&sources, &copy.current_dir())?;
        checks.iter().try_for_each(|check| test(&copy, check)).with_context(|| format!("upgrade {name}"))?;
    }
    Ok(())
}

fn test(sh: &Shell, Check { must_pass, target, arguments }: &Check) -> Result<()> {
    cmd!(sh, "cargo test --quiet --locked {PACKAGES...} --test {target} --no-run").quiet().run()?;
    let report = cmd!(sh, "cargo test --quiet --locked {PACKAGES...} --test {target} -- {arguments...}");
    let output = report.ignore_status().output()?;
    let report = String::from_utf8_lossy(&output.stdout);
    let has_passed = output.status.success() && !report.contains("ok. 0 passed");
    let is_as_expected = if *must_pass { has_passed } else { report.contains("test result: FAILED") };
    let tests = format!("{target} {}", arguments.join(" "));
    let expected = if *must_pass { "pass" } else { "fail" };
    ensure!(is_as_expected, "{tests} must {expected}:\n{report}");
    report
        .lines()
        .filter(|line| line.starts_with("test result"))
        .for_each(|line| println!("  {tests} must {expected}: {line}"));
    Ok(())
}

fn script_names(sources: &Sources) -> Vec<String> {
    let is_script = |path: &&Path| path.starts_with(script::FOLDER) && path.extension() == Some("txt".as_ref());
    let scripts = sources.keys().map(AsRef::as_ref).filter(is_script);
    scripts.filter_map(|path: &Path| Some(path.file_stem()?.to_str()?.into())).collect()
}

fn workspace(root: &Path) -> Result<Sources> {
    let mut sources = Sources::new();
    for entry in COPIED.iter().flat_map(|path| WalkDir::new(root.join(path))) {
        let entry = entry?;
        if entry.file_type().is_file() {
            sources.insert(entry.path().strip_prefix(root)?.into(), fs::read(entry.path())?);
        }
    }
    Ok(sources)
}

/// Touches only the files that differ, so that Cargo rebuilds no more than it must.
fn write(sources: &Sources, root: &Path) -> Result<()> {
    for entry in WalkDir::new(root).into_iter().flatten().filter(|entry| entry.file_type().is_file()) {
        if !sources.contains_key(entry.path().strip_prefix(root)?) {
            fs::remove_file(entry.path())?;
        }
    }
    for (path, bytes) in sources {
        let path = root.join(path);
        if fs::read(&path).ok().as_ref() != Some(bytes) {
            fs::create_dir_all(path.parent().unwrap_or(root))?;
            fs::write(path, bytes)?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_script_still_fits_the_sources_and_asks_for_a_test() {
        let original = workspace(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")).unwrap();
        let names = script_names(&original);
        assert!(!names.is_empty());
        for name in names {
            assert!(!script::apply(&name, &mut original.clone()).unwrap().is_empty(), "{name}");
        }
    }
}
