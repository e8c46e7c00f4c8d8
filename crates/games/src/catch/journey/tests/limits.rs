use super::made::remixes;
use super::*;
use crate::catch::journey::made::Made;
use crate::catch::journey::stage::limits::MOST_COST;
use crate::catch::journey::stage::{Emoji, Fault, Items, Night, Phase, Shape, Wave, Wind};

type Edit = fn(&mut Stage);

fn items(text: &str) -> Items {
    text.parse().expect("they are of the palette")
}

fn emoji(character: &str) -> Emoji {
    character.parse().expect("it is of the palette")
}

fn phases(stage: &mut Stage) -> &mut Vec<Phase> {
    let Goal::Boss { phases, .. } = &mut stage.goal else { panic!("it has no boss") };
    phases
}

fn edited(number: u32, edit: impl Fn(&mut Stage)) -> Stage {
    let mut stage = Journey::newest_rules().stage(number);
    edit(&mut stage);
    stage
}

#[test]
fn each_fault_is_named_and_no_number_overflows_on_the_way() {
    let faults: &[(u32, Edit, Fault)] = &[
        (1, |it| it.seconds = 0, Fault::Seconds),
        (1, |it| it.seconds = 61, Fault::Seconds),
        (10, |it| it.seconds = u32::MAX, Fault::Seconds),
        (1, |it| it.quicken = 100, Fault::Quicken),
        (1, |it| it.wind = Some(Wind { every: i32::MAX, strength: 5 }), Fault::Wind),
        (1, |it| it.night = Some(Night { lit: 150, dark: 150 }), Fault::Night),
        (1, |it| it.finale = None, Fault::Finale),
        (10, |it| it.finale = Some(Wave::new(items("🍓"), 4000)), Fault::Finale),
        (1, |it| it.also = it.waves.clone(), Fault::TooManyWaves),
        (1, |it| it.waves[0].of = items("_ _"), Fault::WaveSize),
        (1, |it| it.waves[0].of.resize(13, None), Fault::WaveSize),
        (1, |it| it.waves[0].life = 0, Fault::Life),
        (1, |it| it.waves[0].step = i32::MAX, Fault::Step),
        (1, |it| it.waves[1].shape = Shape::Train, Fault::Step),
        (1, |it| it.waves[0].gap = -5, Fault::Gap),
        (1, |it| it.waves[0].times = 0, Fault::Times),
        (1, |it| it.waves[0].depth = Some(101), Fault::Place),
        (2, |it| it.waves = vec![Wave::new(items("💀 🐌"), 4000)], Fault::NothingToCatch),
        (1, |it| it.goal = Goal::Collect(Vec::new()), Fault::Kinds),
        (1, |it| it.goal = Goal::Collect(vec![emoji("🍌")]), Fault::NotBrought(emoji("🍌"))),
        (6, |it| it.goal = Goal::Collect(vec![emoji("🧨")]), Fault::NotBrought(emoji("🧨"))),
        (1, |it| it.goal = Goal::Rescue, Fault::NoFriend),
        (1, |it| it.goal = Goal::Recipe(Vec::new()), Fault::Dishes),
        (1, |it| it.goal = Goal::Recipe(vec![(emoji("🍰"), items("🍓 _"))]), Fault::Ingredients),
        (10, |it| phases(it).clear(), Fault::Phases),
        (10, |it| phases(it)[0].health = u32::MAX, Fault::Health),
        (10, |it| phases(it)[0].pace = 0, Fault::Pace),
        (10, |it| phases(it)[0].parts.clear(), Fault::Parts),
        (30, |it| phases(it)[0].parts = items("💀 *🧀"), Fault::NoLoot),
        (1, |it| it.marks = [0, 1, 2], Fault::Marks),
        (10, |it| it.marks[0] -= 1, Fault::Marks),
        (1, |it| it.waves = vec![Wave { gap: 200, ..it.waves[1].clone() }], Fault::TooBusy),
        (1, |it| it.waves[1].of = items("📦 📦 📦 📦 📦"), Fault::TooBusy),
        (1, |it| it.finale = Some(Wave::new(items("📦 📦 📦 📦 📦"), 4000)), Fault::TooBusy),
        (20, |it| phases(it)[0].parts = items("📦 📦 📦 📦 📦"), Fault::TooBusy),
    ];
    for (index, &(number, edit, fault)) in faults.iter().enumerate() {
        let stage = edited(number, edit);
        assert_eq!(stage.check(), Err(fault), "{index}");
        assert_eq!(stage.design().check().is_ok(), fault == Fault::Marks, "{index}");
    }
}

#[test]
fn a_busy_wave_counts_even_if_only_a_rocket_brings_it_in_time() {
    let late = |first: &str| {
        edited(2, |stage| {
            let first = Wave { gap: 50_000, ..Wave::new(items(first), 4000) };
            stage.waves = vec![first, Wave::new(items("📦 📦 📦 📦 📦"), 4000)];
        })
    };
    assert_eq!([late("🍓 🐌").check(), late("🍓 🚀").check()], [Ok(()), Err(Fault::TooBusy)]);
}

#[test]
fn the_most_cost_is_at_most_twice_what_the_busiest_stage_really_has_in_the_air() {
    let fullest_sky = |made: Made| {
        let (mut test, mut most) = (Test::begun(made.game()), 0);
        while test.game.outcome.is_none() {
            most = most.max(test.game.flying().count() as u32);
            test.wait(50);
        }
        assert!(most <= made.stage.cost(), "stage {}", made.stage.seed);
        most
    };
    assert!(remixes().map(fullest_sky).max().is_some_and(|busiest| MOST_COST <= 2 * busiest));
}
