//! A made stage as the TOML that Journey is written in.

use std::fmt::{Debug, Display};

use super::work::Made;
use crate::catch::Land;
use crate::catch::journey::stage::{Goal, Night, Phase, Wave, Wind};

impl Made {
    /// It is numbered as the first stage of its land that it could be. Its seed keeps its sky under any other number.
    pub fn to_toml(&self) -> String {
        let stage = &self.stage;
        let is_last = matches!(stage.goal, Goal::Boss { small: false, .. });
        let number = stage.land as u32 * Land::LENGTH + if is_last { Land::LENGTH } else { 1 };
        let mut lines = vec![
            format!("[{number}]\nname = \"{}\"\nidea = \"Made in the workshop\"", self.name),
            format!("[{number}.rules]\nseed = {}\nseconds = {}", stage.seed, stage.seconds),
            goal(&stage.goal),
            format!("marks = {:?}", stage.marks),
        ];
        lines.extend((stage.quicken != 0).then(|| format!("quicken = {}", stage.quicken)));
        lines.extend(
            stage.wind.map(|Wind { every, strength }| format!("wind = {{ every = {every}, strength = {strength} }}")),
        );
        lines.extend(stage.night.map(|Night { lit, dark }| format!("night = {{ lit = {lit}, dark = {dark} }}")));
        for (key, waves) in [("waves", &stage.waves), ("also", &stage.also)] {
            lines.extend((!waves.is_empty()).then(|| format!("{key} = {}", column(waves.iter().map(wave)))));
        }
        lines.extend(stage.finale.as_ref().map(|finale| format!("finale = {}", wave(finale))));
        lines.join("\n") + "\n"
    }
}

fn goal(goal: &Goal) -> String {
    match goal {
        Goal::Collect(wanted) => format!("goal.collect = {}", row(wanted.iter().map(quoted))),
        Goal::Score | Goal::Rescue | Goal::Combo => format!("goal = {}", word(goal)),
        Goal::Recipe(menu) => {
            let dishes = menu.iter().map(|(dish, ingredients)| row([quoted(dish), quoted(ingredients)].into_iter()));
            format!("goal.recipe = {}", row(dishes))
        }
        Goal::Boss { emoji, small, phases } => {
            let small = if *small { "goal.boss.small = true\n" } else { "" };
            format!("goal.boss.emoji = \"{emoji}\"\n{small}goal.boss.phases = {}", column(phases.iter().map(phase)))
        }
    }
}

fn phase(Phase { trick, health, parts, pace }: &Phase) -> String {
    format!("{{ trick = {}, health = {health}, pace = {pace}, parts = \"{parts}\" }}", word(trick))
}

/// Without the keys that say nothing.
fn wave(wave: &Wave) -> String {
    let usual = Wave::new(wave.of.clone(), wave.life);
    let keys = [
        Some(format!("of = \"{}\"", wave.of)),
        (wave.shape != usual.shape).then(|| format!("shape = {}", word(wave.shape))),
        (wave.path != usual.path).then(|| format!("path = {}", word(wave.path))),
        Some(format!("life = {}", wave.life)),
        (wave.step != usual.step).then(|| format!("step = {}", wave.step)),
        (wave.gap != usual.gap).then(|| format!("gap = {}", wave.gap)),
        (wave.times != usual.times).then(|| format!("times = {}", wave.times)),
        wave.lane.map(|lane| format!("lane = {lane}")),
        wave.depth.map(|depth| format!("depth = {depth}")),
        wave.shuffle.then(|| "shuffle = true".into()),
    ];
    format!("{{ {} }}", Vec::from_iter(keys.into_iter().flatten()).join(", "))
}

fn row(values: impl Iterator<Item = String>) -> String {
    format!("[{}]", Vec::from_iter(values).join(", "))
}

fn column(values: impl Iterator<Item = String>) -> String {
    format!("[\n{}]", String::from_iter(values.map(|value| format!("    {value},\n"))))
}

fn quoted(value: impl Display) -> String {
    format!("\"{value}\"")
}

/// For a variant whose name is one word.
fn word(variant: impl Debug) -> String {
    quoted(format!("{variant:?}").to_ascii_lowercase())
}
