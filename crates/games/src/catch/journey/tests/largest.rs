//! The stages with which the workshop's bench is run.

use crate::catch::Land;
use crate::catch::journey::made::{Made, Name};
use crate::catch::journey::stage::limits::*;
use crate::catch::journey::stage::*;

const CODES: &str = include_str!("../../../../../../tests/bench/largest-stages.tsv");

/// No two neighbours are alike, so that the code cannot shorten them.
fn fruit(first: usize, count: usize) -> Items {
    let plain = Emoji::all().filter(|emoji| emoji.role() == Role::Fruit);
    plain.skip(first).take(count).map(|emoji| Some(Item::plain(emoji))).collect()
}

fn longest_wave(first: usize, gap: Millis) -> Wave {
    Wave { step: 100, gap, times: 2, path: Path::Snake, ..Wave::new(fruit(first, *WAVE_SIZE.end()), *LIFE.end()) }
}

fn stormy(goal: Goal, seconds: u32, gap: Millis, finale: Option<Wave>) -> Made {
    let stage = Stage {
        land: Land::Kitchen,
        seed: 1,
        seconds,
        goal,
        marks: [1, 2, 3],
        waves: (0..MOST_WAVES).map(|first| longest_wave(first, gap)).collect(),
        also: Vec::new(),
        finale,
        quicken: 0,
        wind: Some(Wind { every: *GUST_EVERY.start(), strength: *GUST_STRENGTH.end() }),
        night: Some(Night { lit: 4000, dark: *LIGHT.start() }),
    };
    Made::new(Name::default(), stage.design())
}

fn of_waves(gap: Millis) -> Made {
    let dishes = ["🍕", "🍔", "🍰"].into_iter().filter_map(Emoji::of);
    let menu = dishes.zip(0..).map(|(dish, first)| (dish, fruit(first, *INGREDIENTS.end()))).collect();
    stormy(Goal::Recipe(menu), *SECONDS.end(), gap, Some(longest_wave(0, 1000)))
}

fn with_boss(gap: Millis) -> Made {
    let phase = |trick| Phase { trick, health: *HEALTH.end(), parts: fruit(0, *PARTS.end()), pace: 2000 };
    let boss = Goal::Boss { emoji: Emoji::of("👾").unwrap(), small: false, phases: Trick::ALL.map(phase).into() };
    stormy(boss, *BOSS_SECONDS.end(), gap, None)
}

#[test]
fn the_bench_has_stages_with_every_row_full_and_as_little_rest_as_is_allowed() {
    let busiest = |with_gap: fn(Millis) -> Made| {
        let made = GAP.step_by(100).map(with_gap).find(|made| made.check().is_ok());
        made.unwrap_or_else(|| panic!("{:?}", with_gap(*GAP.end()).check())).code()
    };
    let expected = format!("Waves\t{}\nA boss\t{}\n", busiest(of_waves), busiest(with_boss));
    assert!(CODES == expected, "tests/bench/largest-stages.tsv should be:\n{expected}");
}
