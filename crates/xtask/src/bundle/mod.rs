//! Installers and phone apps, gathered in dist/installers/.

mod desktop;
pub mod manifest;
mod mobile;
mod output;
mod projects;
mod updates;
mod windows;

use anyhow::Result;
use clap::{Args, ValueEnum};
use xshell::Shell;

pub use self::projects::check_ios_template;
use self::updates::Updates;

#[derive(Args)]
pub struct Options {
    #[arg(default_value = "desktop")]
    platform: Platform,
    /// Fail where a format would be skipped, or an update left unsigned.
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
        Platform::Desktop => desktop::bundle(sh, &extra, options.strict, Updates::of_brand()),
        Platform::Android => mobile::android(sh, &extra),
        Platform::Ios => mobile::ios(sh, &extra),
    }
}

/// For the tests, which must not ask the publisher's site for updates.
pub fn for_this_system(sh: &Shell) -> Result<()> {
    desktop::bundle(sh, &[], false, None)
}
