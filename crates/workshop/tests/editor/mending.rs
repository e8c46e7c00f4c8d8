//! An edit is kept, and the rest of the stage follows it.

use games::catch::journey::stage::{Goal, Role, Trick};
use workshop::editor::{Badge, CardRow, Dial, Edit, Editor, GoalKind, Paint, Refusal};

use crate::{edited, editing, emoji, fill, paint, remix, stage};

/// It collects 🍓.
fn with_one_wave() -> Editor {
    edited(editing(1), &[Edit::Remove, Edit::Remove, Edit::Remove, Edit::Remove, fill("🍓")])
}

fn ingredients(editor: &Editor) -> String {
    let Goal::Recipe(menu) = &stage(editor).goal else { panic!("it has no recipe") };
    menu[0].1.to_string()
}

fn brings(editor: &Editor, character: &str) -> bool {
    stage(editor).waves.iter().flat_map(|wave| wave.of.items()).any(|item| item.emoji == emoji(character))
}

#[test]
fn the_goal_follows_the_fruit_that_is_painted() {
    assert_eq!(stage(&edited(with_one_wave(), &[fill("🍌")])).goal, Goal::Collect(vec![emoji("🍌")]));
}

#[test]
fn a_stage_of_nothing_but_spikes_gets_a_fruit() {
    let editor = edited(with_one_wave(), &[fill("💀")]);
    assert!(brings(&editor, "💀") && brings(&editor, "🍓"));
}

#[test]
fn a_rescue_comes_with_a_friend_and_goes_with_the_last() {
    let editor = edited(editing(1), &[Edit::Goal(GoalKind::Rescue)]);
    assert!(stage(&editor).goal == Goal::Rescue && stage(&editor).items().any(|item| item.role() == Role::Friend));
    assert_eq!(stage(&edited(editor, &[paint(None, Paint::Mark(Badge::Friend))])).goal, Goal::Score);
}

#[test]
fn the_waves_follow_a_recipe_and_a_recipe_follows_the_waves() {
    let mut editor = edited(editing(21), &[paint(Some(1), Paint::Emoji(emoji("🥓")))]);
    assert_eq!(ingredients(&editor), "🍞 🥓 🍅");
    assert!(brings(&editor, "🥓") && !brings(&editor, "🧀"));
    editor = edited(editor, &[Edit::AddSlot, paint(Some(3), Paint::Emoji(emoji("🐟")))]);
    assert!(brings(&editor, "🐟") && brings(&editor, "🍅"));

    editor = edited(with_one_wave(), &[Edit::Goal(GoalKind::Recipe)]);
    editor.choose(CardRow::Waves.at(0)).unwrap();
    assert_eq!(ingredients(&edited(editor, &[fill("🍌")])), "🍌 🍌");
}

#[test]
fn a_trick_gets_the_loot_that_it_needs() {
    let editor = edited(editing(40), &[Edit::Trick(Trick::Split)]);
    assert!(stage(&editor).phases()[0].parts.items().any(|item| item.role() == Role::Fruit));
}

#[test]
fn the_clock_grows_until_every_wave_comes_and_the_boss_can_be_beaten() {
    let mut editor = edited(editing(1), &[Edit::Add(CardRow::Waves); 3]);
    assert!(stage(&editor).seconds > 30);
    assert_eq!(editor.apply(Edit::Turn { dial: Dial::Length, to: 30 }), Err(Refusal::Needed));
    assert_eq!(stage(&edited(editing(4), &[Edit::Add(CardRow::Phases); 3])).seconds, 90);
}

#[test]
fn a_boss_has_the_sky_to_itself_and_gives_it_back() {
    let boss = edited(editing(5), &[Edit::Goal(GoalKind::Boss), Edit::Add(CardRow::Phases)]);
    assert!(stage(&boss).finale.is_none() && stage(&boss).waves.is_empty() && stage(&boss).also.is_empty());
    let back = edited(boss, &[Edit::Goal(GoalKind::Rescue), Edit::Turn { dial: Dial::Length, to: 40 }]);
    assert_eq!(*stage(&back), remix(5).design());

    let calm = edited(editing(10), &[Edit::Goal(GoalKind::Collect)]);
    assert!(stage(&calm).finale.is_some() && !stage(&calm).waves.is_empty() && stage(&calm).seconds == 60);
}

#[test]
fn trying_every_goal_in_turn_leaves_nothing_behind() {
    let goals = Vec::from_iter(GoalKind::ALL.into_iter().rev().map(Edit::Goal));
    assert_eq!(stage(&edited(editing(1), &goals)).design(), remix(1).design());
}
