use games::Mode;
use profile::{Profile, WriterId};

use crate::missions::{self, Progress, Span};
use crate::{Feats, Standing};

/// Follows one run against the missions that were live when it began. The next ones start with the next run.
pub struct Tracker {
    mode: &'static Mode,
    /// What the player had when the run began.
    pub before: Standing,
    pub missions: Vec<TrackedMission>,
    has_ended: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct TrackedMission {
    /// As it stood when the run began.
    pub before: Progress,
    /// How much of this run's feat is in the profile.
    stored: u32,
    pub is_finished: bool,
}

impl Tracker {
    pub fn start(profile: &mut Profile, mode: &'static Mode) -> Self {
        let before = Standing::of(profile);
        missions::deal(profile, before.rank());
        let track = |before| TrackedMission { before, stored: 0, is_finished: false };
        let missions = missions::live(profile, before.rank()).into_iter().map(track).collect();
        Self { mode, before, missions, has_ended: false }
    }

    /// Whether [`Tracker::store`] would finish one. This is cheap enough for every frame.
    pub fn would_finish(&self, feats: &Feats) -> bool {
        let is_met = |it: &TrackedMission| it.value_with(it.done_in(self.mode, feats)) >= it.before.target();
        self.missions.iter().any(|tracked| !tracked.is_finished && is_met(tracked))
    }

    /// Writes the run's progress so far into the profile, and returns the missions that this finishes.
    pub fn store(&mut self, profile: &mut Profile, writer: WriterId, feats: &Feats) -> Vec<TrackedMission> {
        let mut finished = Vec::new();
        for tracked in self.missions.iter_mut().filter(|tracked| !tracked.is_finished) {
            tracked.store(profile, writer, tracked.done_in(self.mode, feats));
            finished.extend(tracked.is_finished.then_some(*tracked));
        }
        finished
    }

    /// Call it after [`Tracker::store`]. A run that is continued ends again, and still counts as one.
    pub fn end_run(&mut self, profile: &mut Profile) {
        if !std::mem::replace(&mut self.has_ended, true) {
            for tracked in self.missions.iter().filter(|it| !it.is_finished && it.value() == it.before.value()) {
                profile.goals.mission_mut(tracked.before.mission.id).note_idle_run();
            }
        }
        profile.goals.note_stars(Standing::of(profile).stars);
    }
}

impl TrackedMission {
    pub fn value(&self) -> u32 {
        if self.is_finished { self.before.target() } else { self.value_with(self.stored).min(self.before.target()) }
    }

    fn done_in(&self, mode: &Mode, feats: &Feats) -> u32 {
        let mission = self.before.mission;
        if mission.scope.has(mode) { feats.of(mission.feat) } else { 0 }
    }

    fn value_with(&self, done: u32) -> u32 {
        match self.before.mission.span {
            Span::OneRun => self.before.value().max(done),
            Span::Total => self.before.value().saturating_add(done),
        }
    }

    /// Another tab or device may have finished this round meanwhile. It has then been paid already.
    fn store(&mut self, profile: &mut Profile, writer: WriterId, done: u32) {
        let Progress { mission, record } = self.before;
        let more = done.saturating_sub(std::mem::replace(&mut self.stored, done));
        if profile.goals.mission(mission.id).round == record.round {
            match mission.span {
                _ if more == 0 => {}
                Span::OneRun => profile.goals.mission_mut(mission.id).note_best(done),
                Span::Total => profile.goals.mission_mut(mission.id).add(writer, more),
            }
            if profile.goals.mission(mission.id).value >= self.before.target() {
                profile.goals.mission_mut(mission.id).finish(mission.stars.into());
            }
        }
        self.is_finished = profile.goals.mission(mission.id).round > record.round;
    }
}
