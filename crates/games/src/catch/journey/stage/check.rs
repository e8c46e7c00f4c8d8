//! What any stage must keep to, wherever it stands.

use super::stage::{Goal, Items, Millis, Phase, Role, Shape, Stage, Trick, Wave};

/// In `waves` and `also` together.
const MOST_WAVES: usize = 8;

pub fn ensure(holds: bool, fault: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(fault.into()) }
}

pub fn check(stage: &Stage) -> Result<(), String> {
    let has_boss = !stage.phases().is_empty();
    let longest = if has_boss { 120 } else { 60 };
    ensure((30..=longest).contains(&stage.seconds), &format!("it must last 30 to {longest} seconds"))?;
    ensure(has_boss == stage.finale.is_none(), "it must have either a boss or a finale")?;
    ensure((0..=50).contains(&stage.quicken), "`quicken` must be from 0 to 50")?;
    let is_wind_sound = stage.wind.is_none_or(|wind| wind.every >= 3500 && (1..=50).contains(&wind.strength));
    ensure(is_wind_sound, "gusts must be at least 3500 ms apart, with a strength from 1 to 50")?;
    ensure(
        stage.night.is_none_or(|night| night.lit.min(night.dark) >= 1000),
        "light and dark must each last a second",
    )?;
    // An emoji here is one character, with or without the selector that makes it a picture.
    let is_emoji = |word: &str| word.trim_end_matches('\u{fe0f}').chars().count() == 1 && word >= "\u{2190}";
    if let Some(word) = stage.emoji().find(|word| !is_emoji(word)) {
        return Err(format!("“{word}” is not one emoji"));
    }
    ensure(stage.waves.len() + stage.also.len() <= MOST_WAVES, &format!("it has room for {MOST_WAVES} waves"))?;
    stage.waves.iter().chain(&stage.also).chain(&stage.finale).try_for_each(check_wave)?;
    check_goal(stage)?;
    check_marks(stage)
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
    let brings = |emoji: &str| {
        let is_brought = stage.items().any(|item| item.emoji == emoji && item.role != Role::Spike);
        ensure(is_brought, &format!("it asks for {emoji}, and brings none"))
    };
    match &stage.goal {
        Goal::Collect(wanted) => {
            ensure((1..=3).contains(&wanted.len()), "it can ask for one to three kinds")?;
            wanted.iter().try_for_each(|emoji| brings(emoji))
        }
        Goal::Score | Goal::Combo => Ok(()),
        Goal::Rescue => ensure(stage.items().any(|item| item.role == Role::Friend), "it has no friend to save"),
        Goal::Recipe(menu) => {
            ensure((1..=3).contains(&menu.len()), "its menu must have one to three dishes")?;
            menu.iter().try_for_each(|(_, ingredients)| {
                ensure((2..=5).contains(&ingredients.iter().flatten().count()), "a dish has two to five ingredients")?;
                ingredients.iter().flatten().try_for_each(|item| brings(item.emoji))
            })
        }
        Goal::Boss { phases, .. } => {
            ensure((1..=5).contains(&phases.len()), "a boss has one to five phases")?;
            phases.iter().try_for_each(check_phase)
        }
    }
}

fn check_phase(phase: &Phase) -> Result<(), String> {
    let has_part = |parts: Items| parts.iter().flatten().any(|item| item.role == Role::Fruit);
    ensure(
        phase.health > 0 && (200..=8000).contains(&phase.pace),
        "a phase needs health, and a `pace` from 200 to 8000",
    )?;
    ensure(phase.parts.iter().count() <= 16, "a boss has room for 16 parts")?;
    ensure(
        matches!(phase.trick, Trick::Throw | Trick::Hide) || has_part(phase.parts),
        "that trick needs parts to catch",
    )
}

fn check_marks(stage: &Stage) -> Result<(), String> {
    let [first, second, third] = stage.marks;
    ensure(0 < first && first < second && second < third, "each mark must be higher than the one before")?;
    match (stage.boss_health(), most_points(stage)) {
        (0, most) => {
            ensure(first <= most, &format!("its first mark needs a combo: without one it pays {most} at most"))
        }
        (health, _) => ensure(first == health, &format!("its first mark must be its boss's health, {health}")),
    }
}

/// With no multiplier. It counts generously, so it finds only what cannot be done at all.
fn most_points(stage: &Stage) -> u32 {
    let of_list = |waves: &Vec<Wave>| {
        let round: Millis = waves.iter().map(|wave| wave.length() * wave.times as Millis).sum();
        let rounds = (stage.seconds * 1000).div_ceil((round * (100 - stage.quicken) / 100).max(1) as u32);
        let of_wave = |wave: &Wave| {
            let points = wave.of.iter().flatten().map(|item| match item.role {
                Role::Spike => 0,
                Role::Big | Role::Parcel => 12,
                _ => 5,
            });
            wave.times * points.sum::<u32>()
        };
        rounds * waves.iter().map(of_wave).sum::<u32>()
    };
    of_list(&stage.waves) + of_list(&stage.also)
}
