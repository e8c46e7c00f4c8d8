//! Turns the templates into JSON, which the game has a reader for. The tests check them.
#![allow(clippy::disallowed_methods, reason = "this runs at build time, and not in a game")]

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use serde_json::Value;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=templates.toml");
    let file: Value = toml::from_str(&fs::read_to_string("templates.toml")?)?;
    let code = |template: &Value| {
        let [key, emoji, name, rules] = ["key", "emoji", "name", "rules"].map(|field| template[field].to_string());
        format!("Template {{ key: {key}, emoji: {emoji}, name: {name}, rules: {rules:?} }},")
    };
    let templates = String::from_iter(file["template"].as_array().ok_or("there is no template")?.iter().map(code));
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("templates.rs"), format!("[{templates}]"))?)
}
