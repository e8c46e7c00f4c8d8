//! What a result says of the player's goals.

use ::goals::medals::DailyMedal;
use ::goals::missions::{self, Progress};
use ::goals::{Standing, TrackedMission};
use games::catch::journey;
use games::{Day, Mode};
use profile::Profile;
use serde::Serialize;
use ts_rs::TS;

use super::{CalendarView, GoalsView, ItemView, MissionView, RunGoals};

/// A newcomer has enough to think about before this rank.
const RANK_FOR_DAILIES: u8 = 3;

/// What the run has brought.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Rewards {
    pub stars_before: u32,
    pub rank_before: u8,
    pub items: Vec<ItemView>,
    /// The emoji that are new in the album.
    pub stickers: Vec<&'static str>,
    /// If the run has raised the day's.
    pub medal: Option<DailyMedal>,
    pub next: Option<Suggestion>,
}

/// One thing to try next.
#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Suggestion {
    Journey,
    /// This mode's, which has not been played today.
    Daily,
    Mission(MissionView),
}

impl RunGoals {
    pub fn result_view(&self, profile: &Profile, standing: &Standing, today: Day) -> GoalsView {
        let before = self.tracker.before();
        let new_items = standing.items.iter().filter(|item| !before.has(item));
        let new_medal = |(day, had)| DailyMedal::earned(profile, self.mode, day).filter(|&medal| Some(medal) > had);
        GoalsView {
            missions: self.tracker.missions().iter().map(MissionView::tracked).collect(),
            rewards: Some(Rewards {
                stars_before: before.stars,
                rank_before: before.rank().number(),
                items: new_items.map(|item| ItemView::of(item, profile, standing)).collect(),
                stickers: standing.stickers.iter().copied().filter(|it| !before.stickers.contains(it)).collect(),
                medal: self.daily.and_then(new_medal),
                next: self.suggestion(profile, standing, today),
            }),
            calendar: self.daily.and_then(|(day, _)| CalendarView::of(profile, standing, self.mode, day)),
            ..GoalsView::of(profile, standing)
        }
    }

    /// A mission that has just been dealt, then a daily if none was played today, and then the nearest mission.
    pub fn suggestion(&self, profile: &Profile, standing: &Standing, today: Day) -> Option<Suggestion> {
        if self.is_first_result && !profile.has_record_of(&journey::MODE) {
            return Some(Suggestion::Journey);
        }
        let live = missions::live(profile, standing.rank());
        let is_shown = |progress: &Progress| {
            let is_same = |it: &TrackedMission| !it.is_finished && it.before.mission.id == progress.mission.id;
            self.tracker.missions().iter().any(is_same)
        };
        let has_played_today = Mode::all().any(|mode| profile.record_of(mode).daily_best(today).is_some());
        let is_daily_due =
            self.mode.daily.is_some() && !has_played_today && standing.rank().number() >= RANK_FOR_DAILIES;
        let mission = match live.iter().find(|progress| !is_shown(progress)) {
            None if is_daily_due => return Some(Suggestion::Daily),
            None => live.iter().max_by_key(|progress| 100 * progress.value() / progress.target()),
            new => new,
        };
        mission.map(|progress| Suggestion::Mission(MissionView::of(progress)))
    }
}
