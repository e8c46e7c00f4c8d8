use sim::world::party::Balance;

#[test]
fn playing_the_goal_pays_and_standing_still_never_does() {
    let all = Balance::over(40).matches;
    assert!(all.goal_beats_fight >= 80.0 && all.idle_wins == 0.0, "{all:?}");
}

#[test]
#[ignore = "slow: run by `cargo xtask test --full`"]
fn a_thousand_matches_are_fair_reward_the_goal_and_stay_open_to_the_end() {
    let balance = Balance::over(1000);
    let (all, table) = (&balance.matches, balance.table());
    assert!(all.seat_wins.iter().all(|wins| (20.0..=30.0).contains(wins)), "{table}");
    assert!(balance.games.values().all(|game| game.goal_beats_fight >= 80.0), "{table}");
    assert!((10.0..=35.0).contains(&all.newcomer_wins), "{table}");
    assert!(all.idle_wins == 0.0, "{table}");
    assert!(balance.leader_loses >= 20.0, "{table}");
}
