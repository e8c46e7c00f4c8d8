//! What the phone projects need beyond Tauri's templates. `init` is the step that generates one.

use anyhow::{Context, Result, ensure};
use xshell::Shell;

const ANDROID_MANIFEST: &str = "gen/android/app/src/main/AndroidManifest.xml";
const KOTLIN_FOLDER: &str = "gen/android/app/src/main/java/games/emojiarcade/arcade";
const KOTLIN_FILES: [&str; 2] = ["installers/MainActivity.kt", "installers/LocalNetworkPlugin.kt"];
/// For `navigator.vibrate`, and for joining a friend's host from Android 17 on.
const PERMISSIONS: [&str; 2] = ["VIBRATE", "ACCESS_LOCAL_NETWORK"];
const PRIVACY_MANIFEST: &str = "PrivacyInfo.xcprivacy";

pub fn android(sh: &Shell, init: impl FnOnce() -> Result<()>) -> Result<()> {
    sh.remove_path("gen/android")?;
    init()?;
    KOTLIN_FILES.iter().try_for_each(|file| sh.copy_file(file, KOTLIN_FOLDER))?;
    Ok(sh.write_file(ANDROID_MANIFEST, with_permissions(&sh.read_file(ANDROID_MANIFEST)?)?)?)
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

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;

    fn checkout() -> (Shell, TempDir) {
        let (sh, root) = (Shell::new().unwrap(), tempfile::tempdir().unwrap());
        sh.change_dir(root.path());
        for file in sh.read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../installers")).unwrap() {
            sh.copy_file(file, sh.create_dir("installers").unwrap()).unwrap();
        }
        (sh, root)
    }

    #[test]
    fn the_android_project_gains_our_classes_and_permissions_outside_its_application() {
        let (sh, _root) = checkout();
        let generate = |manifest: &str| {
            android(&sh, || {
                sh.write_file(format!("{KOTLIN_FOLDER}/MainActivity.kt"), "generated")?;
                Ok(sh.write_file(ANDROID_MANIFEST, manifest)?)
            })
        };
        generate("<manifest>\n    <application\n        android:label=\"a\" />\n</manifest>").unwrap();
        let expected = r#"<manifest>
    <uses-permission android:name="android.permission.VIBRATE" />
    <uses-permission android:name="android.permission.ACCESS_LOCAL_NETWORK" />
    <application
        android:label="a" />
</manifest>"#;
        assert_eq!(sh.read_file(ANDROID_MANIFEST).unwrap(), expected);
        for class in ["MainActivity", "LocalNetworkPlugin"] {
            assert!(sh.read_file(format!("{KOTLIN_FOLDER}/{class}.kt")).unwrap().contains(&format!("class {class}")));
        }
        assert!(generate("<manifest />").is_err());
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
