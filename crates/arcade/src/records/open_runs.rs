use games::Mode;
use profile::{Entry, Moment, OpenRun, Profile};

use crate::report::Report;

/// The runs whose scores are not final yet: the one in play here, and those that other pages left.
#[derive(Default)]
pub(super) struct OpenRuns {
    own: Option<OwnRun>,
    left: Vec<(&'static Mode, OpenRun)>,
    pub is_just_read: bool,
}

struct OwnRun {
    run: OpenRun,
    /// The part of its score that is final already, in a game of many lives.
    banked: u64,
}

impl OpenRuns {
    /// Returns the run if it must be stored again. It is stored from when it passes `best` or is paused, and a daily
    /// from its first point.
    pub fn follow(&mut self, report: &Report, best: u64, now: Moment) -> Option<OpenRun> {
        let Report { run, conditions, score, banked, .. } = *report;
        let entry = Entry(conditions.began, score, conditions.speed);
        let stored = self.own.take().filter(|own| own.run.entry.0 == entry.0 && own.run.mode == run.mode.key());
        let is_paused = report.has_replay();
        let matters = score > best || score > 0 && conditions.daily.is_some() || is_paused;
        if stored.is_none() && (report.has_ended || !matters) {
            return None;
        }
        let run = OpenRun { mode: run.mode.key(), entry, daily: conditions.daily, at: now };
        let has_changed = is_paused || stored.is_none_or(|own| own.run.entry != entry);
        self.own = (!report.has_ended).then(|| OwnRun { run: run.clone(), banked });
        has_changed.then_some(run)
    }

    /// The highest score that counts already.
    pub fn best(&self, mode: &Mode, is_slow: bool) -> u64 {
        let left = self.left.iter().map(|(_, run)| (run, run.entry.1));
        let all = left.chain(self.own.iter().map(|own| (&own.run, own.banked)));
        all.filter(|(run, _)| run.is_slow() == is_slow && run.mode == mode.key()).map(|run| run.1).max().unwrap_or(0)
    }

    pub fn has(&self, mode: &Mode) -> bool {
        self.left
            .iter()
            .map(|(_, run)| run)
            .chain(self.own.iter().map(|own| &own.run))
            .any(|run| run.mode == mode.key())
    }

    pub fn left(&self) -> &[(&'static Mode, OpenRun)] {
        &self.left
    }

    pub fn set_left(&mut self, runs: Vec<OpenRun>, profile: &Profile) {
        self.left = runs.into_iter().filter_map(|run| Some((run.known_mode()?, run))).collect();
        self.is_just_read = true;
        self.forget_finished(profile);
    }

    pub fn forget_finished(&mut self, profile: &Profile) {
        self.left.retain(|(_, run)| !profile.has_result_of(run));
    }

    pub fn take_left(&mut self, is_due: impl Fn(&OpenRun) -> bool) -> Vec<(&'static Mode, OpenRun)> {
        self.left.extract_if(.., |(_, run)| is_due(run)).collect()
    }
}
