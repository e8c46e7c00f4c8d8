use sim::world::party::{Balance, Strengths};

#[test]
fn playing_the_goal_pays_and_standing_still_never_does() {
    let all = Balance::over(40).matches;
    assert!(all.goal_beats_fight >= 80.0 && all.idle_wins == 0.0, "{all:?}");
}

#[test]
#[ignore = "slow: run by `cargo xtask test --full`"]
fn on_every_arena_matches_are_fair_reward_the_goal_and_stay_open_to_the_end() {
    let arenas = Balance::on_each_arena(1000);
    let tables = Balance::games_table(&arenas) + &Balance::table(&arenas);
    for (_, balance) in &arenas {
        let all = &balance.matches;
        assert!(all.seat_wins.iter().all(|wins| (20.0..=30.0).contains(wins)), "{tables}");
        assert!(balance.games.values().all(|game| game.goal_beats_fight >= 80.0), "{tables}");
        assert!((10.0..=35.0).contains(&all.newcomer_wins), "{tables}");
        assert!(all.idle_wins == 0.0, "{tables}");
        assert!(balance.leader_loses >= 20.0, "{tables}");
    }
}

#[test]
#[ignore = "slow: run by `cargo xtask test --full`"]
fn a_child_often_beats_easy_bots_hard_ones_test_an_expert_and_each_handicap_costs_wins() {
    let strengths = Strengths::over(200);
    let (Strengths { child, expert, population, .. }, table) = (&strengths, strengths.table());
    assert!(child.against[0] >= 35.0, "{table}");
    assert!((10.0..=50.0).contains(&expert.against[2]), "{table}");
    assert!(population.against.is_sorted_by(|easier, harder| easier > harder), "{table}");
    assert!(expert.against[1] > expert.handicapped[0] && expert.handicapped[0] > expert.handicapped[1], "{table}");
}
