use super::*;

const TWO_KINDS: &str = r#"{ collect = [["🍓", 2], ["🍌", 1]] }"#;
const SANDWICH: &str = r#"{ recipe = { dishes = 2, menu = [["🥪", "🍞 🧀"], ["🍳", "🥚 🧀"]] } }"#;

#[test]
fn a_stage_is_won_the_moment_that_all_of_its_goal_is_met() {
    let mut test = Test::of(TWO_KINDS, "🍓 🍓 🍓 🍌 🍇");
    test.tap("🍓 🍓 🍇");
    assert!(!test.game.look(&test.find(|look| look.emoji == "🍓")).is_wanted, "there are enough of those");
    assert_eq!((test.game.outcome, test.game.stars()), (None, 0));
    test.tap("🍌");
    assert_eq!((test.game.outcome, test.game.stars()), (Some(Outcome::Won), 3));
}

#[test]
fn it_is_lost_when_the_clock_runs_out() {
    let mut test = Test::of(TWO_KINDS, "🍓 🍌");
    test.wait(57_890);
    assert_eq!((test.game.outcome, test.game.seconds_left()), (None, 1));
    test.wait(10);
    assert_eq!((test.game.outcome, test.game.seconds_left(), test.game.hearts), (Some(Outcome::Lost), 0, 3));
}

#[test]
fn it_is_lost_with_the_third_bad_catch_and_one_slip_costs_one_heart() {
    let mut test = Test::of(TWO_KINDS, "💀 💀 💀 💀");
    test.tap("💀");
    test.sting();
    assert_eq!(test.game.hearts, 2);
    test.sting();
    assert_eq!(test.game.outcome, None);
    test.sting();
    assert_eq!((test.game.outcome, test.game.hearts), (Some(Outcome::Lost), 0));
}

#[test]
fn each_condition_that_is_met_adds_a_star() {
    let stars = |is_hurt, wait| {
        let mut test = Test::of(TWO_KINDS, "🍓 🍓 🍌 💀");
        test.wait(wait);
        if is_hurt {
            test.sting();
        }
        test.tap("🍓 🍓 🍌");
        test.game.stars()
    };
    assert_eq!([stars(false, 0), stars(true, 0), stars(false, 33_000), stars(true, 33_000)], [3, 2, 2, 1]);
}

#[test]
fn a_continue_gives_a_heart_and_ten_seconds_and_forfeits_the_third_star() {
    let mut test = Test::of(TWO_KINDS, "🍓 🍓 🍌 💀 💀 💀");
    test.game.stage.stars = [stage::Condition::Score(1); 2];
    test.game.apply(Input::Continue, &mut test.events);
    assert_eq!(test.game.continues, 0, "it has not been lost");
    (0..3).for_each(|_| test.sting());
    let seconds = test.game.seconds_left();
    test.game.apply(Input::Continue, &mut test.events);
    assert_eq!((test.game.outcome, test.game.hearts, test.game.seconds_left()), (None, 1, seconds + 10));
    test.tap("🍓 🍓 🍌");
    assert_eq!(test.game.stars(), 2);
}

#[test]
fn a_friend_that_gets_away_costs_a_heart_after_a_warning() {
    let mut test = Test::of("\"survive\"", "!🐣 🌽");
    test.wait_until(|game| game.flying().any(|flight| game.look(flight).guise == Guise::Leaving));
    test.wait(1300);
    assert_eq!(test.game.hearts, 3);
    test.wait(200);
    assert_eq!(test.game.hearts, 2);
    test.wait(30_000);
    assert_eq!(test.game.outcome, Some(Outcome::Lost));

    let seconds = test.game.seconds_left();
    test.game.apply(Input::Continue, &mut test.events);
    assert_eq!(test.game.seconds_left(), seconds - 10, "here the seconds help by coming off the clock");
    while test.game.outcome.is_none() {
        (0..test.count("🐣")).for_each(|_| test.tap("🐣"));
        test.wait(100);
    }
    assert_eq!((test.game.outcome, test.game.seconds_left()), (Some(Outcome::Won), 0));
}

#[test]
fn ingredients_count_only_in_order_and_one_out_of_turn_spoils_the_dish() {
    let mut test = Test::of(SANDWICH, "🍞 🍞 🧀 🧀 🥚 🥚 🍓");
    test.tap("🍞 🍓");
    assert_eq!(test.game.order().map(|order| order.done), Some(1), "what is on no dish does no harm");
    test.tap("🥚");
    assert_eq!((test.game.order().map(|order| order.done), test.game.hearts), (Some(0), 3));
    test.tap("🍞 🧀");
    assert_eq!((test.progress(), test.game.order().map(|order| order.dish)), (1, Some("🍳")));
    test.tap("🥚 🧀");
    assert_eq!(test.game.outcome, Some(Outcome::Won));
}

#[test]
fn a_combo_outlasts_a_near_miss_but_not_a_wild_tap_a_spike_or_dawdling() {
    let after = |slip: fn(&mut Test)| {
        let mut test = Test::of("{ combo = 9 }", "🍓 🍓 🍓 💀 _ _ _ _ _");
        test.tap("🍓 🍓");
        slip(&mut test);
        test.progress()
    };
    fn tap_below(test: &mut Test, by: i32) {
        let Point { x, y } = test.find(|look| look.emoji == "🍓").centre(test.game.field, test.game.now);
        test.press(Point { x, y: y + by });
    }
    assert_eq!([after(|test| tap_below(test, 400)), after(|test| test.wait(2400))], [2, 2]);
    assert_eq!([after(|test| tap_below(test, 2500)), after(Test::sting), after(|test| test.wait(2500))], [0; 3]);
}

#[test]
fn a_combo_stage_that_is_lost_tells_of_its_longest_combo_and_a_continue_does_not_bring_that_back() {
    let mut test = Test::of("{ combo = 9 }", "🍓 🍓 🍓");
    test.tap("🍓 🍓");
    test.wait(60_000);
    assert_eq!(test.progress(), 2);
    test.game.apply(Input::Continue, &mut test.events);
    assert_eq!((test.game.outcome, test.progress()), (None, 0));
}

#[test]
fn gold_is_worth_three_and_the_fifth_catch_in_a_row_doubles() {
    let mut test = Test::of("{ score = 99 }", "*🍒 🍓 🍓 🍓 *🍍");
    test.tap("🍒 🍓 🍓 🍓 🍍");
    assert_eq!(test.progress(), 3 + 3 + 6);
}
