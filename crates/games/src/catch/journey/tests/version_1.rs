use super::*;
use crate::{Dice, Run, Stream};

const TWO_KINDS: &str = r#"{ collect = [["🍓", 2], ["🍌", 1]] }"#;
const SANDWICH: &str = r#"{ recipe = { dishes = 2, menu = [["🥪", "🍞 🧀"], ["🍳", "🥚 🧀"]] } }"#;

impl Test {
    fn old(goal: &str, items: &str) -> Self {
        Self::old_with_stars(r#"["unhurt", { spare = 30 }]"#, goal, items)
    }

    fn old_with_stars(stars: &str, goal: &str, items: &str) -> Self {
        let text = format!("seconds = 60\nstars = {stars}\n{}", Self::hanging(goal, items));
        let (stage, terms) = toml::from_str::<v1::Stage>(&text).expect("the test's stage is sound").thaw(1);
        Self::begun(Journey { terms: Some(terms), ..Journey::of(&Journey::RULES[0], 1, stage) })
    }
}

/// Presses on, near and far from emoji, continues each loss, and returns the digest that it ends with.
fn scripted_run(number: u32) -> Fingerprint {
    let (mut run, mut dice) = (Run::<Journey>::under(1, number).unwrap(), Dice::new(number, Stream::Bots));
    run.apply(Input::Resize(Aspect(500 + 25 * number as u16)));
    while run.game().stars() == 0 && run.tick() < 9000 {
        run.apply(Input::Continue);
        run.advance_to(run.tick() + 10 + dice.below(30));
        let game = run.game();
        let is_careless = dice.below(12) == 0;
        let places = game.flying().filter(|flight| is_careless || game.look(flight).is_worth_a_press());
        let places = Vec::from_iter(places.map(|flight| flight.centre(game.field, game.now)));
        if !places.is_empty() {
            let (Point { x, y }, error) = (dice.pick(&places), dice.pick(&[0, 0, 0, 0, 0, 0, 200, 400, 900]));
            run.apply(Input::Press(Press { at: Point { x: x + error, y }, lag_ms: dice.below(120) as u8 }));
        }
    }
    run.fingerprint()
}

#[test]
fn every_stage_plays_as_it_did_when_it_was_released() {
    assert_eq!(Fingerprint::of(&Vec::from_iter((1..=60).map(scripted_run))).to_string(), "dff55de3252566f1");
}

#[test]
fn a_slide_does_nothing() {
    let mut test = Test::old(TWO_KINDS, "🍓 🍓 🍌");
    test.slide_across();
    assert_eq!(test.game.meter(), Meter { value: 0, marks: vec![3], stars: 0 });
}

#[test]
fn a_stage_is_won_the_moment_that_all_of_its_goal_is_met() {
    let mut test = Test::old(TWO_KINDS, "🍓 🍓 🍓 🍌 🍇");
    test.tap("🍓 🍓 🍇");
    assert!(!test.game.look(&test.find(|look| look.emoji == "🍓")).is_wanted, "there are enough of those");
    assert_eq!((test.game.outcome, test.game.stars()), (None, 0));
    test.tap("🍌");
    assert_eq!((test.game.outcome, test.game.stars()), (Some(Outcome::Won), 3));
}

#[test]
fn it_is_lost_when_the_clock_runs_out() {
    let mut test = Test::old(TWO_KINDS, "🍓 🍌");
    test.wait(57_890);
    assert_eq!((test.game.outcome, test.game.seconds_left()), (None, 1));
    test.wait(10);
    assert_eq!((test.game.outcome, test.game.seconds_left(), test.game.hearts), (Some(Outcome::Lost), 0, 3));
}

#[test]
fn it_is_lost_with_the_third_bad_catch_and_one_slip_costs_one_heart() {
    let mut test = Test::old(TWO_KINDS, "💀 💀 💀 💀");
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
        let mut test = Test::old(TWO_KINDS, "🍓 🍓 🍌 💀");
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
    let mut test = Test::old_with_stars("[{ score = 1 }, { score = 1 }]", TWO_KINDS, "🍓 🍓 🍌 💀 💀 💀");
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
    let mut test = Test::old("\"survive\"", "!🐣 🌽");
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
    let mut test = Test::old(SANDWICH, "🍞 🍞 🧀 🧀 🥚 🥚 🍓");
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
        let mut test = Test::old("{ combo = 9 }", "🍓 🍓 🍓 💀 _ _ _ _ _");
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
fn gold_is_worth_three_and_the_fifth_catch_in_a_row_doubles() {
    let mut test = Test::old("{ score = 99 }", "*🍒 🍓 🍓 🍓 *🍍");
    test.tap("🍒 🍓 🍓 🍓 🍍");
    assert_eq!(test.progress(), 3 + 3 + 6);
}
