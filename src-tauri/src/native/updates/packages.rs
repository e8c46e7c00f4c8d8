//! Installs a deb or an rpm. The plugin would answer a refused password by asking again, and at last through `sudo` on
//! a terminal that the player may never see. Its `dpkg -i` also unpacks a version whose dependencies are missing.

use std::io::{self, ErrorKind};
use std::process::{Command, Stdio};

use tauri::utils::config::BundleType;
use tauri::utils::platform::bundle_type;

/// pkexec's exit codes for a prompt that was dismissed, and for a wrong password or no prompt to show.
const REFUSALS: [i32; 2] = [126, 127];

pub struct PackageManager {
    file_name: &'static str,
    /// It refuses an older version, and changes nothing if a dependency cannot be met.
    command: &'static [&'static str],
}

impl PackageManager {
    pub fn of_this_copy() -> Option<Self> {
        match bundle_type()? {
            BundleType::Deb => Some(Self {
                file_name: "update.deb",
                command: &["apt-get", "install", "--yes", "--no-remove", "--no-install-recommends"],
            }),
            BundleType::Rpm => Some(Self { file_name: "update.rpm", command: &["rpm", "--upgrade"] }),
            _ => None,
        }
    }

    /// Only the desktop's own prompt may ask for the password, and only once.
    pub fn install(&self, package: &[u8]) -> io::Result<()> {
        let folder = tempfile::tempdir()?;
        let path = folder.path().join(self.file_name);
        std::fs::write(&path, package)?;
        let mut pkexec = Command::new("pkexec");
        let status =
            pkexec.arg("--disable-internal-agent").args(self.command).arg(path).stdin(Stdio::null()).status()?;
        match status.code() {
            Some(0) => Ok(()),
            Some(code) if REFUSALS.contains(&code) => Err(ErrorKind::PermissionDenied.into()),
            _ => Err(io::Error::other(format!("{} ended with {status}", self.command[0]))),
        }
    }
}
