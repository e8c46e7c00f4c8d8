//! The parts of the engine that the web page fetches only when they are wanted. The crate `parts` says what is in each.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use heck::ToKebabCase;

use super::graph::Graph;

/// A part takes all the code and constants that can be reached only through its entries and its cabinets.
pub struct Part {
    /// Its `Part::KEY`, or its mode's `Mode::key`.
    pub key: String,
    /// Such as `::catch::rush::`. Each of the [`MODE_ENTRIES`] whose full name contains this is an entry.
    pub module: Option<String>,
    /// Those that must come before it, from the first. It imports what they have, and keeps no copy.
    pub bases: Vec<String>,
}

impl Part {
    /// Whether the function of this name is of its mode. A match is in its solo mode's module, but is a part of its own.
    pub fn has(&self, name: &str, parts: &[Self]) -> bool {
        let is_in = |part: &Self| part.module.as_ref().is_some_and(|module| name.contains(module));
        is_in(self) && !parts.iter().any(|inner| self.is_around(inner) && is_in(inner))
    }

    fn is_around(&self, other: &Self) -> bool {
        self.module
            .as_ref()
            .zip(other.module.as_ref())
            .is_some_and(|(own, other)| other != own && other.starts_with(own))
    }
}

const START: &str = "arcade::cabinets::declaration::start::<";
/// The start of the name of each generic function that leads into a mode, and whether every mode has that one.
pub const MODE_ENTRIES: [(&str, bool); 4] = [
    (START, true),
    ("arcade::cabinets::declaration::play_back::<", true),
    ("arcade::cabinets::scene::write::<", true),
    ("games::mode::play_tape::<", false),
];

/// Every other part builds on this one.
const FIRST: &str = "rest";
/// It does not, since in a portal's frame nothing can be shown without it.
const PORTAL: &str = "portal";
/// A part builds on those whose keys its own begins with. These build on another too, and so on all of its bases.
const BUILT_ON: [(&str, &str); 1] = [("workshop", "catch-journey-made")];
/// It has a folder for each game, and in that a folder for each mode, which may have one for its match.
const CABINETS: &str = "crates/arcade/src/cabinets";
/// The mode that comes with the page.
const BUILT_IN: &str = "catch";
/// `Mode::key` leaves these names out.
const ORIGINAL_MODES: [&str; 2] = ["classic", "roam"];

/// A part for each that the code has marked, and for each mode that has a cabinet. Each comes after its bases.
pub fn list(root: &Path, graph: &Graph) -> Result<Vec<Part>> {
    let mut modules = BTreeMap::from_iter(graph.names.iter().filter_map(|(_, name)| Some((marked_by(name)?, None))));
    for game in folders(&root.join(CABINETS))? {
        for mode in folders(&root.join(CABINETS).join(&game))? {
            let key = if ORIGINAL_MODES.contains(&mode.as_str()) { game.clone() } else { format!("{game}-{mode}") };
            for inner in folders(&root.join(CABINETS).join(&game).join(&mode))? {
                let module = format!("::{game}::{mode}::{inner}::");
                if graph.names.iter().any(|(_, name)| name.starts_with(START) && name.contains(&module)) {
                    modules.insert(format!("{key}-{inner}"), Some(module));
                }
            }
            modules.insert(key, Some(format!("::{game}::{mode}::")));
        }
    }
    modules.remove(BUILT_IN);
    let part = |(key, module): (&String, &Option<String>)| {
        let bases = bases_of(key).into_iter().filter(|&base| modules.contains_key(base));
        Part { key: key.clone(), module: module.clone(), bases: bases.map(Into::into).collect() }
    };
    let mut parts = Vec::from_iter(modules.iter().map(part));
    parts.sort_by_key(|part| part.bases.len());
    Ok(parts)
}

/// From the first. Some may not be parts.
fn bases_of(key: &str) -> Vec<&str> {
    let outer = key.rsplit_once('-').map(|(outer, _)| outer);
    let other = BUILT_ON.iter().find(|(part, _)| *part == key).map(|&(_, base)| base);
    let first = Some(FIRST).filter(|_| key != FIRST && key != PORTAL);
    outer.or(other).or(first).map_or(Vec::new(), |base| [bases_of(base), vec![base]].concat())
}

/// The key of the part that the function of this name enters, if it is an instance of `parts::enter`.
pub fn marked_by(name: &str) -> Option<String> {
    Some(name.strip_prefix("parts::enter::<parts::")?.split_once(',')?.0.to_kebab_case())
}

fn folders(parent: &Path) -> Result<Vec<String>> {
    let entries = parent.read_dir()?.collect::<Result<Vec<_>, _>>()?;
    let folders = entries.iter().filter(|entry| entry.path().is_dir());
    Ok(folders.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_part_builds_on_all_that_its_base_does() {
        assert!(bases_of("rest").is_empty() && bases_of("portal").is_empty());
        assert_eq!(bases_of("flap-trek-race"), ["rest", "flap", "flap-trek"]);
        assert_eq!(bases_of("workshop-editor"), ["rest", "catch", "catch-journey", "catch-journey-made", "workshop"]);
    }
}
