use super::*;

impl Test {
    fn row(goal: &str, items: &str) -> Self {
        Self::with(&format!(
            r#"goal = {goal}
            waves = [{{ of = "{items}", shape = "row", path = "hang", life = 10000, gap = 11000 }}]"#
        ))
    }

    /// From one edge to the other, at the height of the first emoji.
    fn across(&self) -> Slide {
        let y = self.find(|_| true).centre(self.game.field, self.game.now).y;
        Slide { from: Point { x: 0, y }, to: Point { x: self.game.field.width, y }, lag_ms: TICK_MS as u8 }
    }

    pub(super) fn slide_across(&mut self) {
        self.game.apply(Input::Slide(self.across()), &mut self.events);
    }
}

#[test]
fn a_slide_takes_all_that_it_passes_and_may_begin_on_empty_sky() {
    let mut test = Test::row(SCORE, "🍓 🍌 🍇 🍎");
    test.tap("🍎");
    test.press(Point { x: -2000, y: 0 });
    let slide = test.across();
    assert!(test.game.would_take(slide));
    test.slide_across();
    assert_eq!((test.game.flying().count(), test.game.combo.length), (0, 4));
    assert!(!test.game.would_take(slide));
}

#[test]
fn a_slide_stops_at_a_spike_and_takes_nothing_for_a_second() {
    let mut test = Test::row(SCORE, "🍓 💀 🍌 💀");
    test.slide_across();
    assert_eq!((test.game.hearts, test.count("🍓"), test.count("🍌"), test.count("💀")), (2, 0, 1, 1));
    test.wait(990);
    test.slide_across();
    assert_eq!(test.count("🍌"), 1);
    test.wait(10);
    test.slide_across();
    assert_eq!(test.count("🍌"), 0);
}

#[test]
fn one_empty_swipe_is_free_and_scribbling_ends_the_combo_and_spills_points() {
    let mut test = Test::row(SCORE, "*🍒 *🍒 *🍒");
    test.tap("🍒 🍒 🍒");
    let mut swipe = |from, to| {
        let [from, to] = [from, to].map(|x| Point { x, y: 0 });
        test.game.apply(Input::Slide(Slide { from, to, lag_ms: 0 }), &mut test.events);
        test.wait(100);
        (test.progress(), test.game.combo.length)
    };
    assert_eq!([swipe(0, 0), swipe(0, 3000), swipe(3000, 2000), swipe(2000, 0)], [(9, 3), (9, 3), (4, 0), (0, 0)]);
}

#[test]
fn a_slide_cooks_what_lies_in_order_and_passes_over_the_rest() {
    let mut test = Test::row(r#"{ recipe = [["🥪", "🍞 🧀 🍅"]] }"#, "🍞 🧀 🍅 🍅");
    test.slide_across();
    assert_eq!((test.game.dishes, test.count("🍅"), test.game.combo.length), (1, 1, 3));
}

#[test]
fn one_pass_only_cracks_a_shell_or_bursts_a_big_one() {
    let mut test = Test::row(SCORE, "🥥 +❄️");
    test.slide_across();
    test.wait(200);
    test.slide_across();
    assert_eq!((test.count("🥥"), test.count("❄️")), (1, 3));
    test.wait(200);
    test.slide_across();
    assert_eq!(test.count("🥥"), 0);
}

#[test]
fn a_spike_does_not_sting_the_stroke_that_lifted_its_cloud() {
    let mut test = Test::row(SCORE, "~💀");
    test.tap(CLOUD);
    test.wait(2000);
    test.slide_across();
    assert_eq!(test.game.hearts, 3);
    test.press(Point { x: -2000, y: 0 });
    test.slide_across();
    assert_eq!(test.game.hearts, 2);
}
