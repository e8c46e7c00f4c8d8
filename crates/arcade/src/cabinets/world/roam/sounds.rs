use games::world::Driver;
use games::world::roam::{Event, Happening, Status, Thing, Weapon};
use synth::{Music, Sound, Tune};

use super::scene::RoamScene;

/// A fight is heard by all who see it. Small things are heard only by the one who did them.
pub fn of(scene: &RoamScene) -> impl Iterator<Item = Sound> {
    let sound = |&Event { seat, at, what }: &Event| {
        let is_yours = seat == scene.you;
        Some(match what {
            Happening::KnockedOut { blow, .. } if blow.by == scene.you => Sound::LevelUp,
            Happening::Left { driver: Driver::Bot, .. } => Sound::Boom,
            _ if !is_yours && !scene.camera.shows(at) => return None,
            Happening::Attacked(Weapon::Fists | Weapon::Hammer) => Sound::Swing,
            Happening::Attacked(Weapon::Bow) => Sound::Twang,
            Happening::Attacked(Weapon::Pistol) => Sound::Squirt,
            Happening::Hurt(_) if is_yours => Sound::Hit,
            Happening::Hurt(_) | Happening::Struck(_) => Sound::Bonk,
            Happening::KnockedOut { .. } => Sound::Fall,
            Happening::Hunted { .. } if is_yours => Sound::Point,
            Happening::Hunted { .. } => Sound::Bonk,
            _ if !is_yours => return None,
            Happening::Took { thing: Thing::Food(_), .. } => Sound::Munch,
            Happening::Took { .. } | Happening::Returned | Happening::Joined => Sound::Equip,
            Happening::Blocked(_) | Happening::RanOut(_) => Sound::Miss,
            Happening::Expressed | Happening::Stamped => Sound::Button,
            Happening::Left { .. } => return None,
        })
    };
    scene.events.iter().filter_map(sound)
}

/// It builds through a life, and is urgent when one strong blow would end it.
pub fn music(you: Status) -> Music {
    Music::new(Tune::World).layered(you.score.into(), [10, 100, 300]).urgent((1..=3).contains(&you.hearts))
}
