use super::*;

fn scoring() -> Visitor {
    let mut visitor = Visitor::playing();
    visitor.catch_good(2);
    visitor
}

#[test]
fn a_run_waits_for_the_answer_and_goes_on_after_a_count() {
    let mut visitor = scoring();
    let (score, travel) = (visitor.view.score, visitor.sky().travel);
    assert_eq!((visitor.follow(CHALLENGE), visitor.stake()), (Screen::Paused, Some(Stake::Run)));
    visitor.send(Input::Focus(true));
    visitor.wait(60_000.0);
    assert_eq!((visitor.view.screen, visitor.sky().travel), (Screen::Paused, travel));
    visitor.press(ArrivalInput::Stay);
    assert_eq!((visitor.play().countdown, &visitor.view.arrival), (Some(3), &None));
    visitor.wait_until(|visitor| visitor.view.screen == Screen::Playing);
    assert_eq!((visitor.view.game, visitor.view.score), (GameId::Catch, score));
}

#[test]
fn a_run_that_the_player_had_paused_stays_paused() {
    let mut visitor = scoring();
    visitor.press(Action::Pause);
    visitor.receive(replay());
    assert_eq!(visitor.stake(), Some(Stake::Run));
    assert_eq!((visitor.press(Action::SystemBack), &visitor.view.arrival), (Screen::Paused, &None));
    assert_eq!(visitor.play().countdown, None);
}

#[test]
fn a_run_that_is_given_up_counts_with_its_score() {
    let mut visitor = scoring();
    let score = visitor.view.score;
    visitor.follow(CHALLENGE);
    assert_eq!(visitor.answer(ArrivalInput::Open), Screen::Home);
    assert_eq!(visitor.home().challenge.as_ref().map(|challenge| challenge.score), Some(Some(40)));
    assert_eq!(visitor.press(Action::Start), Screen::Ready);
    visitor.press(Action::Home);
    visitor.choose(GameId::Catch, "classic");
    assert_eq!(visitor.view.best, score);
}

#[test]
fn the_taps_of_play_answer_nothing() {
    let mut visitor = scoring();
    visitor.follow(CHALLENGE);
    let presses = [ArrivalInput::Open.input(), Action::Confirm.input(), Input::Control(Control::Primary)];
    for press in presses.into_iter().cycle().take(9) {
        visitor.wait(300.0);
        visitor.press(press);
        assert!(!visitor.view.arrival.as_ref().unwrap().is_armed);
    }
    visitor.wait(1200.0);
    assert_eq!((visitor.press(Action::Confirm), &visitor.view.arrival), (Screen::Paused, &None));
}

#[test]
fn no_press_reaches_what_is_behind_the_card_and_a_reload_keeps_the_question() {
    let mut visitor = scoring();
    visitor.follow(CHALLENGE);
    visitor.wait(1000.0);
    let actions = [Action::Home, Action::Restart, Action::Finish, Action::Resume, Action::Leave].map(Input::Action);
    for input in actions.into_iter().chain([Input::Go(Screen::Map), Input::Open(Page::default())]) {
        assert_eq!((visitor.press(input), visitor.stake()), (Screen::Paused, Some(Stake::Run)));
        assert_eq!((visitor.play().number, visitor.play().countdown), (1, None));
    }
}

#[test]
fn a_later_one_takes_the_place_of_the_first_and_puts_the_buttons_back_to_sleep() {
    let mut visitor = scoring();
    visitor.follow(CHALLENGE);
    visitor.wait(1000.0);
    visitor.follow(&made_link());
    assert_eq!(visitor.press(ArrivalInput::Open), Screen::Paused);
    assert_eq!((visitor.answer(ArrivalInput::Open), visitor.made().to_beat), (Screen::Made, Some(9)));
}

#[test]
fn a_result_is_asked_about_only_while_it_offers_a_continue() {
    let mut visitor = scoring();
    visitor.lose();
    assert_eq!((visitor.follow(CHALLENGE), visitor.stake()), (Screen::Over, Some(Stake::Continue)));
    visitor.answer(ArrivalInput::Stay);
    assert_eq!(visitor.press(Action::Continue), Screen::Playing);
    visitor.lose();
    assert_eq!((visitor.follow(CHALLENGE), visitor.view.arrival), (Screen::Home, None));
}

#[test]
fn a_match_at_one_device_is_asked_about() {
    let mut visitor = Visitor::with(Profile::default(), at_query("game=catch&mode=rush"));
    visitor.press(Screen::Join);
    (0..2).for_each(|pad| _ = visitor.press(TableInput::Join(Device::Pad(pad))));
    visitor.press(Action::Start);
    assert_eq!((visitor.follow(CHALLENGE), visitor.stake()), (Screen::Paused, Some(Stake::Match)));
    visitor.press(TableInput::Dropped(1));
    visitor.answer(ArrivalInput::Stay);
    assert_eq!(visitor.play().countdown, None, "it waits for the gamepad that dropped meanwhile");
}

fn editing() -> Visitor {
    let mut profile = Profile::default();
    profile.workshop.save(None, Made::remix(1, Name::from_seed(2)).code(), false, 7, 0);
    let query = format!("edit={}", profile.workshop.stages()[0].id().unwrap());
    Visitor::with(profile, at_query(&query))
}

#[test]
fn the_editor_and_a_test_in_it_are_asked_about() {
    let mut visitor = editing();
    assert_eq!((visitor.follow(CHALLENGE), visitor.stake()), (Screen::Editor, Some(Stake::Draft)));
    visitor.answer(ArrivalInput::Stay);
    assert_eq!(visitor.press(EditorInput::Test), Screen::Playing);
    assert_eq!((visitor.follow(CHALLENGE), visitor.stake()), (Screen::Paused, Some(Stake::Draft)));
    visitor.answer(ArrivalInput::Open);
    assert_eq!((visitor.view.mode, visitor.arcade.profile().workshop.stages().len()), ("trek", 1));
}

#[test]
fn the_editor_catches_up_with_its_last_edit_behind_the_card() {
    let mut visitor = editing();
    visitor.press(EditorInput::Edit(::workshop::editor::Edit::Name(Name::from_seed(3))));
    visitor.follow(CHALLENGE);
    assert!(visitor.editor().sheet.is_none());
    visitor.press(EditorInput::CatchUp);
    assert!(visitor.editor().sheet.is_some() && visitor.view.arrival.is_some());
}

#[test]
fn a_host_is_told_that_the_room_would_close_for_everybody() {
    let mut visitor = Visitor::with(Profile::default(), at_query("game=world"));
    visitor.arcade.allow_hosting();
    for input in [Screen::Friends.input(), Screen::Hosting.input(), FriendsInput::Host.input()] {
        visitor.press(input);
    }
    visitor.arcade.hosting_at(Some("192.168.1.4:7878"));
    assert_eq!((visitor.follow(CHALLENGE), visitor.stake()), (Screen::Connecting, Some(Stake::HostedRoom)));
    assert!(!visitor.commands.contains(&ShellCommand::Host(false)));
    visitor.answer(ArrivalInput::Open);
    assert!(visitor.commands.contains(&ShellCommand::Host(false)));
}
