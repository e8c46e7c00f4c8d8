use proptest::prelude::*;

use super::*;
use crate::catch::Land;

const SOUND: &str = r#"[3]
name = "Pips"
idea = "Catch them"
[3.rules]
seconds = 40
goal.collect = ["🍎"]
marks = [20, 60, 90]
waves = [{ of = "🍎 💀 🍎", life = 5000, step = 500, gap = 1000 }]
finale = { of = "🍎 🍎", shape = "ring", life = 4000 }"#;

#[test]
fn released_stages_never_change() {
    for (rules, released) in Journey::RULES.iter().zip(["16a877728ca1a185", "021fc52ca282fbfb"]) {
        assert_eq!(rules.fingerprint().to_string(), released, "put the edited stage in a folder for the next version");
    }
}

#[test]
fn a_bad_stage_is_refused_with_its_cause() {
    assert!(source::read(SOUND).is_ok());
    for (sound, bad, cause) in [
        ("seconds = 40", "seconds = 95", "stage 3: it must last 20 to 60 seconds"),
        ("seconds = 40", "seconds = 25", "a stage of Journey lasts at least 30"),
        ("seconds = 40", "seconds = 40\nland = 'snow'", "it is not in the land of its number"),
        ("seconds = 40", "secnods = 40", "unknown field `secnods`"),
        ("[20, 60, 90]", "[500, 600, 700]", "its first mark needs a combo: without one it pays 200 at most"),
        ("[20, 60, 90]", "[20, 90, 60]", "each mark must be higher"),
        ("[\"🍎\"]", "[\"🍐\"]", "it asks for 🍐, and brings none"),
        ("🍎 💀 🍎", "🍎💀 🍎", "“🍎💀” is not an emoji of the palette"),
        ("life = 5000", "life = 5", "`life` must be from 1500"),
        ("Pips", "", "must have 1 to 20 characters"),
        ("goal.collect = [\"🍎\"]", "goal = \"rescue\"", "no friend to save"),
        ("finale =", "# finale =", "either a boss or a finale"),
        ("[3", "[30", "each tenth stage, and no other, has a boss"),
    ] {
        let fault = source::read(&SOUND.replace(sound, bad)).err().unwrap_or_default();
        assert!(fault.contains(cause), "{bad}: {fault}");
    }
}

#[test]
fn a_gap_in_the_numbers_or_three_like_goals_in_a_row_are_refused() {
    let fault = |numbers: &[u32]| {
        let text = Vec::from_iter(numbers.iter().map(|number| SOUND.replace("[3", &format!("[{number}"))));
        source::check_order(&source::read(&text.join("\n")).expect("each is sound")).err()
    };
    assert_eq!(fault(&[1, 2]), None);
    assert_eq!(fault(&[1, 3]).as_deref(), Some("stage 2 is missing"));
    assert_eq!(fault(&[1, 2, 3]).as_deref(), Some("stages 1 to 3 have the same kind of goal"));
}

#[test]
fn six_lands_have_ten_stages_each_with_six_kinds_of_goal_and_a_boss_of_their_own() {
    let games = Vec::from_iter((1..=60).map(|number| Journey::new(Journey::newest_rules(), number)));
    let kinds = std::collections::BTreeSet::from_iter(games.iter().map(|game| game.aim().kind));
    assert_eq!((MODE.stage_count(), kinds.len()), (60, 6));
    let bosses = games
        .iter()
        .filter_map(|game| Some((game.land(), game.foe().filter(|_| game.stage.phases().len() >= 3)?.emoji)));
    assert!(bosses.eq(Land::ALL.into_iter().zip(["🐛", "🦀", "🐀", "🦉", "⛄", "👾"])));
}

/// A result and the next stage's card are given 15 s.
#[test]
fn a_small_boss_comes_within_three_minutes_even_after_a_second_try() {
    let games = (1..).map(|number| Journey::new(Journey::newest_rules(), number));
    let before = Vec::from_iter(games.take_while(|game| game.foe().is_none()).map(|game| game.stage.seconds + 15));
    assert!(before.iter().sum::<u32>() + before[0] <= 180, "{before:?}");
}

#[test]
fn every_stage_is_cleared_by_tapping_alone_with_no_multiplier() {
    let flat = Box::leak(Box::new(Journey::newest_rules().without_multipliers()));
    for number in 1..=MODE.stage_count() {
        let mut test = Test::begun(Journey::new(flat, number));
        while test.game.outcome.is_none() {
            let game = &test.game;
            let good = game.flying().filter(|flight| game.is_in_sight(flight) && game.look(flight).is_worth_a_press());
            let best = good.min_by_key(|flight| (flight.role != Role::Friend, !game.look(flight).is_wanted));
            best.map(|flight| flight.centre(game.field, game.now)).into_iter().for_each(|at| test.press(at));
            test.wait(700);
        }
        assert_eq!((test.game.outcome, test.game.combo.multiplier()), (Some(Outcome::Won), 1), "stage {number}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(120))]

    #[test]
    fn no_input_breaks_a_stage(
        rules in 0..Journey::RULES.len(),
        number in 1..=60_u32,
        moves in prop::collection::vec((0..8_u8, any::<u16>(), any::<(i32, i32, u8)>(), 0..40_u32), 0..400),
    ) {
        let mut test = Test { game: Journey::new(&Journey::RULES[rules], number), events: Vec::new() };
        for (kind, choice, (x, y, lag_ms), ticks) in moves {
            let game = &test.game;
            let target = game.flying().nth(usize::from(choice) % game.flying().count().max(1));
            let input = match (kind, target) {
                (0, _) => Input::Resize(Aspect(choice)),
                (1, _) => Input::Continue,
                (2, _) | (_, None) => Input::Press(Press { at: Point { x, y }, lag_ms }),
                (3 | 4, Some(flight)) => {
                    Input::Slide(Slide { from: flight.centre(game.field, game.now), to: Point { x, y }, lag_ms })
                }
                (_, Some(flight)) => Input::Press(Press { at: flight.centre(game.field, game.now), lag_ms }),
            };
            test.game.apply(input, &mut test.events);
            test.wait(ticks * TICK_MS);
            let Field { width, height } = test.game.field;
            for Point { x, y } in test.game.flying().map(|flight| flight.centre(test.game.field, test.game.now)) {
                prop_assert!((0..width).contains(&x) && (0..height).contains(&y));
            }
            prop_assert!(test.game.hearts <= 3);
        }
    }
}
