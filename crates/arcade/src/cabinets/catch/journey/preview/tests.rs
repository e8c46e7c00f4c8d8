use games::Game;
use games::catch::journey::made::Name;
use games::catch::journey::stage::{Goal, Wave};

use super::*;

fn remix(number: u32) -> Made {
    Made::remix(number, Name::default())
}

/// Of every card of every stage of Journey, and of each stage as a whole.
fn every_reel() -> impl Iterator<Item = (String, Reel)> {
    (1..=Journey::newest_rules().stage_count()).flat_map(|number| {
        let made = remix(number);
        let Stage { waves, also, finale, goal, .. } = &made.stage;
        let dishes = if let Goal::Recipe(menu) = goal { menu.len() } else { 0 };
        let cards = (0..waves.len()).map(Card::Wave).chain((0..also.len()).map(Card::Also));
        let cards = cards.chain(finale.iter().map(|_| Card::Finale)).chain((0..dishes).map(Card::Dish));
        let cards = cards.chain((0..made.stage.phases().len()).map(Card::Phase)).map(Some).chain([None]);
        Vec::from_iter(cards.map(|card| (format!("stage {number}, {card:?}"), Reel::of(&made, card))))
    })
}

/// At a time of the first lap.
fn showing(reel: &Reel, at: Millis) -> Vec<&Sprite> {
    reel.takes.iter().filter(|take| (take.from..take.until).contains(&at)).map(|take| &take.sprite).collect()
}

/// The same once many laps have gone before.
fn in_the_air(reel: &Reel, at: Millis) -> usize {
    (0..20).map(|laps| showing(reel, at + laps * reel.length).len()).sum()
}

fn moments(reel: &Reel) -> impl Iterator<Item = Millis> {
    (reel.cues[0].at..reel.cues[0].at + reel.length).step_by(50)
}

fn with_wave(wave: Wave) -> Reel {
    let mut made = remix(1);
    made.stage.waves = vec![wave];
    Reel::of(&made, Some(Card::Wave(0)))
}

#[test]
fn every_reel_starts_in_mid_flight_and_in_the_light() {
    for (name, reel) in every_reel() {
        let cue = reel.cues.iter().rfind(|cue| cue.at <= reel.start).unwrap();
        assert_ne!(cue.light, Light::Dark, "{name}");
        assert!(showing(&reel, reel.start).len() > usize::from(cue.boss.is_some()), "{name}");
    }
}

#[test]
fn no_reel_is_ever_empty() {
    for (name, reel) in every_reel() {
        assert_eq!(moments(&reel).find(|&at| in_the_air(&reel, at) == 0), None, "{name}");
    }
}

#[test]
fn every_reel_shows_its_weather() {
    for (name, reel) in every_reel() {
        assert_eq!(reel.cues.iter().any(|cue| cue.gust != 0), reel.is_windy, "{name}");
        assert!(!reel.has_night || reel.cues.iter().any(|cue| cue.light == Light::Dark), "{name}");
    }
}

#[test]
fn a_boss_is_there_once_at_every_moment_and_ends_where_it_began() {
    for (name, reel) in every_reel().filter(|(_, reel)| reel.cues[0].boss.is_some()) {
        let body = Vec::from_iter(reel.takes.iter().filter(|take| take.sprite.id == 0));
        assert!(body.windows(2).all(|pair| pair[0].until == pair[1].from), "{name}");
        let (first, last) = (body[0], body[body.len() - 1]);
        assert_eq!(last.until - first.from, reel.length, "{name}");
        assert!(last.sprite.path[last.sprite.path.len() - 1].is_within(5, first.sprite.path[0]), "{name}");
    }
}

#[test]
fn a_wave_flies_as_it_does_in_play() {
    let made = remix(1);
    let (reel, game) = (Reel::of(&made, Some(Card::Wave(0))), made.game());
    let played = game.coming().next().unwrap();
    let Sprite { emoji, path, born, duration, .. } = &reel.takes[0].sprite;
    assert_eq!(*emoji, game.look(played).emoji);
    for (leg, point) in path.iter().enumerate() {
        let time = born + duration * leg as f64 / (path.len() - 1) as f64;
        assert!(point.is_within(3, played.centre(reel.field, time as Millis)), "leg {leg}");
    }
}

#[test]
fn long_waits_are_cut_short() {
    let of = "_ 🍓 _ _ 🍌 _".parse().unwrap();
    let reel = with_wave(Wave { step: 10_000, gap: 90_000, ..Wave::new(of, 1500) });
    assert!(!showing(&reel, reel.start).is_empty());
    assert!(moments(&reel).all(|at| in_the_air(&reel, at) > 0));
}

#[test]
fn a_slow_wave_with_no_rest_does_not_pile_up() {
    let of = ["🍓"; 12].join(" ").parse().unwrap();
    let reel = with_wave(Wave { gap: 200, ..Wave::new(of, 16_000) });
    assert_eq!(moments(&reel).map(|at| in_the_air(&reel, at)).max(), Some(24));
}

#[test]
fn a_dish_gilds_its_own_first_ingredient() {
    let has_menu = |made: &Made| matches!(&made.stage.goal, Goal::Recipe(menu) if menu.len() > 1);
    let made = (21..=30).map(remix).find(has_menu).unwrap();
    let Goal::Recipe(menu) = &made.stage.goal else { unreachable!() };
    for (index, (_, ingredients)) in menu.iter().enumerate() {
        let (reel, first) = (Reel::of(&made, Some(Card::Dish(index))), ingredients.items().next().unwrap());
        let firsts = Vec::from_iter(reel.takes.iter().filter(|take| take.sprite.emoji == first.emoji.character()));
        assert!(!firsts.is_empty() && firsts.iter().all(|take| take.sprite.guise != Some("waiting")), "dish {index}");
    }
}
