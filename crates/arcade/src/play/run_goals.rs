//! What a run does for the player's missions, and what its result has brought.

use games::catch::journey;
use games::{Day, Mode};
use goals::medals::DailyMedal;
use goals::missions::{self, Progress};
use goals::{Standing, TrackedMission, Tracker};
use profile::Profile;
use serde::Serialize;
use synth::Sound;
use ts_rs::TS;

use crate::command::PageCommand;
use crate::outbox::Outbox;
use crate::records::Records;
use crate::report::Report;
use crate::rewards::{CalendarView, ItemView, MissionView, RankView};

/// A newcomer has enough to think about before this rank.
const RANK_FOR_DAILIES: u8 = 3;

/// What the run has brought.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Rewards {
    pub rank: RankView,
    pub stars_before: u32,
    pub rank_before: u8,
    /// Those that the run began with.
    pub missions: Vec<MissionView>,
    pub items: Vec<ItemView>,
    /// The emoji that are new in the album.
    pub stickers: Vec<&'static str>,
    /// If the run has raised the day's.
    pub medal: Option<DailyMedal>,
    /// If it was a daily.
    pub calendar: Option<CalendarView>,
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

pub(crate) struct RunGoals {
    tracker: Tracker,
    mode: &'static Mode,
    /// Of a daily challenge: its day, and the medal that it had before.
    daily: Option<(Day, Option<DailyMedal>)>,
    is_first_result: bool,
}

impl RunGoals {
    pub fn start(profile: &mut Profile, mode: &'static Mode, daily: Option<Day>) -> Self {
        Self {
            mode,
            daily: daily.map(|day| (day, DailyMedal::earned(profile, mode, day))),
            is_first_result: !profile.goals.has_seen_a_result(),
            tracker: Tracker::start(profile, mode),
        }
    }

    /// Progress is stored when a mission is finished and when the run pauses or ends, as its counts are.
    pub fn follow(&mut self, report: &Report, records: &mut Records, outbox: &mut Outbox) {
        if report.has_replay() || self.tracker.would_finish(&report.feats) {
            let (profile, writer) = records.edit_as_writer();
            let finished = self.tracker.store(profile, writer, &report.feats);
            let missions = Vec::from_iter(finished.iter().map(MissionView::tracked));
            if !missions.is_empty() {
                outbox.tell_page(PageCommand::MarkMissions { missions });
                // The end of a run has a tune of its own.
                outbox.sounds().extend((!report.has_ended).then_some(Sound::Mission));
            }
        }
    }

    /// Call it once the records have the run's score and stars.
    pub fn end(&mut self, profile: &mut Profile, shows_result: bool) {
        self.tracker.end_run(profile);
        if shows_result {
            profile.goals.note_result_seen();
        }
    }

    pub fn rewards(&self, profile: &Profile, today: Day) -> Rewards {
        let (before, standing) = (&self.tracker.before, &Standing::of(profile));
        let new_items = standing.items.iter().filter(|item| !before.has(item));
        let new_medal = |(day, had)| DailyMedal::earned(profile, self.mode, day).filter(|&medal| Some(medal) > had);
        Rewards {
            rank: RankView::of(standing),
            stars_before: before.stars,
            rank_before: before.rank().number(),
            missions: self.tracker.missions.iter().map(MissionView::tracked).collect(),
            items: new_items.map(|item| ItemView::of(item, profile, standing)).collect(),
            stickers: standing.stickers.iter().copied().filter(|it| !before.stickers.contains(it)).collect(),
            medal: self.daily.and_then(new_medal),
            calendar: self.daily.and_then(|(day, _)| CalendarView::of(profile, standing, self.mode, day)),
            next: self.suggestion(profile, standing, today),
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
            self.tracker.missions.iter().any(is_same)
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
