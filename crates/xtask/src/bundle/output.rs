//! What every bundle is given, and where it ends up.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use serde_json::{Value, json};
use walkdir::WalkDir;
use xshell::Shell;

use crate::{build, licences};

pub const OUT: &str = "dist/installers";
/// The workspace has one version, so this is the app's too.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Writes the notices of all that is in the app, and returns the configuration that ships them and names
/// the publisher.
pub fn with_notices(sh: &Shell, target: &str) -> Result<Value> {
    const NOTICES: &str = "dist/licences.txt";
    let mut crates = licences::linked(sh, &["--package", "emoji-arcade", "--target", target])?;
    crates.extend(licences::linked(sh, &build::WEB_CRATES)?);
    sh.write_file(NOTICES, sh.read_file("dist/app/licences.txt")? + &licences::notices(sh, &crates)?)?;
    let mut config = json!({ "bundle": { "resources": { NOTICES: "licences.txt" } } });
    for (key, value) in [("homepage", brand::SITE), ("publisher", brand::PUBLISHER)] {
        if let Some(value) = value {
            config["bundle"][key] = value.into();
        }
    }
    Ok(config)
}

/// A flag for Tauri. The JSON goes by a file, because npm on Windows passes its arguments through a shell.
pub fn config_flag(sh: &Shell, config: &Value) -> Result<[String; 2]> {
    const FILE: &str = "dist/bundle.conf.json";
    sh.write_file(FILE, config.to_string())?;
    Ok(["--config".into(), FILE.into()])
}

/// Moves the one file of this kind under `folder` to dist/installers/, with a name that suits a URL.
pub fn gather(sh: &Shell, folder: &Path, extension: &str) -> Result<PathBuf> {
    let files = WalkDir::new(sh.current_dir().join(folder)).into_iter().flatten().map(walkdir::DirEntry::into_path);
    let files: Vec<_> = files.filter(|path| path.extension().is_some_and(|found| found == extension)).collect();
    ensure!(files.len() == 1, "expected one .{extension} in {}, and found {}", folder.display(), files.len());
    let name = published_name(&files[0].file_stem().unwrap_or_default().to_string_lossy(), extension);
    let path = sh.create_dir(OUT)?.join(name);
    sh.copy_file(&files[0], &path)?;
    sh.remove_path(&files[0])?;
    println!("Wrote {} ({:.2} MB)", path.display(), path.metadata()?.len() as f64 / 1e6);
    Ok(path)
}

fn published_name(stem: &str, extension: &str) -> String {
    if stem.contains(VERSION) {
        format!("{}.{extension}", stem.replace(brand::NAME, "emoji-arcade"))
    } else {
        format!("emoji-arcade_{VERSION}.{extension}")
    }
}
