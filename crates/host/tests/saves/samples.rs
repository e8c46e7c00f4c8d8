//! Reads tests/stored. A sample is never edited: if one fails to open, the code has broken what players already have.

use std::fs;
use std::path::{Path, PathBuf};

use profile::Profile;
use serde_json::Value;

fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/stored").join(name)
}

pub fn bytes(name: &str) -> Vec<u8> {
    fs::read(path(name)).unwrap()
}

pub fn text(name: &str) -> String {
    fs::read_to_string(path(name)).unwrap()
}

pub fn json(name: &str) -> Value {
    text(name).parse().unwrap()
}

/// The names of the folder's files that have this ending, without it.
pub fn names(folder: &str, ending: &str) -> Vec<String> {
    let files = fs::read_dir(path(folder)).unwrap().map(|file| file.unwrap().file_name().into_string().unwrap());
    let mut names = Vec::from_iter(files.filter_map(|name| name.strip_suffix(ending).map(String::from)));
    names.sort();
    names
}

pub fn open(json: &Value) -> Profile {
    Profile::decode(json.to_string().as_bytes()).unwrap()
}
