//! Installs what a command lacks, saying so first.

use std::path::{Path, PathBuf};
use std::sync::Mutex;

use anyhow::{Context, Result, bail, ensure};
use cargo_metadata::semver::Version;
use xshell::{Cmd, Shell, cmd};

/// Debian packages, and what to get where there is no apt.
pub struct Packages {
    debian: &'static [&'static str],
    elsewhere: &'static str,
    /// Whether a system without apt has what it needs.
    is_present: fn(&Shell) -> bool,
}

pub const TO_COMPILE: Packages = Packages {
    debian: &["build-essential", "pkg-config", "libwebkit2gtk-4.1-dev", "libasound2-dev", "librsvg2-dev", "libxdo-dev"],
    elsewhere: "a C compiler, pkg-config, and the development files of WebKitGTK 4.1, ALSA, librsvg and libxdo",
    // Windows and macOS need only the linker that has built this program.
    is_present: |sh| {
        !cfg!(target_os = "linux") || cmd!(sh, "pkg-config --exists webkit2gtk-4.1 alsa").quiet().run().is_ok()
    },
};

pub const TO_BUNDLE: Packages =
    Packages { debian: &["file", "xdg-utils"], elsewhere: "file and xdg-utils", is_present: |_| has("file") };

pub const TO_INSPECT_INSTALLERS: Packages = Packages {
    debian: &["appstream", "binutils", "desktop-file-utils", "fontconfig", "fonts-dejavu-core", "git", "rpm"],
    elsewhere: "Debian's package tools",
    is_present: |_| false,
};

pub const TO_CHECK_FOR_WINDOWS: Packages =
    Packages { debian: &["llvm"], elsewhere: "LLVM's llvm-rc", is_present: |_| cfg!(windows) || has("llvm-rc") };

const TO_DRIVE_THE_WINDOW: Packages = Packages {
    debian: &[
        "dbus-x11",
        "desktop-file-utils",
        "libasound2-plugins",
        "libglib2.0-bin",
        "openbox",
        "openssl",
        "pulseaudio",
        "pulseaudio-utils",
        "webkit2gtk-driver",
        "wmctrl",
        "x11-utils",
        "xauth",
        "xdg-utils",
        "xdotool",
        "xvfb",
    ],
    elsewhere: "WebKitWebDriver, Xvfb, openbox, xdotool, wmctrl, OpenSSL, D-Bus, PulseAudio with parec and its ALSA plugin",
    is_present: |_| ["WebKitWebDriver", "Xvfb", "openbox", "xdotool", "wmctrl", "parec"].into_iter().all(has),
};

/// WebKit plays a page's sound through GStreamer.
const WEBKIT_SOUND: Packages = Packages {
    debian: &["gstreamer1.0-plugins-base", "gstreamer1.0-plugins-good"],
    elsewhere: "GStreamer's base and good plugins",
    is_present: |_| true,
};

pub const FFMPEG: Packages = Packages { debian: &["ffmpeg"], elsewhere: "ffmpeg", is_present: |_| has("ffmpeg") };

/// For the benchmark of the viewer, one of whose looks is the system's emoji.
pub const EMOJI_FONT: Packages =
    Packages { debian: &["fonts-noto-color-emoji"], elsewhere: "an emoji font", is_present: |_| true };

const CHROMIUM: Packages = Packages { debian: &["chromium"], elsewhere: "Chromium", is_present: |_| false };

const CHROMIUM_SHELL: Packages =
    Packages { debian: &["chromium-headless-shell"], elsewhere: "Chromium's headless shell", is_present: |_| false };

const FIREFOX: Packages = Packages { debian: &["firefox-esr"], elsewhere: "Firefox", is_present: |_| false };

const REDIS: Packages = Packages { debian: &["redis-server"], elsewhere: "Valkey or Redis 7", is_present: |_| false };

pub fn has(program: &str) -> bool {
    which::which(program).is_ok()
}

/// Where downloaded tools are kept, outside the checkout.
pub fn cache() -> Result<PathBuf> {
    let base = std::env::var_os("XDG_CACHE_HOME").or_else(|| std::env::var_os("LOCALAPPDATA")).map(PathBuf::from);
    let base = base.or_else(|| std::env::home_dir().map(|home| home.join(".cache")));
    Ok(base.context("there is no home folder to keep tools in")?.join("emoji-arcade"))
}

pub fn system(sh: &Shell, packages: &Packages) -> Result<()> {
    if !cfg!(target_os = "linux") || !has("apt-get") {
        if (packages.is_present)(sh) {
            return Ok(());
        }
        bail!("install {} with this system's package manager, then try again", packages.elsewhere);
    }

    // Steps run side by side, and apt refuses to.
    static APT: Mutex<()> = Mutex::new(());
    let _turn = APT.lock();
    let missing: Vec<_> = packages.debian.iter().copied().filter(|package| !is_installed(sh, package)).collect();
    if missing.is_empty() {
        return Ok(());
    }
    println!("Installing system packages: {}", missing.join(" "));
    let by_hand = || format!("as root, run: apt-get install {}", missing.join(" "));
    as_root(sh)?.args(["apt-get", "update", "-qq"]).run().with_context(by_hand)?;
    let install = ["apt-get", "install", "-qq", "--yes", "--no-install-recommends"];
    as_root(sh)?.args(install).args(&missing).ignore_stdout().run().with_context(by_hand)
}

fn is_installed(sh: &Shell, package: &str) -> bool {
    let format = "--showformat=${db:Status-Status}";
    cmd!(sh, "dpkg-query --show {format} {package}")
        .ignore_stderr()
        .read()
        .is_ok_and(|status| status.starts_with("installed"))
}

fn as_root(sh: &Shell) -> Result<Cmd<'_>> {
    let is_root = cmd!(sh, "id -u").read()? == "0";
    let command = if is_root { cmd!(sh, "env") } else { cmd!(sh, "sudo env") };
    Ok(command.arg("DEBIAN_FRONTEND=noninteractive"))
}

/// A program from package.json, after installing the packages if the lock file has changed.
pub fn npm_tool<'a>(sh: &'a Shell, name: &str) -> Result<Cmd<'a>> {
    const INSTALLED_LOCK: &str = "node_modules/.installed-lock.json";
    const NODE: &str = "install Node.js 20.19 or later, with npm: https://nodejs.org";
    let npm = which::which("npm").context(NODE)?;
    let lock = sh.read_file("package-lock.json")?;
    if sh.read_file(INSTALLED_LOCK).ok().as_ref() != Some(&lock) {
        let node = cmd!(sh, "node --print process.versions.node").read().context(NODE)?;
        ensure!(Version::parse(&node)? >= Version::new(20, 19, 0), "Node.js {node} is too old: {NODE}");
        println!("Installing npm packages");
        cmd!(sh, "{npm} ci --no-audit --no-fund").run()?;
        sh.write_file(INSTALLED_LOCK, lock)?;
    }
    Ok(cmd!(sh, "{npm} exec --no -- {name}"))
}

pub fn playwright(sh: &Shell, project: &str) -> Result<()> {
    Ok(npm_tool(sh, "playwright")?.args(["test", "--project", project]).run()?)
}

/// Points the tests at a browser: the one in `CHROMIUM`, the system's, or Playwright's own.
pub fn chromium(sh: &Shell) -> Result<()> {
    if is_debian(sh) && sh.var_os("CHROMIUM").is_none() {
        system(sh, &CHROMIUM)?;
    }
    let installed = ["chromium", "google-chrome"].into_iter().filter_map(|name| which::which(name).ok());
    let mut usable = installed.filter(|path| !path.starts_with("/snap"));
    if let Some(path) = sh.var_os("CHROMIUM").or_else(|| usable.next().map(Into::into)) {
        sh.set_var("CHROMIUM", path);
        return Ok(());
    }
    println!("Installing Playwright's Chromium");
    Ok(npm_tool(sh, "playwright")?.args(["install", "--with-deps", "chromium"]).run()?)
}

/// As [`chromium`], but prefers Debian's headless shell, which opens a page in half the time.
pub fn chromium_shell(sh: &Shell) -> Result<()> {
    if !is_debian(sh) || sh.var_os("CHROMIUM").is_some() {
        return chromium(sh);
    }
    system(sh, &CHROMIUM_SHELL)?;
    sh.set_var("CHROMIUM_SHELL", which::which("chromium-headless-shell")?);
    Ok(())
}

/// Points the tests at the one in `FIREFOX`, or at Debian's. Returns whether there is one.
pub fn firefox(sh: &Shell) -> Result<bool> {
    if is_debian(sh) && sh.var_os("FIREFOX").is_none() {
        system(sh, &FIREFOX)?;
        sh.set_var("FIREFOX", which::which("firefox-esr")?);
    }
    Ok(sh.var_os("FIREFOX").is_some())
}

/// Ubuntu's Chromium is only a pointer to a snap, which cannot read the checkout or the temporary folder.
fn is_debian(sh: &Shell) -> bool {
    sh.read_file("/etc/os-release").is_ok_and(|release| release.lines().any(|line| line == "ID=debian"))
}

pub fn to_drive_the_window(sh: &Shell) -> Result<()> {
    system(sh, &TO_DRIVE_THE_WINDOW)?;
    sh.set_var("TAURI_DRIVER", cargo_tool(sh, "tauri-driver", "^2")?);
    Ok(())
}

/// The browser itself comes with the library that the app is compiled against.
pub fn to_drive_webkit(sh: &Shell) -> Result<()> {
    system(sh, &TO_DRIVE_THE_WINDOW)?;
    system(sh, &WEBKIT_SOUND)
}

pub fn cargo_tool(sh: &Shell, name: &str, version: &str) -> Result<PathBuf> {
    let root = cache()?.join("tools");
    let program = root.join("bin").join(name).with_extension(std::env::consts::EXE_EXTENSION);
    if !program.exists() {
        println!("Installing {name} into {}", root.display());
        cmd!(sh, "cargo install --quiet --locked --debug --version {version} --root {root} {name}").run()?;
    }
    Ok(program)
}

/// From the system, or else from conda-forge with the shellcheck that it uses on scripts.
pub fn actionlint(sh: &Shell) -> Result<Cmd<'_>> {
    if has("actionlint") {
        return Ok(cmd!(sh, "actionlint"));
    }
    let prefix = cache()?.join("actionlint");
    if !prefix.join("bin/actionlint").exists() {
        ensure!(has_micromamba(), "install actionlint (https://github.com/rhysd/actionlint), then try again");
        println!("Installing actionlint into {}", prefix.display());
        conda(sh, &prefix, &["actionlint".into(), "shellcheck".into()])?;
    }
    Ok(sh.cmd(prefix.join("bin/actionlint")).arg("-shellcheck").arg(prefix.join("bin/shellcheck")))
}

/// Binaryen's optimiser: the system's if it is new enough, conda-forge's, or else npm's, which is many times slower.
pub fn wasm_opt(sh: &Shell) -> Result<Cmd<'_>> {
    const OLDEST: u32 = 121;
    let version = cmd!(sh, "wasm-opt --version").ignore_stderr().read().unwrap_or_default();
    if version.split_whitespace().find_map(|word| word.parse().ok()) >= Some(OLDEST) {
        return Ok(cmd!(sh, "wasm-opt"));
    }
    let prefix = cache()?.join("binaryen");
    let program = prefix.join("bin/wasm-opt");
    if !program.exists() && has_micromamba() {
        println!("Installing Binaryen into {}", prefix.display());
        if let Err(error) = conda(sh, &prefix, &[format!("binaryen>={OLDEST}")]) {
            println!("Using npm's Binaryen instead: {error}");
        }
    }
    if program.exists() { Ok(sh.cmd(program)) } else { npm_tool(sh, "wasm-opt") }
}

/// Points the cluster's tests, which need Linux, at the server in `VALKEY`, the system's, conda-forge's or Debian's.
pub fn valkey(sh: &Shell) -> Result<()> {
    if !cfg!(target_os = "linux") || sh.var_os("VALKEY").is_some() || has("valkey-server") || has("redis-server") {
        return Ok(());
    }
    let prefix = cache()?.join("valkey");
    let program = prefix.join("bin/valkey-server");
    if !program.exists() {
        if !has_micromamba() {
            return system(sh, &REDIS);
        }
        println!("Installing Valkey into {}", prefix.display());
        conda(sh, &prefix, &["valkey-server".into()])?;
    }
    sh.set_var("VALKEY", program);
    Ok(())
}

/// Not on Windows, where its folders are laid out differently.
pub fn has_micromamba() -> bool {
    cfg!(unix) && has("micromamba")
}

pub fn conda(sh: &Shell, prefix: &Path, packages: &[String]) -> Result<()> {
    Ok(cmd!(sh, "micromamba create --yes --quiet --prefix {prefix} --channel conda-forge {packages...}").run()?)
}
