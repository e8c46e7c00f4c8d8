//! Reads and checks stages as they are written. Only the build script and tests use this.

use std::collections::BTreeMap;
use std::mem::discriminant;

use serde::Deserialize;

use super::stage::{Condition, Goal, Items, LAND_LENGTH, Millis, Role, Shape, Stage, Trick, Wave};

/// In characters. Any more would not fit a small phone.
const LONGEST_NAME: usize = 20;
const LONGEST_IDEA: usize = 44;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'static"))]
pub struct Source {
    /// In English, like `idea`. The page has the other languages.
    pub name: String,
    pub idea: String,
    pub rules: Stage,
}

/// The stages of one file, by their numbers.
pub fn read(text: &'static str) -> Result<BTreeMap<u32, Source>, String> {
    let sources: BTreeMap<String, Source> = toml::from_str(text).map_err(|error| error.to_string())?;
    let numbered = |(key, source): (String, Source)| {
        let number = key.parse().map_err(|_| format!("[{key}] is not a stage's number"))?;
        check(number, &source).map(|()| (number, source)).map_err(|fault| format!("stage {number}: {fault}"))
    };
    sources.into_iter().map(numbered).collect()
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

fn ensure(holds: bool, fault: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(fault.into()) }
}

fn check(number: u32, Source { name, idea, rules }: &Source) -> Result<(), String> {
    for (text, longest) in [(name, LONGEST_NAME), (idea, LONGEST_IDEA)] {
        ensure(
            (1..=longest).contains(&text.chars().count()),
            &format!("“{text}” must have 1 to {longest} characters"),
        )?;
    }
    ensure((30..=90).contains(&rules.seconds), "it must last 30 to 90 seconds")?;
    ensure(
        number.is_multiple_of(LAND_LENGTH) != rules.phases().is_empty(),
        "each tenth stage, and no other, has a boss",
    )?;
    ensure((0..=50).contains(&rules.quicken), "`quicken` must be from 0 to 50")?;
    let is_wind_sound = rules.wind.is_none_or(|wind| wind.every >= 3500 && (1..=50).contains(&wind.strength));
    ensure(is_wind_sound, "gusts must be at least 3500 ms apart, with a strength from 1 to 50")?;
    ensure(
        rules.night.is_none_or(|night| night.lit.min(night.dark) >= 1000),
        "light and dark must each last a second",
    )?;
    // An emoji here is one character, with or without the selector that makes it a picture.
    let is_emoji = |word: &str| word.trim_end_matches('\u{fe0f}').chars().count() == 1 && word >= "\u{2190}";
    if let Some(word) = rules.emoji().find(|word| !is_emoji(word)) {
        return Err(format!("“{word}” is not one emoji"));
    }
    rules.waves.iter().chain(&rules.also).try_for_each(check_wave)?;
    check_goal(rules)?;
    rules.stars.iter().try_for_each(|&condition| check_condition(condition, rules))
}

fn check_wave(wave: &Wave) -> Result<(), String> {
    ensure((1500..=16_000).contains(&wave.life), "a wave's `life` must be from 1500 to 16000 ms")?;
    ensure((0..=10_000).contains(&wave.step), "a wave's `step` must be from 0 to 10000 ms")?;
    ensure((200..=90_000).contains(&wave.gap), "a wave's `gap` must be from 200 to 90000 ms")?;
    ensure((1..=100).contains(&wave.times), "a wave must come 1 to 100 times")?;
    ensure(wave.count() <= 12, "a wave has room for 12")?;
    ensure(wave.shape != Shape::Train || wave.step > 0, "a train needs a `step`")?;
    ensure(wave.lane.iter().chain(&wave.depth).all(|it| (0..=100).contains(it)), "a lane or depth is from 0 to 100")
}

fn check_goal(stage: &Stage) -> Result<(), String> {
    let has_part = |parts: Items| parts.iter().flatten().any(|item| item.role == Role::Fruit);
    match &stage.goal {
        Goal::Collect(wanted) => {
            ensure((1..=3).contains(&wanted.len()), "it can ask for one to three kinds")?;
            wanted.iter().try_for_each(|&(emoji, count)| check_supply(stage, emoji, count))
        }
        Goal::Score(target) | Goal::Combo(target) => {
            ensure(*target > 0 && !stage.waves.is_empty(), "it has nothing to do")
        }
        Goal::Survive => ensure(stage.items().any(|item| item.role == Role::Friend), "it has no friend to save"),
        Goal::Recipe { dishes, menu } => {
            ensure(*dishes > 0 && !menu.is_empty(), "it has nothing to cook")?;
            menu.iter().try_for_each(|(_, ingredients)| {
                ensure((2..=5).contains(&ingredients.iter().flatten().count()), "a dish has two to five ingredients")?;
                ingredients
                    .iter()
                    .flatten()
                    .try_for_each(|item| check_supply(stage, item.emoji, dishes / menu.len() as u32))
            })
        }
        Goal::Boss { phases, .. } => phases.iter().try_for_each(|phase| {
            ensure(
                phase.health > 0 && (200..=8000).contains(&phase.pace),
                "a phase needs health, and a `pace` from 200 to 8000",
            )?;
            ensure(phase.parts.iter().count() <= 16, "a boss has room for 16 parts")?;
            ensure(
                matches!(phase.trick, Trick::Throw | Trick::Hide) || has_part(phase.parts),
                "that trick needs parts to catch",
            )
        }),
    }
}

fn check_condition(condition: Condition, stage: &Stage) -> Result<(), String> {
    match (condition, &stage.goal) {
        (Condition::Spare(_), Goal::Survive)
        | (Condition::Score(_), Goal::Score(_))
        | (Condition::Combo(_), Goal::Combo(_)) => Err("the stage ends before that star could be earned".into()),
        (Condition::Spare(seconds), _) => {
            ensure((1..stage.seconds).contains(&seconds), "it cannot have that much to spare")
        }
        (Condition::Catch(emoji, count), _) => check_supply(stage, emoji, count),
        _ => Ok(()),
    }
}

/// Counts generously, so it finds only what cannot be done at all. The simulated players find the rest.
fn check_supply(stage: &Stage, emoji: &str, needed: u32) -> Result<(), String> {
    let supply = |waves: &Vec<Wave>| {
        let round: Millis = waves.iter().map(|wave| wave.length() * wave.times as Millis).sum();
        let rounds = (stage.seconds * 1000).div_ceil((round * (100 - stage.quicken) / 100).max(1) as u32);
        let in_wave = |wave: &Wave| {
            let items = wave.of.iter().flatten().filter(|item| item.emoji == emoji && item.role != Role::Spike);
            wave.times * items.map(|item| if item.role == Role::Big { 4 } else { 1 }).sum::<u32>()
        };
        rounds * waves.iter().map(in_wave).sum::<u32>()
    };
    let supply = supply(&stage.waves) + supply(&stage.also);
    ensure((1..=supply).contains(&needed), &format!("it asks for {needed} {emoji}, and brings {supply} at most"))
}
