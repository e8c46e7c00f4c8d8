//! A boss as a character: what its face and its body show.

use games::catch::Point;
use games::catch::journey::stage::Trick;
use games::catch::journey::{Foe, Journey, Stance};
use serde::Serialize;
use synth::Sound;
use ts_rs::TS;

/// How battered it looks just before it falls.
const MOST_WEAR: u32 = 3;

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct BossView {
    pub emoji: &'static str,
    pub mood: BossMood,
    /// That of its present phase.
    #[ts(type = r#""crawl" | "throw" | "steal" | "hide" | "split""#)]
    pub trick: Trick,
    pub health: u32,
    /// From 0 to 3, by how many quarters of its health it has lost.
    pub wear: u32,
    pub at: Point,
    pub radius: i32,
}

/// A press hurts it only while it is `Open` or `Closing`, and costs a heart only while it is `Guarded` or `Winding`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum BossMood {
    Entering,
    Roaming,
    /// It is about to do its trick.
    Telling,
    /// Its parts are in the air.
    Busy,
    Guarded,
    /// It is about to throw.
    Winding,
    Open,
    /// It will not be open for long.
    Closing,
    /// It has lost a phase.
    Angry,
    Beaten,
}

impl BossView {
    pub fn of(game: &Journey) -> Option<Self> {
        let foe = game.foe()?;
        Some(Self {
            emoji: foe.emoji,
            mood: BossMood::of(&foe),
            trick: foe.trick,
            health: foe.health,
            wear: ((MOST_WEAR + 1) * (foe.full_health - foe.health) / foe.full_health).min(MOST_WEAR),
            at: foe.at,
            radius: foe.radius,
        })
    }
}

impl BossMood {
    pub(super) fn of(foe: &Foe) -> Self {
        match foe.stance {
            _ if foe.health == 0 => Self::Beaten,
            Stance::Roaming if foe.is_entering => Self::Entering,
            Stance::Roaming if foe.is_staggered => Self::Angry,
            Stance::Roaming if foe.has_parts_out => Self::Busy,
            Stance::Roaming => Self::Roaming,
            Stance::Telling => Self::Telling,
            Stance::Guarded => Self::Guarded,
            Stance::Winding => Self::Winding,
            Stance::Open => Self::Open,
            Stance::Closing => Self::Closing,
        }
    }

    /// What is heard as it begins.
    pub(super) fn sound(self) -> Option<Sound> {
        match self {
            Self::Entering | Self::Angry => Some(Sound::Roar),
            Self::Telling | Self::Winding => Some(Sound::Twang),
            Self::Open => Some(Sound::Equip),
            Self::Beaten => Some(Sound::Fall),
            Self::Roaming | Self::Busy | Self::Guarded | Self::Closing => None,
        }
    }
}
