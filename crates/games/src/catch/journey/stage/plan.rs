use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::item::{Item, Items};
use super::palette::Emoji;
use super::wave::{Millis, OPENING, Wave};
use crate::Seed;
use crate::catch::Land;

/// One of Journey's own, or one that a player has made. Only one that passes [`Stage::check`] is safe to play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stage {
    pub land: Land,
    /// It decides the lanes that are left to chance, so every try has the same sky.
    pub seed: Seed,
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
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Goal {
    /// Every emoji of these kinds is gold.
    Collect(Vec<Emoji>),
    /// Only those that a wave marks are gold.
    Score,
    /// Friends are worth the most.
    Rescue,
    /// The multiplier climbs faster and higher.
    Combo,
    /// Each dish with its ingredients in order. The menu starts again after its last dish.
    Recipe(Vec<(Emoji, Items)>),
    /// Only its fall clears the stage.
    Boss {
        emoji: Emoji,
        #[serde(default)]
        small: bool,
        phases: Vec<Phase>,
    },
}

/// A boss repeats one trick until it has lost this much health.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Phase {
    pub trick: Trick,
    pub health: u32,
    /// Its segments, or what it throws, steals, hides among or splits into.
    pub parts: Items,
    /// The time that the trick gives the player. Each trick says what for.
    pub pace: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "BossTrick")]
pub enum Trick {
    Crawl,
    Throw,
    Steal,
    Hide,
    Split,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wind {
    /// From one gust to the next. They blow right and left in turn.
    pub every: Millis,
    /// How far a gust carries an emoji, in percent of its way to the edge.
    pub strength: i32,
}

/// Light and darkness take turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Night {
    pub lit: Millis,
    pub dark: Millis,
}

impl Trick {
    /// Codes store a trick's place here, so a new one goes last.
    pub const ALL: [Self; 5] = [Self::Crawl, Self::Throw, Self::Steal, Self::Hide, Self::Split];
}

impl Stage {
    pub fn phases(&self) -> &[Phase] {
        if let Goal::Boss { phases, .. } = &self.goal { phases } else { &[] }
    }

    /// Of all its phases. 0 if it has no boss.
    pub fn boss_health(&self) -> u32 {
        self.phases().iter().map(|phase| phase.health).sum()
    }

    /// What a time comes to in a wave that starts `at`.
    pub fn quickened(&self, time: Millis, at: Millis) -> Millis {
        let clock = self.seconds as Millis * 1000;
        time * (100 - self.quicken * at.min(clock) / clock) / 100
    }

    /// Each coming of a wave of one list that starts before `end`, with its start.
    pub(super) fn comings<'a>(&'a self, list: &'a [Wave], end: Millis) -> impl Iterator<Item = (Millis, &'a Wave)> {
        let waves = list.iter().flat_map(|wave| std::iter::repeat_n(wave, wave.times as usize)).cycle();
        waves.scan(OPENING, move |due, wave| {
            let start = *due;
            *due += self.quickened(wave.length(), start);
            (start < end).then_some((start, wave))
        })
    }

    /// All that its waves and its boss bring.
    pub fn items(&self) -> impl Iterator<Item = Item> {
        let lists = self.waves.iter().chain(&self.also).chain(&self.finale).map(|wave| &wave.of);
        lists.chain(self.phases().iter().map(|phase| &phase.parts)).flat_map(Items::items)
    }

    /// Every emoji that it can show, with repeats.
    pub fn emoji(&self) -> impl Iterator<Item = Emoji> {
        let others = match &self.goal {
            Goal::Recipe(menu) => menu.iter().map(|(dish, _)| *dish).collect(),
            Goal::Boss { emoji, .. } => vec![*emoji],
            _ => Vec::new(),
        };
        self.items().map(|item| item.emoji).chain(others)
    }
}
