use arcade::profile::{Entry, Profile};
use games::{Mode, RunId};
use goals::Tracker;
use goals::missions::{Mission, Scope};
use sim::goals::{Career, Efforts, play};
use sim::people::{EXPERT, PLAYERS};

const MOST_RUNS: u32 = 60;

fn first_hours_hold(careers: u32) {
    let mut faults = Vec::new();
    for (player, seed) in PLAYERS.into_iter().flat_map(|player| (1..=careers).map(move |seed| (player, seed))) {
        let career = Career::new(player, seed).play_for(1.0);
        let minutes = Vec::from_iter(career.items.iter().map(|seconds| (seconds / 6.0).round() / 10.0));
        if career.items[0] > 3.0 * 60.0 || career.longest_gap_until(3600.0) > 8.0 * 60.0 {
            faults.push(format!("{} {seed}: {minutes:?}", player.name));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_first_item_comes_within_three_minutes_and_in_the_first_hour_each_next_within_eight() {
    first_hours_hold(1);
}

#[test]
#[ignore = "slow: run by `cargo xtask test --full`"]
fn so_it_does_for_ten_players_of_each_skill() {
    first_hours_hold(10);
}

#[test]
#[ignore = "slow: run by `cargo xtask test --full`"]
fn the_last_rank_takes_every_player_ten_hours_or_more_and_the_expert_reaches_it() {
    let last = usize::from(goals::Rank::LAST.number()) - 2;
    for player in PLAYERS {
        assert!(Career::new(player, 1).play_for(10.0).ranks.get(last).is_none(), "{}", player.name);
    }
    assert!(Career::new(EXPERT, 2).play_for(sim::goals::MOST_HOURS).ranks.get(last).is_some_and(|&at| at >= 36_000.0));
}

/// The child is asked for what the first ranks deal, the median player for the rest, and the expert alone for three stars.
/// Anybody can play as a slower player does, which makes a streak of gold easier.
#[test]
#[ignore = "slow: run by `cargo xtask test --full`"]
fn a_mission_takes_its_player_a_quarter_of_an_hour_at_most_and_half_an_hour_at_its_highest() {
    let (mut efforts, mut too_long) = (PLAYERS.map(|person| Efforts::new(person, 40)), Vec::new());
    for mission in goals::missions::all() {
        let player = match (mission.rank, mission.stars) {
            (..=20, _) => 0,
            (_, ..=2) => 1,
            _ => 2,
        };
        let modes = || Efforts::missions().filter(|(other, _)| other.id == mission.id).map(|(_, mode)| mode);
        for (target, most) in [(mission.first, 15.0), (mission.most, 30.0)] {
            let ways = (0..=player).flat_map(|player| modes().map(move |mode| (player, mode)));
            let least = ways.map(|(player, mode)| efforts[player].minutes(mission, mode, target)).reduce(f64::min);
            too_long.extend(least.filter(|&minutes| minutes > most).map(|minutes| (mission.id, target, minutes)));
        }
    }
    assert_eq!(too_long, []);
}

/// Party's pay the most stars, and are asked of its newcomer.
#[test]
fn a_mission_of_party_takes_a_newcomer_half_an_hour_at_most_and_an_hour_at_its_highest() {
    let (mode, mut efforts) = (&games::world::party::MODE, Efforts::new(EXPERT, 40));
    let is_partys = |mission: &&Mission| mission.scope == Scope::Mode(mode) && mission.feat != goals::Feat::Runs;
    let minutes = goals::missions::all().into_iter().filter(is_partys).map(|mission| {
        (mission.id, [mission.first, mission.most].map(|target| efforts.minutes(mission, mode, target)))
    });
    assert_eq!(Vec::from_iter(minutes.filter(|(_, [first, most])| *first > 30.0 || *most > 60.0)), []);
}

/// At its highest number, and on the stage that it leads to.
fn is_done_by_the_expert(mission: &'static Mission, mode: &'static Mode) -> bool {
    let mut profile = Profile::default();
    while mission.progress(&profile).target() < mission.most {
        profile.goals.mission_mut(mission.id).finish(0);
    }
    profile.goals.deal_mission(mission.id);
    let mode = mode.match_mode().filter(|_| mission.is_together).unwrap_or(mode);
    if mode.is_match() {
        profile.record_of_mut(mode).note_result(Entry(1, 0, 100), None);
    }
    (1..=MOST_RUNS).any(|seed| {
        let stage = match mission.scope {
            Scope::FromStage(stage) => stage,
            _ => 1 + seed % 10,
        };
        let run = RunId::new(mode, if mode.stage_count() > 0 { stage } else { seed });
        let mut tracker = Tracker::start(&mut profile, mode, (mission.scope == Scope::Daily).then_some(seed));
        let is_enough = |feats: &goals::Feats| match mission.feat {
            goals::Feat::Runs | goals::Feat::Dailies => feats.of(goals::Feat::Score) > 0,
            feat => feats.of(feat) >= mission.most,
        };
        let feats = play(EXPERT, run, seed, mission.feat, is_enough).feats;
        tracker.store(&mut profile, 1, &feats).iter().any(|finished| finished.before.mission.id == mission.id)
    })
}

#[test]
fn every_mission_is_done_by_a_simulated_player_in_every_mode_that_it_names() {
    let modes = || Mode::all().chain([&games::catch::journey::trial::MODE]);
    let pairs = goals::missions::all().into_iter().flat_map(|mission| modes().map(move |mode| (mission, mode)));
    let undone = pairs.filter(|&(mission, mode)| mission.scope.has(mode) && !is_done_by_the_expert(mission, mode));
    assert_eq!(Vec::from_iter(undone.map(|(mission, mode)| (mission.id, mode.key()))), []);
}
