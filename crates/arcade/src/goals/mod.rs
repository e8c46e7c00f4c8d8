//! Missions, ranks and the wardrobe, as the arcade runs them. The `goals` crate has their rules.

mod calendar;
mod rewards;
mod view;

use ::goals::Tracker;
use ::goals::medals::DailyMedal;
pub use calendar::{CalendarDay, CalendarView, Tomorrow};
use games::{Day, Mode};
use profile::Profile;
pub use rewards::{Rewards, Suggestion};
use serde::{Deserialize, Serialize};
use synth::Sound;
use ts_rs::TS;
pub use view::{GoalsView, ItemView, MissionView};

use crate::outbox::Outbox;
use crate::records::Records;
use crate::report::Report;

/// Each is taken on a home, a result, and the screens of missions and of the wardrobe.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum GoalInput {
    /// Opens that screen.
    Missions,
    Wardrobe,
    /// Goes to where the mission with this id can be done.
    Pursue(String),
    Swap(String),
    /// Puts on the item with this id.
    Wear(String),
    /// Goes where a result's [`Suggestion`] leads.
    Follow,
}

/// What the run in play is doing for the player's goals.
pub(crate) struct RunGoals {
    tracker: Tracker,
    mode: &'static Mode,
    /// Of a daily challenge: its day, and the medal that it had before.
    daily: Option<(Day, Option<DailyMedal>)>,
    is_first_result: bool,
    /// Those that the page has yet to hear of.
    finished: Vec<MissionView>,
}

impl RunGoals {
    pub fn start(profile: &mut Profile, mode: &'static Mode, daily: Option<Day>) -> Self {
        Self {
            mode,
            daily: daily.map(|day| (day, DailyMedal::earned(profile, mode, day))),
            is_first_result: !profile.has_seen_a_result(),
            tracker: Tracker::start(profile, mode),
            finished: Vec::new(),
        }
    }

    /// Progress is stored when a mission is finished and when the run pauses or ends, as its counts are.
    pub fn follow(&mut self, report: &Report, records: &mut Records, outbox: &mut Outbox) {
        if report.has_replay() || self.tracker.would_finish(&report.feats) {
            let (profile, writer) = records.edit_as_writer();
            for mission in self.tracker.store(profile, writer, &report.feats) {
                self.finished.push(MissionView::tracked(&mission));
                // The end of a run has a tune of its own.
                outbox.sounds().extend((!report.has_ended).then_some(Sound::Mission));
            }
        }
    }

    /// Call it once the records have the run's score and stars.
    pub fn end(&mut self, profile: &mut Profile, shows_result: bool) {
        self.tracker.end_run(profile);
        if shows_result {
            profile.note_result_seen();
        }
    }

    pub fn take_finished(&mut self) -> Vec<MissionView> {
        std::mem::take(&mut self.finished)
    }
}
