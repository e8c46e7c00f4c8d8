//! Reads the campaign's stages as they are written, and checks its own rules. Only the build script and tests use this.

use std::collections::BTreeMap;
use std::mem::discriminant;

use serde::Deserialize;

use super::check::{self, ensure};
use super::stage::{Goal, LAND_LENGTH, Stage};

/// In characters. Any more would not fit a small phone.
const LONGEST_NAME: usize = 20;
const LONGEST_IDEA: usize = 44;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Source<Rules = Stage> {
    /// In English, like `idea`. The page has the other languages.
    pub name: String,
    pub idea: String,
    pub rules: Rules,
}

/// The stages of one file, by their numbers.
pub fn parse<Rules: Deserialize<'static>>(text: &'static str) -> Result<BTreeMap<u32, Source<Rules>>, String> {
    let sources: BTreeMap<String, Source<Rules>> = toml::from_str(text).map_err(|error| error.to_string())?;
    let numbered = |(key, source): (String, _)| {
        key.parse().map(|number| (number, source)).map_err(|_| format!("[{key}] is not a stage's number"))
    };
    sources.into_iter().map(numbered).collect()
}

/// The same, with each stage checked.
pub fn read(text: &'static str) -> Result<BTreeMap<u32, Source>, String> {
    let sources = parse(text)?;
    for (&number, source) in &sources {
        check(number, source).map_err(|fault| format!("stage {number}: {fault}"))?;
    }
    Ok(sources)
}

pub fn check_order(sources: &BTreeMap<u32, Source>) -> Result<(), String> {
    if let Some(missing) = (1..=sources.len().max(1) as u32).find(|number| !sources.contains_key(number)) {
        return Err(format!("stage {missing} is missing"));
    }
    let kinds = Vec::from_iter(sources.values().map(|source| discriminant(&source.rules.goal)));
    match kinds.windows(3).position(|three| three[0] == three[1] && three[1] == three[2]) {
        Some(index) => Err(format!("stages {} to {} have the same kind of goal", index + 1, index + 3)),
        None => Ok(()),
    }
}

fn check(number: u32, Source { name, idea, rules }: &Source) -> Result<(), String> {
    for (text, longest) in [(name, LONGEST_NAME), (idea, LONGEST_IDEA)] {
        ensure(
            (1..=longest).contains(&text.chars().count()),
            &format!("“{text}” must have 1 to {longest} characters"),
        )?;
    }
    ensure(
        number.is_multiple_of(LAND_LENGTH) == matches!(rules.goal, Goal::Boss { small: false, .. }),
        "each tenth stage, and no other, has a boss of full size",
    )?;
    check::check(rules)
}
