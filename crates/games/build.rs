//! Checks Journey's stages, and compiles them into one table for each rules version.
//!
//! `stages/v1` has version 1, in a form of its own, and `stages/v2` all of version 2. A later folder has only the stages
//! that its version adds or changes.
#![allow(clippy::disallowed_methods, reason = "this runs at build time, and not in a game")]

#[allow(dead_code, reason = "the rules use the rest")]
#[path = "src/catch/land.rs"]
mod catch;
#[path = "src/catch/journey/stage/source.rs"]
mod source;
#[allow(dead_code, unused_imports, reason = "the rules use the rest")]
#[path = "src/catch/journey/stage/mod.rs"]
mod stage;
#[path = "src/catch/journey/v1/stage.rs"]
mod v1;

use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use serde::Serialize;
use source::Source;
use stage::{Emoji, Items, Night, Phase, Wave, Wind};

type Seed = u32;
type Sources<Rules> = BTreeMap<u32, Source<Rules>>;

fn main() {
    println!("cargo::rerun-if-changed=stages");
    if let Err(fault) = compile() {
        fault.to_string().lines().for_each(|line| println!("cargo::error={line}"));
    }
}

fn compile() -> Result<(), Box<dyn Error>> {
    let first = read_folder(Path::new("stages/v1"), source::parse::<v1::Stage>)?;
    let (mut sources, mut tables, mut counts) = (Sources::new(), vec![table(1, &first)?], vec![first.len()]);
    let folders = (2..).map(|version| (version, PathBuf::from(format!("stages/v{version}"))));
    for (version, folder) in folders.take_while(|(_, folder)| folder.is_dir()) {
        sources.append(&mut read_folder(&folder, source::read)?);
        source::check_order(&sources).map_err(|fault| format!("{}: {fault}", folder.display()))?;
        tables.push(table(version, &sources)?);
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

/// Code for the stages together with the numbers that tuning.rs has for that version.
fn table(version: u32, sources: &Sources<impl Serialize>) -> postcard::Result<String> {
    let packed = sources.values().map(|source| postcard::to_allocvec(&source.rules).map(|bytes| format!("&{bytes:?}")));
    let stages = format!("&[{}]", packed.collect::<Result<Vec<_>, _>>()?.join(","));
    let stages =
        if version == 1 { format!("Menus.run(|| -> &'static [&'static [u8]] {{ {stages} }})") } else { stages };
    Ok(format!("Tuning {{ stages: || {stages}, ..V{version} }}"))
}

fn read_folder<Rules>(
    folder: &Path,
    read: fn(&str) -> Result<Sources<Rules>, String>,
) -> Result<Sources<Rules>, Box<dyn Error>> {
    let mut sources = BTreeMap::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "toml") {
            let read = read(&fs::read_to_string(&path)?);
            for (number, source) in read.map_err(|fault| format!("{}: {fault}", path.display()))? {
                if sources.insert(number, source).is_some() {
                    return Err(format!("{}: stage {number} is in another file too", path.display()).into());
                }
            }
        }
    }
    Ok(sources)
}
