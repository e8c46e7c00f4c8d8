use anyhow::{Context, Result, bail};
use serde_json::{Value, json};
use xshell::{Shell, cmd};

use super::output::{OUT, config_flag, gather, with_notices};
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

pub fn bundle(sh: &Shell, extra: &[String], is_strict: bool) -> Result<()> {
    build::desktop(sh)?;
    let mut config = with_notices(sh, "host-tuple")?;
    if cfg!(target_os = "linux") {
        setup::system(sh, &setup::TO_BUNDLE)?;
        config["bundle"]["linux"] = linux_dependencies(sh)?;
    }
    let (config, bundles) = (config_flag(sh, &config)?, target_dir(sh).join("release/bundle"));
    sh.remove_path(OUT)?;
    sh.remove_path(&bundles)?;

    for extension in FORMATS {
        let format = extension.to_lowercase();
        let tauri = setup::npm_tool(sh, "tauri")?.args(["bundle", "--ci", "--bundles", &format]);
        let output = tauri.args(&config).args(extra).ignore_status().output()?;
        let log = String::from_utf8_lossy(&output.stderr);
        if output.status.success() {
            gather(sh, &bundles.join(&format), extension)?;
        } else if let Some(url) = failed_download(&log).filter(|_| !is_strict) {
            println!("Skipped the {extension}: its tools could not be downloaded from {url}");
        } else {
            bail!("the {extension} could not be made:\n{log}");
        }
    }
    Ok(())
}

/// A program needs a C library as new as the one that it was built against.
fn linux_dependencies(sh: &Shell) -> Result<Value> {
    let glibc = cmd!(sh, "getconf GNU_LIBC_VERSION").read()?.replace("glibc ", "");
    let linux: Value = serde_json::from_str(&sh.read_file("tauri.linux.conf.json")?)?;
    let with = |format: &str, libc: String| {
        let mut depends = linux["bundle"]["linux"][format]["depends"].as_array()?.clone();
        depends.push(libc.into());
        Some(json!({ "depends": depends }))
    };
    let both = with("deb", format!("libc6 (>= {glibc})")).zip(with("rpm", "libc.so.6()(64bit)".into()));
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
