//! What the phone projects need beyond Tauri's templates. `init` is the step that generates one.

use std::io::Read;

use anyhow::{Context, Result, bail, ensure};
use flate2::read::GzDecoder;
use xshell::{Shell, cmd};

const ANDROID_MANIFEST: &str = "gen/android/app/src/main/AndroidManifest.xml";
const KOTLIN_FOLDER: &str = "gen/android/app/src/main/java/games/emojiarcade/arcade";
const KOTLIN_FILES: [&str; 2] = ["installers/MainActivity.kt", "installers/LocalNetworkPlugin.kt"];
/// For `navigator.vibrate`, and for joining a friend's host from Android 17 on.
const PERMISSIONS: [&str; 2] = ["VIBRATE", "ACCESS_LOCAL_NETWORK"];
/// Android restarts the activity at any change that it does not list. Connecting a gamepad changes the first.
const CONFIG_CHANGES: [&str; 3] = ["navigation", "density", "fontScale"];
const PRIVACY_MANIFEST: &str = "PrivacyInfo.xcprivacy";
/// Only the CLI for macOS has the Xcode project's template.
const APPLE_CLI: &str = "@tauri-apps/cli-darwin-arm64";
/// What that CLI must mention, and what of ours would be lost if it did not.
const IN_APPLE_CLI: [(&str, &str); 6] = [
    ("xcodegen", "the files that we add before `init`"),
    ("- path: Sources", "the privacy manifest"),
    ("gen/apple/Assets.xcassets/AppIcon.appiconset", "the icons"),
    ("ios-frameworks", "the frameworks for sound"),
    ("apple.ios-version", "the oldest iOS"),
    ("apple.bundle-version", "the build number"),
];

pub fn android(sh: &Shell, init: impl FnOnce() -> Result<()>) -> Result<()> {
    sh.remove_path("gen/android")?;
    init()?;
    let is_in_our_package = sh.path_exists(format!("{KOTLIN_FOLDER}/MainActivity.kt"));
    ensure!(is_in_our_package, "Tauri's MainActivity.kt is not in {KOTLIN_FOLDER}, where ours replaces it");
    KOTLIN_FILES.iter().try_for_each(|file| sh.copy_file(file, KOTLIN_FOLDER))?;
    let manifest = with_config_changes(&with_permissions(&sh.read_file(ANDROID_MANIFEST)?)?)?;
    Ok(sh.write_file(ANDROID_MANIFEST, manifest)?)
}

fn with_config_changes(manifest: &str) -> Result<String> {
    const ATTRIBUTE: &str = "android:configChanges=\"";
    let [before, rest] = Vec::from_iter(manifest.split(ATTRIBUTE))[..] else {
        bail!("the manifest must have exactly one configChanges");
    };
    let (listed, after) = rest.split_once('"').context("the manifest's configChanges has no end")?;
    let lacking = CONFIG_CHANGES.into_iter().filter(|change| !listed.split('|').any(|other| other == *change));
    let changes = Vec::from_iter(listed.split('|').chain(lacking)).join("|");
    Ok(format!("{before}{ATTRIBUTE}{changes}\"{after}"))
}

fn with_permissions(manifest: &str) -> Result<String> {
    let (before, after) = manifest.split_at(manifest.find("<application").context("the manifest has no application")?);
    let lines = PERMISSIONS.map(|name| format!("<uses-permission android:name=\"android.permission.{name}\" />\n    "));
    Ok([before, &lines.concat(), after].concat())
}

/// `init` runs XcodeGen, which ships the files that it finds in `Sources`, and fails unless the root has a `src`.
pub fn ios(sh: &Shell, init: impl FnOnce() -> Result<()>) -> Result<()> {
    sh.remove_path("gen/apple")?;
    sh.copy_file(format!("installers/{PRIVACY_MANIFEST}"), sh.create_dir("gen/apple/Sources")?)?;
    let src = sh.create_dir("src")?;
    let generated = init();
    // This removes only an empty folder.
    std::fs::remove_dir(src).ok();
    generated?;

    let project = sh.read_dir("gen/apple")?.into_iter().find(|path| path.extension().is_some_and(|e| e == "xcodeproj"));
    let project = sh.read_file(project.context("there is no Xcode project")?.join("project.pbxproj"))?;
    let is_shipped = project.contains(&format!("{PRIVACY_MANIFEST} in Resources"));
    ensure!(is_shipped, "the Xcode project leaves out {PRIVACY_MANIFEST}, which the App Store requires");
    Ok(())
}

/// `ios init` runs only on macOS, so this reads the template inside the CLI that the lock file names for it.
pub fn check_ios_template(sh: &Shell) -> Result<()> {
    let lock: serde_json::Value = serde_json::from_str(&sh.read_file("package-lock.json")?)?;
    let version = lock["packages"][format!("node_modules/{APPLE_CLI}")]["version"].as_str();
    let version = version.with_context(|| format!("the lock file has no {APPLE_CLI}"))?;
    let (npm, folder) = (which::which("npm")?, sh.create_temp_dir()?);
    let _inside = sh.push_dir(folder.path());
    let archive = cmd!(sh, "{npm} pack --silent {APPLE_CLI}@{version}").read()?;
    let mut files = Vec::new();
    GzDecoder::new(&sh.read_binary_file(archive)?[..]).read_to_end(&mut files)?;
    fits_apple_cli(&String::from_utf8_lossy(&files))
}

fn fits_apple_cli(program: &str) -> Result<()> {
    for (words, ours) in IN_APPLE_CLI {
        ensure!(program.contains(words), "Tauri's CLI no longer has `{words}`: see that iOS still gets {ours}");
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;

    const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

    fn checkout() -> (Shell, TempDir) {
        let (sh, root) = (Shell::new().unwrap(), tempfile::tempdir().unwrap());
        sh.change_dir(root.path());
        for file in sh.read_dir(format!("{ROOT}/installers")).unwrap().into_iter().filter(|path| path.is_file()) {
            sh.copy_file(file, sh.create_dir("installers").unwrap()).unwrap();
        }
        (sh, root)
    }

    /// The lock file's own CLI. To write the project it needs only two folders that stand for the SDK and the NDK.
    fn android_init(sh: &Shell) -> Result<()> {
        for file in ["tauri.conf.json", "tauri.android.conf.json"] {
            sh.copy_file(format!("{ROOT}/{file}"), file)?;
        }
        sh.write_file("Cargo.toml", "[package]\nname = 'emoji-arcade'\nversion = '1.0.0'\n[workspace]")?;
        sh.write_file("src/lib.rs", "")?;
        sh.write_file("ndk/source.properties", "Pkg.Revision = 29.0.0")?;
        let init =
            cmd!(sh, "node {ROOT}/node_modules/@tauri-apps/cli/tauri.js android init --ci --skip-targets-install");
        let init = init.env("ANDROID_HOME", sh.create_dir("sdk")?).env("NDK_HOME", sh.create_dir("ndk")?);
        Ok(init.quiet().ignore_stdout().run()?)
    }

    #[test]
    fn our_additions_fit_the_android_project_that_tauri_generates() {
        let (sh, _root) = checkout();
        let activity = format!("{KOTLIN_FOLDER}/MainActivity.kt");
        let mut theirs = String::new();
        android(&sh, || {
            android_init(&sh)?;
            theirs = sh.read_file(&activity)?;
            Ok(())
        })
        .unwrap();

        let ours = sh.read_file(&activity).unwrap();
        assert!(ours.contains("volumeControlStream"));
        for line in theirs.lines().map(str::trim) {
            assert!(ours.contains(line), "our activity lacks a line of the one that it replaces: {line}");
        }
        assert!(sh.path_exists(format!("{KOTLIN_FOLDER}/LocalNetworkPlugin.kt")));
        let gradle = sh.read_file("gen/android/app/build.gradle.kts").unwrap();
        assert!(gradle.contains("minSdk = 26") && gradle.contains("androidx.activity:"));

        let manifest = sh.read_file(ANDROID_MANIFEST).unwrap();
        let (outside, application) = manifest.split_once("<application").unwrap();
        for name in PERMISSIONS.into_iter().chain(["INTERNET"]) {
            assert_eq!(outside.matches(&format!("\"android.permission.{name}\"")).count(), 1, "{name}");
        }
        // Links and files add their filters to every activity, and need one instance of ours to hear of them.
        assert_eq!(application.matches("</activity>").count(), 1);
        let tag = application.split_once("<activity").unwrap().1.split_once('>').unwrap().0;
        assert!(tag.contains("\".MainActivity\"") && tag.contains("\"singleTask\""));
        for change in CONFIG_CHANGES.into_iter().chain(["keyboard", "orientation", "screenSize", "smallestScreenSize"])
        {
            assert_eq!(tag.split(['"', '|']).filter(|word| *word == change).count(), 1, "{change}");
        }
    }

    #[test]
    fn a_change_that_the_template_lists_is_not_listed_twice() {
        let activity = |changes: &str| format!("<activity android:configChanges=\"{changes}\" />");
        let changed = with_config_changes(&activity("density|locale")).unwrap();
        assert_eq!(changed, activity("density|locale|navigation|fontScale"));
    }

    #[test]
    fn a_template_that_our_additions_do_not_fit_is_refused() {
        assert!(with_permissions("<manifest />").is_err());
        assert!(with_config_changes("<activity />").is_err());
        assert!(with_config_changes(&"<activity android:configChanges=\"locale\" />".repeat(2)).is_err());
        let (sh, _root) = checkout();
        let error = android(&sh, || Ok(sh.write_file("gen/android/MainActivity.kt", "")?)).unwrap_err();
        assert!(error.to_string().contains("where ours replaces it"));
        assert!(fits_apple_cli("xcodegen").unwrap_err().to_string().contains("the privacy manifest"));
    }

    #[test]
    fn xcodegen_finds_a_src_folder_and_must_ship_the_privacy_manifest() {
        let (sh, _root) = checkout();
        let generate = |project: &str| {
            ios(&sh, || {
                assert!(sh.path_exists("src") && sh.path_exists("gen/apple/Sources/PrivacyInfo.xcprivacy"));
                Ok(sh.write_file("gen/apple/game.xcodeproj/project.pbxproj", project)?)
            })
        };
        generate("A1 /* PrivacyInfo.xcprivacy in Resources */ = {isa = PBXBuildFile; };").unwrap();
        assert!(!sh.path_exists("src"));
        assert!(generate("B2 /* PrivacyInfo.xcprivacy */ = {isa = PBXFileReference; };").is_err());
    }
}
