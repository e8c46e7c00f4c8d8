//! What the page is told of the stages when it is built.

use std::collections::BTreeSet;

use games::Game;
use games::catch::Land;
use games::catch::journey::stage::{Cover, Emoji};
use games::catch::journey::{Aim, CAPTIONS, CLOUD, Journey, MODE, SLIDING_STAGE};
use serde::Serialize;
use ts_rs::TS;

/// A stage as the map shows it.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Brief {
    number: u32,
    land: Land,
    /// In English, like `idea`.
    name: &'static str,
    idea: &'static str,
    seconds: u32,
    aim: Aim,
    marks: [u32; 3],
    /// The version of the rules that it is from.
    rules: u8,
    teaches_sliding: bool,
}

impl Brief {
    pub fn all() -> impl Iterator<Item = Self> {
        stages().zip(CAPTIONS).map(|(game, &(name, idea))| Self {
            number: game.number,
            land: game.land(),
            name,
            idea,
            seconds: game.stage.seconds,
            aim: game.aim(),
            marks: game.stage.marks,
            rules: MODE.newest_rules,
            teaches_sliding: game.number == SLIDING_STAGE,
        })
    }

    /// Those that its aim is shown with.
    pub fn emoji(self) -> impl Iterator<Item = &'static str> {
        self.aim.emoji.into_iter()
    }
}

/// All that the land's stages can show, under any rules.
pub(crate) fn emoji_of(land: Land) -> BTreeSet<&'static str> {
    let numbers =
        |rules| (1..=games::catch::journey::Tuning::stage_count(rules)).filter(move |&number| Land::at(number) == land);
    let stages =
        Vec::from_iter(Journey::RULES.iter().flat_map(|rules| numbers(rules).map(|number| rules.stage(number))));
    let clouds = stages.iter().flat_map(|stage| stage.items()).filter(|item| item.cover() == Some(Cover::Cloud));
    stages.iter().flat_map(|stage| stage.emoji()).map(Emoji::character).chain(clouds.map(|_| CLOUD)).collect()
}

/// What a made stage can show besides the emoji of the lands.
pub(crate) fn emoji_of_no_land() -> impl Iterator<Item = &'static str> {
    let of_lands = BTreeSet::from_iter(Land::ALL.into_iter().flat_map(emoji_of));
    Emoji::all().map(Emoji::character).chain([CLOUD]).filter(move |emoji| !of_lands.contains(emoji))
}

fn stages() -> impl Iterator<Item = Journey> {
    let rules = Journey::newest_rules();
    (1..=rules.stage_count()).map(|number| Journey::new(rules, number))
}
