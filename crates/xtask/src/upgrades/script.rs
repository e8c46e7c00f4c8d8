//! Reads the scripts in tests/upgrades/. A script has one instruction a line:
//!
//! | Line | Meaning |
//! |---|---|
//! | `# text` | a comment |
//! | `after NAME` | first make the edits of `NAME.txt`, without running its tests |
//! | `in PATH` | the edits below apply to this file, or to the files in this folder |
//! | `= text` | finds this text, which must occur exactly once there, and keeps it |
//! | `- text` | the same, but removes it |
//! | `+ text` | a line to put after the text that was found |
//! | `copy FROM TO` | adds a file |
//! | `pass TARGET ARGS` | these tests must pass: `cargo test --test TARGET -- ARGS` |
//! | `fail TARGET ARGS` | they must compile, and at least one must fail |

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

pub const FOLDER: &str = "tests/upgrades";

/// A workspace's files, by their paths from its root.
pub type Sources = BTreeMap<PathBuf, Vec<u8>>;

pub struct Check {
    pub must_pass: bool,
    pub target: String,
    pub arguments: Vec<String>,
}

/// Makes the script's edits, and returns the tests that it asks for.
pub fn apply(name: &str, sources: &mut Sources) -> Result<Vec<Check>> {
    let path = Path::new(FOLDER).join(name).with_extension("txt");
    let script = String::from_utf8(read(sources, &path)?)?;
    let mut lines = (1..).zip(script.lines().map(str::trim)).peekable();
    let (mut place, mut checks) = ("", Vec::new());
    while let Some((number, line)) = lines.next() {
        let (verb, text) = line.split_once(' ').unwrap_or((line, ""));
        let here = || format!("{}, line {number}", path.display());
        match (verb, text.split_once(' ').unwrap_or((text, ""))) {
            ("" | "#", _) => {}
            ("after", _) => drop(apply(text, sources)?),
            ("in", _) => place = text,
            ("=" | "-", _) => {
                let mut new = String::from(if verb == "=" { text } else { "" });
                while let Some((_, added)) = lines.next_if(|(_, line)| line.starts_with('+')) {
                    new.extend(["\n", &added[1..]]);
                }
                replace(sources, place, text, &new).with_context(here)?;
            }
            ("copy", (from, to)) => drop(sources.insert(to.into(), read(sources, from.as_ref()).with_context(here)?)),
            ("pass" | "fail", (target, arguments)) => checks.push(Check {
                must_pass: verb == "pass",
                target: target.into(),
                arguments: arguments.split_whitespace().map(String::from).collect(),
            }),
            _ => bail!("{}: `{verb}` is not an instruction, or is out of place", here()),
        }
    }
    Ok(checks)
}

fn read(sources: &Sources, path: &Path) -> Result<Vec<u8>> {
    sources.get(path).cloned().with_context(|| format!("there is no {}", path.display()))
}

fn replace(sources: &mut Sources, place: &str, old: &str, new: &str) -> Result<()> {
    let mut found = 0;
    for (_, bytes) in sources.iter_mut().filter(|(path, _)| path.starts_with(place)) {
        if let Some(text) = str::from_utf8(bytes).ok().filter(|text| text.contains(old)) {
            found += text.matches(old).count();
            *bytes = text.replace(old, new).into();
        }
    }
    ensure!(found == 1, "`{old}` occurs {found} times in {place}, and must occur once");
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn edited(script: &str) -> Result<String> {
        let files = [("tests/upgrades/one.txt", script), ("src/a.rs", "x y y"), ("other/a.rs", "x")];
        let mut sources = Sources::from(files.map(|(path, text)| (path.into(), text.into())));
        apply("one", &mut sources)?;
        Ok(String::from_utf8(read(&sources, "src/a.rs".as_ref())?)?)
    }

    #[test]
    fn an_edit_adds_after_its_anchor_or_replaces_it() {
        assert_eq!(edited("in src\n= x\n+ z").unwrap(), "x\n z y y");
        assert_eq!(edited("in src/a.rs\n- x\n+ z").unwrap(), "\n z y y");
    }

    #[test]
    fn a_missing_or_repeated_anchor_and_a_stray_line_are_errors_that_name_the_line() {
        for script in ["in src\n= w", "in src\n= y", "in nowhere\n= x", "in src\n+ z"] {
            assert!(format!("{:#}", edited(script).unwrap_err()).contains("one.txt, line 2"), "{script}");
        }
    }
}
