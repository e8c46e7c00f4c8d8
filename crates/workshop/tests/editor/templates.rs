//! The templates, as the editor meets them.

use std::collections::BTreeSet;

use games::catch::Land;
use games::catch::journey::stage::Shape;
use workshop::editor::{CardAt, Dial, DialView};
use workshop::templates::{ALL, find};

use super::*;

/// Each edit has an editor of its own, so the stage cannot come back from any memory of how it was.
fn after(made: Made, at: CardAt, edits: impl IntoIterator<Item = Edit>) -> Made {
    let met = Met::of([made.stage.clone()]);
    edits.into_iter().fold(made, |made, edit| {
        let mut editor = Editor::new(made, false, met.clone());
        editor.choose(at).unwrap();
        edited(editor, &[edit]).made().clone()
    })
}

/// To another step, and back to the one that it shows.
fn away_and_back(DialView { dial, offers }: &DialView) -> [Edit; 2] {
    let step = |is_chosen| offers.iter().find(|offer| offer.is_allowed && offer.is_chosen == is_chosen).unwrap().value;
    [false, true].map(|is_chosen| Edit::Turn { dial: *dial, to: step(is_chosen) })
}

#[test]
fn each_template_is_a_valid_stage_of_two_to_four_cards_with_its_own_key_and_name() {
    for template in &ALL {
        let made = find(template.key).unwrap().made();
        assert_eq!((made.check(), &made), (Ok(()), &template.made()), "{}", template.key);
        let rows = Editor::new(made, false, Met::default()).sheet().unwrap().rows;
        assert!((2..=4).contains(&rows.iter().map(|row| row.cards.len()).sum::<usize>()), "{}", template.key);
    }
    assert_eq!(BTreeSet::from_iter(ALL.iter().map(|template| template.made().name)).len(), ALL.len());
    assert!(find("none").is_none());
}

#[test]
fn a_template_has_only_what_the_editors_pickers_give() {
    for template in &ALL {
        let made = template.made();
        let mut editor = Editor::new(made.clone(), false, Met::default());
        for at in
            editor.sheet().unwrap().rows.iter().flat_map(|row| (0..row.cards.len()).map(|index| row.row.at(index)))
        {
            editor.choose(at).unwrap();
            let sheet = editor.sheet().unwrap();
            // Other edits may lengthen a stage, so its length comes back last.
            let (length, dials) = sheet.dials.iter().partition::<Vec<_>, _>(|view| view.dial == Dial::Length);
            let turns = dials.into_iter().chain(&sheet.chosen.dials).flat_map(away_and_back);
            let shape = sheet.chosen.shapes.iter().find(|offer| offer.is_chosen);
            let shapes = shape.into_iter().flat_map(|offer| [Shape::Scatter, offer.value].map(Edit::Shape));
            let edits = turns.chain(shapes).chain(away_and_back(length[0]));
            assert_eq!(after(made.clone(), at, edits).design(), made.design(), "{} at {at:?}", template.key);
        }
    }
}

#[test]
fn the_first_template_needs_nothing_and_the_rest_come_as_journey_goes_on() {
    let kept_back = |last| {
        let met = met_by(last);
        Vec::from_iter(ALL.iter().filter(|template| !met.covers(&template.made().stage)).map(|template| template.key))
    };
    assert_eq!(kept_back(0), ["boss", "wind", "recipe", "night"]);
    assert_eq!(kept_back(Land::LENGTH), ["wind", "recipe", "night"]);
    assert_eq!(kept_back(4 * Land::LENGTH), [""; 0]);
}
