//! A stage as data. docs/stages.md describes how to write one.
//!
//! The build script reads stages from TOML with these types, so this module depends on nothing else in the crate.

mod item;
mod wave;

pub use item::{Cover, Item, Items, Role};
use serde::{Deserialize, Serialize};
pub use wave::{Millis, Path, Shape, Wave};

/// Each land's last stage is its boss.
pub const LAND_LENGTH: u32 = 10;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'static"))]
pub struct Stage {
    pub seconds: u32,
    pub goal: Goal,
    /// What the meter must reach for each star. The first clears the stage.
    pub marks: [u32; 3],
    /// They come one after another, and start again after the last.
    #[serde(default)]
    pub waves: Vec<Wave>,
    /// A second list, which runs beside the first.
    #[serde(default)]
    pub also: Vec<Wave>,
    /// It has the last seconds to itself. A boss's stage has none.
    pub finale: Option<Wave>,
    /// By the end of the clock, waves take this many percent less time.
    #[serde(default)]
    pub quicken: i32,
    pub wind: Option<Wind>,
    pub night: Option<Night>,
}

/// What fills the meter fastest.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Goal {
    /// Every emoji of these kinds is gold.
    Collect(Vec<&'static str>),
    /// Only those that a wave marks are gold.
    Score,
    /// Friends are worth the most.
    Rescue,
    /// The multiplier climbs faster and higher.
    Combo,
    /// Each dish with its ingredients in order. The menu starts again after its last dish.
    Recipe(Vec<(&'static str, Items)>),
    /// Only its fall clears the stage.
    Boss {
        emoji: &'static str,
        #[serde(default)]
        small: bool,
        phases: Vec<Phase>,
    },
}

/// A boss repeats one trick until it has lost this much health.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'static"))]
pub struct Phase {
    pub trick: Trick,
    pub health: u32,
    /// Its segments, or what it throws, steals, hides among or splits into.
    pub parts: Items,
    /// The time that the trick gives the player. Each trick says what for.
    pub pace: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Trick {
    Crawl,
    Throw,
    Steal,
    Hide,
    Split,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wind {
    /// From one gust to the next. They blow right and left in turn.
    pub every: Millis,
    /// How far a gust carries an emoji, in percent of its way to the edge.
    pub strength: i32,
}

/// Light and darkness take turns.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Night {
    pub lit: Millis,
    pub dark: Millis,
}

impl Stage {
    pub fn phases(&self) -> &[Phase] {
        if let Goal::Boss { phases, .. } = &self.goal { phases } else { &[] }
    }

    /// Of all its phases. 0 if it has no boss.
    pub fn boss_health(&self) -> u32 {
        self.phases().iter().map(|phase| phase.health).sum()
    }

    /// All that its waves and its boss bring.
    pub fn items(&self) -> impl Iterator<Item = Item> {
        let lists = self.waves.iter().chain(&self.also).chain(&self.finale).map(|wave| wave.of);
        lists.chain(self.phases().iter().map(|phase| phase.parts)).flat_map(Items::iter).flatten()
    }

    /// Every emoji that it can show, with repeats.
    pub fn emoji(&self) -> impl Iterator<Item = &'static str> {
        let others = match &self.goal {
            Goal::Recipe(menu) => menu.iter().map(|(dish, _)| *dish).collect(),
            Goal::Boss { emoji, .. } => vec![*emoji],
            _ => Vec::new(),
        };
        self.items().map(|item| item.emoji).chain(others)
    }
}
