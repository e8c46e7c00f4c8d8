//! Type-checks and lints the code for the systems that cannot be built for here.

use anyhow::Result;
use xshell::Shell;

use crate::toolchain::Toolchain;
use crate::{licences, setup};

const EVERYTHING: &[&str] = &["--workspace", "--all-targets"];
const THE_APP: &[&str] = &["--lib"];

const TARGETS: [(&str, &[&str]); 4] = [
    ("x86_64-pc-windows-msvc", EVERYTHING),
    ("aarch64-apple-darwin", EVERYTHING),
    ("aarch64-linux-android", THE_APP),
    ("aarch64-apple-ios", THE_APP),
];

pub fn check(sh: &Shell) -> Result<()> {
    setup::system(sh, &setup::TO_CHECK_FOR_WINDOWS)?;
    let packages = licences::metadata(sh)?.packages;
    let ring = packages.iter().filter(|package| package.name.as_str() == "ring").filter_map(|ring| ring.links.as_ref());
    let ring: Vec<_> = ring.collect();
    for (target, selection) in TARGETS {
        // Nothing is linked, so nothing in C or Objective-C has to be compiled. Overriding ring's build script skips
        // its part, and DOCS_RS skips Apple's.
        let overrides = ring.iter().map(|links| format!("--config=target.{target}.{links}.rustc-link-lib=[]"));
        let clippy = Toolchain::for_target(sh, target)?.cargo(sh, "clippy").args(overrides).args(selection);
        // SQLite's script then takes it to be the system's, and does not look for it.
        let clippy = clippy.env("LIBSQLITE3_SYS_USE_PKG_CONFIG", "1").env("SQLITE3_LIB_DIR", sh.current_dir());
        let clippy = if target.contains("apple") { clippy.env("DOCS_RS", "1") } else { clippy };
        clippy.args(["--", "--deny", "warnings"]).run()?;
    }
    Ok(())
}
