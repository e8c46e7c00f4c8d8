//! Where updates come from. `cargo xtask bundle` ships this as a file beside the program, if brand.json sets it.

use std::error::Error;
use std::path::PathBuf;

use serde::Deserialize;
use tauri::{AppHandle, Manager, Url};

const FILE: &str = "updates.json";

#[derive(Deserialize)]
pub struct Source {
    /// That of latest.json.
    pub address: Url,
    pub key: String,
}

impl Source {
    pub fn read(app: &AppHandle) -> Result<Option<Self>, Box<dyn Error>> {
        let path = folder(app)?.join(FILE);
        Ok(if path.exists() { Some(serde_json::from_slice(&std::fs::read(path)?)?) } else { None })
    }
}

/// On Linux, Tauri would fall back on a folder that the environment names, and so let that choose the key.
fn folder(app: &AppHandle) -> tauri::Result<PathBuf> {
    if cfg!(target_os = "linux") {
        Ok(tauri::utils::platform::current_exe()?.with_file_name("../lib").join(&app.package_info().name))
    } else {
        app.path().resource_dir()
    }
}
