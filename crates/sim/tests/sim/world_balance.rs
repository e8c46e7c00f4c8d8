use games::world::SECOND;
use games::world::roam::Weapon;
use sim::world::roam::{Census, FirstGame, seconds_to_find_idler};

#[test]
fn in_an_hour_every_bot_does_everything_none_is_stuck_and_no_weapon_rules() {
    for seed in 1..=20 {
        let census = Census::take(seed);
        for career in census.careers {
            assert!(career.meals.min(career.hunts).min(career.knock_outs).min(career.falls) > 0, "{seed}: {career:?}");
            assert!(career.longest_still <= 5 * SECOND, "{seed}: {career:?}");
        }
        assert!(Weapon::ALL.iter().all(|&weapon| census.percent_of_knock_outs(weapon) <= 50.0), "{seed}: {census:?}");
    }
}

#[test]
fn bots_find_an_idle_player_within_two_minutes_even_in_a_corner() {
    for (seed, hides) in (1..=200).flat_map(|seed| [(seed, false), (seed, true)]) {
        assert!(seconds_to_find_idler(seed, hides) <= 120.0, "seed {seed}");
    }
}

#[test]
fn a_newcomer_is_busy_within_ten_seconds_and_beats_a_bot_but_is_beaten_too() {
    let games = Vec::from_iter((1..=20).map(|seed| FirstGame::play(seed, 180)));
    assert!(games.iter().all(|game| game.seconds_to_action <= 10.0 && game.knock_outs > 0));
    assert!(games.iter().filter(|game| game.falls > 0).count() >= 15);
}
