use games::{Day, Mode};
use goals::Standing;
use goals::medals::DailyMedal;
use goals::wardrobe::{ITEMS, Source};
use profile::Profile;
use serde::Serialize;
use ts_rs::TS;

use super::item::ItemView;

const WEEKS_SHOWN: Day = 4;
/// The first Monday of 1970. A week starts on that weekday, as a board's does.
const A_MONDAY: Day = 4;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct CalendarView {
    /// Whole weeks from a Monday, with today among them. They start with the first in which a daily was played, so that a
    /// newcomer sees days to fill and not days that were missed.
    pub days: Vec<CalendarDay>,
    /// Ever, in a row or not.
    pub days_played: u32,
    /// The next item that more of those will give.
    pub next_item: Option<ItemView>,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct CalendarDay {
    pub day: Day,
    /// In any mode.
    pub is_played: bool,
    /// The best in any mode.
    pub medal: Option<DailyMedal>,
}

impl CalendarView {
    pub(crate) fn of(profile: &Profile, standing: &Standing, today: Day) -> Self {
        let day = |day| CalendarDay {
            day,
            is_played: Mode::all().any(|mode| profile.record_of(mode).daily_best(day).is_some()),
            medal: Mode::all().filter_map(|mode| DailyMedal::earned(profile, mode, day)).max(),
        };
        let earliest = monday_of(today).saturating_sub(7 * (WEEKS_SHOWN - 1));
        let first = monday_of((earliest..today).find(|&it| day(it).is_played).unwrap_or(today));
        let next_item = ITEMS.iter().find(|item| matches!(item.source, Source::Days(days) if days > standing.days));
        Self {
            days: (first..first + 7 * WEEKS_SHOWN).map(day).collect(),
            days_played: standing.days,
            next_item: next_item.map(|item| ItemView::of(item, profile, standing)),
        }
    }
}

fn monday_of(day: Day) -> Day {
    day.saturating_sub((day + 7 - A_MONDAY) % 7)
}
