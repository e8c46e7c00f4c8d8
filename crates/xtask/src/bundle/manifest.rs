//! latest.json, which tells the desktop app of a release's files.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use serde_json::{Map, Value, json};
use xshell::Shell;

use super::output::VERSION;
use super::updates::Updates;

/// How a file's name ends, and the updater's names for its system and its installer.
const KINDS: [(&str, &str, &str); 5] = [
    (".deb", "linux", "deb"),
    (".rpm", "linux", "rpm"),
    (".AppImage", "linux", "appimage"),
    (".msi", "windows", "msi"),
    (".app.tar.gz", "darwin", "app"),
];
/// The updater's name for each processor, and what the bundlers call it.
const PROCESSORS: [(&str, &[&str]); 2] = [("x86_64", &["x86_64", "amd64", "x64"]), ("aarch64", &["aarch64", "arm64"])];

#[derive(Args)]
pub struct Options {
    /// Has every system's installers, each with its .sig.
    folder: PathBuf,
    /// Where they will be served, such as https://example.org/v1.2.0/
    #[arg(long)]
    url: String,
}

pub fn write(sh: &Shell, options: &Options) -> Result<()> {
    let updates = Updates::of_brand().context("brand.json sets no updates")?;
    let folder = std::path::absolute(&options.folder)?;
    let manifest = describe(sh, updates, &folder, &options.url)?;
    sh.write_file(folder.join("latest.json"), format!("{manifest:#}\n"))?;
    println!("Wrote latest.json. The app will look for it at {}", updates.address);
    Ok(())
}

/// A system whose build has failed is left out, and its players are offered nothing.
fn describe(sh: &Shell, updates: Updates, folder: &Path, url: &str) -> Result<Value> {
    ensure!(url.starts_with("https://"), "the app downloads only from https:// addresses");
    let mut platforms = Map::new();
    for file in sh.read_dir(folder)? {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let Some(platform) = platform_of(&name)? else { continue };
        let signature = updates.signature_of(sh, &file).with_context(|| format!("{name} has no good signature"))?;
        let entry = json!({ "url": format!("{}/{name}", url.trim_end_matches('/')), "signature": signature });
        println!("{platform}: {name}");
        ensure!(platforms.insert(platform, entry).is_none(), "{name} is the second file for its platform");
    }
    ensure!(!platforms.is_empty(), "{} has no installer", folder.display());
    Ok(json!({ "version": VERSION, "platforms": platforms }))
}

/// `None` for a file that is no update. Each names its installer, so that no app falls back on another's file.
fn platform_of(name: &str) -> Result<Option<String>> {
    let Some((_, system, installer)) = KINDS.iter().find(|(ending, ..)| name.ends_with(ending)) else {
        return Ok(None);
    };
    let is_plain = name.chars().all(|sign| sign.is_ascii_alphanumeric() || "._-".contains(sign));
    ensure!(is_plain, "GitHub would rename {name}: a name may have only letters, digits and ._-");
    let processor = PROCESSORS.iter().find(|(_, spellings)| spellings.iter().any(|spelling| name.contains(spelling)));
    let (processor, _) = processor.with_context(|| format!("{name} names no processor"))?;
    Ok(Some(format!("{system}-{processor}-{installer}")))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bundle::updates::tests::publisher;

    #[test]
    fn each_installer_has_a_platform_of_its_own() {
        for (name, platform) in [
            ("emoji-arcade_1.2.0_amd64.deb", Some("linux-x86_64-deb")),
            ("emoji-arcade-1.2.0-1.x86_64.rpm", Some("linux-x86_64-rpm")),
            ("emoji-arcade_1.2.0_amd64.AppImage", Some("linux-x86_64-appimage")),
            ("emoji-arcade_1.2.0_x64_en-US.msi", Some("windows-x86_64-msi")),
            ("emoji-arcade_1.2.0_x86_64.app.tar.gz", Some("darwin-x86_64-app")),
            ("emoji-arcade_1.2.0_aarch64.app.tar.gz", Some("darwin-aarch64-app")),
            ("emoji-arcade_1.2.0_aarch64.dmg", None),
            ("emoji-arcade_1.2.0_amd64.deb.sig", None),
            ("emoji-arcade-server_1.2.0_linux-x86_64.tar.gz", None),
        ] {
            assert_eq!(platform_of(name).unwrap().as_deref(), platform);
        }
        assert!(platform_of("Emoji Arcade_1.2.0_x64_en-US.msi").is_err() && platform_of("emoji-arcade.deb").is_err());
    }

    #[test]
    fn it_lists_whichever_installers_there_are_and_refuses_one_that_changed_after_it_was_signed() {
        let (sh, folder, key) = publisher();
        let (updates, msi) = (Updates { address: "", key: &key }, folder.path().join("a_x64.msi"));
        let describe = |url| describe(&sh, updates, folder.path(), url);
        sh.write_file(&msi, "an installer").unwrap();
        assert!(describe("https://example.org/v1").is_err());

        updates.sign(&sh, &msi).unwrap();
        let signature = sh.read_file(folder.path().join("a_x64.msi.sig")).unwrap();
        let entry = json!({ "url": "https://example.org/v1/a_x64.msi", "signature": signature });
        let wanted = json!({ "version": VERSION, "platforms": { "windows-x86_64-msi": entry } });
        assert_eq!(describe("https://example.org/v1/").unwrap(), wanted);
        assert!(describe("http://example.org/v1/").is_err());

        sh.write_file(&msi, "an installer, with a certificate added").unwrap();
        assert!(describe("https://example.org/v1").is_err());
    }
}
