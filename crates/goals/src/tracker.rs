use games::{Day, Mode, Seed};
use profile::{Earnings, Profile, WriterId};

use crate::missions::{self, Mission, Progress, Span};
use crate::{Feat, Feats, Standing, dealer};

/// Follows one run against the missions that were live when it began. The next ones start with the next run.
pub struct Tracker {
    /// A match counts for the missions of its solo mode.
    mode: &'static Mode,
    /// That of a daily challenge.
    daily_seed: Option<Seed>,
    /// One that another tab or device finishes meanwhile is dropped. It has been paid there.
    pub missions: Vec<TrackedMission>,
    /// What another page has counted of this run.
    counted_elsewhere: Feats,
    has_begun: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct TrackedMission {
    /// As it stood when the run began.
    pub before: Progress,
    /// How much of this run's feat has been counted.
    counted: u32,
    /// How far this run has moved it.
    gain: u32,
    pub is_finished: bool,
}

impl Tracker {
    pub fn start(profile: &mut Profile, mode: &'static Mode, daily: Option<Day>) -> Self {
        Self::with_hand(missions::live(profile, Standing::of(profile).rank()), profile, mode, daily)
    }

    /// `hand` has the missions that the player was shown as live. They are stored, so that they stay so.
    pub fn with_hand(hand: Vec<Progress>, profile: &mut Profile, mode: &'static Mode, daily: Option<Day>) -> Self {
        dealer::store(&hand, profile);
        let track = |before| TrackedMission { before, counted: 0, gain: 0, is_finished: false };
        let missions = hand.into_iter().map(track).collect();
        let daily_seed = daily.and_then(|day| mode.daily_run(day)).map(|run| run.seed);
        Self { mode, daily_seed, missions, counted_elsewhere: Feats::default(), has_begun: false }
    }

    /// The run was begun in another page, which has counted these.
    pub fn resume(&mut self, feats: &Feats) {
        self.counted_elsewhere = *feats;
        for tracked in &mut self.missions {
            tracked.counted = done_for(tracked.before.mission, self.mode, self.daily_seed.is_some(), feats);
        }
    }

    /// The run goes on in another profile, where `hand` is live. It counts for those missions from its start, in the
    /// places that it has not finished.
    pub fn change_hand(&mut self, hand: &[Progress], profile: &mut Profile, earnings: &Earnings) {
        dealer::store(hand, profile);
        let open = Vec::from_iter(self.missions.extract_if(.., |it| !it.is_finished));
        for &Progress { mission, record } in hand {
            let is_for_it = |it: &&TrackedMission| it.before.mission.id == mission.id;
            if self.missions.len() < missions::LIVE && !self.missions.iter().any(|it| is_for_it(&it)) {
                let counted = match open.iter().find(is_for_it) {
                    Some(same) if same.before.record.round == record.round => same.counted,
                    _ => done_for(mission, self.mode, self.daily_seed.is_some(), &self.counted_elsewhere),
                };
                let before = Progress { mission, record: earnings.mission(profile, mission.id) };
                self.missions.push(TrackedMission { before, counted, gain: 0, is_finished: false });
            }
        }
    }

    /// Notes the run's progress so far in its `earnings`, and returns the missions that this finishes. Nothing waits for
    /// the end of the run, so it makes no difference how that comes.
    pub fn follow(
        &mut self,
        profile: &Profile,
        earnings: &mut Earnings,
        writer: WriterId,
        feats: &Feats,
    ) -> Vec<TrackedMission> {
        let is_still_live = |Progress { mission, record }| earnings.mission(profile, mission.id).round == record.round;
        self.missions.retain(|tracked| tracked.is_finished || is_still_live(tracked.before));
        let is_first_call = !std::mem::replace(&mut self.has_begun, true);
        let mut finished = Vec::new();
        for tracked in self.missions.iter_mut().filter(|tracked| !tracked.is_finished) {
            let mission = tracked.before.mission;
            let done = done_for(mission, self.mode, self.daily_seed.is_some(), feats);
            let more = done.saturating_sub(tracked.counted);
            tracked.counted += more;

            let before = earnings.mission(profile, mission.id).value;
            let record = earnings.mission_mut(profile, mission.id);
            if is_first_call {
                // Any progress sets the count back to none.
                record.note_idle_run();
            }
            match (mission.span, self.daily_seed) {
                _ if more == 0 => {}
                (Span::OneRun, _) => record.note_best(done),
                (Span::Total, Some(seed)) if mission.feat == Feat::Dailies => record.add_once(seed),
                (Span::Total, _) => record.add(writer, more),
            }
            let after = earnings.mission(profile, mission.id).value;
            tracked.gain = match mission.span {
                Span::OneRun => tracked.counted.saturating_sub(tracked.before.value()),
                Span::Total => tracked.gain + (after - before),
            };
            if after >= tracked.before.target() {
                earnings.mission_mut(profile, mission.id).finish(mission.stars.into());
                tracked.is_finished = true;
                finished.push(*tracked);
            }
        }
        finished
    }

    /// The same, straight into the profile.
    pub fn store(&mut self, profile: &mut Profile, writer: WriterId, feats: &Feats) -> Vec<TrackedMission> {
        let mut earnings = Earnings::default();
        let finished = self.follow(profile, &mut earnings, writer, feats);
        profile.add_earnings(self.mode.solo(), &earnings);
        Standing::remember_stars(profile);
        finished
    }
}

impl TrackedMission {
    pub fn value(&self) -> u32 {
        let target = self.before.target();
        if self.is_finished { target } else { target.min(self.before.value().saturating_add(self.gain)) }
    }
}

fn done_for(mission: &Mission, mode: &Mode, is_daily: bool, feats: &Feats) -> u32 {
    let has_scored = feats.of(Feat::Score) > 0;
    let counted_as = if mode.is_match() { mode.solo() } else { mode };
    match mission.feat {
        _ if !mission.scope.has(counted_as) || mission.is_together && !mode.is_match() => 0,
        Feat::Runs => has_scored.into(),
        Feat::Dailies => (has_scored && is_daily).into(),
        feat => feats.of(feat),
    }
}
