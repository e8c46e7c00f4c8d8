use games::catch::Tempo;
use sim::catch::classic::Summary;
use sim::people::RANDOM;
use sim::people::steady::{CASUAL, EXPERT, NOVICE};

const RUNS: u32 = 200;

#[test]
fn a_novice_lasts_two_to_six_minutes_and_beats_random_tapping() {
    let (novice, random) = (Summary::of(NOVICE, RUNS), Summary::of(RANDOM, RUNS));
    assert!((2.0..=6.0).contains(&novice.minutes_at_percentile(50)));
    assert!(random.minutes_at_percentile(50) < novice.minutes_at_percentile(50));
    assert!(random.median_level() < novice.median_level());
}

#[test]
fn a_casual_player_lasts_eight_to_fifteen_minutes_and_slow_levels_are_not_the_deadliest() {
    let casual = Summary::of(CASUAL, RUNS);
    assert!((8.0..=15.0).contains(&casual.minutes_at_percentile(50)));
    assert!(casual.loss_percent_at(Tempo::HALF) < casual.loss_percent_at(Tempo::NORMAL));
}

#[test]
fn an_expert_wins_30_to_60_percent_of_runs_in_ten_to_fifteen_minutes() {
    let expert = Summary::of(EXPERT, RUNS);
    assert!((30.0..=60.0).contains(&expert.win_percent()));
    assert!((10.0..=15.0).contains(&expert.median_minutes_to_win().unwrap()));
}
