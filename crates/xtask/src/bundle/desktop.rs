use std::env::consts::{ARCH, EXE_EXTENSION};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Value, json};
use xshell::{Shell, cmd};

use super::output::{OUT, VERSION, config_flag, gather, with_notices};
use super::updates::Updates;
use super::windows;
use crate::toolchain::target_dir;
use crate::{build, setup};

/// By their extensions.
const FORMATS: &[&str] = if cfg!(windows) {
    &["msi"]
} else if cfg!(target_os = "macos") {
    &["dmg"]
} else {
    &["deb", "rpm", "AppImage"]
};

pub fn bundle(sh: &Shell, extra: &[String], is_strict: bool, updates: Option<Updates>) -> Result<()> {
    let can_sign = updates.map_or(Ok(false), |updates| updates.can_sign(sh, is_strict))?;
    let sign_command = windows::sign_command(sh)?;
    build::desktop(sh)?;
    let mut config = with_notices(sh, "host-tuple")?;
    if let Some(updates) = updates {
        updates.ship(sh, &mut config)?;
    }
    if let Some(command) = sign_command {
        config["bundle"]["windows"]["signCommand"] = command;
    }
    if cfg!(target_os = "linux") {
        setup::system(sh, &setup::TO_BUNDLE)?;
        config["bundle"]["linux"] = linux_dependencies(sh, updates.is_some())?;
    }
    let (config, bundles) = (config_flag(sh, &config)?, target_dir(sh).join("release/bundle"));
    sh.remove_path(OUT)?;
    sh.remove_path(&bundles)?;
    let program = target_dir(sh).join("release/emoji-arcade").with_extension(EXE_EXTENSION);
    let as_built = read_unmarked(sh, &program)?;

    for extension in FORMATS {
        let format = extension.to_lowercase();
        // Tauri deletes the app that it made a dmg of, unless that is asked for too.
        let wanted = if format == "dmg" { "app,dmg" } else { &format };
        let tauri = setup::npm_tool(sh, "tauri")?.args(["bundle", "--ci", "--bundles", wanted]);
        let output = tauri.args(&config).args(extra).ignore_status().output()?;
        sh.write_file(&program, &as_built)?;
        let log = String::from_utf8_lossy(&output.stderr);
        if output.status.success() {
            let installer = gather(sh, &bundles.join(&format), extension)?;
            if let Some(updates) = updates.filter(|_| can_sign) {
                let update = if format == "dmg" { pack_app(sh, &bundles.join("macos"))? } else { installer };
                updates.sign(sh, &update)?;
            }
        } else if let Some(url) = failed_download(&log).filter(|_| !is_strict) {
            println!("Skipped the {extension}: its tools could not be downloaded from {url}");
        } else {
            bail!("the {extension} could not be made:\n{log}");
        }
    }
    Ok(())
}

/// Tauri marks the program with each format, and leaves the mark if it fails or is stopped. Cargo would not notice, and
/// the next deb would take itself for an AppImage.
fn read_unmarked(sh: &Shell, program: &Path) -> Result<Vec<u8>> {
    const UNMARKED: &[u8] = b"__TAURI_BUNDLE_TYPE_VAR_UNK";
    let bytes = sh.read_binary_file(program)?;
    ensure!(
        FORMATS.len() == 1 || bytes.windows(UNMARKED.len()).any(|window| window == UNMARKED),
        "an earlier bundle was cut short: run `cargo clean --release --package emoji-arcade`, and try again"
    );
    Ok(bytes)
}

/// A Mac is updated from the app itself. The name has the processor, because both Macs' files go into one release.
fn pack_app(sh: &Shell, folder: &Path) -> Result<PathBuf> {
    let app = format!("{}.app", brand::NAME);
    let archive = sh.create_dir(OUT)?.join(format!("emoji-arcade_{VERSION}_{ARCH}.app.tar.gz"));
    // Apple's tar would add files for the extended attributes, and those would break the app's signature.
    cmd!(sh, "tar -czf {archive} -C {folder} {app}").env("COPYFILE_DISABLE", "1").run()?;
    Ok(archive)
}

/// A program needs a C library as new as the one that it was built against, and pkexec to install an update.
fn linux_dependencies(sh: &Shell, has_updates: bool) -> Result<Value> {
    let glibc = cmd!(sh, "getconf GNU_LIBC_VERSION").read()?.replace("glibc ", "");
    let linux: Value = serde_json::from_str(&sh.read_file("tauri.linux.conf.json")?)?;
    let with = |format: &str, libc: &str, pkexec: &str| {
        let list = |kind: &str| linux["bundle"]["linux"][format][kind].as_array().cloned();
        let (mut depends, mut recommends) = (list("depends")?, list("recommends").unwrap_or_default());
        depends.push(libc.into());
        recommends.extend(has_updates.then(|| pkexec.into()));
        Some(json!({ "depends": depends, "recommends": recommends }))
    };
    let deb = with("deb", &format!("libc6 (>= {glibc})"), "pkexec | policykit-1");
    let both = deb.zip(with("rpm", "libc.so.6()(64bit)", "/usr/bin/pkexec"));
    both.map(|(deb, rpm)| json!({ "deb": deb, "rpm": rpm })).context("tauri.linux.conf.json lists no dependencies")
}

/// The URL, if the last thing that the bundler began before it failed was a download.
fn failed_download(log: &str) -> Option<&str> {
    let lines = log.lines().map(str::trim).take_while(|line| !line.starts_with("Error") && !line.starts_with("failed"));
    let has_run_them = log.contains("failed to run");
    lines.last()?.strip_prefix("Downloading ").filter(|_| !has_run_them)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_failed_download_is_a_reason_to_skip() {
        let began = "    Bundling a.AppImage\n Downloading https://example.org/tool\n";
        let offline = format!("{began}failed to bundle project: `io: failed to lookup address information`");
        assert_eq!(failed_download(&offline), Some("https://example.org/tool"));
        assert_eq!(failed_download(&format!("{began}failed to bundle project: `failed to run linuxdeploy`")), None);
        assert_eq!(failed_download("    Bundling a.deb\n       Error No space left on device"), None);
    }
}
