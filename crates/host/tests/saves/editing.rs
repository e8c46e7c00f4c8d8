//! A stage that is being edited, through tabs, accounts and a store that fails.

use arcade::{Action, Input, Notice, Screen, WorkshopInput};
use serde_json::json;

use crate::device::{Cloud, Device};
use crate::page::Page;

fn device() -> Device {
    Device::holding(&json!({ "version": 2, "games": { "catch-journey": { "stages": { "10": { "stars": 1 } } } } }))
}

impl Page {
    fn make_a_stage(&mut self) {
        self.send(Input::Go(Screen::Workshop));
        self.send(Input::Workshop(WorkshopInput::New));
        self.move_it_to("snow");
    }

    /// The one that was changed last.
    fn edit_a_stage(&mut self) {
        let key = self.profile().workshop.stages()[0].key();
        self.send(Input::Go(Screen::Workshop));
        [WorkshopInput::Open(key), WorkshopInput::Edit].into_iter().for_each(|it| self.send(Input::Workshop(it)));
    }

    fn move_it_to(&mut self, land: &str) {
        self.send(serde_json::from_value(json!({ "editor": { "edit": { "land": land } } })).unwrap());
    }

    /// Those of its own stages, in order.
    fn lands(&mut self) -> Vec<String> {
        self.press(&[Action::Home]);
        self.send(Input::Go(Screen::Workshop));
        let own = json!(self.view.content)["workshop"]["own"].as_array().unwrap().clone();
        self.press(&[Action::Home]);
        let mut lands = Vec::from_iter(own.iter().map(|tile| tile["land"].as_str().unwrap().to_owned()));
        lands.sort();
        lands
    }
}

#[test]
fn two_tabs_that_edit_one_stage_keep_one_each_and_neither_is_disturbed() {
    let mut first = Page::open(&device());
    first.make_a_stage();
    let mut second = Page::open(&first.device);
    second.edit_a_stage();
    for lands in [["beach", "forest"], ["kitchen", "space"]] {
        second.move_it_to(lands[0]);
        first.hear(&[]);
        first.move_it_to(lands[1]);
        second.hear(&[]);
    }
    assert_eq!([first.view.screen, second.view.screen], [Screen::Editor; 2]);
    assert_eq!(Page::open(&first.device).lands(), ["kitchen", "space"]);
}

#[test]
fn visit_after_visit_edits_one_stage_under_one_writer() {
    let mut page = Page::open(&device());
    page.make_a_stage();
    for land in ["beach", "forest", "space"] {
        page.tab.close();
        page = Page::open(&page.device);
        page.edit_a_stage();
        page.move_it_to(land);
    }
    assert_eq!(page.lands(), ["space"]);
    assert_eq!(page.profile().to_json()["workshop"].as_object().unwrap().len(), 1);
}

#[test]
fn a_full_store_is_reported_at_the_edit_and_the_stage_is_saved_once_there_is_room() {
    let mut page = Page::open(&device());
    page.make_a_stage();
    page.device.writes_left.set(Some(0));
    page.move_it_to("beach");
    assert_eq!(page.view.wake_at, Some(page.view.now));
    page.send(Input::Loaded);
    assert_eq!((page.view.screen, page.notice()), (Screen::Editor, Some(Notice::CannotSave)));
    page.device.writes_left.set(None);
    page.tab.hide();
    assert_eq!(Page::open(&page.device).lands(), ["beach"]);
}

#[test]
fn a_guests_stage_follows_them_into_their_account_and_to_its_other_devices_but_no_further() {
    let (mut phone, mut cloud) = (Page::open_as(&device(), None), Cloud::default());
    phone.make_a_stage();
    phone.log_in(Some("ann"));
    phone.sync(&mut cloud);
    let mut tablet = Page::open_as(&Device::default(), Some("ann"));
    tablet.sync(&mut cloud);
    tablet.edit_a_stage();
    tablet.move_it_to("beach");
    tablet.sync(&mut cloud);
    phone.sync(&mut cloud);
    assert_eq!(phone.lands(), ["beach"]);
    phone.log_in(Some("bob"));
    assert_eq!(phone.lands(), [""; 0]);
}
