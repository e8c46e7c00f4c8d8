//! Classic, played by simulated players.

mod player;
mod report;
mod trace;

use games::catch::Kind;
use games::catch::classic::Catch;
pub use player::Player;
pub use report::{Summary, play, table};
pub use trace::{dawdling_trace, trace};

use super::skill::Skill;
use crate::visit::{Played, Visit};

pub(super) fn visit(skill: Skill, visit: Visit) -> Played {
    let mut player = Player::new(skill, visit.luck);
    let (run, played) = visit.play_until_enough::<Catch, _>(|game, tick| player.act(game, tick));
    let good = run.game().caught().filter(|(emoji, _)| emoji.kind() == Kind::Good);
    Played { stickers: good.map(|(emoji, _)| emoji.character()).collect(), ..played }
}
