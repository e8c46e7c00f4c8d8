//! The simulated people are what they are said to be.

use games::catch::journey::{Input, Journey};
use games::catch::{TICK_MS, rush};
use games::{Game, Run};
use sim::catch::Player;
use sim::catch::journey::{Try, has_new_trick, stages};
use sim::people::steady::{CASUAL, NOVICE};
use sim::people::{CHILD, EXPERT, IDLE, MEDIAN, Person, RATES, REACTIONS_MS, SLIPS, population};

#[test]
fn the_population_covers_its_ranges_and_has_the_median_player_in_its_middle() {
    type Trait = fn(Person) -> f64;
    let traits: [(Trait, _); 4] = [
        (|person| person.taps_per_second, RATES),
        (|person| person.slips, SLIPS),
        (|person| person.reaction_ms, REACTIONS_MS),
        (|person| person.sliding, 0.0..1.0),
    ];
    for (of, range) in traits {
        let mut values = Vec::from_iter(population(201).map(of));
        values.sort_by(f64::total_cmp);
        for (found, wanted) in [(values[0], range.start), (values[100], of(MEDIAN)), (values[200], range.end)] {
            assert!((found - wanted).abs() < 0.03 * (range.end - range.start), "{found} against {wanted}");
        }
    }
}

#[test]
fn the_child_never_slides_the_expert_does_and_the_idle_player_does_nothing() {
    let inputs = |person| sim::catch::rush::play(person, 1).recording().inputs.clone();
    let slides = |person| inputs(person).iter().any(|(_, input)| matches!(input, rush::Input::Slide(_)));
    assert_eq!((slides(CHILD), slides(EXPERT), inputs(IDLE).len()), (false, true, 0));
}

#[test]
fn five_points_more_slips_miss_about_five_taps_more_in_a_hundred() {
    let accuracy = |person| {
        (1..=60).map(|seed| f64::from(sim::catch::rush::play(person, seed).game().accuracy.percent())).sum::<f64>()
            / 60.0
    };
    // Some slips land on a neighbour.
    let lost = accuracy(NOVICE) - accuracy(NOVICE.clumsier());
    assert!((2.0..6.0).contains(&lost), "{lost}");
}

#[test]
fn even_the_expert_looks_away_for_a_second_or_more() {
    let pauses = |person: Person| {
        let ticks = |seed| {
            let run = Player::new(person.tapping(), seed).finish(Run::<rush::Rush>::new(1));
            Vec::from_iter(run.recording().inputs.iter().map(|&(tick, _)| tick))
        };
        (1..=20)
            .map(|seed| ticks(seed).windows(2).filter(|it| (it[1] - it[0]) * TICK_MS >= 1400).count())
            .sum::<usize>()
    };
    assert!(pauses(EXPERT) >= pauses(Person { is_steady: true, ..EXPERT }) + 20);
}

#[test]
fn a_first_try_goes_worse_only_where_there_is_a_new_trick() {
    let rules = &Journey::RULES[0];
    let inputs = |stage, is_first| -> Vec<(_, Input)> {
        Try { rules: 1, is_first, ..Try::at(stage) }.play(MEDIAN, 1).recording().inputs.clone()
    };
    let (new, known): (Vec<_>, Vec<_>) = stages().partition(|&stage| has_new_trick(rules, stage));
    assert!(known.len() >= 20 && known.iter().all(|&stage| inputs(stage, true) == inputs(stage, false)));
    let wins = |is_first| {
        let tries = new.iter().flat_map(|&stage| Try { rules: 1, is_first, ..Try::at(stage) }.wins(MEDIAN, 6));
        tries.filter(|&is_won| is_won).count()
    };
    let [first, later] = [true, false].map(wins);
    assert!(first < later, "{first} against {later}");
}

/// Version 1 was tuned to the edge of the steady casual player, so it shows whether slips and rate matter here.
#[test]
#[ignore = "slow: run by `cargo xtask test --full`"]
fn under_the_first_rules_whoever_is_slower_or_slips_is_stopped_by_dozens_of_stages() {
    let stopped = |person| {
        let wins = |stage| Try { rules: 1, ..Try::at(stage) }.wins(person, 20).filter(|&is_won| is_won).take(2).count();
        stages().filter(|&stage| wins(stage) <= 1).count()
    };
    let players = [
        CASUAL,
        Person { slips: 0.05, ..CASUAL },
        Person { slips: 0.1, ..CASUAL },
        Person { taps_per_second: 1.3, ..CASUAL },
        NOVICE,
        CHILD,
    ];
    let counts = players.map(stopped);
    println!("{counts:?}");
    assert!(counts[0] <= 1 && counts[1] >= 4 && counts[2..].iter().all(|&count| count >= 24), "{counts:?}");
}
