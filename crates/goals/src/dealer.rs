//! Chooses the live missions. The choice follows from the profile alone, so it can be shown before it is stored.

use std::collections::BinaryHeap;

use games::Mode;
use games::catch::journey;
use profile::{Moment, Profile};

use crate::mission::{Mission, Progress, Scope};
use crate::modes;
use crate::rank::Rank;

pub const LIVE: usize = 3;
const IDLE_RUNS_BEFORE_A_SWAP: u32 = 5;
/// Until missions have paid this many stars, none leads to a mode that the player has not opened, except for Journey.
const STARS_BEFORE_OTHER_MODES: u32 = 15;
/// After this many runs alone, the missions for a match wait for the next one.
const RUNS_ALONE: usize = 5;
const LATEST_RUNS: usize = 100;
/// In seconds. A profile has only each run's start, so a run is taken to last until the next, up to this.
const LONGEST_RUN: u32 = 240;

/// One of them can be done in the player's favourite mode, unless three others are under way.
pub fn live(profile: &Profile, rank: Rank) -> Vec<Progress> {
    choose(profile, rank, None)
}

pub fn can_swap(progress: &Progress) -> bool {
    progress.record.idle_runs >= IDLE_RUNS_BEFORE_A_SWAP
}

/// Returns whether that mission was live and could be swapped.
pub fn swap(profile: &mut Profile, rank: Rank, id: &str) -> bool {
    let is_allowed = live(profile, rank).iter().any(|progress| progress.mission.id == id && can_swap(progress));
    if is_allowed {
        profile.goals.mission_mut(id).swap();
        // The first rank has only three.
        store(&choose(profile, rank.max(Rank::SECOND), Some(id)), profile);
    }
    is_allowed
}

/// The one that has had the most time in the latest runs. By their number it would be Flap, whose runs take seconds.
pub fn favourite_mode(profile: &Profile) -> &'static Mode {
    let starts = |mode: &Mode| starts(mode, profile).chain(match_starts(mode, profile));
    let all = BinaryHeap::from_iter(Mode::all().flat_map(starts)).into_sorted_vec();
    let latest = &all[all.len().saturating_sub(LATEST_RUNS)..];
    let length = |start: u32| match latest.partition_point(|&other| other <= start) {
        0 => 0,
        next => latest.get(next).map_or(1, |next| LONGEST_RUN.min(next - start)),
    };
    Mode::all().min_by_key(|&mode| std::cmp::Reverse(starts(mode).map(length).sum::<u32>())).expect("there are modes")
}

fn starts<'a>(mode: &Mode, profile: &'a Profile) -> impl Iterator<Item = Moment> + use<'a> {
    profile.record_of(mode).recent.iter().map(|entry| entry.0)
}

fn match_starts<'a>(solo: &Mode, profile: &'a Profile) -> impl Iterator<Item = Moment> + use<'a> {
    solo.match_mode().into_iter().flat_map(|mode| starts(mode, profile))
}

/// So nobody who plays alone is dealt a mission for a match, or is left holding one.
fn lacks_company(mission: &Mission, profile: &Profile) -> bool {
    let is_long_past =
        |last| Mode::all().flat_map(|mode| starts(mode, profile)).filter(|&it| it > last).count() >= RUNS_ALONE;
    mission.is_together && match_starts(mission.scope.destination(&[]), profile).last().is_none_or(is_long_past)
}

/// More than three may have been dealt, by two devices or for a new favourite. Those that are under way then come first,
/// the oldest before the newest, and the rest wait.
fn choose(profile: &Profile, rank: Rank, swapped: Option<&str>) -> Vec<Progress> {
    let favourite = favourite_mode(profile);
    let is_in_deck = |mission: &&Mission| Some(mission.id) != swapped && !lacks_company(mission, profile);
    let all = modes::all().into_iter().filter(is_in_deck).map(|mission| mission.progress(profile));
    let mut deck = Vec::from_iter(all.filter(|it| it.record.dealt.is_some() || is_due(it.mission, profile, rank)));
    let mut hand: Vec<Progress> = Vec::new();
    while hand.len() < LIVE {
        let needs_favourite = hand.len() == LIVE - 1 && !hand.iter().any(|held| held.mission.scope.has(favourite));
        let fits = |it: &Progress| !needs_favourite || it.mission.scope.has(favourite) || is_under_way(it);
        let choices = deck.iter().enumerate().filter(|(_, it)| fits(it));
        let Some((next, _)) = choices.min_by_key(|(_, it)| (!is_under_way(it), place_in_line(it, &hand))) else {
            break;
        };
        // They are shown in the order in which they were dealt.
        let deal = |it: &Progress| it.record.dealt.unwrap_or(u32::MAX);
        hand.insert(hand.partition_point(|held| deal(held) <= deal(&deck[next])), deck.remove(next));
    }
    hand
}

fn is_under_way(Progress { record, .. }: &Progress) -> bool {
    record.dealt.is_some() && record.value > 0
}

/// A new mission comes before one that returns, then one that leads somewhere else, and then the easiest.
fn place_in_line(Progress { mission, record }: &Progress, hand: &[Progress]) -> (u32, u32, usize, u8) {
    let is_like = |held: &Mission| {
        held.feat == mission.feat || Mode::all().any(|mode| held.scope.has(mode) && mission.scope.has(mode))
    };
    let alike = hand.iter().filter(|held| is_like(held.mission)).count();
    (
        record.dealt.unwrap_or(u32::MAX),
        (record.round + record.swaps).saturating_mul(mission.rarity),
        alike,
        mission.rank,
    )
}

fn is_due(mission: &Mission, profile: &Profile, rank: Rank) -> bool {
    let is_open = match mission.scope {
        Scope::FromStage(stage) => profile.record_of(&journey::MODE).is_stage_open(stage),
        Scope::Mode(mode) if mode.is_made() => profile.has_workshop(),
        scope => Mode::all().any(|mode| scope.has(mode) && may_lead_to(mode, profile)),
    };
    is_open && mission.rank <= rank.number()
}

fn may_lead_to(mode: &Mode, profile: &Profile) -> bool {
    *mode == journey::MODE || profile.has_record_of(mode) || profile.goals.mission_stars() >= STARS_BEFORE_OTHER_MODES
}

pub(crate) fn store(hand: &[Progress], profile: &mut Profile) {
    for progress in hand.iter().filter(|progress| progress.record.dealt.is_none()) {
        profile.goals.deal_mission(progress.mission.id);
    }
}
