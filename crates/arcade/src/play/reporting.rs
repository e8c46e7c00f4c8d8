use games::Outcome;
use profile::Moment;
use replay::{Header, Replay};

use super::Play;
use crate::cabinets::{ReplayData, RunCounts};
use crate::report::{Occasion, Report, Summary};

/// What earlier reports have said.
#[derive(Default)]
pub(super) struct Reported {
    /// The run has not moved since the last summary.
    pub is_current: bool,
    counts: RunCounts,
    was_lost: bool,
    /// In a game of many lives, the best of those that have ended.
    best_life: Option<Replay>,
    /// The run up to the best of the losses that it was continued from.
    pub best_ending: Option<Replay>,
}

impl Play {
    /// If a life has ended, the next counts as beginning `now`.
    pub fn report(&mut self, occasion: Occasion, now: Moment) -> Report {
        let endless = self.cabinet.as_endless().map(|cabinet| (cabinet.best_life(), cabinet.take_ended_lives()));
        let (banked, ended) = endless.unwrap_or_default();
        let ended_lives = ended.into_iter().map(|life| self.end_life(life, now)).collect();
        let has_ended = self.is_over() || occasion == Occasion::Leaving;
        let summary = match occasion {
            Occasion::Update if self.is_running() || self.reported.is_current => None,
            Occasion::Update | Occasion::Leaving => Some(self.summarise(has_ended)),
            Occasion::Saving { is_final } => Some(self.summarise(is_final || has_ended)),
        };
        let mut feats = self.cabinet.feats();
        if has_ended {
            feats.end_run(self.conditions.daily.is_some());
        }
        Report {
            run: self.run,
            conditions: self.conditions,
            is_seed_chosen: self.origin.is_seed_chosen,
            score: self.score(),
            banked,
            has_taught: self.cabinet.progress().has_taught,
            feats,
            stars: self.cabinet.progress().stage.map_or(0, |stage| stage.stars),
            is_newly_lost: self.outcome() == Some(Outcome::Lost)
                && !std::mem::replace(&mut self.reported.was_lost, true),
            has_ended,
            ended_lives,
            summary,
        }
    }

    /// The one whose score the result shows.
    pub fn best_replay(&self) -> Option<Replay> {
        self.reported.best_life.clone().into_iter().chain(self.replay()).max_by_key(|replay| replay.header().score)
    }

    fn summarise(&mut self, is_final: bool) -> Summary {
        let before = std::mem::replace(&mut self.reported.counts, self.cabinet.counts());
        self.reported.is_current = true;
        Summary {
            replay: self.replay(),
            is_final: is_final || !self.run.mode.can_lose_points,
            count_changes: changes(&before, &self.reported.counts),
            splits: self.cabinet.splits().into(),
        }
    }

    fn end_life(&mut self, data: ReplayData, now: Moment) -> Replay {
        let life = self.with_header(data);
        self.conditions.began = now.max(self.conditions.began.saturating_add(1));
        if self.reported.best_life.as_ref().is_none_or(|best| life.header().score >= best.header().score) {
            self.reported.best_life = Some(life.clone());
        }
        life
    }

    /// The run as it stood before a continue, if it had more points then than it has now.
    pub(super) fn better_ending(&self) -> Option<&Replay> {
        self.reported.best_ending.as_ref().filter(|ending| ending.header().score > self.cabinet.score())
    }

    pub(super) fn replay(&self) -> Option<Replay> {
        let whole = || (!self.cabinet.progress().is_waiting).then(|| self.with_header(self.cabinet.replay_data()));
        self.better_ending().cloned().or_else(whole)
    }

    fn with_header(&self, ReplayData { ticks, score, fingerprint, tape }: ReplayData) -> Replay {
        Replay::new(Header::new(self.run, self.conditions, ticks, score, fingerprint), &tape)
    }
}

/// A count can fall as well as rise: a better medal replaces the one that a run had when it was paused.
fn changes(before: &RunCounts, now: &RunCounts) -> Vec<(&'static str, i64)> {
    let count =
        |counts: &RunCounts, name: &str| counts.iter().find(|count| count.0 == name).map(|count| count.1 as i64);
    let gone = before.iter().filter(|(name, _)| count(now, name).is_none());
    let change = |name: &'static str| (name, count(now, name).unwrap_or(0) - count(before, name).unwrap_or(0));
    now.iter().chain(gone).map(|&(name, _)| change(name)).filter(|&(_, change)| change != 0).collect()
}
