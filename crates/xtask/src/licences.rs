//! Checks that every dependency may be shipped, and gathers the notices that their licences ask for.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use anyhow::{Result, ensure};
use cargo_metadata::{Metadata, MetadataCommand, Package};
use serde_json::Value;
use spdx::{Expression, ParseMode};
use xshell::{Shell, cmd};

/// None of these asks more of an unchanged dependency than a notice and, for MPL, a pointer to its source.
const ALLOWED: &[&str] = &[
    "0BSD",
    "Apache-2.0",
    "BlueOak-1.0.0",
    "BSD-2-Clause",
    "BSD-3-Clause",
    "BSL-1.0",
    "CC-BY-4.0",
    "CC0-1.0",
    "CDLA-Permissive-2.0",
    "ISC",
    "MIT",
    "MPL-2.0",
    "NCSA",
    "OFL-1.1",
    "Python-2.0",
    "Unicode-3.0",
    "Zlib",
];

/// Covers both lock files whole: every platform, and the build tools too.
pub fn check(sh: &Shell) -> Result<()> {
    let crates = metadata(sh)?.packages.into_iter().map(|package| (package.name.to_string(), package.license));
    let lock: Value = serde_json::from_str(&sh.read_file("package-lock.json")?)?;
    let modules = lock["packages"].as_object().into_iter().flatten();
    let modules = modules.map(|(name, package)| (name.clone(), package["license"].as_str().map(String::from)));
    let all: Vec<_> = crates.chain(modules).collect();

    let refused = all.iter().filter(|(_, licence)| !licence.as_deref().is_some_and(is_allowed));
    let refused: Vec<_> =
        refused.map(|(name, licence)| format!("{name} ({})", licence.as_deref().unwrap_or("none"))).collect();
    ensure!(refused.is_empty(), "these have no licence that is allowed: {}", refused.join(", "));
    println!("The licences of {} packages are allowed", all.len());
    Ok(())
}

fn is_allowed(licence: &str) -> bool {
    Expression::parse_mode(licence, ParseMode::LAX).is_ok_and(|expression| {
        expression.evaluate(|term| term.license.id().is_some_and(|id| ALLOWED.contains(&id.name)))
    })
}

/// The crates that end up in a program, each as "name v1.2.3". `selection` is flags for Cargo.
pub fn linked(sh: &Shell, selection: &[&str]) -> Result<BTreeSet<String>> {
    let tree = cmd!(sh, "cargo tree --locked --edges normal,no-proc-macro --prefix none {selection...}").read()?;
    Ok(tree.lines().map(|line| line.split(' ').take(2).collect::<Vec<_>>().join(" ")).collect())
}

/// Each text stands once, under the crates that carry it.
pub fn notices(sh: &Shell, crates: &BTreeSet<String>) -> Result<String> {
    let mut index = String::from("\n\nRust libraries\n\n");
    let mut texts: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for package in metadata(sh)?.packages.iter().filter(|package| package.source.is_some()) {
        let name = format!("{} v{}", package.name, package.version);
        if crates.contains(&name) {
            let [licence, source] = [&package.license, &package.repository].map(|field| field.as_deref().unwrap_or(""));
            index += format!("{name}, {licence}  {source}").trim_end();
            index.push('\n');
            for text in licence_texts(package)? {
                texts.entry(text).or_default().insert(package.name.to_string());
            }
        }
    }
    let sections =
        texts.into_iter().map(|(text, names)| format!("\n\n{}\n\n{text}\n", Vec::from_iter(names).join(", ")));
    Ok(index + &sections.collect::<String>())
}

fn licence_texts(package: &Package) -> Result<Vec<String>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(package.manifest_path.with_file_name(""))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_uppercase();
        if ["LICEN", "COPYING", "NOTICE"].iter().any(|start| name.starts_with(start)) && entry.path().is_file() {
            files.insert(name, String::from_utf8_lossy(&fs::read(entry.path())?).trim().replace("\r\n", "\n"));
        }
    }
    // Given the choice, the shorter licence is taken.
    let is_a_choice = package.license.as_ref().is_some_and(|licence| !licence.contains(" AND "));
    if is_a_choice && files.keys().any(|name| name.contains("MIT")) {
        files.retain(|name, _| !name.contains("APACHE"));
    }
    Ok(files.into_values().collect())
}

pub fn metadata(sh: &Shell) -> Result<Metadata> {
    let json = cmd!(sh, "cargo metadata --quiet --locked --all-features --format-version 1").read()?;
    Ok(MetadataCommand::parse(json)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_choice_needs_one_allowed_licence_and_a_combination_needs_all() {
        for licence in ["MIT", "MIT/Apache-2.0", "GPL-3.0-only OR MIT", "(MIT OR Apache-2.0) AND Unicode-3.0"] {
            assert!(is_allowed(licence), "{licence}");
        }
        for licence in ["GPL-3.0-only", "MIT AND LGPL-2.1-or-later", "SEE LICENSE IN EULA", ""] {
            assert!(!is_allowed(licence), "{licence}");
        }
    }
}
