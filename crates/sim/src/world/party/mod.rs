//! Party, played by its bots and by simulated people.

mod aim;
mod balance;
mod matches;
mod player;
mod strengths;
mod thumb;

pub use balance::{Balance, Figures};
use games::world::party::Party;
pub use player::{Player, Style};
pub use strengths::Strengths;

use crate::visit::{Played, Visit};

pub(super) fn visit(visit: Visit) -> Played {
    let mut player = Player::new(Style::Newcomer, visit.luck);
    visit.play_to_end::<Party, _>(|game, tick| player.act(game, tick)).1
}

/// The ones in docs/balance.md, and one of each game on each arena.
pub fn tables(matches: u32) -> String {
    let arenas = Balance::on_each_arena(matches);
    [Balance::games_table(&arenas), Balance::table(&arenas), Strengths::over(matches.div_ceil(5)).table()].join("\n")
}
