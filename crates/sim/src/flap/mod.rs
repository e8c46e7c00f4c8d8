//! Flap's modes, flown by solvers and by simulated people.

pub mod classic;
mod player;
mod sight;
mod skill;
pub mod trek;

use games::FlapMode;
use games::flap::Input;
use games::flap::classic::Flap;
use games::flap::trek::Trek;
use goals::Watched;
pub use player::Player;
pub use sight::{Sight, Visible};
pub use skill::{CASUAL, EXPERT, NOVICE, SKILLS, Skill};

use crate::people::Person;
use crate::visit::{Played, Visit};

/// The balance tables, in Markdown.
pub fn tables(runs: u32) -> String {
    [trek::tables(runs), trek::race::tables(runs)].join("\n")
}

pub(crate) fn visit(mode: FlapMode, person: Person, visit: Visit) -> Played {
    let skill = Skill::of(person);
    match mode {
        FlapMode::Classic => fly::<Flap>(skill, visit),
        FlapMode::Trek => fly::<Trek>(skill, visit),
        FlapMode::Race => trek::race::visit(skill, visit),
    }
}

fn fly<G: Visible + Watched>(skill: Skill, visit: Visit) -> Played {
    let mut player = Player::new(skill, visit.luck);
    visit.play_until_enough::<G, _>(|game, _| player.should_flap(game).then_some(Input::Flap)).1
}
