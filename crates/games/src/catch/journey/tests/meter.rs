use super::*;

const BERRIES: &str = r#"{ collect = ["🍓"] }"#;
const SANDWICH: &str = r#"{ recipe = [["🥪", "🍞 🧀"], ["🍳", "🥚 🧀"]] }"#;

impl Test {
    fn marked(marks: [u32; 3], items: &str) -> Self {
        let mut test = Self::of(BERRIES, items);
        test.game.stage.marks = marks;
        test
    }

    /// A wave is still in the sky when a finale of two cherries comes with 6 s left.
    fn with_finale() -> Self {
        Self::with(
            r#"goal = "score"
            waves = [{ of = "🍓 🍓 💀", shape = "row", path = "hang", life = 6500, gap = 7000 }]
            finale = { of = "*🍒 *🍒", shape = "row", path = "hang", life = 5000 }"#,
        )
    }

    fn tap_the_void(&mut self, times: u32) {
        (0..times).for_each(|_| self.press(Point { x: -2000, y: 0 }));
    }
}

#[test]
fn a_stage_plays_to_its_end_and_each_mark_that_is_passed_is_a_star() {
    for (taps, stars) in [(1, 1), (2, 2), (3, 3)] {
        let mut test = Test::marked([3, 6, 9], "🍓 🍓 🍓");
        (0..taps).for_each(|_| test.tap("🍓"));
        assert_eq!((test.game.meter().stars, test.game.outcome, test.game.stars()), (stars, None, 0));
        assert_eq!(test.events.last(), Some(&Event::MarkPassed { stars }));
        test.wait(60_000);
        assert_eq!((test.game.outcome, test.game.ending()), (Some(Outcome::Won), Some(Ending::Time)));
        assert_eq!(test.game.stars(), stars);
    }
}

#[test]
fn short_of_the_first_mark_it_is_lost_when_the_clock_runs_out() {
    let mut test = Test::marked([4, 6, 9], "🍓 🍌");
    test.tap("🍓");
    test.wait(57_890);
    assert_eq!((test.game.outcome, test.game.seconds_left()), (None, 1));
    test.wait(10);
    assert_eq!(
        (test.game.outcome, test.game.ending(), test.game.stars()),
        (Some(Outcome::Lost), Some(Ending::Time), 0)
    );
}

#[test]
fn the_last_heart_ends_a_stage_and_takes_no_star_away() {
    for (taps, outcome) in [(0, Outcome::Lost), (2, Outcome::Won)] {
        let mut test = Test::marked([3, 6, 9], "🍓 🍓 💀 💀 💀");
        (0..taps).for_each(|_| test.tap("🍓"));
        (0..3).for_each(|_| test.sting());
        assert_eq!((test.game.outcome, test.game.ending()), (Some(outcome), Some(Ending::Hearts)));
        assert_eq!(test.game.stars(), taps);
    }
}

#[test]
fn a_continue_forfeits_the_third_star() {
    let mut test = Test::marked([1, 2, 3], "🍓 💀 💀 💀");
    (0..3).for_each(|_| test.sting());
    test.game.apply(Input::Continue, &mut test.events);
    test.tap("🍓");
    assert_eq!(test.game.meter().stars, 2);
    test.wait(70_000);
    assert_eq!(test.game.stars(), 2);
}

#[test]
fn plain_is_worth_one_gold_three_and_a_friend_five() {
    let mut test = Test::of(BERRIES, "🍌 🍓 *🍒 !🐣");
    let scores = ["🍌", "🍓", "🍒", "🐣"].map(|emoji| {
        test.tap(emoji);
        test.progress()
    });
    assert_eq!(scores, [1, 4, 7, 12]);
}

#[test]
fn on_a_combo_stage_the_multiplier_climbs_faster() {
    let multiplier = |goal| {
        let mut test = Test::of(goal, "🍓 🍓 🍓 🍓 🍓 🍓");
        test.tap("🍓 🍓 🍓 🍓 🍓 🍓");
        test.game.combo.multiplier()
    };
    assert_eq!([r#""score""#, r#""combo""#].map(multiplier), [2, 3]);
}

#[test]
fn an_ingredient_out_of_turn_stays_where_it_is_and_spoils_nothing() {
    let mut test = Test::of(SANDWICH, "🍞 🧀 🥚");
    test.tap("🍞 🥚");
    assert_eq!((test.game.order().map(|order| order.done), test.count("🥚"), test.game.combo.length), (Some(1), 1, 1));
    test.tap("🧀");
    assert_eq!((test.progress(), test.game.order().map(|order| order.dish)), (3 + 3 + 10, Some("🍳")));
}

#[test]
fn the_third_wild_tap_ends_the_combo_and_spills_points_but_never_a_mark() {
    let mut test = Test::marked([5, 50, 60], "🍓 🍓 🍓 🍓");
    test.tap("🍓 🍓 🍓");
    test.tap_the_void(2);
    test.tap("🍓");
    test.tap_the_void(2);
    assert_eq!((test.progress(), test.game.combo.length), (12, 4));
    test.tap_the_void(1);
    assert_eq!((test.progress(), test.game.combo.length), (7, 0));
    test.tap_the_void(9);
    assert_eq!((test.progress(), test.game.meter().stars), (5, 1));
}

#[test]
fn the_finale_has_the_sky_to_itself_and_its_last_catch_ends_the_stage() {
    let mut test = Test::with_finale();
    test.game.stage.marks = [6, 7, 8];
    test.wait_until(Journey::is_finale);
    assert_eq!((test.game.seconds_left(), test.events.last()), (6, Some(&Event::FinaleBegan)));
    assert_eq!((test.game.flying().count(), test.game.coming().count()), (2, 0));
    test.tap("🍒");
    assert_eq!(test.game.outcome, None);
    test.tap("🍒");
    assert_eq!((test.game.ending(), test.game.stars()), (Some(Ending::Goal), 1));
}

#[test]
fn the_waves_come_back_for_a_continue_after_the_finale() {
    let mut test = Test::with_finale();
    test.wait(60_000);
    test.game.apply(Input::Continue, &mut test.events);
    test.wait(100);
    assert_eq!((test.count("🍓"), test.game.is_finale(), test.game.seconds_left()), (2, false, 10));
}
