use super::*;

fn boss(trick: &str, parts: &str, pace: u32) -> Test {
    let phase = format!(r#"{{ trick = "{trick}", health = 9, pace = {pace}, parts = "{parts}" }}"#);
    let mut test = Test::with(&format!(r#"goal.boss = {{ emoji = "👾", phases = [{phase}, {phase}] }}"#));
    test.game.stage.marks = [18, 50, 100];
    test
}

impl Test {
    fn wait_for(&mut self, stance: Stance) {
        self.wait_until(|game| game.stance() == Some(stance));
    }

    fn wait_for_parts(&mut self) {
        self.wait_until(|game| game.next_part().is_some());
        self.wait(600);
    }

    fn tap_the_wanted_one(&mut self) {
        self.tap_where(|look| look.is_wanted);
    }
}

#[test]
fn a_crawler_is_popped_from_its_tail_past_its_spikes_and_then_lies_open() {
    let mut test = boss("crawl", "🍏 🍐 💀 🍎", 600);
    test.wait_for_parts();
    test.tap("🍏 👾");
    assert_eq!((test.progress(), test.game.hearts), (0, 3));
    test.tap("🍎");
    assert_eq!((test.progress(), test.count("💀")), (1, 0));
    test.wait(6000);
    test.tap("🍐 🍏");
    test.wait(TICK_MS);
    test.tap("👾");
    assert_eq!((test.progress(), test.game.stance()), (4, Some(Stance::Open)));
    test.wait_for_parts();
    assert_eq!(test.count("🍏"), 1, "it has grown again");
}

#[test]
fn no_boss_jumps_after_the_screen_is_turned() {
    for trick in ["crawl", "throw", "steal", "hide", "split"] {
        let mut test = boss(trick, "🍏 🍐", 900);
        test.wait(2000);
        test.game.apply(Input::Resize(Aspect(1800)), &mut test.events);
        let place = |test: &Test| test.find(|look| look.emoji == "👾").centre(test.game.field, test.game.now);
        for tick in 0..2000 {
            let before = place(&test);
            if tick == 700 && trick == "crawl" {
                test.tap("🍐 🍏");
            }
            test.wait(TICK_MS);
            assert!(before.is_within(120, place(&test)), "{trick}, tick {tick}");
        }
    }
}

#[test]
fn a_thrower_stings_until_it_has_thrown_and_warns_of_both_changes() {
    let mut test = boss("throw", "💀 _ 💀", 2000);
    test.wait_for(Stance::Winding);
    test.tap("👾");
    assert_eq!((test.progress(), test.game.hearts), (0, 2));
    test.wait_for(Stance::Open);
    assert_eq!(test.count("💀"), 2);
    test.wait_for(Stance::Closing);
    test.tap("👾");
    test.wait_for(Stance::Guarded);
    test.wait(400);
    test.tap("👾");
    assert_eq!((test.progress(), test.game.hearts), (1, 2), "a tap that was on its way is forgiven");
}

#[test]
fn a_thief_heals_by_what_it_reaches_and_lies_open_if_it_gets_nothing() {
    let mut test = boss("steal", "🧀 🥓 🍞", 900);
    test.wait_for_parts();
    test.tap("🥓 🍞");
    assert_eq!(test.progress(), 2);
    let loot = test.find(|look| look.is_wanted);
    test.wait_until(|game| game.now >= loot.exit);
    let [thief, loot] =
        [test.find(|look| look.emoji == "👾"), loot].map(|it| it.centre(test.game.field, test.game.now));
    assert!(thief.is_within(620, loot), "it is there when the loot goes");
    test.wait(200);
    assert_eq!(test.progress(), 1);
    test.wait_for_parts();
    (0..3).for_each(|_| test.tap_the_wanted_one());
    test.wait(TICK_MS);
    assert_eq!(test.game.stance(), Some(Stance::Open));
}

#[test]
fn a_hider_is_open_only_in_the_dark_where_it_keeps_its_course() {
    let mut test = boss("hide", "_", 2400);
    test.wait_for(Stance::Telling);
    let place = |test: &Test| test.find(|look| look.emoji == "👾").centre(test.game.field, test.game.now);
    let first = place(&test);
    test.wait(1000);
    let second = place(&test);
    test.tap("👾");
    assert_eq!((test.progress(), test.game.light()), (0, Light::Dimming));
    test.wait(1000);
    assert_eq!(test.game.light(), Light::Dark);
    test.press(Point { x: 2 * second.x - first.x, y: 2 * second.y - first.y });
    assert_eq!(test.progress(), 1);
    test.wait_for(Stance::Roaming);
    assert_eq!(test.game.light(), Light::Lit);
}

#[test]
fn a_splitter_heals_once_however_many_pieces_are_left() {
    let mut test = boss("split", "❄️ ❄️ ❄️ ❄️ ❄️", 3000);
    test.wait_for_parts();
    test.tap("❄️ ❄️ ❄️");
    assert_eq!(test.progress(), 3);
    test.wait_for(Stance::Open);
    assert_eq!(test.progress(), 2);
}

#[test]
fn a_phase_that_is_beaten_stays_beaten_and_the_last_one_wins_the_stage() {
    let mut test = boss("split", "❄️ ❄️ ❄️", 3000);
    while test.game.outcome.is_none() {
        test.wait_until(|game| {
            game.flying().any(|flight| game.look(flight).is_wanted && game.now - flight.appeared > 600)
        });
        test.tap_the_wanted_one();
        if test.progress() == 9 {
            test.wait(12_000);
            assert_eq!((test.progress(), test.game.phase().map(|phase| phase.0)), (9, Some(1)));
        }
    }
    let bonus = 60 - test.game.tick / SECOND + 3 * 10;
    assert_eq!((test.game.ending(), test.progress(), test.game.stars()), (Some(Ending::Goal), 18 + bonus, 2));
    assert!(test.events.iter().any(|event| matches!(*event, Event::BossFell { bonus: told, .. } if told == bonus)));
    assert_eq!(test.game.foe().map(|foe| (foe.health, foe.full_health)), Some((0, 18)));
}

#[test]
fn an_opening_ends_after_three_hits_and_the_trick_goes_on() {
    for trick in ["throw", "hide", "split"] {
        let mut test = boss(trick, "🍏", 2400);
        test.wait_for(Stance::Open);
        test.wait(300);
        (0..5).for_each(|_| test.press(test.game.flights[0].centre(test.game.field, test.game.now)));
        let hits = test.events.iter().filter(|event| matches!(event, Event::BossHit { .. })).count();
        assert_eq!((hits, test.game.stance(), test.game.light()), (3, Some(Stance::Roaming), Light::Lit), "{trick}");
        test.wait(1000);
        assert!(!test.game.stance().is_some_and(Stance::is_open), "{trick}");
        test.wait_for(Stance::Open);
    }
}

#[test]
fn a_slide_hits_an_open_boss_once_a_pass_and_is_stung_by_a_guarded_one() {
    let mut test = boss("throw", "_", 2000);
    test.wait_for(Stance::Open);
    (0..3).for_each(|_| test.slide_across());
    assert_eq!(test.progress(), 1);
    test.wait_for(Stance::Winding);
    test.press(Point { x: -2000, y: 0 });
    test.slide_across();
    assert_eq!(test.game.hearts, 2);
}
