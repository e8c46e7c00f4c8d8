//! The chosen mode's history and replays. The album, which opens from here, shows the same counts.

use games::Mode;
use profile::{Counts, Entry};
use replay::Replay;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::context::Context;
use crate::moves::Move;
use crate::records::Shelf;
use crate::viewer::ReplayView;

/// The chart shows this many runs.
const RECENT: usize = 30;

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum RecordsInput {
    Watch(Shelf),
    WatchOldBest,
    WatchUnlisted,
    /// A replay file that the player chose.
    Open(Vec<u8>),
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RecordsView {
    /// Over all of the game's modes.
    #[ts(type = "{ [name in string]?: number }")]
    pub counts: Counts,
    /// Oldest first.
    pub recent: Vec<Entry>,
    pub best: Option<ReplayView>,
    pub latest: Option<ReplayView>,
    /// The best under earlier rules, whose stages were others.
    pub old_best: Option<ReplayView>,
    /// The latest that was played together.
    pub last_match: Option<ReplayView>,
    /// The latest on a made stage.
    pub last_made: Option<ReplayView>,
    /// The part of the engine that plays whichever of those two there is.
    pub unlisted_part: Option<String>,
}

pub(crate) fn obey(input: RecordsInput, cx: &mut Context) -> Option<Move> {
    let replay = match input {
        RecordsInput::Watch(shelf) => cx.records.replay(cx.mode, shelf)?.clone(),
        RecordsInput::WatchOldBest => cx.records.old_best(cx.mode)?.clone(),
        RecordsInput::WatchUnlisted => cx.records.replay(cx.mode.unlisted()?, Shelf::Latest)?.clone(),
        RecordsInput::Open(file) => Replay::decode(&file).map_err(|error| cx.outbox.notify(error.into())).ok()?,
    };
    Some(Move::Watch(replay))
}

pub(crate) fn view(cx: &Context) -> RecordsView {
    let profile = cx.shown_profile();
    let recent = &profile.record_of(cx.mode).recent;
    let [best, latest] = Shelf::ALL.map(|shelf| cx.records.replay(cx.mode, shelf).map(ReplayView::of));
    let recent = recent[recent.len().saturating_sub(RECENT)..].to_vec();
    let old_best = cx.records.old_best(cx.mode).map(ReplayView::of);
    let [last_match, last_made] =
        [cx.mode.match_mode(), cx.mode.made].map(|mode| cx.records.replay(mode?, Shelf::Latest).map(ReplayView::of));
    let (counts, unlisted_part) = (profile.lifetime(cx.mode.game), cx.mode.unlisted().map(Mode::key));
    RecordsView { counts, recent, best, latest, old_best, last_match, last_made, unlisted_part }
}
