use std::collections::BTreeMap;
use std::sync::LazyLock;

use games::catch::journey::{Event, Flight, Input, Journey, MODE};
use games::catch::{Aspect, Bonus, Land};
use games::{Game, Outcome, Run, RunId};
use replay::{Conditions, Header, Replay};
use sim::catch::Player;
use sim::catch::journey::{MOST_TRIES, Summary, play, stages};
use sim::people::steady::{CASUAL, EXPERT, NOVICE};
use sim::people::{Person, RANDOM};

static CASUAL_PLAYERS: LazyLock<Vec<Summary>> =
    LazyLock::new(|| stages().map(|stage| Summary::of(CASUAL, stage, 25)).collect());

#[test]
fn the_novice_always_clears_the_first_stage_and_each_of_the_first_ten_in_two_tries() {
    assert!(Summary::of(NOVICE, 1, 300).0.iter().all(|clear| clear.tries == 1 && clear.seconds <= 30.0));
    for stage in 1..=10 {
        assert!(Summary::of(NOVICE, stage, 25).median_tries() <= 2, "stage {stage}");
    }
}

#[test]
#[ignore = "slow: run by `cargo xtask test --full`"]
fn the_casual_player_clears_every_stage_in_four_tries_and_takes_75_minutes_for_under_two_thirds_of_the_stars() {
    for (stage, summary) in stages().zip(&*CASUAL_PLAYERS) {
        assert!(
            summary.median_tries() <= 4 && summary.0.iter().all(|clear| clear.tries <= MOST_TRIES),
            "stage {stage}"
        );
    }
    let minutes: f64 = CASUAL_PLAYERS.iter().map(|summary| summary.mean(|clear| clear.seconds) / 60.0).sum();
    let stars: f64 = CASUAL_PLAYERS.iter().map(|summary| summary.mean(|clear| clear.stars.into())).sum();
    assert!(minutes >= 75.0 && stars < 120.0, "{minutes} minutes, {stars} stars");
}

/// The first land is measured on the novice, because the casual player hardly ever loses there.
#[test]
#[ignore = "slow: run by `cargo xtask test --full`"]
fn difficulty_rises_in_a_sawtooth() {
    let mean_tries = |summary: &Summary| summary.mean(|clear| clear.tries.into());
    let mean = |tries: &[f64]| tries.iter().sum::<f64>() / tries.len() as f64;
    let tries = Vec::from_iter(CASUAL_PLAYERS.iter().map(mean_tries));
    let lands = Vec::from_iter(tries.chunks(Land::LENGTH as usize));
    let first_land = Vec::from_iter((1..=Land::LENGTH).map(|stage| mean_tries(&Summary::of(NOVICE, stage, 25))));
    for land in [&first_land[..]].into_iter().chain(lands[1..].iter().copied()) {
        assert!(land[0] <= 1.1 && mean(&land[..5]) < mean(&land[5..]) && land[9] > mean(&land[..5]), "{land:?}");
    }
    let thirds = Vec::from_iter(tries.chunks(20).map(mean));
    assert!(thirds.is_sorted(), "{thirds:?}");
}

#[test]
fn the_expert_earns_all_three_stars_of_every_stage_in_a_run_that_verifies() {
    for stage in stages() {
        for aspect in [Aspect::PHONE, Aspect(1800)] {
            let perfect = (0..40).map(|seed| play(EXPERT, stage, seed, aspect)).find(|run| run.game().stars() == 3);
            let run = perfect.unwrap_or_else(|| panic!("stage {stage} at {aspect:?}"));
            let conditions = Conditions { began: 0, speed: 100, daily: None };
            let id = RunId::new(&MODE, stage);
            let header = Header::new(id, conditions, run.tick(), run.game().score(), Some(run.fingerprint()));
            let file = Replay::new(header, &games::tape(0, &run.recording().inputs));
            assert_eq!(Replay::decode(file.as_bytes()).and_then(|replay| replay.verify()), Ok(()), "stage {stage}");
        }
    }
}

#[test]
fn random_tapping_clears_nothing_past_the_first_land() {
    for stage in stages().skip(Land::LENGTH as usize) {
        for (seed, taps_per_second) in (0..).zip([2.0, 5.0, 10.0].repeat(4)) {
            let run = play(Person { taps_per_second, ..RANDOM }, stage, seed, Aspect::PHONE);
            assert_eq!(run.game().outcome(), Some(Outcome::Lost), "stage {stage} at {taps_per_second} a second");
        }
    }
}

/// The share of `under` that `over` covers, by counting points of a grid.
fn hidden_share(game: &Journey, under: &Flight, over: &Flight) -> f64 {
    let [low, high] = [under, over].map(|flight| flight.centre(game.field, game.now));
    if !low.is_within(under.radius + over.radius, high) {
        return 0.0;
    }
    let grid = (-10..=10).flat_map(|x| (-10..=10).map(move |y| (x, y))).filter(|(x, y)| x * x + y * y <= 100);
    let point = |(x, y)| games::catch::Point { x: low.x + under.radius * x / 10, y: low.y + under.radius * y / 10 };
    grid.clone().filter(|&at| point(at).is_within(over.radius, high)).count() as f64 / grid.count() as f64
}

/// The novice leaves the most in the sky. It is continued whenever it loses, so that it sees all of the stage.
#[test]
fn outside_a_parcel_no_emoji_hides_a_third_of_another_for_more_than_a_second() {
    const LOOKS_A_SECOND: u32 = 10;
    let mut faults = Vec::new();
    for (stage, aspect) in stages().flat_map(|stage| [500, 1000, 2000].map(|aspect| (stage, Aspect(aspect)))) {
        let (mut run, mut player) = (Run::<Journey>::new(stage), Player::new(NOVICE, stage));
        let (mut hidden_for, mut shower_ends) = (BTreeMap::new(), 0);
        run.apply(Input::Resize(aspect));
        while run.game().stars() == 0 && run.tick() < run.game().stage.seconds * 100 {
            run.apply(Input::Continue);
            player.act(run.game(), run.tick()).into_iter().for_each(|input| run.apply(input));
            if run
                .take_events()
                .iter()
                .any(|event| matches!(event, Event::Collected { bonus: Some(Bonus::Parcel), .. }))
            {
                shower_ends = run.game().now + 6000;
            }
            run.advance_to(run.tick() + 100 / LOOKS_A_SECOND);
            let (game, before) = (run.game(), std::mem::take(&mut hidden_for));
            let height = |flight: &Flight| (game.look(flight).layer, flight.id);
            for (under, over) in game.flying().flat_map(|under| game.flying().map(move |over| (under, over))) {
                if game.now > shower_ends && height(under) < height(over) && hidden_share(game, under, over) > 1.0 / 3.0
                {
                    let looks = before.get(&(under.id, over.id)).unwrap_or(&0) + 1;
                    hidden_for.insert((under.id, over.id), looks);
                    let pair = [over, under].map(|flight| game.look(flight).emoji);
                    faults.extend(
                        (looks == LOOKS_A_SECOND + 1).then(|| format!("{stage} {aspect:?} {pair:?} {}", game.now)),
                    );
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
