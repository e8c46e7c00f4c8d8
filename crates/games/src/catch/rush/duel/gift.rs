use serde::Serialize;
use ts_rs::TS;

use crate::catch::rush::Millis;

/// What a frenzy sends to the other half. It is only a sight: no rule of the sky knows of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gift {
    pub surprise: Surprise,
    pub sent: Millis,
}

impl Gift {
    /// How long it takes to cross over, and how long its surprise then lasts.
    pub const FLIGHT: Millis = 800;
    pub const SHOW: Millis = 3200;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Surprise {
    Ducks,
    Disguise,
    Saucer,
    Dinosaur,
    Disco,
    Whale,
}

impl Surprise {
    /// They come in this order, whoever sends them. The seed says which is first.
    pub const ALL: [Self; 6] = [Self::Ducks, Self::Disguise, Self::Saucer, Self::Dinosaur, Self::Disco, Self::Whale];
}
