use std::borrow::Cow;

use games::{Day, Mode};
use profile::{Counts, Entry, LocalTime, Profile};
use serde::Serialize;
use ts_rs::TS;

use super::{Records, Shelf, note_result};
use crate::viewer::ReplayView;

/// The chart shows this many.
const RECENT: usize = 30;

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
    pub daily: Option<DailyView>,
    pub has_ghost: bool,
    /// Whether a portal has a leaderboard for this mode.
    pub has_board: bool,
    /// The names of the game's modes, for its home to offer.
    pub modes: Vec<&'static str>,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct DailyView {
    pub day: Day,
    pub seed: u32,
    /// At full speed. `None` until it has been played.
    pub best: Option<u64>,
    pub slow_best: Option<u64>,
    pub streak: u32,
    /// The name of what is special about today's, in a mode that has such a thing.
    pub twist: Option<&'static str>,
}

impl Records {
    /// The profile as the player is shown it: the runs that other pages left open count as finished.
    pub fn with_left_runs(&self, now: LocalTime) -> Cow<'_, Profile> {
        let mut profile = Cow::Borrowed(&self.profile);
        for (mode, run) in self.open_runs.left() {
            note_result(profile.to_mut(), mode, run.entry, run.daily, now);
        }
        profile
    }

    pub fn view(&self, mode: &'static Mode, now: LocalTime) -> RecordsView {
        let profile = self.with_left_runs(now);
        let (record, today) = (profile.record_of(mode), now.day());
        let [best, latest] = Shelf::ALL.map(|shelf| self.replay(mode, shelf).map(ReplayView::of));
        let daily = mode.daily_run(today).map(|run| DailyView {
            day: today,
            seed: run.seed,
            best: record.daily_best(today),
            slow_best: record.slow_daily_best(today),
            streak: profile.streak_at(now),
            twist: (mode.twist)(run.seed),
        });
        RecordsView {
            counts: profile.lifetime(mode.game),
            recent: record.recent[record.recent.len().saturating_sub(RECENT)..].to_vec(),
            best,
            latest,
            daily,
            has_ghost: self.ghost(mode).is_some(),
            has_board: mode.has_board,
            modes: mode.game.modes().iter().map(|mode| mode.name).collect(),
        }
    }
}
