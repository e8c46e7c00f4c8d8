//! Installers and phone apps, gathered in dist/installers/.

mod desktop;
mod mobile;
mod output;
mod projects;

use anyhow::Result;
use clap::{Args, ValueEnum};
use xshell::Shell;

#[derive(Args)]
pub struct Options {
    #[arg(default_value = "desktop")]
    platform: Platform,
    /// Fail where a format would be skipped.
    #[arg(long)]
    strict: bool,
    /// JSON, or a file of it, to merge over tauri.conf.json.
    #[arg(long)]
    config: Vec<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Platform {
    /// This system's: deb, rpm and AppImage, or msi, or dmg.
    Desktop,
    /// An apk and an aab, unsigned.
    Android,
    /// An ipa, signed if APPLE_DEVELOPMENT_TEAM is set.
    Ios,
}

pub fn run(sh: &Shell, options: &Options) -> Result<()> {
    let extra: Vec<_> = options.config.iter().flat_map(|config| ["--config".into(), config.clone()]).collect();
    match options.platform {
        Platform::Desktop => desktop::bundle(sh, &extra, options.strict),
        Platform::Android => mobile::android(sh, &extra),
        Platform::Ios => mobile::ios(sh, &extra),
    }
}

pub fn for_this_system(sh: &Shell) -> Result<()> {
    desktop::bundle(sh, &[], false)
}
