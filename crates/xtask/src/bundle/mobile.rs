//! The Gradle and Xcode projects are generated afresh for each build, in gen/, so they never fall behind Tauri.

use std::io::Cursor;
use std::path::Path;

use anyhow::{Result, ensure};
use serde_json::json;
use xshell::{Shell, cmd};

use super::output::{VERSION, config_flag, gather, with_notices};
use super::projects;
use crate::{build, setup};

const ANDROID_TARGETS: [&str; 4] =
    ["aarch64-linux-android", "armv7-linux-androideabi", "i686-linux-android", "x86_64-linux-android"];

pub fn android(sh: &Shell, extra: &[String]) -> Result<()> {
    ensure!(
        ["JAVA_HOME", "ANDROID_HOME", "NDK_HOME"].iter().all(|name| sh.var_os(name).is_some()),
        "install a JDK and Android's SDK and NDK, and name their folders in JAVA_HOME, ANDROID_HOME and NDK_HOME"
    );
    let config = configure(sh, "aarch64-linux-android", extra)?;
    projects::android(sh, || init(sh, "android", &config))?;
    forget_links_plugin(sh, &ANDROID_TARGETS)?;
    icons(sh)?;
    setup::npm_tool(sh, "tauri")?.args(["android", "build", "--ci", "--apk", "--aab"]).args(config).run()?;
    gather(sh, Path::new("gen/android/app/build/outputs/apk/universal"), "apk")?;
    gather(sh, Path::new("gen/android/app/build/outputs/bundle/universalRelease"), "aab").map(drop)
}

pub fn ios(sh: &Shell, extra: &[String]) -> Result<()> {
    ensure!(cfg!(target_os = "macos") && setup::has("xcodebuild"), "the iOS app needs macOS, with Xcode and Homebrew");
    let config = configure(sh, "aarch64-apple-ios", extra)?;
    projects::ios(sh, || init(sh, "ios", &config))?;
    forget_links_plugin(sh, &["aarch64-apple-ios"])?;
    icons(sh)?;
    for icon in sh.read_dir("gen/apple/Assets.xcassets/AppIcon.appiconset")? {
        if icon.extension().is_some_and(|extension| extension == "png") {
            sh.write_file(&icon, without_alpha(&sh.read_binary_file(&icon)?)?)?;
        }
    }
    let is_signed = sh.var_os("APPLE_DEVELOPMENT_TEAM").is_some();
    let signing = if is_signed { "--export-method=app-store-connect" } else { "--no-sign" };
    setup::npm_tool(sh, "tauri")?.args(["ios", "build", "--ci", signing]).args(config).run()?;
    gather(sh, Path::new("gen/apple/build/arm64"), "ipa").map(drop)
}

/// The flags for both `init` and `build`. On phones Tauri does not fall back on Cargo's version, and iOS takes its
/// build number at `init`.
fn configure(sh: &Shell, target: &str, extra: &[String]) -> Result<Vec<String>> {
    build::phone_page(sh)?;
    let mut config = with_notices(sh, target)?;
    config["version"] = VERSION.into();
    Ok([&config_flag(sh, &config)?, extra].concat())
}

fn init(sh: &Shell, platform: &str, config: &[String]) -> Result<()> {
    Ok(setup::npm_tool(sh, "tauri")?.args([platform, "init", "--ci"]).args(config).run()?)
}

/// Its build script writes our scheme into the project. Cargo does not know that a fresh project needs it run again.
fn forget_links_plugin(sh: &Shell, targets: &[&str]) -> Result<()> {
    let targets = targets.iter().map(|target| format!("--target={target}"));
    Ok(cmd!(sh, "cargo clean --quiet --release --package tauri-plugin-deep-link {targets...}").run()?)
}

/// Phones cut their own corners, and Android shows only the middle two thirds. Tauri puts the results in the projects,
/// provided that its output folder is at the root.
fn icons(sh: &Shell) -> Result<()> {
    let square = sh.read_file(brand::ICON)?.replace(r#" rx="112""#, "");
    sh.write_file("dist/icons/inset.svg", square.replace("0 0 512 512", "-120 -120 752 752"))?;
    sh.write_file("dist/icons/square.svg", square)?;
    let manifest = json!({ "default": "square.svg", "android_fg": "inset.svg", "bg_color": "#62bff8" });
    sh.write_file("dist/icons/manifest.json", manifest.to_string())?;
    Ok(setup::npm_tool(sh, "tauri")?.args(["icon", "dist/icons/manifest.json", "--output", "gen"]).run()?)
}

/// The App Store refuses an icon with an alpha channel, even an opaque one, and Tauri always writes one.
fn without_alpha(icon: &[u8]) -> Result<Vec<u8>> {
    let mut reader = png::Decoder::new(Cursor::new(icon)).read_info()?;
    let mut pixels = vec![0; reader.output_buffer_size().unwrap_or_default()];
    let frame = reader.next_frame(&mut pixels)?;
    if frame.color_type != png::ColorType::Rgba {
        return Ok(icon.to_vec());
    }
    let mut flat = Vec::new();
    let mut encoder = png::Encoder::new(&mut flat, frame.width, frame.height);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header()?.write_image_data(&Vec::from_iter(pixels.chunks(4).flat_map(|rgba| &rgba[..3]).copied()))?;
    Ok(flat)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_icon_loses_its_alpha_channel_and_keeps_its_colours() {
        let middle = |icon: &[u8]| {
            let mut reader = png::Decoder::new(Cursor::new(icon)).read_info().unwrap();
            let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
            let channels = reader.next_frame(&mut pixels).unwrap().color_type.samples();
            pixels[(16 * 32 + 16) * channels..][..channels].to_vec()
        };
        let icon = include_bytes!("../../../../icons/32x32.png");
        assert_eq!(middle(&without_alpha(icon).unwrap()), middle(icon)[..3]);
    }
}
