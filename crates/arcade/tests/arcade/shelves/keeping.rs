//! Nothing is dropped unasked.

use super::*;

#[test]
fn a_remix_of_ones_own_stage_is_a_second_stage_with_another_name() {
    let mut visitor = Visitor::at_shelves(with_shelves(1));
    let original = visitor.workshop().own[0].clone();
    visitor.press(WorkshopInput::Open(original.key));
    visitor.press(WorkshopInput::Remix);
    visitor.append_a_wave();
    visitor.append_a_wave();
    visitor.press(Action::Back);
    let [remix, kept] = &visitor.workshop().own[..] else { panic!("there are not two stages") };
    assert!(kept.key == original.key && remix.name != original.name && !remix.is_cleared);
}

#[test]
fn a_reload_returns_to_the_stage_that_was_being_edited() {
    let mut visitor = Visitor::at_shelves(cleared_up_to(10));
    visitor.press(WorkshopInput::New);
    visitor.append_a_wave();
    let rows = |visitor: &mut Visitor| visitor.sheet().rows[0].cards.len();
    let address = at_query(visitor.view.address.as_ref().unwrap());
    let mut reloaded = Visitor::with(visitor.stored(), address.clone());
    assert_eq!(rows(&mut reloaded), rows(&mut visitor));
    reloaded.append_a_wave();
    assert_eq!((reloaded.stages_kept(), &reloaded.view.address), ((1, 0), &visitor.view.address));
    assert_eq!(Visitor::with(Profile::default(), address).view.screen, Screen::Workshop);
}

#[test]
fn a_removed_stage_can_be_put_back_with_its_best_until_the_player_goes_home() {
    let mut profile = with_shelves(1);
    profile.workshop.note_best(&gift(200).code(), false, 42, 7, 0);
    let mut visitor = Visitor::at_shelves(profile);
    let key = visitor.workshop().received[0].key;
    visitor.press(WorkshopInput::Open(key));
    assert_eq!(visitor.press(WorkshopInput::Remove(key)), Screen::Workshop);
    assert_eq!((visitor.stages_kept(), visitor.workshop().removed.as_ref().unwrap().key), ((1, 0), key));
    visitor.press(WorkshopInput::PutBack);
    assert_eq!(visitor.workshop().received[0].best, Some(42));

    visitor.press(WorkshopInput::Remove(key));
    visitor.visit(Screen::Workshop).press(WorkshopInput::PutBack);
    assert_eq!(visitor.stages_kept(), (1, 0));
}

#[test]
fn full_shelves_say_so_and_a_friends_stage_can_still_be_played() {
    let full = (Workshop::ROOM, Workshop::ROOM);
    let mut visitor = Visitor::at_shelves(with_shelves(Workshop::ROOM));
    assert_eq!((visitor.press(WorkshopInput::New), visitor.cause()), (Screen::Workshop, mistake(Mistake::ShelfFull)));
    visitor.press(WorkshopInput::Code(gift(1).code()));
    assert!(visitor.made().is_shelf_full && !visitor.made().is_kept);
    for input in [WorkshopInput::Keep, WorkshopInput::Remix] {
        visitor.press(Action::Dismiss);
        assert_eq!((visitor.press(input), visitor.cause()), (Screen::Made, mistake(Mistake::ShelfFull)));
    }
    assert_eq!((visitor.press(Action::Start), visitor.stages_kept()), (Screen::Playing, full));
}

#[test]
fn a_stage_that_this_release_cannot_read_stays_until_it_is_removed() {
    let mut profile = cleared_up_to(10);
    profile.workshop.save(None, Made { rules: 9, ..gift(1) }.code(), true, 7, 0);
    let mut visitor = Visitor::at_shelves(profile);
    let key = visitor.workshop().unreadable[0];
    assert_eq!((visitor.press(WorkshopInput::Open(key)), visitor.stages_kept()), (Screen::Workshop, (1, 0)));
    visitor.press(WorkshopInput::Remove(key));
    assert_eq!(visitor.stages_kept(), (0, 0));
}

#[test]
fn a_player_who_has_dismissed_a_failing_store_is_told_again_as_the_editor_opens() {
    let mut visitor = Visitor::at_shelves(cleared_up_to(10));
    visitor.arcade.notify(Notice::CannotSave);
    visitor.press(Action::Dismiss);
    visitor.press(WorkshopInput::New);
    assert_eq!(visitor.notice(), Some(Notice::CannotSave));
    visitor.arcade.withdraw(Notice::CannotSave);
    visitor.press(Action::Back);
    visitor.press(WorkshopInput::New);
    assert_eq!(visitor.notice(), None);
}

#[test]
fn a_stage_keeps_its_best_under_a_new_name() {
    let mut profile = with_shelves(1);
    profile.workshop.note_best(&gift(100).code(), false, 9999, 7, 0);
    let mut visitor = Visitor::at_shelves(profile);
    visitor.press(WorkshopInput::Open(visitor.workshop().own[0].key));
    visitor.press(WorkshopInput::Edit);
    visitor.send(serde_json::from_value(json!({ "editor": { "edit": { "name": gift(1).name } } })).unwrap());
    visitor.press(Action::Back);
    let tile = &visitor.workshop().own[0];
    assert_eq!((tile.name, tile.best, tile.stars, tile.has_medal), (gift(1).name, Some(9999), 3, true));
}

#[test]
fn a_reload_leads_from_a_stage_that_has_not_been_edited_to_the_workshop() {
    let mut visitor = Visitor::at_shelves(with_shelves(1));
    for input in [Input::Workshop(WorkshopInput::New), Input::Editor(EditorInput::Test)] {
        visitor.press(input);
        let reloaded =
            Visitor::with(visitor.arcade.profile().clone(), at_query(visitor.view.address.as_ref().unwrap()));
        assert_eq!((reloaded.view.screen, reloaded.stages_kept()), (Screen::Workshop, (1, 1)));
    }
}

#[test]
fn a_new_name_keeps_a_best_that_is_older_than_many_others() {
    let mut profile = with_shelves(1);
    for (is_slow, score) in [(true, 42), (false, 9000)] {
        profile.workshop.note_best(&gift(100).code(), is_slow, score, 7, 0);
    }
    (1..10).for_each(|number| profile.workshop.note_best(&gift(number).code(), false, 1, 7, 0));
    let mut visitor = Visitor::at_shelves(profile);
    visitor.press(WorkshopInput::Open(visitor.workshop().own[0].key));
    visitor.press(WorkshopInput::Edit);
    visitor.press(EditorInput::Edit(::workshop::editor::Edit::Name(gift(50).name)));
    visitor.press(Action::Back);
    let tile = &visitor.workshop().own[0];
    assert_eq!((tile.name, tile.best, tile.slow_best), (gift(50).name, Some(9000), Some(42)));
}
