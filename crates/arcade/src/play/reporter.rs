use games::{Outcome, RunId};
use goals::Feats;
use profile::Moment;
use replay::{Conditions, Header, Replay};

use super::phase::Phase;
use crate::cabinets::{Playable, ReplayData, RunCounts};
use crate::report::{Occasion, Report, Summary};

/// Makes a run's reports and replays, and remembers what the earlier ones have said.
pub(super) struct Reporter {
    pub run: RunId,
    pub conditions: Conditions,
    /// The run has not moved since the last summary.
    pub is_current: bool,
    is_seed_chosen: bool,
    counts: RunCounts,
    /// The score and the feats of the last report that had news.
    told: Option<(u64, Feats)>,
    was_lost: bool,
    /// In a game of many lives, the best of those that have ended.
    best_life: Option<Replay>,
    /// The run up to the best of the losses that it was continued from.
    best_ending: Option<Replay>,
}

impl Reporter {
    pub fn new(run: RunId, conditions: Conditions, is_seed_chosen: bool) -> Self {
        let (is_current, counts, told, was_lost, best_life, best_ending) = Default::default();
        Self { run, conditions, is_current, is_seed_chosen, counts, told, was_lost, best_life, best_ending }
    }

    /// The run was begun in another page, which has counted these.
    pub fn resume(&mut self, feats: &Feats) {
        self.counts = goals::counts::of(feats).into();
    }

    /// If a life has ended, the next counts as beginning `now`.
    pub fn report(&mut self, cabinet: &mut dyn Playable, phase: Phase, occasion: Occasion, now: Moment) -> Report {
        let endless = cabinet.as_endless().map(|cabinet| (cabinet.best_life(), cabinet.take_ended_lives()));
        let (banked, ended) = endless.unwrap_or_default();
        let ended_lives = Vec::from_iter(ended.into_iter().map(|life| self.end_life(life, now)));
        let has_ended = phase.outcome().is_some() || occasion == Occasion::Leaving;
        let needs_summary = occasion != Occasion::Update || phase != Phase::Running && !self.is_current;
        let summary = needs_summary.then(|| self.summarise(cabinet, has_ended));

        let (score, feats) = (self.score(cabinet), cabinet.feats());
        let has_moved = self.told.is_none_or(|told| score != told.0 || feats.is_beyond(&told.1));
        let has_news = !cabinet.progress().is_waiting && (has_moved || needs_summary || !ended_lives.is_empty());
        let mut count_changes = Vec::new();
        if has_news {
            self.told = Some((score, feats));
            // What several people did is nobody's record.
            let mut counts = match self.run.mode.is_match() {
                true => vec![(goals::counts::MATCHES, phase.outcome().is_some().into())],
                false => cabinet.counts(),
            };
            counts.extend(goals::counts::of(&feats));
            count_changes = changes(&std::mem::replace(&mut self.counts, counts), &self.counts);
        }
        Report {
            run: self.run,
            conditions: self.conditions,
            is_seed_chosen: self.is_seed_chosen,
            has_news,
            score,
            banked,
            has_taught: cabinet.progress().has_taught,
            feats,
            count_changes,
            stars: cabinet.progress().stage.map_or(0, |stage| stage.stars),
            is_newly_lost: phase == Phase::Over(Outcome::Lost) && !std::mem::replace(&mut self.was_lost, true),
            has_ended,
            ended_lives,
            summary,
        }
    }

    /// Call it before a continue.
    pub fn note_ending(&mut self, cabinet: &dyn Playable) {
        self.best_ending = self.replay(cabinet);
    }

    /// The run as it stood before a continue, if it had more points then than it has now.
    pub fn better_ending(&self, cabinet: &dyn Playable) -> Option<&Replay> {
        self.best_ending.as_ref().filter(|ending| ending.header().score > cabinet.score())
    }

    /// What the run counts for. A continue can only add to that.
    pub fn score(&self, cabinet: &dyn Playable) -> u64 {
        self.better_ending(cabinet).map_or(cabinet.score(), |ending| ending.header().score)
    }

    /// The one whose score the result shows.
    pub fn best_replay(&self, cabinet: &dyn Playable) -> Option<Replay> {
        self.best_life.clone().into_iter().chain(self.replay(cabinet)).max_by_key(|replay| replay.header().score)
    }

    fn summarise(&mut self, cabinet: &dyn Playable, has_ended: bool) -> Summary {
        self.is_current = true;
        Summary {
            replay: self.replay(cabinet),
            borrowed: cabinet.borrowed(),
            is_final: has_ended || !self.run.mode.can_lose_points,
            splits: cabinet.splits().into(),
        }
    }

    fn end_life(&mut self, data: ReplayData, now: Moment) -> Replay {
        let life = self.with_header(data);
        self.conditions.began = now.max(self.conditions.began.saturating_add(1));
        if self.best_life.as_ref().is_none_or(|best| life.header().score >= best.header().score) {
            self.best_life = Some(life.clone());
        }
        life
    }

    fn replay(&self, cabinet: &dyn Playable) -> Option<Replay> {
        let whole = || (!cabinet.progress().is_waiting).then(|| self.with_header(cabinet.replay_data()));
        self.better_ending(cabinet).cloned().or_else(whole)
    }

    fn with_header(&self, ReplayData { ticks, score, fingerprint, tape }: ReplayData) -> Replay {
        Replay::new(Header { run: self.run, conditions: self.conditions, ticks, score, fingerprint }, &tape)
    }
}

/// A count can fall as well as rise: a better medal replaces the one that a run had.
fn changes(before: &RunCounts, now: &RunCounts) -> Vec<(&'static str, i64)> {
    let count =
        |counts: &RunCounts, name: &str| counts.iter().find(|count| count.0 == name).map(|count| count.1 as i64);
    let gone = before.iter().filter(|(name, _)| count(now, name).is_none());
    let change = |name: &'static str| (name, count(now, name).unwrap_or(0) - count(before, name).unwrap_or(0));
    now.iter().chain(gone).map(|&(name, _)| change(name)).filter(|&(_, change)| change != 0).collect()
}
