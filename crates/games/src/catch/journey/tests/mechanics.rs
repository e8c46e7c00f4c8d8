use super::*;

#[test]
fn a_coconut_takes_two_taps() {
    let mut test = Test::of(SCORE, "🥥");
    test.tap("🥥");
    assert_eq!((test.count("🥥"), test.game.score), (1, 0));
    test.tap("🥥");
    assert_eq!((test.count("🥥"), test.game.score), (0, 1));
}

#[test]
fn clouds_look_alike_and_a_spike_in_one_cannot_sting_before_it_has_been_seen() {
    let mut test = Test::of(SCORE, "~💀 ~🍄");
    let looks = Vec::from_iter(test.game.flying().map(|flight| (test.game.look(flight), flight.radius)));
    assert_eq!((looks[0], looks[0].0.kind), (looks[1], Kind::Good));
    test.tap(&format!("{CLOUD} 💀"));
    assert_eq!((test.game.hearts, test.count("💀")), (3, 1));
    test.wait(500);
    test.tap("💀");
    assert_eq!(test.game.hearts, 2);
}

#[test]
fn the_dark_is_warned_of_and_hides_nothing_that_can_cost_a_heart_and_a_firefly_lifts_it() {
    let mut test = Test::with(
        r#"goal = "rescue"
        night = { lit = 3000, dark = 9000 }
        waves = [{ of = "🍓 💀 !🦔 🪲", shape = "row", path = "hang", life = 15000, gap = 20000 }]"#,
    );
    assert_eq!(test.game.light(), Light::Dimming);
    test.wait(900);
    let in_sight = test.game.flying().filter(|flight| test.game.is_in_sight(flight)).map(|flight| flight.emoji);
    assert_eq!(Vec::from_iter(in_sight), ["💀", "🦔", "🪲"]);
    test.tap("🪲");
    test.wait(4000);
    assert_eq!(test.game.light(), Light::Lit);
    test.wait(1000);
    assert_eq!(test.game.light(), Light::Dark);
}

#[test]
fn a_gust_is_warned_of_and_then_bends_a_path_its_way() {
    let mut test = Test::with(
        r#"goal = "score"
        wind = { every = 4000, strength = 40 }
        waves = [{ of = "🍓", path = "hang", lane = 50, life = 15000, gap = 20000 }]"#,
    );
    let mut sample = |ms| {
        test.wait(ms);
        let x = test.find(|_| true).centre(test.game.field, test.game.now).x - test.game.field.width / 2;
        (test.game.gust(), x / 400)
    };
    assert_eq!([0, 1500, 1600, 1800, 2200].map(&mut sample), [(0, 0), (1, 0), (1, 1), (0, 0), (-1, -1)]);
}

#[test]
fn a_big_one_bursts_into_three_small_ones() {
    let mut test = Test::of(SCORE, "+❄️");
    test.tap("❄️");
    test.wait(500);
    assert_eq!(test.count("❄️"), 3);
    test.tap("❄️ ❄️ ❄️");
    assert_eq!(test.game.combo.length, 4);
}

#[test]
fn ice_holds_its_neighbours_still_and_doubles_them() {
    let mut test = Test::with(
        r#"goal = "score"
        waves = [{ of = "🧊 🍬 🍓 _ 🔔", shape = "row", life = 6000, gap = 20000 }]"#,
    );
    let heights = |test: &Test| {
        ["🍬", "🔔"].map(|emoji| test.find(|look| look.emoji == emoji).centre(test.game.field, test.game.now).y)
    };
    test.tap("🧊");
    let before = heights(&test);
    test.wait(2700);
    assert!(heights(&test)[0] == before[0] && heights(&test)[1] < before[1] - 1000);
    test.tap("🍓");
    assert_eq!(test.game.score, 2);
}

#[test]
fn the_four_bonuses_do_what_they_do_in_classic() {
    let mut test = Test::of(SCORE, "🍓 💀 ☠️ 🧨 📦 🚀 🐌");
    test.tap("🧨");
    assert_eq!((test.count("💀") + test.count("☠️"), test.game.hearts), (0, 3));
    test.tap("📦");
    test.wait(1500);
    assert_eq!(test.count("🍓"), 13);
    for (bonus, travelled) in [("🚀", 2000), ("🐌", 500)] {
        let (now, seconds) = (test.game.now, test.game.seconds_left());
        test.tap(bonus);
        test.wait(1000);
        assert_eq!((test.game.now - now, seconds - test.game.seconds_left()), (travelled, 1));
    }
}

#[test]
fn a_page_that_sleeps_until_the_next_event_misses_nothing() {
    let seen = |game: &Journey| {
        let sky = Vec::from_iter(game.flying().map(|flight| (flight.id, flight.start, game.look(flight))));
        (sky, game.light(), game.gust(), game.hearts, game.seconds_left(), game.meter(), game.is_finale())
    };
    for number in 1..=MODE.stage_count() {
        let mut test = Test { game: Journey::new(Journey::newest_rules(), number), events: Vec::new() };
        while test.game.outcome.is_none() && test.game.tick < 60 * SECOND {
            let before = seen(&test.game);
            test.wait((test.game.ticks_to_next_event() - 1) * TICK_MS);
            assert_eq!(seen(&test.game), before, "stage {number}, tick {}", test.game.tick);
            test.wait(TICK_MS);
        }
    }
}
