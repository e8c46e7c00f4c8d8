//! One simulated person, who plays every mode.

use games::{ModeId, RunId, Seed};
use goals::{Feat, Feats};

use crate::catch::{self, rush};
use crate::visit::{Played, Visit};
use crate::{flap, world};

/// Each mode's player of one skill. World has only its newcomer.
#[derive(Clone, Copy, Debug)]
pub struct Player {
    pub name: &'static str,
    catch: rush::Hand,
    flap: flap::Skill,
}

pub const NOVICE: Player = Player { name: "novice", catch: rush::NOVICE, flap: flap::NOVICE };
pub const CASUAL: Player = Player { name: "casual", catch: rush::CASUAL, flap: flap::CASUAL };
pub const EXPERT: Player = Player { name: "expert", catch: rush::EXPERT, flap: flap::EXPERT };
pub const PLAYERS: [Player; 3] = [NOVICE, CASUAL, EXPERT];

impl Player {
    /// [`Visit`] explains the arguments.
    pub fn play(self, id: RunId, luck: Seed, wanted: Feat, is_enough: impl Fn(&Feats) -> bool) -> Played {
        let visit = Visit { seed: id.seed, luck, wanted, is_enough: &is_enough };
        match id.mode.id {
            ModeId::Catch(mode) => catch::visit(mode, self.catch, visit),
            ModeId::Flap(mode) => flap::visit(mode, self.flap, visit),
            ModeId::World(mode) => world::visit(mode, visit),
        }
    }
}
