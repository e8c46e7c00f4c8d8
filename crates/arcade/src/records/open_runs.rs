use games::Mode;
use profile::{Earnings, Entry, LocalTime, OpenRun, Profile};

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
    /// Returns the run if it must be stored again.
    pub fn follow(&mut self, report: &Report, earnings: &Earnings, now: LocalTime) -> Option<OpenRun> {
        let Report { run, conditions, score, banked, has_ended, .. } = *report;
        if !report.has_news || has_ended && self.own.is_none() {
            return None;
        }
        let run = OpenRun {
            mode: run.mode.key(),
            entry: Entry(conditions.began, score, conditions.speed),
            daily: conditions.daily,
            zone: Some(now.zone),
            earnings: earnings.clone(),
            at: now.moment,
        };
        self.own = (!has_ended).then(|| OwnRun { run: run.clone(), banked });
        Some(run)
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

    /// Only a score can still fall, so all else that they have earned goes into the profile at once.
    pub fn set_left(&mut self, runs: Vec<OpenRun>, profile: &mut Profile) {
        self.left = runs.into_iter().filter_map(|run| Some((run.known_mode()?, run))).collect();
        self.left.iter().for_each(|(mode, run)| profile.add_earnings(mode, &run.earnings));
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
