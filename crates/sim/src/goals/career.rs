//! A simulated player's way through the ranks, from an empty profile.

use std::collections::BTreeMap;

use arcade::profile::{Entry, Profile};
use games::catch::{Land, journey};
use games::{Day, Dice, Mode, RunId, Seed, Stream};
use goals::missions::{self, Progress, Scope, Span};
use goals::{Feat, Feats, Rank, Standing, TrackedMission, Tracker};

use super::play::{SECONDS_BETWEEN_RUNS, play};
use crate::people::Person;

const FIRST_DAY: Day = 20_800;
const SECONDS_OF_PLAY_A_DAY: f64 = 3600.0;
const SECONDS_BEFORE_GIVING_UP: f64 = 120.0;
const WRITER: u32 = 1;

/// They play for an hour a day, and start each day but the first with every daily. Otherwise they go for the mission
/// that they have given the least time, and swap one that they have tried for a while as soon as they may.
pub struct Career {
    person: Person,
    dice: Dice,
    profile: Profile,
    seconds: f64,
    /// Seconds, by a mission's id, its round and its swaps.
    effort: BTreeMap<(&'static str, u32, u32), f64>,
    /// In seconds of play: when each rank after the first was reached, and each item earned. They count from the end of
    /// the run that gave them.
    pub ranks: Vec<f64>,
    pub items: Vec<f64>,
}

impl Career {
    pub fn new(person: Person, seed: Seed) -> Self {
        let (dice, profile) = (Dice::new(seed, Stream::Seeds), Profile::default());
        Self { person, dice, profile, seconds: 0.0, effort: BTreeMap::new(), ranks: Vec::new(), items: Vec::new() }
    }

    /// Until the last rank, or for this many hours.
    pub fn play_for(mut self, hours: f64) -> Self {
        while self.seconds < 3600.0 * hours && Standing::of(&self.profile).rank() < Rank::LAST {
            let today = FIRST_DAY + (self.seconds / SECONDS_OF_PLAY_A_DAY) as Day;
            let is_due =
                |run: &RunId| today > FIRST_DAY && self.profile.record_of(run.mode).daily_best(today).is_none();
            match Mode::all().filter_map(|mode| mode.daily_run(today)).find(is_due) {
                Some(daily) => self.play(daily, None, Some(today)),
                None => self.pursue_a_mission(today),
            }
        }
        self
    }

    /// The longest time without a new item in the first so many seconds.
    pub fn longest_gap_until(&self, seconds: f64) -> f64 {
        let (starts, ends) = (std::iter::once(&0.0).chain(&self.items), self.items.iter().chain([&seconds]));
        starts.zip(ends).map(|(from, to)| to.min(seconds) - from).fold(0.0, f64::max)
    }

    fn pursue_a_mission(&mut self, today: Day) {
        let rank = Standing::of(&self.profile).rank();
        for progress in missions::live(&self.profile, rank) {
            if *self.effort_on(&progress) > SECONDS_BEFORE_GIVING_UP {
                missions::swap(&mut self.profile, rank, progress.mission.id);
            }
        }
        let live = missions::live(&self.profile, rank);
        let chosen =
            live.iter().min_by_key(|progress| *self.effort_on(progress) as u32).expect("three missions are live");
        let (mission, began) = (chosen.mission, self.seconds);
        let mode = mission.scope.destination(&[missions::favourite_mode(&self.profile)]);
        match mode.daily_run(today).filter(|_| mission.scope == Scope::Daily) {
            Some(daily) => self.play(daily, Some(mission.feat), Some(today)),
            None => {
                let seed = if mode.stage_count() > 0 { self.stage_for(chosen) } else { self.dice.raw() };
                self.play(RunId::new(mode, seed), Some(mission.feat), None);
            }
        }
        *self.effort_on(chosen) += self.seconds - began;
    }

    fn effort_on(&mut self, Progress { mission, record, .. }: &Progress) -> &mut f64 {
        self.effort.entry((mission.id, record.round, record.swaps)).or_default()
    }

    /// The one that the mission leads to, or else the next. If that has not helped, any that is open.
    fn stage_for(&mut self, progress: &Progress) -> u32 {
        let (record, last) = (self.profile.record_of(&journey::MODE), journey::MODE.stage_count());
        let next = (1..=last).find(|&number| record.stage(number).stars == 0).unwrap_or(last);
        match progress.mission.scope {
            Scope::FromStage(stage @ 2..) => stage,
            _ if *self.effort_on(progress) == 0.0 || progress.record.idle_runs == 0 => next,
            _ if progress.mission.feat == Feat::ThreeStarClears => 1 + self.dice.below(next.min(Land::LENGTH)),
            _ => 1 + self.dice.below(next),
        }
    }

    fn play(&mut self, run: RunId, wanted: Option<Feat>, daily: Option<Day>) {
        let before = Standing::of(&self.profile);
        let mut tracker = Tracker::start(&mut self.profile, run.mode, daily);
        // They leave a long run once it has done what it can for their missions, if that is what they came for.
        let here = Vec::from_iter(tracker.missions.iter().filter(|it| it.before.mission.scope.has(run.mode)).copied());
        let is_enough = |feats: &Feats| wanted.is_some() && here.iter().all(|tracked| is_served(tracked, feats));
        let played = play(self.person, run, self.dice.raw(), wanted.unwrap_or(Feat::Score), is_enough);
        self.seconds += played.seconds + SECONDS_BETWEEN_RUNS;

        if run.mode.is_listed() {
            self.profile.record_of_mut(run.mode).note_result(Entry(self.seconds as u32, played.score, 100), daily);
        }
        if played.stage_stars > 0 {
            self.profile.record_of_mut(run.mode).note_clear(run.seed, played.stage_stars, false);
        }
        played.caught.iter().for_each(|&(emoji, count)| self.profile.count(WRITER, run.mode, emoji, count.into()));
        tracker.store(&mut self.profile, WRITER, &played.feats);

        let now = Standing::of(&self.profile);
        self.items.extend((before.items.len()..now.items.len()).map(|_| self.seconds));
        self.ranks.extend((before.rank().number()..now.rank().number()).map(|_| self.seconds));
    }
}

fn is_served(tracked: &TrackedMission, feats: &Feats) -> bool {
    let Progress { mission, record, .. } = tracked.before;
    match (mission.feat, mission.span) {
        (Feat::Runs | Feat::Dailies, _) => feats.of(Feat::Score) > 0,
        (feat, Span::Total) => record.value + feats.of(feat) >= tracked.before.target(),
        (feat, Span::OneRun) => feats.of(feat) >= tracked.before.target(),
    }
}
