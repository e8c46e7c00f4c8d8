//! The workshop's shelves and a stage's card.

mod codes;
mod editor;
mod keeping;

use arcade::profile::{Kept, Workshop};
use games::catch::Land;
use games::catch::journey::MODE;
use games::catch::journey::made::{Made, Name};
use serde_json::json;

use super::*;

fn cleared_up_to(last: u32) -> Profile {
    let mut profile = Profile::default();
    (1..=last).for_each(|number| profile.record_of_mut(&MODE).note_clear(number, 1, false));
    profile
}

/// Each number gives another stage.
fn gift(number: u32) -> Made {
    Made::remix(1, Name::from_seed(number))
}

/// It has this many stages on each shelf. Its own have been cleared.
fn with_shelves(count: usize) -> Profile {
    let mut profile = cleared_up_to(Land::LENGTH);
    for number in 0..count as u32 {
        profile.workshop.save(None, gift(100 + number).code(), true, 7, 0);
        profile.workshop.put(&Kept::received(gift(200 + number).code()), 7, 0);
    }
    profile
}

fn mistake(mistake: Mistake) -> Option<Cause> {
    Some(Cause::Typed(mistake))
}

impl Visitor {
    fn at_shelves(profile: Profile) -> Self {
        let mut visitor = Self::with(profile, Page::default());
        visitor.press(Screen::Workshop);
        visitor
    }

    fn append_a_wave(&mut self) {
        self.send(serde_json::from_value(json!({ "editor": { "edit": { "add": "waves" } } })).unwrap());
    }

    /// How many are on the own shelf and on the received, as stored.
    fn stages_kept(&self) -> (usize, usize) {
        let stages = self.arcade.profile().workshop.stages();
        let own = stages.iter().filter(|kept| kept.id().is_some()).count();
        (own, stages.len() - own)
    }
}

#[test]
fn until_the_first_boss_has_fallen_the_workshop_says_what_opens_it_and_makes_nothing() {
    for (last, is_open) in [(Land::LENGTH - 1, false), (Land::LENGTH, true)] {
        let mut visitor = Visitor::with(cleared_up_to(last), Page::default());
        assert_eq!(visitor.home().doors.contains(&Screen::Workshop), is_open);
        visitor.press(Screen::Workshop);
        assert_eq!((visitor.workshop().is_open, visitor.workshop().opens_at), (is_open, 10));
        assert_eq!(visitor.press(WorkshopInput::New) == Screen::Editor, is_open);
    }
}

#[test]
fn playing_a_friends_stage_opens_the_workshop_for_a_new_player_and_shelves_it() {
    let mut visitor = Visitor::with(Profile::default(), at_query(&format!("?made={}", gift(1).code())));
    assert_eq!((visitor.made().tile.name, visitor.made().kind), (gift(1).name, MadeKind::Received));
    assert_eq!((visitor.view.depth, visitor.arcade.profile().has_workshop()), (1, false));
    assert_eq!(visitor.press(Action::Start), Screen::Playing);
    let next_visit = Visitor::at_shelves(visitor.stored());
    assert!(next_visit.workshop().is_open);
    assert_eq!(next_visit.workshop().received[0].name, gift(1).name);
}

#[test]
fn todays_remix_changes_with_the_date_opens_the_workshop_and_takes_no_place_on_a_shelf() {
    let mut visitor = Visitor::new();
    let keys = [20_000, 20_001].map(|day| {
        visitor.send(Input::Clock(day * 86_400));
        visitor.visit(Screen::Today).today().remix.as_ref().unwrap().key
    });
    assert_ne!(keys[0], keys[1]);
    visitor.press(WorkshopInput::Daily);
    assert_eq!((visitor.made().kind, visitor.made().tile.key), (MadeKind::Daily, keys[1]));
    assert_eq!(visitor.press(Action::Back), Screen::Today);
    visitor.press(WorkshopInput::Daily);
    visitor.press(Action::Start);
    assert_eq!((visitor.stored().has_workshop(), visitor.stages_kept()), (true, (0, 0)));
}

#[test]
fn only_cleared_stages_and_templates_that_have_been_met_can_be_started_from() {
    let mut visitor = Visitor::at_shelves(cleared_up_to(10));
    assert_eq!((visitor.workshop().remixable.len(), visitor.workshop().templates.len()), (10, 12));
    assert_eq!(visitor.press(WorkshopInput::RemixStage(11)), Screen::Workshop);
    assert_eq!(visitor.press(WorkshopInput::RemixStage(10)), Screen::Editor);
    for (last, key, is_met) in [(10, "boss", true), (10, "night", false), (60, "night", true)] {
        let mut visitor = Visitor::at_shelves(cleared_up_to(last));
        assert_eq!(visitor.workshop().templates.iter().find(|it| it.key == key).unwrap().is_met, is_met);
        assert_eq!(visitor.press(WorkshopInput::Template(key.into())) == Screen::Editor, is_met);
    }
}

#[test]
fn back_closes_the_share_sheet_and_then_retraces_the_way_from_the_map() {
    let mut visitor = Visitor::with(with_shelves(1), at_query("?game=catch&mode=journey"));
    visitor.press(Screen::Map);
    visitor.press(Screen::Workshop);
    visitor.press(WorkshopInput::Open(visitor.workshop().own[0].key));
    visitor.press(WorkshopInput::Share);
    assert_eq!((visitor.made().is_sharing, visitor.view.depth), (true, 4));
    let way = [(); 4].map(|()| visitor.press(Action::SystemBack));
    assert_eq!(way, [Screen::Made, Screen::Workshop, Screen::Map, Screen::Home]);
}

#[test]
fn an_edit_closes_sharing_and_takes_the_code_out_of_the_address() {
    let mut visitor = Visitor::at_shelves(with_shelves(1));
    visitor.press(WorkshopInput::Open(visitor.workshop().own[0].key));
    assert_eq!(visitor.made().share.as_ref().unwrap().query, format!("made={}", gift(100).code()));
    visitor.press(WorkshopInput::Edit);
    visitor.append_a_wave();
    visitor.press(Action::Back);
    visitor.press(WorkshopInput::Open(visitor.workshop().own[0].key));
    visitor.press(WorkshopInput::Share);
    assert!(visitor.made().share.is_none() && !visitor.made().is_sharing && visitor.made().tile.best.is_none());
    assert!(visitor.view.address.as_ref().unwrap().starts_with("edit="));
    assert_eq!((visitor.stages_kept(), visitor.press(Action::Start)), ((1, 1), Screen::Playing));
}

#[test]
fn a_stage_is_exported_as_toml_but_not_on_a_portal() {
    let at_card = || Visitor::with(Profile::default(), at_query(&format!("made={}", gift(1).code())));
    let offer = ShellCommand::Offer { name: gift(1).name.words().join("-") + ".toml", bytes: gift(1).to_toml().into() };
    for (mut visitor, can_export) in [(at_card(), true), (at_card().with_portal(), false)] {
        visitor.press(WorkshopInput::Export);
        assert_eq!((visitor.made().can_export, visitor.commands.contains(&offer)), (can_export, can_export));
    }
}

#[test]
fn the_home_keeps_its_mode_through_the_workshop_a_made_run_and_todays_remix() {
    for door in [Screen::Workshop, Screen::Today] {
        let mut visitor = Visitor::with(with_shelves(0), at_query("?game=flap&mode=trek"));
        visitor.press(door);
        visitor.press(WorkshopInput::Daily);
        let way = [Action::Start, Action::Pause, Action::Leave, Action::Back, Action::Back].map(|it| visitor.press(it));
        assert_eq!(way, [Screen::Playing, Screen::Paused, Screen::Made, door, Screen::Home]);
        assert_eq!((visitor.view.game, visitor.view.mode), (GameId::Flap, "trek"));
    }
}
