//! Every stage, and the card of the one that is chosen.

use profile::Counts;
use serde::Serialize;
use synth::Sound;
use ts_rs::TS;

use crate::context::Context;
use crate::launcher::Source;
use crate::moves::Move;
use crate::stages::StageMark;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct MapView {
    /// From the first stage on.
    pub marks: Vec<StageMark>,
    /// Of all stages.
    pub stars: u32,
    /// Where the map opens.
    pub left_off: u32,
    /// The one whose card is open.
    pub chosen: Option<u32>,
    /// Until then its door shows what opens it.
    pub has_workshop: bool,
    /// Over all of the game's modes.
    #[ts(type = "{ [name in string]?: number }")]
    pub counts: Counts,
}

/// A locked stage answers with a sound. The page says what opens it.
pub(crate) fn choose(number: u32, cx: &mut Context) -> Option<Move> {
    if cx.stages()?.is_open(number) {
        return Some(Move::Stage(Ok(number)));
    }
    cx.outbox.play(Sound::Bonk);
    None
}

/// With no card open, ▶️ opens that of the stage where the player left off.
pub(crate) fn start(chosen: Option<u32>, cx: &mut Context) -> Option<Move> {
    match chosen {
        Some(number) => Some(Move::Start(Source::stage(number))),
        None => choose(cx.stages()?.left_off(), cx),
    }
}

pub(crate) fn view(chosen: Option<u32>, cx: &Context) -> Option<MapView> {
    let stages = cx.stages()?;
    let profile = cx.records.profile();
    Some(MapView {
        marks: stages.marks(),
        stars: stages.total_stars(),
        left_off: stages.left_off(),
        chosen,
        has_workshop: profile.has_workshop(),
        counts: profile.lifetime(cx.mode.game),
    })
}
