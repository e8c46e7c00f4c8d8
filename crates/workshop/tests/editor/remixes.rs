//! Journey's own stages in the editor, and what a player has to meet there first.

use games::Game;
use games::catch::Land;
use games::catch::journey::Journey;
use games::catch::journey::made::{Made, Name};
use games::catch::journey::stage::{Stage, Trick};
use workshop::editor::{CardRow, Dial, Edit, Editor, GoalKind, Met, Offer, Refusal};

use crate::{edited, editing, emoji, met_by, remix, stage};

fn chosen<T: Copy>(offers: &[Offer<T>]) -> Option<T> {
    offers.iter().find(|offer| offer.is_chosen).map(|offer| offer.value)
}

fn values<T: Copy>(offers: &[Offer<T>]) -> Vec<T> {
    offers.iter().map(|offer| offer.value).collect()
}

#[test]
fn all_sixty_come_through_the_editor_and_the_code_unchanged() {
    for number in 1..=60 {
        let mut editor = Editor::new(remix(number), false, Met::default());
        for row in editor.sheet().unwrap().rows {
            for index in 0..row.cards.len() {
                editor.choose(row.row.at(index)).unwrap();
                // To press what is chosen already is no edit.
                let sheet = editor.sheet().unwrap();
                let dials = sheet.dials.iter().chain(&sheet.chosen.dials);
                let mut edits =
                    Vec::from_iter(dials.map(|it| Edit::Turn { dial: it.dial, to: chosen(&it.offers).unwrap() }));
                edits.extend([Edit::Land(sheet.land), Edit::Goal(sheet.goal), Edit::Name(sheet.name)]);
                edits.extend(chosen(&sheet.bosses).map(Edit::Boss));
                edits.extend(chosen(&sheet.chosen.shapes).map(Edit::Shape));
                edits.extend(chosen(&sheet.chosen.paths).map(Edit::Path));
                edits.extend(chosen(&sheet.chosen.tricks).map(Edit::Trick));
                edits.extend(chosen(&sheet.chosen.dishes).map(Edit::Dish));
                editor = edited(editor, &edits);
            }
        }
        assert!(!editor.can_undo(), "stage {number}");
        let read = Made::from_code(&editor.made().code()).unwrap();
        assert_eq!(read.stage, Journey::RULES.last().unwrap().stage(number));
    }
}

#[test]
fn none_of_the_sixty_needs_mending() {
    for number in 1..=60 {
        let before = remix(number).stage;
        let land = if before.land == Land::Snow { Land::Beach } else { Land::Snow };
        let editor = edited(editing(number), &[Edit::Land(land)]);
        assert_eq!(*stage(&editor), Stage { land, ..before }.design(), "stage {number}");
    }
}

#[test]
fn a_new_name_changes_nothing_else() {
    let name = Name::new(3, 4).unwrap();
    let editor = edited(Editor::new(remix(12), true, Met::default()), &[Edit::Name(name)]);
    assert_eq!(*editor.made(), Made { name, ..remix(12) });
    assert!(editor.is_proven());
}

#[test]
fn each_idea_is_offered_from_the_stage_that_brings_it() {
    let ideas = [
        (4, Edit::Goal(GoalKind::Boss)),
        (5, Edit::Add(CardRow::Also)),
        (11, Edit::Turn { dial: Dial::Wind, to: 1 }),
        (21, Edit::Goal(GoalKind::Recipe)),
        (32, Edit::Turn { dial: Dial::Night, to: 1 }),
    ];
    let offers = |editor: &Editor| {
        let sheet = editor.sheet().unwrap();
        sheet.goals.len() + sheet.dials.len() + sheet.rows.len()
    };
    for (first, edit) in ideas {
        let [mut before, mut after] = [first - 1, first].map(|last| Editor::new(remix(1), false, met_by(last)));
        assert_eq!(offers(&after), offers(&before) + 1, "{edit:?}");
        assert_eq!((before.apply(edit), after.apply(edit)), (Err(Refusal::Needed), Ok(())), "{edit:?}");
    }
}

#[test]
fn only_the_bosses_and_tricks_that_were_met_are_offered() {
    let mut editor = edited(Editor::new(remix(1), false, met_by(10)), &[Edit::Goal(GoalKind::Boss)]);
    let sheet = editor.sheet().unwrap();
    assert_eq!(values(&sheet.bosses), [emoji("🐝"), emoji("🐛")]);
    assert_eq!(values(&sheet.chosen.tricks), [Trick::Steal, Trick::Crawl]);
    assert!(editor.apply(Edit::Boss(emoji("🦀"))).is_err() && editor.apply(Edit::Trick(Trick::Hide)).is_err());
}

#[test]
fn what_a_remix_came_with_can_be_taken_out_and_put_back() {
    assert!(!met_by(10).covers(&remix(39).stage) && met_by(32).covers(&remix(39).stage));
    let night = |to| Edit::Turn { dial: Dial::Night, to };
    let editor = edited(Editor::new(remix(39), false, Met::default()), &[night(0), Edit::Copy]);
    assert!(stage(&editor).night.is_none());
    assert!(stage(&edited(editor, &[night(3)])).night.is_some());
}
