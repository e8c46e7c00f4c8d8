//! Reads the campaign's stages as they are written, and checks its own rules. Only the build script and tests use this.

use std::collections::BTreeMap;
use std::mem::discriminant;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::stage::{Goal, Stage};
use crate::catch::Land;

/// In characters. Any more would not fit a small phone.
const LONGEST_NAME: usize = 20;
const LONGEST_IDEA: usize = 44;
const FEWEST_SECONDS: u32 = 30;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Source<Rules = Stage> {
    /// In English, like `idea`. The page has the other languages.
    pub name: String,
    pub idea: String,
    pub rules: Rules,
}

/// The stages of one file, by their numbers.
pub fn parse<Rules: DeserializeOwned>(text: &str) -> Result<BTreeMap<u32, Source<Rules>>, String> {
    let sources: BTreeMap<String, Source<Rules>> = toml::from_str(text).map_err(|error| error.to_string())?;
    sources.into_iter().map(|(key, source)| Ok((number_of(&key)?, source))).collect()
}

/// The same, with each stage checked. A land and a seed that are left out follow from the number.
pub fn read(text: &str) -> Result<BTreeMap<u32, Source>, String> {
    let completed =
        |(number, source)| Ok((number, complete(number, source).map_err(|fault| format!("stage {number}: {fault}"))?));
    parse(text)?.into_iter().map(completed).collect()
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

fn number_of(key: &str) -> Result<u32, String> {
    key.parse().map_err(|_| format!("[{key}] is not a stage's number"))
}

fn complete(number: u32, Source { name, idea, mut rules }: Source<toml::Table>) -> Result<Source, String> {
    rules.entry("land").or_insert(toml::Value::try_from(Land::at(number)).map_err(|error| error.to_string())?);
    rules.entry("seed").or_insert(number.into());
    let source = Source { name, idea, rules: rules.try_into().map_err(|error| error.to_string())? };
    check(number, &source).map(|()| source)
}

fn check(number: u32, Source { name, idea, rules }: &Source) -> Result<(), String> {
    for (text, longest) in [(name, LONGEST_NAME), (idea, LONGEST_IDEA)] {
        ensure(
            (1..=longest).contains(&text.chars().count()),
            &format!("“{text}” must have 1 to {longest} characters"),
        )?;
    }
    ensure(
        number.is_multiple_of(Land::LENGTH) == matches!(rules.goal, Goal::Boss { small: false, .. }),
        "each tenth stage, and no other, has a boss of full size",
    )?;
    ensure(rules.land == Land::at(number), "it is not in the land of its number")?;
    rules.check().map_err(|fault| fault.to_string())?;
    ensure(rules.seconds >= FEWEST_SECONDS, &format!("a stage of Journey lasts at least {FEWEST_SECONDS} seconds"))?;
    let most = rules.most_points();
    ensure(
        rules.boss_health() > 0 || rules.marks[0] <= most,
        &format!("its first mark needs a combo: without one it pays {most} at most"),
    )
}

fn ensure(holds: bool, fault: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(fault.into()) }
}
