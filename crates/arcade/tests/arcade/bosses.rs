use std::collections::BTreeSet;

use arcade::cabinets::catch::journey::boss::{BossMood, BossView};
use games::Game;
use games::catch::Press;
use games::catch::journey::{Event, Input, Journey};

use super::*;

/// Every stage that has a boss, under all rules.
fn fights() -> impl Iterator<Item = Journey> {
    let stages = |rules: &'static _| (1..=60).map(move |number| Journey::new(rules, number));
    Journey::RULES.iter().flat_map(stages).filter(|game| game.foe().is_some())
}

fn press(game: &mut Journey, at: games::catch::Point) -> Vec<Event> {
    let mut events = Vec::new();
    game.apply(Input::Press(Press { at, lag_ms: 0 }), &mut events);
    events
}

/// Presses what is gold four times a second, unless a spike is in the way. It calls `watch` before each press,
/// and at the end.
fn win(game: &mut Journey, mut watch: impl FnMut(&Journey, BossView)) {
    while game.outcome().is_none() {
        (0..Journey::TICKS_PER_SECOND / 4).for_each(|_| game.step(&mut Vec::new()));
        watch(game, BossView::of(game).unwrap());
        let gold = game.flying().find(|flight| game.look(flight).is_wanted);
        let at = gold.map(|flight| flight.centre(game.field, game.now));
        let is_safe = |&at: &_| !press(&mut game.clone(), at).iter().any(|event| matches!(event, Event::Stung { .. }));
        if let Some(at) = at.filter(is_safe) {
            press(game, at);
        }
    }
    watch(game, BossView::of(game).unwrap());
}

#[test]
fn a_boss_looks_open_just_when_a_press_hurts_it_and_guarded_whenever_one_would_cost_a_heart() {
    let mut seen = BTreeSet::new();
    for mut game in fights() {
        win(&mut game, |game, BossView { mood, at, .. }| {
            seen.insert(format!("{mood:?}"));
            for event in press(&mut game.clone(), at) {
                let is_open = matches!(mood, BossMood::Open | BossMood::Closing);
                let is_right = match event {
                    Event::BossHit { .. } => is_open,
                    Event::Hurt { .. } => matches!(mood, BossMood::Guarded | BossMood::Winding),
                    Event::Blocked { .. } => !is_open,
                    Event::Missed { .. } => false,
                    _ => true,
                };
                assert!(is_right, "stage {}: {event:?} while it looked {mood:?}", game.number);
            }
        });
    }
    assert_eq!(seen.len(), 10, "every mood is met: {seen:?}");
}

#[test]
fn a_boss_enters_once_rages_between_its_phases_wears_by_degrees_and_falls() {
    for mut game in fights() {
        let (mut moods, mut wear) = (Vec::new(), BTreeSet::new());
        win(&mut game, |_, boss| {
            moods.push(boss.mood);
            wear.insert(boss.wear);
        });
        moods.dedup();
        moods.retain(|mood| matches!(mood, BossMood::Entering | BossMood::Angry | BossMood::Beaten));
        let rages = vec![BossMood::Angry; game.stage.phases().len() - 1];
        assert_eq!(moods, [&[BossMood::Entering], &rages[..], &[BossMood::Beaten]].concat(), "stage {}", game.number);
        assert_eq!(Vec::from_iter(wear), [0, 1, 2, 3], "stage {}", game.number);
    }
}

#[test]
fn the_owl_roars_as_it_enters_and_the_scene_has_it_open_only_in_the_dark() {
    let mut visitor = Visitor::on_stage(40);
    assert!(visitor.take_sounds().contains(&Sound::Roar));
    let state = |visitor: &Visitor| {
        let Some(Scene::CatchJourney(scene)) = &visitor.view.scene else { panic!("Journey is not being played") };
        (scene.boss.unwrap().mood == BossMood::Open, scene.light == games::catch::journey::Light::Dark)
    };
    for is_dark in [true, false, true] {
        visitor.wait_until(|visitor| state(visitor).1 == is_dark);
        assert_eq!(state(&visitor), (is_dark, is_dark));
    }
}
