//! Classic, played by simulated players.

mod report;
mod sky;
mod trace;

use games::catch::classic::Catch;
pub use report::{Summary, play, table};
pub use trace::{dawdling_trace, trace};

use super::player::Player;
use crate::people::Person;
use crate::visit::{Played, Visit};

pub(super) fn visit(person: Person, visit: Visit) -> Played {
    let mut player = Player::new(person, visit.luck);
    let (run, played) = visit.play_until_enough::<Catch, _>(|game, tick| player.act(game, tick));
    Played { caught: run.game().caught().map(|(emoji, count)| (emoji.character(), count)).collect(), ..played }
}
