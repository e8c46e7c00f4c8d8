//! A stage as version 1 wrote and stored it. Released: nothing here may change.

use serde::{Deserialize, Serialize};

use super::{Emoji, Items, Night, Phase, Wave, Wind};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stage {
    pub seconds: u32,
    pub goal: Goal,
    /// What the second and third star ask for.
    pub stars: [Condition; 2],
    #[serde(default)]
    pub waves: Vec<Wave>,
    #[serde(default)]
    pub also: Vec<Wave>,
    #[serde(default)]
    pub quicken: i32,
    pub wind: Option<Wind>,
    pub night: Option<Night>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Goal {
    /// So many of each of these emoji.
    Collect(Vec<(Emoji, u32)>),
    Score(u32),
    /// Have a heart left when the clock runs out.
    Survive,
    Combo(u32),
    Recipe {
        dishes: u32,
        menu: Vec<(Emoji, Items)>,
    },
    Boss {
        emoji: Emoji,
        phases: Vec<Phase>,
    },
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Condition {
    /// Lose no heart.
    Unhurt,
    /// Seconds left on the clock.
    Spare(u32),
    Score(u32),
    Combo(u32),
    Catch(Emoji, u32),
}
