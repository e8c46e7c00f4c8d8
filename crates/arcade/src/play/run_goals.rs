//! What a run does for the player's missions, and what its result has brought.

use games::catch::journey;
use games::{Day, Mode};
use goals::medals::DailyMedal;
use goals::missions::{self, Progress};
use goals::{Feat, Standing, TrackedMission, Tracker};
use profile::Profile;
use serde::Serialize;
use synth::Sound;
use ts_rs::TS;

use super::gains::{Gains, Holdings};
use crate::command::PageCommand;
use crate::context::Context;
use crate::report::Report;
use crate::rewards::{DailyGoals, ItemView, MissionView, RankView};

/// A newcomer has enough to think about before this rank.
const RANK_FOR_DAILIES: u8 = 3;

/// What the run has brought.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Rewards {
    pub rank: RankView,
    pub stars_before: u32,
    pub rank_before: u8,
    /// Those that the run began with, but for any that was finished elsewhere.
    pub missions: Vec<MissionView>,
    pub items: Vec<ItemView>,
    /// The emoji that are new in the album.
    pub stickers: Vec<&'static str>,
    /// If the run has raised the day's.
    pub medal: Option<DailyMedal>,
    /// If it was a daily.
    pub daily: Option<DailyGoals>,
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
    pub(super) tracker: Tracker,
    mode: &'static Mode,
    daily: Option<Day>,
    gains: Gains,
    /// Finished missions that the player has yet to be told of.
    untold: Vec<TrackedMission>,
    is_first_result: bool,
}

impl RunGoals {
    pub fn start(mode: &'static Mode, daily: Option<Day>, cx: &mut Context) -> Self {
        let hand = live_missions(cx);
        let profile = cx.records.edit();
        Self {
            mode: mode.solo(),
            daily,
            gains: Gains::default(),
            untold: Vec::new(),
            is_first_result: !profile.goals.has_seen_a_result(),
            tracker: Tracker::with_hand(hand, profile, mode, daily),
        }
    }

    /// For a run that goes on in another profile. It never tells of a mission that had been finished there.
    pub fn change_profile(&mut self, cx: &mut Context) {
        let (hand, earnings) = (live_missions(cx), cx.records.earnings().1.clone());
        let profile = cx.records.edit();
        let was_paid =
            |it: &mut TrackedMission| profile.goals.mission(it.before.mission.id).round > it.before.record.round;
        for paid in self.untold.extract_if(.., was_paid) {
            self.tracker.missions.retain(|it| it.before.mission.id != paid.before.mission.id);
        }
        self.tracker.change_hand(&hand, profile, &earnings);
    }

    /// What the run has earned goes into the profile when it finishes a mission, wins a star, pauses or ends.
    pub fn file(&mut self, report: Report, cx: &mut Context) {
        if report.has_news {
            let (profile, earnings, writer) = cx.records.earnings();
            self.untold.extend(self.tracker.follow(profile, earnings, writer, &report.feats));
        }
        let has_told = self.tell_of_missions(report.has_ended, cx);
        let holdings = |cx: &Context| Holdings::of(&cx.shown_profile(), self.mode, self.daily);
        let is_due = has_told || report.summary.is_some() || cx.records.has_new_star(&report);
        let before = is_due.then(|| holdings(cx));
        cx.records.take(report, cx.clock.local_time(), &mut cx.outbox);
        if let Some(before) = before {
            cx.records.add_earnings(self.mode);
            let ranks = holdings(cx).standing.rank().number().saturating_sub(before.standing.rank().number());
            before.standing.award_prizes(cx.records.edit(), ranks, self.mode.game);
            self.gains.add(&before, &holdings(cx));
        }
    }

    /// Returns whether there were any. One that asks only for runs waits until this one has ended.
    fn tell_of_missions(&mut self, has_ended: bool, cx: &mut Context) -> bool {
        let is_due =
            |it: &mut TrackedMission| has_ended || !matches!(it.before.mission.feat, Feat::Runs | Feat::Dailies);
        let missions = Vec::from_iter(self.untold.extract_if(.., is_due).map(|it| MissionView::tracked(&it)));
        if missions.is_empty() {
            return false;
        }
        cx.outbox.tell_page(PageCommand::MarkMissions { missions });
        // The end of a run has a tune of its own.
        cx.outbox.sounds().extend((!has_ended).then_some(Sound::Mission));
        true
    }

    pub fn rewards(&self, profile: &Profile, today: Day) -> Rewards {
        let (gains, standing) = (&self.gains, &Standing::of(profile));
        Rewards {
            rank: RankView::of(standing),
            stars_before: standing.stars.saturating_sub(gains.stars),
            rank_before: standing.rank().number().saturating_sub(gains.ranks),
            missions: self.tracker.missions.iter().map(MissionView::tracked).collect(),
            items: gains.items.iter().map(|item| ItemView::of(item, profile, standing)).collect(),
            stickers: gains.stickers.clone(),
            medal: gains.medal,
            daily: self.daily.map(|day| DailyGoals::of(profile, self.mode, day)),
            next: self.suggestion(profile, standing, today),
        }
    }

    /// Journey after the first run, then a daily if none was played today, and then the nearest mission.
    pub fn suggestion(&self, profile: &Profile, standing: &Standing, today: Day) -> Option<Suggestion> {
        if self.is_first_result && !profile.has_record_of(&journey::MODE) {
            return Some(Suggestion::Journey);
        }
        let has_played_today = Mode::all().any(|mode| profile.record_of(mode).daily_best_at_any_speed(today).is_some());
        if self.mode.daily.is_some() && !has_played_today && standing.rank().number() >= RANK_FOR_DAILIES {
            return Some(Suggestion::Daily);
        }
        let live = missions::live(profile, standing.rank());
        let undone = live.iter().filter(|progress| is_surely_undone(progress, profile));
        let nearest = undone.max_by_key(|progress| 100 * progress.value() / progress.target());
        nearest.map(|progress| Suggestion::Mission(MissionView::of(progress)))
    }
}

/// A mission counts only from when it was dealt, so a new one may ask for what the player has just done. It is
/// therefore named only if it is under way, or lies in modes that they have never played.
fn is_surely_undone(progress: &Progress, profile: &Profile) -> bool {
    let Progress { mission, .. } = progress;
    let mut played = Mode::all().filter(|mode| mission.scope.has(mode) && profile.has_record_of(mode));
    match progress.value() {
        0 => played.next().is_none(),
        value if value == progress.target() => false,
        _ if mission.feat != Feat::Score => true,
        _ => played.all(|mode| {
            let record = profile.record_of(mode);
            record.best.max(record.slow_best) < progress.target().into()
        }),
    }
}

fn live_missions(cx: &Context) -> Vec<Progress> {
    let shown = cx.shown_profile();
    missions::live(&shown, Standing::of(&shown).rank())
}
