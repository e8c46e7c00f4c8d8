mod party;
mod roam;

use games::WorldMode;

use crate::mission::Mission;

pub(super) fn missions_of(mode: WorldMode) -> &'static [Mission] {
    match mode {
        WorldMode::Roam => roam::MISSIONS,
        WorldMode::Party => party::MISSIONS,
        WorldMode::Match => &[],
    }
}
