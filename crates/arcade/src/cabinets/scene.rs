use serde::{Serialize, Serializer};
use ts_rs::TS;

use super::catch::classic::scene::CatchClassicScene;
use super::catch::journey::scene::JourneyScene;
use super::catch::rush::duel::scene::DuelScene;
use super::catch::rush::scene::RushScene;
use super::flap::classic::scene::FlapClassicScene;
use super::flap::trek::race::scene::RaceScene;
use super::flap::trek::scene::TrekScene;
use super::world::party::scene::PartyScene;
use super::world::roam::scene::RoamScene;

/// What the page draws of a run. Its `mode` has the names of the game and of the mode.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "mode", rename_all = "kebab-case")]
pub enum Scene {
    #[serde(serialize_with = "write")]
    CatchClassic(Box<CatchClassicScene>),
    #[serde(serialize_with = "write")]
    CatchRush(Box<RushScene>),
    #[serde(serialize_with = "write")]
    CatchDuel(Box<DuelScene>),
    #[serde(serialize_with = "write")]
    CatchJourney(Box<JourneyScene>),
    #[serde(serialize_with = "write")]
    FlapClassic(Box<FlapClassicScene>),
    #[serde(serialize_with = "write")]
    FlapTrek(Box<TrekScene>),
    #[serde(serialize_with = "write")]
    FlapRace(Box<RaceScene>),
    #[serde(serialize_with = "write")]
    WorldRoam(Box<RoamScene>),
    #[serde(serialize_with = "write")]
    WorldParty(Box<PartyScene>),
}

/// The web build finds this by name, and moves each scene's serialiser into its mode's wasm part. Only that part can make
/// such a scene, so it has always come.
#[inline(never)]
fn write<T: Serialize, S: Serializer>(scene: &T, serializer: S) -> Result<S::Ok, S::Error> {
    scene.serialize(serializer)
}
