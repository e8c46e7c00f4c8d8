//! Today's challenge in the chosen mode. Its box for a friend's seed is read by [`crate::links`].

use games::Day;
use goals::Standing;
use profile::Counts;
use serde::Serialize;
use ts_rs::TS;

use crate::context::Context;
use crate::rewards::CalendarView;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct DailyView {
    pub day: Day,
    /// At full speed. `None` until it has been played.
    pub best: Option<u64>,
    pub slow_best: Option<u64>,
    pub streak: u32,
    /// The name of what is special about today's, in a mode that has such a thing.
    pub twist: Option<&'static str>,
    pub calendar: CalendarView,
    /// Over all of the game's modes.
    #[ts(type = "{ [name in string]?: number }")]
    pub counts: Counts,
}

/// `None` if the mode has no daily.
pub(crate) fn view(cx: &Context) -> Option<DailyView> {
    let (mode, profile, day) = (cx.mode, cx.shown_profile(), cx.clock.today());
    Some(DailyView {
        day,
        best: profile.record_of(mode).daily_best(day),
        slow_best: profile.record_of(mode).slow_daily_best(day),
        streak: profile.streak_at(cx.clock.local_time()),
        twist: (mode.twist)(mode.daily_run(day)?.seed),
        calendar: CalendarView::of(&profile, &Standing::of(&profile), mode, day)?,
        counts: profile.lifetime(mode.game),
    })
}
