use games::world::{Driver, Event, Happening, Thing, Weapon};

use super::scene::WorldScene;
use crate::Cue;

/// A fight is heard by all who see it. Small things are heard only by the one who did them.
pub fn cues(scene: &WorldScene) -> impl Iterator<Item = Cue> {
    let cue = |&Event { seat, at, what }: &Event| {
        let is_yours = seat == scene.you;
        Some(match what {
            Happening::KnockedOut { blow, .. } if blow.by == scene.you => Cue::LevelUp,
            Happening::Left { driver: Driver::Bot, .. } => Cue::Boom,
            _ if !is_yours && !scene.camera.shows(at) => return None,
            Happening::Attacked(Weapon::Fists | Weapon::Hammer) => Cue::Swing,
            Happening::Attacked(Weapon::Bow) => Cue::Twang,
            Happening::Attacked(Weapon::Pistol) => Cue::Squirt,
            Happening::Hurt(_) if is_yours => Cue::Hit,
            Happening::Hurt(_) | Happening::Struck(_) => Cue::Bonk,
            Happening::KnockedOut { .. } => Cue::Fall,
            Happening::Hunted { .. } if is_yours => Cue::Point,
            Happening::Hunted { .. } => Cue::Bonk,
            _ if !is_yours => return None,
            Happening::Took { thing: Thing::Food(_), .. } => Cue::Munch,
            Happening::Took { .. } | Happening::Returned | Happening::Joined => Cue::Equip,
            Happening::Blocked(_) | Happening::RanOut(_) => Cue::Miss,
            Happening::Expressed | Happening::Stamped => Cue::Button,
            Happening::Left { .. } => return None,
        })
    };
    scene.events.iter().filter_map(cue)
}
