//! The editor's screen: what it saves, and when it lets a stage be shared.

use ::workshop::editor::{CardRow, Dial, Edit, Refusal};
use arcade::profile::Kept;
use games::catch::Land;
use games::catch::journey::made::Made;

use super::*;

const ADD_WAVE: EditorInput = EditorInput::Edit(Edit::Add(CardRow::Waves));

/// The land and the number of waves of each stage on the shelves, from the one that was changed last.
fn shelved(profile: &Profile) -> Vec<(Land, usize)> {
    let read = |kept: &Kept| Made::from_code(&kept.code).unwrap().stage;
    profile.workshop.stages().iter().map(read).map(|stage| (stage.land, stage.waves.len())).collect()
}

impl Visitor {
    fn with_a_new_stage(profile: Profile) -> Self {
        let mut visitor = Self::at_shelves(profile);
        assert_eq!(visitor.press(WorkshopInput::New), Screen::Editor);
        visitor
    }

    /// In another tab.
    fn at_the_same_address(&self) -> Self {
        let mut other = Self::with(self.stored(), at_query(&format!("?{}", self.view.address.as_ref().unwrap())));
        // A shell gives each tab a writer of its own.
        other.arcade.count_as(None);
        other
    }

    fn waves(&mut self) -> usize {
        self.sheet().rows[0].cards.len()
    }
}

#[test]
fn looking_at_a_new_stage_leaves_nothing_on_the_shelf() {
    let mut visitor = Visitor::with_a_new_stage(cleared_up_to(Land::LENGTH));
    for input in [EditorInput::Choose(CardRow::Finale.at(0)), EditorInput::Edit(Edit::Remove), EditorInput::Undo] {
        visitor.press(input);
    }
    assert_eq!(visitor.press(Action::Back), Screen::Workshop);
    assert_eq!(shelved(visitor.arcade.profile()), []);
}

#[test]
fn each_edit_and_each_undoing_is_saved_at_once_in_one_place() {
    let mut visitor = Visitor::with_a_new_stage(cleared_up_to(Land::LENGTH));
    let first = visitor.waves();
    for (input, added) in [(ADD_WAVE, 1), (ADD_WAVE, 2), (EditorInput::Undo, 1), (EditorInput::Redo, 2)] {
        visitor.press(input);
        assert_eq!(shelved(&visitor.stored()), [(Land::Orchard, first + added)]);
    }
}

#[test]
fn an_edit_shows_in_the_preview_at_once_and_its_sheet_follows_without_a_sound() {
    let mut visitor = Visitor::with_a_new_stage(cleared_up_to(Land::LENGTH));
    visitor.press(EditorInput::Edit(Edit::Land(Land::Snow)));
    assert_eq!((visitor.editor().preview.land, visitor.editor().sheet.is_some()), (Land::Snow, false));
    visitor.take_sounds();
    assert_eq!(visitor.sheet().land, Land::Snow);
    assert_eq!(visitor.take_sounds(), []);
}

#[test]
fn after_back_the_stage_can_be_opened_again_and_undone() {
    let mut visitor = Visitor::with_a_new_stage(cleared_up_to(Land::LENGTH));
    let first = visitor.waves();
    visitor.press(ADD_WAVE);
    visitor.press(Action::SystemBack);
    visitor.press(WorkshopInput::Open(visitor.stored().workshop.stages()[0].key()));
    visitor.press(WorkshopInput::Edit);
    visitor.press(EditorInput::Undo);
    assert_eq!(visitor.waves(), first);
}

#[test]
fn two_tabs_that_edit_one_stage_each_keep_their_own() {
    let mut here = Visitor::with_a_new_stage(cleared_up_to(Land::LENGTH));
    here.press(ADD_WAVE);
    let (mut there, waves) = (here.at_the_same_address(), here.waves());
    for land in [Land::Beach, Land::Snow] {
        there.press(EditorInput::Edit(Edit::Land(land)));
        here.arcade.absorb(&there.stored());
        here.press(ADD_WAVE);
        there.arcade.absorb(&here.stored());
    }
    for tab in [here, there] {
        let stages = shelved(tab.arcade.profile());
        assert_eq!(stages.len(), 2);
        assert!(stages.contains(&(Land::Snow, waves)) && stages.contains(&(Land::Orchard, waves + 2)));
    }
}

#[test]
fn a_clear_opens_share_until_the_next_edit_and_undoing_opens_it_again() {
    let mut visitor = Visitor::with_a_new_stage(cleared_up_to(Land::LENGTH));
    let is_open = |it: &mut Visitor| (it.sheet().can_share, it.stored().workshop.stages()[0].is_cleared());
    assert_eq!(visitor.press(EditorInput::Share), Screen::Editor);
    visitor.press(EditorInput::Test);
    visitor.clear_and_rest();
    visitor.press(Action::Back);
    assert_eq!(is_open(&mut visitor), (true, true));
    let proven = visitor.stored().workshop.stages();

    visitor.press(ADD_WAVE);
    assert_eq!(is_open(&mut visitor), (false, false));
    visitor.press(EditorInput::Undo);
    assert_eq!(visitor.stored().workshop.stages(), proven);
    assert_eq!(visitor.press(EditorInput::Share), Screen::Made);
}

#[test]
fn a_medal_that_edits_have_set_aside_is_one_undoing_away_after_a_reload() {
    let mut visitor = Visitor::with_a_new_stage(cleared_up_to(Land::LENGTH));
    visitor.press(EditorInput::Test);
    visitor.clear_and_rest();
    visitor.press(Action::Back);
    let proven = visitor.stored().workshop.stages();
    visitor.press(ADD_WAVE);
    visitor.press(ADD_WAVE);

    let mut reloaded = visitor.at_the_same_address();
    reloaded.press(EditorInput::Undo);
    assert_eq!(reloaded.stored().workshop.stages(), proven);
    assert_eq!(reloaded.press(EditorInput::Share), Screen::Made);
}

#[test]
fn a_refusal_bonks_and_gives_its_cause_until_the_next_press() {
    let mut visitor = Visitor::with_a_new_stage(cleared_up_to(Land::LENGTH));
    while visitor.sheet().rows[0].can_add {
        visitor.press(ADD_WAVE);
    }
    visitor.take_sounds();
    visitor.press(ADD_WAVE);
    assert_eq!((visitor.editor().refused, visitor.take_sounds()), (Some(Refusal::Waves), vec![Sound::Bonk]));
    visitor.press(EditorInput::Browse);
    assert_eq!(visitor.editor().refused, None);
}

#[test]
fn a_lost_stage_of_journey_counts_as_met() {
    let has_wind =
        |profile| Visitor::with_a_new_stage(profile).sheet().dials.iter().any(|view| view.dial == Dial::Wind);
    let mut visitor = Visitor::on_stage(Land::LENGTH + 1);
    assert!(!has_wind(cleared_up_to(Land::LENGTH)));
    visitor.lose();
    assert!(has_wind(visitor.stored()));
}
