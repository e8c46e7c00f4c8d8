//! Simulated people in the race, and how they fare.

mod pilot;
mod report;

use games::Handicap;
use games::flap::trek::race::Race;
pub use pilot::Pilot;
pub use report::{Summary, play, tables};

use crate::flap::Skill;
use crate::visit::{Played, Visit};

/// Against somebody as good.
pub(in crate::flap) fn visit(skill: Skill, visit: Visit) -> Played {
    let mut pilots = Pilot::line_up(&[(skill, Handicap::None); 2], visit.luck);
    visit.play_to_end::<Race, _>(|race, _| Vec::from_iter(pilots.iter_mut().filter_map(|it| it.act(race)))).1
}
