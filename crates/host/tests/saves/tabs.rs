//! Two tabs that write at one instant, when neither can see the other's write.

use arcade::{Action, Input, SettingsInput};
use games::catch::Kind;

use crate::device::{Device, MAIN};
use crate::page::Page;

fn two_tabs(device: &Device) -> [Page; 2] {
    [(); 2].map(|()| Page::open(device))
}

#[test]
fn two_changes_at_one_instant_are_both_stored_as_long_as_either_tab_is_left() {
    for survivor in 0..2 {
        let device = Device::default();
        let mut tabs = two_tabs(&device);
        let written = device.at_one_instant(|is_second| match is_second {
            false => tabs[0].send(Input::Settings(SettingsInput::Volume(30))),
            true => tabs[1].press(&[Action::Night]),
        });
        tabs[survivor].hear(&written);
        let mut next = Page::open(&device);
        assert_eq!((next.volume(), next.view.night), (30, true));
    }
}

#[test]
fn a_tab_that_has_nothing_to_add_does_not_answer_anothers_save() {
    let device = Device::default();
    let [mut first, mut second] = two_tabs(&device);
    first.play(2);
    device.bytes_written.set(0);
    second.hear(&[]);
    assert_eq!(device.bytes_written.get(), 0);
}

#[test]
fn a_tab_that_opens_halfway_through_anothers_first_save_reports_no_damage() {
    let mut first = Page::open(&Device::default());
    first.press(&[Action::Night]);
    first.device.values.borrow_mut().remove(MAIN);
    let second = Page::open(&first.device);
    assert_eq!((second.notice(), second.view.night), (None, true));
}

#[test]
fn two_tabs_that_open_at_one_instant_do_not_count_under_one_writer() {
    let mut first = Page::open(&Device::default());
    first.play(1);
    first.tab.close();
    let (device, mut tabs) = (first.device, Vec::new());
    device.at_one_instant(|_| tabs.push(Page::open(&device)));
    tabs.iter_mut().for_each(|tab| tab.hear(&[]));
    let written = device.at_one_instant(|is_second| _ = tabs[usize::from(is_second)].play(2));
    tabs.iter_mut().for_each(|tab| tab.hear(&written));
    assert_eq!(Page::open(&device).total(), 5);
}

#[test]
fn a_run_in_progress_is_stored_again_if_anothers_list_replaces_it() {
    let device = Device::default();
    let mut page = Page::open(&device);
    page.start();
    page.catch(Kind::Good, 2);
    device.set(&format!("{MAIN}.runs"), "[]".into()).unwrap();
    page.hear(&[]);
    assert_eq!(Page::open(&device).view.best, page.view.score);
}
