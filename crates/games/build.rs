//! Checks Journey's stages, and compiles them into one table for each rules version.
//!
//! `stages/v1` has version 1. A later folder has only the stages that its version adds or changes.
#![allow(clippy::disallowed_methods, reason = "this runs at build time, and not in a game")]

#[path = "src/catch/journey/stage/source.rs"]
mod source;
#[allow(dead_code, unused_imports, reason = "the rules use the rest")]
#[path = "src/catch/journey/stage/mod.rs"]
mod stage;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

use source::Source;

fn main() {
    println!("cargo::rerun-if-changed=stages");
    if let Err(fault) = compile() {
        fault.to_string().lines().for_each(|line| println!("cargo::error={line}"));
    }
}

fn compile() -> Result<(), Box<dyn std::error::Error>> {
    let (mut sources, mut tables, mut counts) = (BTreeMap::<u32, Source>::new(), Vec::new(), Vec::new());
    for folder in (1..).map(|version| PathBuf::from(format!("stages/v{version}"))).take_while(|folder| folder.is_dir())
    {
        sources.append(&mut read_folder(&folder)?);
        source::check_order(&sources).map_err(|fault| format!("{}: {fault}", folder.display()))?;
        let packed =
            sources.values().map(|source| postcard::to_allocvec(&source.rules).map(|bytes| format!("&{bytes:?}")));
        tables.push(format!("Tuning {{ stages: &[{}], ..NUMBERS }}", packed.collect::<Result<Vec<_>, _>>()?.join(",")));
        counts.push(sources.len());
    }
    let captions = Vec::from_iter(sources.values().map(|Source { name, idea, .. }| (name, idea)));
    let code = format!(
        "pub(super) const RULES: &[Tuning] = &[{}];
        pub(super) const STAGE_COUNTS: &[u32] = &{counts:?};
        /// Each stage's name and its idea, in English.
        pub const CAPTIONS: &[(&str, &str)] = &{captions:?};",
        tables.join(","),
    );
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("stages.rs"), code)?)
}

fn read_folder(folder: &Path) -> Result<BTreeMap<u32, Source>, Box<dyn std::error::Error>> {
    let mut sources = BTreeMap::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "toml") {
            let read = source::read(fs::read_to_string(&path)?.leak());
            for (number, source) in read.map_err(|fault| format!("{}: {fault}", path.display()))? {
                if sources.insert(number, source).is_some() {
                    return Err(format!("{}: stage {number} is in another file too", path.display()).into());
                }
            }
        }
    }
    Ok(sources)
}
