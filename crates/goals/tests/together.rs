//! The missions and the items that take a match, or Party's newer play.
#![allow(clippy::unwrap_used, reason = "all of this is test code")]

use games::world::party::{self, Deed, Event, Input, Order, Party};
use games::world::{Driver, Seat, Spot};
use games::{Entrant, Mode, Run};
use goals::missions::{self, Mission};
use goals::wardrobe::{ITEMS, Source};
use goals::{Feat, Feats, Rank, Standing, Tracker};
use profile::{Entry, Profile};

fn solo_modes() -> impl Iterator<Item = (&'static Mode, &'static Mode)> {
    Mode::all().filter_map(|mode| Some((mode, mode.match_mode()?)))
}

fn play(profile: &mut Profile, mode: &Mode, start: u32) {
    profile.record_of_mut(mode.solo());
    profile.record_of_mut(mode).note_result(Entry(start, 0, 100), None);
}

fn live_together(profile: &Profile) -> Vec<&'static Mission> {
    missions::live(profile, Rank::LAST).iter().map(|it| it.mission).filter(|it| it.is_together).collect()
}

/// Finishes one mission after another, and returns the first for a match that comes.
fn next_together(profile: &mut Profile, mode: &'static Mode) -> Option<&'static Mission> {
    (0..300).find_map(|_| {
        let first = Tracker::start(profile, mode, None).missions[0].before.mission;
        live_together(profile).pop().or_else(|| {
            profile.goals.mission_mut(first.id).finish(first.stars.into());
            None
        })
    })
}

#[test]
fn a_mission_for_a_match_comes_only_after_one_and_waits_with_its_progress_through_runs_alone() {
    for (solo, together) in solo_modes() {
        let mut alone = Profile::default();
        play(&mut alone, solo, 1);
        let mut profile = alone.clone();
        assert!(next_together(&mut alone, solo).is_none());

        play(&mut profile, together, 2);
        let mission = next_together(&mut profile, together).unwrap();
        assert!(mission.scope.has(solo));
        profile.goals.deal_mission(mission.id);
        profile.goals.mission_mut(mission.id).note_best(1);
        for start in 3..8 {
            assert!(live_together(&profile).iter().any(|it| it.id == mission.id));
            play(&mut profile, solo, start);
        }
        assert!(live_together(&profile).is_empty() && missions::live(&profile, Rank::LAST).len() == missions::LIVE);
        play(&mut profile, together, 9);
        assert!(missions::live(&profile, Rank::LAST).iter().any(|it| it.mission.id == mission.id && it.value() == 1));
    }
}

#[test]
fn the_mode_of_those_who_play_only_matches_is_their_favourite() {
    for (solo, together) in solo_modes() {
        let mut profile = Profile::default();
        (1..4).for_each(|start| play(&mut profile, together, 100 * start));
        assert_eq!(missions::favourite_mode(&profile), solo);
    }
}

/// The first two seats are people at one device, and each of these seats takes a power-up.
fn power_ups(seats: &[usize]) -> Feats {
    let (mut run, mut feats) = (Run::<Party>::new(1), Feats::default());
    for seat in [Seat::ALL[0], Seat::ALL[1]] {
        run.apply(Input { seat, order: Order::Enter(Entrant::default()) });
        run.apply(Input { seat, order: Order::Seat(Driver::Human, run.game().name(seat)) });
    }
    let deed = Deed::Powered { power: party::Power::Speed };
    let events =
        Vec::from_iter(seats.iter().map(|&seat| Event::Deed { seat: Seat::ALL[seat], at: Spot::default(), deed }));
    feats.follow(run.game(), &events);
    feats
}

#[test]
fn a_match_has_the_feats_of_its_best_person_and_a_lone_run_moves_no_mission_for_one() {
    let feats = power_ups(&[0, 1, 1, 2, 2, 2]);
    assert_eq!(feats.of(Feat::PowerUps), 2);
    for (mode, round) in [(&party::MODE, 0), (&party::MATCH, 1)] {
        let mut profile = Profile::default();
        play(&mut profile, &party::MATCH, 1);
        profile.goals.deal_mission("party-powers-1");
        let mut tracker = Tracker::start(&mut profile, mode, None);
        (0..2).for_each(|_| drop(tracker.store(&mut profile, 1, &power_ups(&[1; 9]))));
        assert_eq!(profile.goals.mission("party-powers-1").round, round);
    }
}

#[test]
fn each_counted_item_comes_at_its_number_and_is_no_ranks_prize() {
    for item in ITEMS {
        let (name, least) = match item.source {
            Source::PowerUps(least) => ("powerUps", least),
            Source::Goals(least) => ("goals", least),
            Source::Flags(least) => ("flags", least),
            Source::Matches(least) => (goals::counts::MATCHES, least),
            _ => continue,
        };
        let mut profile = Profile::default();
        profile.goals.note_stars(Rank::LAST.least_stars());
        profile.count(1, &party::MODE, name, i64::from(least) - 1);
        assert!(!Standing::of(&profile).has(item));
        profile.count(2, &party::MODE, name, 1);
        assert!(Standing::of(&profile).has(item));
    }
}
