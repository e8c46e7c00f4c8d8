//! What the page is told of the stages when it is built.

use std::collections::BTreeSet;

use games::Game;
use games::catch::Land;
use games::catch::journey::stage::Cover;
use games::catch::journey::{CAPTIONS, CLOUD, Journey, Measure};
use serde::Serialize;
use ts_rs::TS;

/// A stage as the map shows it.
#[derive(Serialize, TS)]
pub(crate) struct Brief {
    number: u32,
    land: Land,
    /// In English, like `idea`.
    name: &'static str,
    idea: &'static str,
    seconds: u32,
    goals: Vec<Measure>,
    conditions: [Measure; 2],
}

impl Brief {
    pub fn all() -> impl Iterator<Item = Self> {
        stages().zip(CAPTIONS).map(|(game, &(name, idea))| Self {
            number: game.number,
            land: game.land(),
            name,
            idea,
            seconds: game.stage.seconds,
            goals: game.goals(),
            conditions: game.conditions(),
        })
    }

    /// Those that its goals and conditions are shown with.
    pub fn emoji(self) -> impl Iterator<Item = &'static str> {
        self.goals.into_iter().chain(self.conditions).filter_map(|measure| measure.emoji)
    }
}

/// All that the land's stages can show, under any rules.
pub(crate) fn emoji_of(land: Land) -> BTreeSet<&'static str> {
    let numbers =
        |rules| (1..=games::catch::journey::Tuning::stage_count(rules)).filter(move |&number| Land::at(number) == land);
    let stages =
        Vec::from_iter(Journey::RULES.iter().flat_map(|rules| numbers(rules).map(|number| rules.stage(number))));
    let clouds = stages.iter().flat_map(|stage| stage.items()).filter(|item| item.cover == Some(Cover::Cloud));
    stages.iter().flat_map(|stage| stage.emoji()).chain(clouds.map(|_| CLOUD)).collect()
}

fn stages() -> impl Iterator<Item = Journey> {
    let rules = Journey::newest_rules();
    (1..=rules.stage_count()).map(|number| Journey::new(rules, number))
}
