//! The desktop app's updates, with the test as its shell.

use UpdateFailure::*;
use UpdateStep::*;
use UpdatesInput::*;

use super::*;

const ADDRESS: &str = "https://updates.example/latest.json";
const DAY: u32 = 24 * 60 * 60;

fn found() -> UpdateNews {
    UpdateNews::Found("9.0.0".into())
}

/// At home, where its first check has had this answer.
fn app(answer: UpdateNews) -> Visitor {
    let mut visitor = Visitor::new();
    visitor.arcade.allow_updates(ADDRESS);
    assert_eq!(visitor.steps_after(Input::Clock(DAY)), [Check]);
    assert_eq!(visitor.report(answer), []);
    visitor
}

fn downloading() -> Visitor {
    let mut visitor = app(found());
    assert_eq!(visitor.choose_update(Open), []);
    assert_eq!(visitor.choose_update(Proceed), [Download]);
    visitor
}

impl Visitor {
    fn steps_after(&mut self, input: Input) -> Vec<UpdateStep> {
        self.send(input);
        self.arcade.take_update_steps()
    }

    fn choose_update(&mut self, input: UpdatesInput) -> Vec<UpdateStep> {
        self.steps_after(Input::Updates(input))
    }

    fn report(&mut self, news: UpdateNews) -> Vec<UpdateStep> {
        self.arcade.hear_of_update(news);
        self.call(self.view.now, Vec::new());
        self.arcade.take_update_steps()
    }

    fn updates(&self) -> &UpdatesView {
        self.view.updates.as_ref().expect("updates are in view")
    }
}

#[test]
fn with_no_address_nothing_is_asked_or_shown() {
    let mut visitor = Visitor::new();
    visitor.arcade.notify(Notice::OtherVersion);
    for input in [Input::Updates(Open), Input::Go(Screen::Updates), Input::Updates(Proceed)] {
        assert_eq!(visitor.steps_after(input), []);
        assert!(visitor.view.screen == Screen::Home && visitor.view.updates.is_none());
    }
}

#[test]
fn one_yes_downloads_installs_and_restarts() {
    let mut visitor = downloading();
    assert_eq!(visitor.report(UpdateNews::Progress(40)), []);
    assert_eq!(visitor.updates().state, UpdateState::Downloading(40));
    assert_eq!(visitor.choose_update(Proceed), []);
    assert_eq!(visitor.report(UpdateNews::Downloaded), [Install]);
    assert_eq!(visitor.report(UpdateNews::Installed), [Restart]);
}

#[test]
fn it_asks_once_a_day_at_home_and_says_nothing_when_offline() {
    let mut visitor = app(UpdateNews::Failed(Unanswered));
    assert!(visitor.view.notice.is_none() && !visitor.updates().is_on_home);
    assert_eq!(visitor.steps_after(Input::Clock(2 * DAY - 1)), []);
    visitor.press(Action::Start);
    assert_eq!(visitor.steps_after(Input::Clock(2 * DAY)), []);
    visitor.press(Action::Pause);
    assert_eq!(visitor.steps_after(Input::Action(Action::Home)), [Check]);
}

#[test]
fn a_run_begun_meanwhile_is_left_alone_and_the_next_step_waits_to_be_asked_for() {
    let mut visitor = downloading();
    for (news, next) in [(UpdateNews::Downloaded, Install), (UpdateNews::Installed, Restart)] {
        // The news is in before the page has sent the presses.
        visitor.arcade.hear_of_update(news);
        let at = visitor.view.now;
        visitor.call(at, [Action::Back, Action::Start].map(|it| Stamped { at, input: Input::Action(it) }).into());
        assert_eq!([Open, Proceed].map(|input| visitor.choose_update(input)), [[], []]);
        assert!(visitor.view.screen == Screen::Playing && visitor.view.updates.is_none());
        visitor.press(Action::Pause);
        visitor.press(Action::Home);
        assert_eq!(visitor.choose_update(Open), []);
        assert_eq!(visitor.choose_update(Proceed), [next]);
    }
}

#[test]
fn later_stops_the_download_and_leaves_the_offer_in_the_settings_only() {
    let mut visitor = downloading();
    assert!(visitor.updates().is_on_home);
    assert_eq!(visitor.choose_update(Later), [Stop]);
    assert!(visitor.view.screen == Screen::Home && !visitor.updates().is_on_home);
    visitor.press(Screen::Settings);
    visitor.choose_update(Open);
    assert_eq!(visitor.report(UpdateNews::Downloaded), []);
    assert_eq!(visitor.updates().state, UpdateState::Offered);
    assert_eq!(visitor.press(Action::Back), Screen::Settings);
}

#[test]
fn a_yes_after_later_brings_the_offer_back_to_the_home() {
    let mut visitor = downloading();
    visitor.choose_update(Later);
    visitor.press(Screen::Settings);
    visitor.choose_update(Open);
    assert_eq!(visitor.choose_update(Proceed), [Download]);
    assert!(visitor.updates().is_on_home);
}

#[test]
fn a_failed_download_starts_again_from_the_check_and_a_failed_install_from_the_file() {
    let mut visitor = downloading();
    for failure in [Cut, Untrusted] {
        assert_eq!(visitor.report(UpdateNews::Failed(failure)), []);
        assert_eq!(visitor.choose_update(Proceed), [Check]);
        assert_eq!(visitor.report(found()), [Download]);
    }
    visitor.report(UpdateNews::Downloaded);
    for failure in [Refused, NotInstalled] {
        assert_eq!(visitor.report(UpdateNews::Failed(failure)), []);
        assert_eq!(visitor.choose_update(Proceed), [Install]);
    }
}

#[test]
fn checking_again_is_no_yes_to_what_it_finds() {
    let mut visitor = app(UpdateNews::NoneNewer);
    assert_eq!(visitor.choose_update(Open), [Check]);
    visitor.report(UpdateNews::Failed(Unanswered));
    assert_eq!(visitor.choose_update(Proceed), [Check]);
    assert_eq!(visitor.report(found()), []);
}

#[test]
fn trying_again_is_no_yes_to_another_version() {
    let mut visitor = downloading();
    visitor.report(UpdateNews::Failed(Cut));
    assert_eq!(visitor.choose_update(Proceed), [Check]);
    assert_eq!(visitor.report(UpdateNews::Found("9.1.0".into())), []);
    assert_eq!(visitor.choose_update(Proceed), [Download]);
}

#[test]
fn the_app_is_not_ended_under_a_question_about_a_link() {
    for (answer, steps) in [(ArrivalInput::Stay, &[Install][..]), (ArrivalInput::Open, &[])] {
        let mut visitor = downloading();
        visitor.follow("https://friend.example/?game=world&room=BCKMP");
        assert!(matches!(visitor.view.arrival.as_ref().unwrap().matter, Matter::Question { .. }));
        assert_eq!(visitor.report(UpdateNews::Downloaded), []);
        visitor.answer(answer);
        assert_eq!(visitor.arcade.take_update_steps(), steps);
    }
}

#[test]
fn an_app_that_cannot_save_is_not_ended() {
    let mut visitor = downloading();
    visitor.arcade.notify(Notice::CannotSave);
    assert_eq!(visitor.report(UpdateNews::Downloaded), []);
    assert!(visitor.updates().awaits_saving && visitor.choose_update(Proceed).is_empty());
    visitor.arcade.withdraw(Notice::CannotSave);
    assert_eq!(visitor.choose_update(Proceed), [Install]);
}

#[test]
fn a_notice_that_asks_for_a_newer_version_leads_to_a_fresh_check() {
    for notice in [Notice::OtherVersion, Notice::FileNewer, Notice::Newer, Notice::RoomFull] {
        let mut visitor = app(UpdateNews::NoneNewer);
        visitor.press(Screen::Records);
        visitor.arcade.notify(notice);
        visitor.wait(1.0);
        let leads_there = notice != Notice::RoomFull;
        assert_eq!(visitor.updates().is_on_notice, leads_there);
        assert_eq!(visitor.choose_update(Open) == [Check], leads_there);
        assert_eq!(visitor.view.screen == Screen::Updates, leads_there);
    }
}

#[test]
fn a_file_from_a_newer_version_leads_to_the_update_unless_that_would_end_a_run() {
    let file = [&b"EMJR"[..], &[replay::VERSION + 1], &[0; 12]].concat();
    for (mut visitor, is_playing, leads_there) in
        [(app(found()), false, true), (app(found()), true, false), (Visitor::new(), false, false)]
    {
        if is_playing {
            visitor.press(Action::Start);
        }
        visitor.receive(Arrival::file("run.emojireplay", Ok(file.clone())));
        assert_eq!(visitor.view.arrival.as_ref().unwrap().offers_update, leads_there);
        assert_eq!(visitor.answer(ArrivalInput::Open) == Screen::Updates, leads_there);
    }
}
