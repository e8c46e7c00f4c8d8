use std::collections::BTreeSet;

use super::*;
use crate::Tick;
use crate::flap::classic::Flap;
use crate::flap::{HEIGHT, WIDTH};

const RULES: &Tuning = &tuning::V1;

/// The course at each tick of its first stretches, with that tick's events.
fn watch(seed: Seed, stretches: u32, mut see: impl FnMut(&Course, &[Event])) {
    let mut course = Course::new(RULES, seed);
    while course.stretch.number <= stretches {
        let mut events = Vec::new();
        course.advance(&mut events);
        see(&course, &events);
    }
}

fn stretches(seed: Seed, count: u32) -> Vec<Stretch> {
    let (mut planner, mut layout) = (planner::Planner::new(RULES, seed), planner::Layout::default());
    Vec::from_iter((0..count).map(|_| planner.add_stretch(&mut layout)))
}

/// Plays a tick with the bird held at this height.
fn hold(game: &mut Trek, y: i32) -> Vec<Event> {
    let mut events = Vec::new();
    game.flier.bird = Bird { y, speed: 0 };
    game.step(&mut events);
    events
}

/// The middle of the gap that the bird is in or comes to next.
fn safe_height(game: &Trek) -> i32 {
    let next = game.course.pipes().iter().find(|pipe| pipe.right() + RULES.radius > RULES.bird_x).unwrap();
    (next.gap().0 + next.gap().1) / 2
}

/// Takes every pickup with this prize, and keeps to the safe line otherwise.
fn gather(game: &mut Trek, prize: Prize) -> Vec<Event> {
    let is_here = |pickup: &&Pickup| pickup.prize == prize && (pickup.x - RULES.bird_x).abs() < RULES.radius;
    let y = game.course.pickups().iter().find(is_here).map_or(safe_height(game), |pickup| pickup.y);
    hold(game, y)
}

fn shielded() -> Trek {
    let mut game = Trek::new(RULES, 1);
    game.flier.has_shield = true;
    game
}

#[test]
fn the_first_stretch_has_no_twist_and_gaps_half_as_wide_again_as_classics() {
    let course = Course::new(RULES, 1);
    let (top, bottom) = course.pipes()[0].gap();
    assert_eq!(course.stretch.twists.lead(), None);
    assert!(2 * (bottom - top) >= 3 * Flap::RULES[0].gap);
}

#[test]
fn each_twist_comes_alone_before_it_is_paired_and_never_twice_running() {
    for seed in 0..500 {
        let (stretches, mut met) = (stretches(seed, 40), BTreeSet::new());
        for (before, stretch) in stretches.iter().zip(&stretches[1..]) {
            assert!((5..=6).contains(&stretch.pipes));
            assert!(stretch.twists.iter().all(|twist| !before.twists.has(twist)));
            match Vec::from_iter(stretch.twists.iter())[..] {
                [only] => assert!(met.insert(only)),
                [one, other] => assert!(met.contains(&one) && met.contains(&other) && RULES.can_pair(one, other)),
                _ => panic!("{stretch:?}"),
            }
        }
        assert_eq!((met.len(), stretches[39].twists.iter().count()), (9, 2));
    }
}

#[test]
fn of_any_three_twists_two_can_be_paired() {
    for rules in [RULES, &race::Race::RULES[0].course] {
        for (a, b) in rules.twists().flat_map(|a| rules.twists().filter(move |&b| a < b).map(move |b| (a, b))) {
            let is_pairable = |c| rules.can_pair(a, b) || rules.can_pair(a, c) || rules.can_pair(b, c);
            assert!(rules.twists().filter(|&c| b < c).all(is_pairable), "{a:?} and {b:?}");
        }
    }
}

#[test]
fn no_scenery_comes_more_than_three_times_in_the_first_fifteen_stretches() {
    for seed in 0..500 {
        let leads = Vec::from_iter(stretches(seed, 15).iter().map(|stretch| stretch.twists.lead()));
        assert!(leads.iter().all(|one| leads.iter().filter(|&other| other == one).count() <= 3), "seed {seed}");
    }
}

#[test]
fn a_twist_is_announced_a_second_before_it_begins_and_two_before_its_first_pipe() {
    for seed in 0..20 {
        let mut since = Tick::MAX / 2;
        watch(seed, 25, |course, events| {
            since = if events.contains(&Event::StretchAnnounced) { 0 } else { since + 1 };
            if events.iter().any(|event| matches!(event, Event::StretchEntered { .. })) {
                assert!((75..150).contains(&since), "{since}");
            }
            if course.stretch.pipes_passed == 0 && course.opening_at(RULES.bird_x).is_some() {
                assert!(since >= 150, "{since}");
            }
        });
    }
}

#[test]
fn every_gap_in_sight_is_above_the_ground_and_moves_smoothly() {
    for seed in 0..10 {
        watch(seed, 25, |course, _| {
            for pipe in course.pipes().iter().filter(|pipe| pipe.x < WIDTH) {
                let ((top, bottom), (next_top, _)) = (pipe.gap(), Pipe { x: pipe.x - course.scroll, ..*pipe }.gap());
                assert!(top > 0 && bottom < RULES.ground && (top - next_top).abs() < HEIGHT / 200, "{pipe:?}");
            }
        });
    }
}

#[test]
fn each_twist_changes_what_it_says() {
    let mut seen = BTreeSet::new();
    let calm = Course::new(RULES, 3);
    let (usual, usual_space) = (calm.pipes()[0], calm.pipes()[1].x - calm.pipes()[0].x);
    watch(3, 15, |course, _| {
        let Some(at) = course.pipes().iter().position(|pipe| pipe.opening(RULES.bird_x, RULES.radius).is_some()) else {
            return;
        };
        let (pipe, air) = (course.pipes()[at], course.air_at(RULES.bird_x));
        let ((top, bottom), (far_top, far_bottom)) = (pipe.gap(), Pipe { x: WIDTH, ..pipe }.gap());
        let effects = [
            (Twist::Tide, top + bottom != far_top + far_bottom),
            (Twist::Squeeze, bottom - top < far_bottom - far_top),
            (Twist::Wind, course.scroll > calm.scroll),
            (Twist::Tunnels, pipe.width > 2 * usual.width),
            (Twist::Moon, air.gravity < calm.air_at(RULES.bird_x).gravity),
            (Twist::Gusts, course.gusts().iter().any(|gust| (0..WIDTH).contains(&gust.x))),
            (Twist::Stairs, course.pipes()[at + 1].x - pipe.x < usual_space),
            (Twist::Rain, air.gravity > calm.air_at(RULES.bird_x).gravity),
        ];
        for (twist, _) in effects.into_iter().filter(|&(_, is_felt)| is_felt) {
            assert!(course.stretch.twists.has(twist), "{twist:?} in {:?}", course.stretch);
            seen.insert(twist);
        }
    });
    assert_eq!(seen.len(), 8);
}

#[test]
fn a_pipe_scores_one_and_a_star_two_and_each_star_is_taken_or_missed_once() {
    let counts = [Prize::Star, Prize::Shield].map(|prize| {
        let (mut game, mut events) = (Trek::new(RULES, 2), Vec::new());
        while game.course.stretch.number < 8 {
            events.extend(gather(&mut game, prize));
            assert_eq!(game.flier.state, State::Flying);
        }
        let count = |is_wanted: fn(&Event) -> bool| events.iter().filter(|event| is_wanted(event)).count() as u64;
        let taken = count(|event| matches!(event, Event::StarTaken { .. }));
        let spare_shields = count(|event| *event == Event::ShieldTaken).saturating_sub(1);
        assert_eq!(game.score(), count(|event| *event == Event::PipePassed) + 2 * (taken + spare_shields));
        (taken, count(|event| *event == Event::StarMissed))
    });
    let stars = counts[0].0;
    assert!(stars > 5);
    assert_eq!(counts, [(stars, 0), (0, stars)], "no star lies on the safe line");
}

#[test]
fn a_shield_forgives_one_pipe_and_the_next_one_ends_the_run() {
    let (mut game, mut events) = (shielded(), Vec::new());
    while game.outcome().is_none() {
        let y = if game.flier.state == State::Flying { 0 } else { RULES.ground };
        events.extend(hold(&mut game, y));
    }
    assert_eq!(events, [Event::ShieldSpent, Event::PipePassed, Event::Hit, Event::Fell]);
}

#[test]
fn a_shield_bounces_the_bird_off_the_ground() {
    let (mut game, mut events) = (shielded(), Vec::new());
    assert_eq!(hold(&mut game, RULES.ground), [Event::ShieldSpent]);
    assert!(game.flier.bird.speed < RULES.air.flap_speed && !game.flier.has_shield);
    while game.outcome().is_none() {
        game.step(&mut events);
    }
    assert_eq!(events, [Event::Hit]);
}

#[test]
fn shields_are_rare() {
    let shields = (0..50).map(|seed| {
        let (mut game, mut taken) = (Trek::new(RULES, seed), 0);
        while game.course.pipes_passed < 100 {
            taken += usize::from(gather(&mut game, Prize::Shield).contains(&Event::ShieldTaken));
        }
        taken
    });
    assert!((100..250).contains(&shields.sum::<usize>()), "from two to five in 100 pipes");
}
