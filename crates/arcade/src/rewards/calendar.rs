use games::{Day, GameId, Mode};
use goals::Standing;
use goals::medals::{self, DailyMedal};
use goals::wardrobe::{ITEMS, Source};
use profile::Profile;
use serde::Serialize;
use ts_rs::TS;

use super::item::ItemView;

/// Four weeks.
const DAYS_SHOWN: Day = 28;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct CalendarView {
    /// The chosen mode's least scores for bronze, silver and gold, which pay one, two and three stars.
    pub targets: [u64; 3],
    /// The chosen mode's, for the last of the `days`.
    pub medal: Option<DailyMedal>,
    /// The last is the day of the daily that is offered, or was just played.
    pub days: Vec<CalendarDay>,
    /// Ever, in a row or not.
    pub days_played: u32,
    /// The next item that more of those will give.
    pub next_item: Option<ItemView>,
    /// Filled in once the chosen mode's daily has been played.
    pub tomorrow: Option<Tomorrow>,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct CalendarDay {
    pub day: Day,
    /// In any mode.
    pub is_played: bool,
    pub medal: Option<DailyMedal>,
}

/// What is special about the next day's daily: the chosen mode's, or else that of a mode which has such a thing.
#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Tomorrow {
    pub game: GameId,
    pub mode: &'static str,
    pub twist: &'static str,
}

impl CalendarView {
    /// `None` if the mode has no daily.
    pub(crate) fn of(profile: &Profile, standing: &Standing, mode: &'static Mode, today: Day) -> Option<Self> {
        let is_played = |mode, day| profile.record_of(mode).daily_best(day).is_some();
        let day = |day| CalendarDay {
            day,
            is_played: Mode::all().any(|mode| is_played(mode, day)),
            medal: Mode::all().filter_map(|mode| DailyMedal::earned(profile, mode, day)).max(),
        };
        let next_item = ITEMS.iter().find(|item| matches!(item.source, Source::Days(days) if days > standing.days));
        Some(Self {
            targets: medals::targets(mode)?,
            medal: DailyMedal::earned(profile, mode, today),
            days: (today.saturating_sub(DAYS_SHOWN - 1)..=today).map(day).collect(),
            days_played: standing.days,
            next_item: next_item.map(|item| ItemView::of(item, profile, standing)),
            tomorrow: Tomorrow::after(today, mode).filter(|_| is_played(mode, today)),
        })
    }
}

impl Tomorrow {
    fn after(today: Day, chosen: &'static Mode) -> Option<Self> {
        std::iter::once(chosen).chain(Mode::all()).find_map(|mode| {
            let twist = (mode.twist)(mode.daily_run(today + 1)?.seed)?;
            Some(Self { game: mode.game, mode: mode.name, twist })
        })
    }
}
