//! Arranging cards and painting them.

use games::catch::journey::stage::{Path, Shape};
use workshop::editor::{Badge, CardRow, Dial, Edit, Editor, Limit, Paint, Refusal, Stroke};

use crate::{edited, editing, emoji, fill, paint, remix, stage};

fn keys(editor: &Editor, row: CardRow) -> Vec<u32> {
    let rows = editor.sheet().unwrap().rows;
    rows.iter().filter(|it| it.row == row).flat_map(|it| &it.cards).map(|card| card.key).collect()
}

/// Its first wave is `💩 🍎 🍎 🍎 🍎 🍎 💩`.
fn thorny() -> Editor {
    let mut made = remix(3);
    made.stage.waves[0].of = "💩 🍎 🍎 🍎 🍎 🍎 💩".parse().unwrap();
    Editor::new(made, false, Default::default())
}

#[test]
fn a_card_keeps_its_key_and_stays_chosen_wherever_it_goes() {
    let (waves, before) = (CardRow::Waves, remix(2).stage);
    let editor = edited(editing(2), &[Edit::Copy, Edit::Move { from: waves.at(1), to: waves.at(3) }]);
    assert_eq!((keys(&editor, waves), editor.chosen()), (vec![0, 1, 2, 5, 3], waves.at(3)));
    assert_eq!(stage(&editor).waves[3], before.waves[0]);

    let editor = edited(editor, &[Edit::Move { from: waves.at(3), to: CardRow::Finale.at(0) }]);
    assert_eq!((keys(&editor, waves), keys(&editor, CardRow::Finale)), (vec![0, 1, 2, 4, 3], vec![5]));
    assert_eq!(Some(&stage(&editor).waves[3]), before.finale.as_ref());
}

#[test]
fn the_last_wave_and_the_finale_cannot_be_removed() {
    let mut editor = edited(editing(2), &[Edit::Remove; 3]);
    for row in [CardRow::Waves, CardRow::Finale] {
        editor.choose(row.at(0)).unwrap();
        assert!(!editor.sheet().unwrap().chosen.can_remove);
        assert_eq!(editor.apply(Edit::Remove), Err(Refusal::Needed));
    }
}

#[test]
fn the_limit_on_waves_shows_as_it_nears_and_then_greys_adding() {
    let mut editor = editing(2);
    let mut shown = Vec::new();
    for _ in 4..=8 {
        let sheet = editor.sheet().unwrap();
        let gauge = sheet.gauges.iter().find(|gauge| gauge.limit == Limit::Waves).unwrap();
        shown.push((gauge.is_near, sheet.rows[0].can_add, editor.apply(Edit::Add(CardRow::Waves)).err()));
    }
    let [far, near] = [false, true].map(|is_near| (is_near, true, None));
    assert_eq!(shown, [far, far, near, near, (true, false, Some(Refusal::Waves))]);
}

#[test]
fn a_paint_that_would_fill_the_sky_is_barred() {
    let mut editor = edited(editing(1), &[Edit::Shape(Shape::Heart)]);
    let parcels = Stroke { slot: None, with: Paint::Emoji(emoji("📦")) };
    let barred = editor.sheet().unwrap().chosen.barred;
    assert!(barred.contains(&parcels) && !barred.contains(&Stroke { slot: Some(0), ..parcels }));
    assert_eq!(editor.apply(Edit::Paint(parcels)), Err(Refusal::Busy));
}

#[test]
fn painting_every_slot_leaves_the_spikes_and_the_gaps() {
    let [gold, big, cloud] = [Badge::Gold, Badge::Big, Badge::Cloud].map(Paint::Mark);
    let edits = [paint(Some(2), Paint::Gap), paint(None, gold), paint(Some(1), big), paint(Some(3), cloud), fill("🍌")];
    let editor = edited(thorny(), &edits);
    assert_eq!(stage(&editor).waves[0].of.to_string(), "💩 +🍌 _ ~*🍌 *🍌 *🍌 💩");
    let editor = edited(editor, &[paint(Some(4), gold), paint(Some(5), Paint::Emoji(emoji("💀"))), Edit::AddSlot]);
    assert_eq!(stage(&editor).waves[0].of.to_string(), "💩 +🍌 _ ~*🍌 🍌 💀 💩 🍌");
}

#[test]
fn a_wave_keeps_its_pace_on_another_path_and_slows_for_a_friend() {
    let life = |edit| {
        let editor = edited(thorny(), &[Edit::Turn { dial: Dial::Pace, to: 2 }, edit]);
        assert_eq!(editor.sheet().unwrap().rows[0].cards[0].pace, Some(2));
        stage(&editor).waves[0].life
    };
    let lives = [Edit::Path(Path::Toss), Edit::Path(Path::Fall), paint(Some(1), Paint::Mark(Badge::Friend))].map(life);
    assert_eq!(lives, [3520, 4480, 7200]);
}

#[test]
fn trying_one_shape_after_another_leaves_nothing_behind() {
    let before = thorny().made().stage.design();
    let editor = edited(thorny(), &[Edit::Shape(Shape::Heart)]);
    assert_eq!(stage(&editor).waves[0].of.len(), 12);
    let editor = edited(editor, &[Edit::Shape(Shape::Train), Edit::Shape(before.waves[0].shape)]);
    assert_eq!(stage(&editor).design(), before);
}

#[test]
fn fruit_covers_a_wave_that_is_nearly_all_spikes() {
    let editor = edited(editing(1), &[fill("💀"), paint(Some(0), Paint::Emoji(emoji("🍓"))), fill("🍒")]);
    let painted = Vec::from_iter(stage(&editor).waves[0].of.items().map(|item| item.emoji));
    assert!(painted.len() > 3 && painted.iter().all(|&one| one == emoji("🍒")), "{painted:?}");
}

#[test]
fn with_no_slot_chosen_only_a_recipes_last_ingredient_changes() {
    let last = editing(21).sheet().unwrap().rows[0].cards[0].slots.len() - 1;
    let [any, chosen] = [None, Some(last)].map(|slot| edited(editing(21), &[paint(slot, Paint::Emoji(emoji("🥓")))]));
    assert_eq!(stage(&any), stage(&chosen));
    assert_ne!(stage(&any), stage(&editing(21)));
}
