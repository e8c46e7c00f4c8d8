//! Which runs are sent, and what the player is told of each.

use super::*;

#[test]
fn only_a_daily_that_beats_the_players_entry_is_sent_and_the_result_shows_its_place() {
    let server = &mut StandIn::default();
    let mut visitor = Visitor::opted_in("flap", "classic", 1, server);
    for score in [2, 1, 3] {
        visitor.fly_daily(score, server);
    }
    assert_eq!((server.scores(), visitor.entry()), (vec![3], Some(EntryState::Placed(Place::new(1, 3, 1)))));
    assert_eq!(
        [server.count(&format!("POST {SERVER}/boards/flap/classic/2027-01-01/tickets")), server.count("POST")],
        [2, 4]
    );

    visitor.press(Action::Home);
    visitor.fly_daily(4, server);
    visitor.play_at(90);
    visitor.press(Screen::Boards);
    visitor.fly_daily(5, server);
    visitor.stay(server, 60.0);
    assert_eq!(
        (server.scores(), visitor.next_call()),
        (vec![3], Some(visitor.view.now + 16.0).filter(|_| visitor.view.every_frame)),
        "neither a free run nor a slow one"
    );
}

#[test]
fn nothing_is_sent_before_the_player_opts_in_and_an_earlier_run_then_waits_its_length() {
    let server = &mut StandIn::default();
    let mut visitor = Visitor::near_boards(Profile::default(), "flap", "classic");
    visitor.press(Screen::Today);
    visitor.fly_daily(3, server);
    assert_eq!((server.asked.len(), visitor.press(Screen::Boards)), (0, Screen::Boards));
    visitor.send(Input::Boards(BoardsInput::Submit([7; 4])));
    visitor.exchange(server);
    assert!(matches!(visitor.entry(), Some(EntryState::Waiting(4..))), "{:?}", visitor.entry());
    visitor.stay(server, 60.0);
    assert_eq!((visitor.board().standings.as_ref().unwrap().entries[0].is_you, visitor.next_call()), (true, None));
    assert_eq!(visitor.stored().boards.get(SERVER).unwrap().secret(), "00000007".repeat(4));
}

#[test]
fn an_entry_that_could_not_be_sent_is_tried_again_ever_more_slowly_and_after_a_reload() {
    let server = &mut StandIn::default();
    let mut visitor = Visitor::opted_in("flap", "classic", 1, server);
    server.fault = Some((200, b"<html>Log in to our Wi-Fi".into()));
    visitor.fly_daily(2, server);
    assert_eq!(visitor.entry(), Some(EntryState::Delayed));
    visitor.press(Action::Home);
    server.refusing(Refusal::Busy);
    visitor.stay(server, 600.0);
    assert!((8..=12).contains(&server.count("POST")), "{:?}", server.asked);

    server.fault = None;
    let mut visitor = visitor.reloaded("catch", "classic");
    visitor.stay(server, 60.0);
    assert_eq!(server.scores(), [2]);
}

#[test]
fn a_refusal_for_good_is_shown_and_the_run_is_not_sent_again() {
    let server = &mut StandIn::default();
    let mut visitor = Visitor::opted_in("flap", "classic", 1, server);
    server.refusing(Refusal::OtherRules);
    visitor.fly_daily(1, server);
    visitor.press(Screen::Boards);
    visitor.stay(server, 600.0);
    assert_eq!((visitor.entry(), visitor.next_call()), (Some(EntryState::Refused(Refusal::OtherRules)), None));
    assert_eq!(visitor.board().trouble, Some(Trouble::Refused(Refusal::OtherRules)));

    server.fault = Some((404, b"not found\n".into()));
    visitor.send(Input::Boards(BoardsInput::Reload));
    visitor.exchange(server);
    assert_eq!(visitor.board().trouble, Some(Trouble::NoBoards));
}

#[test]
fn a_daily_that_was_paused_when_the_app_was_killed_is_sent() {
    let server = &mut StandIn::default();
    let mut visitor = Visitor::opted_in("catch", "rush", 1, server);
    visitor.press(Action::Start);
    visitor.catch(Kind::Good);
    visitor.press(Action::Pause);
    visitor.reloaded("catch", "rush").stay(server, 60.0);
    assert_eq!(server.scores(), [visitor.view.score]);
}

#[test]
fn a_later_run_that_is_no_better_shows_the_present_place_of_the_best() {
    let server = &mut StandIn::default();
    let mut visitor = Visitor::opted_in("flap", "classic", 1, server);
    for score in [2, 1] {
        visitor.fly_daily(score, server);
    }
    Visitor::opted_in("flap", "classic", 2, server).fly_daily(4, server);
    visitor.sleep(server, 61.0);
    visitor.visit(Screen::Today);
    visitor.fly_daily(1, server);
    assert_eq!(visitor.entry(), Some(EntryState::Beaten(Some(Place::new(2, 2, 2)))));
}

#[test]
fn a_run_that_is_on_the_board_costs_no_request_after_a_reload() {
    let server = &mut StandIn::default();
    let mut visitor = Visitor::opted_in("flap", "classic", 1, server);
    visitor.fly_daily(2, server);
    server.asked.clear();
    visitor.reloaded("flap", "classic").stay(server, 60.0);
    assert_eq!(server.asked, []);
}

/// Has played today's daily for 2, and been promised that it will be sent.
fn promised(server: &mut StandIn) -> Visitor {
    let mut visitor = Visitor::opted_in("flap", "classic", 1, server);
    server.go_down();
    visitor.fly_daily(2, server);
    assert_eq!(visitor.entry(), Some(EntryState::Delayed));
    visitor
}

#[test]
fn a_run_that_waits_outlasts_the_next_days_run_and_a_reload() {
    let server = &mut StandIn::default();
    let mut visitor = promised(server);
    visitor.sleep(server, 20.0 * HOUR);
    visitor.visit(Screen::Today).fly_daily(1, server);
    server.fault = None;
    visitor.reloaded("flap", "classic").stay(server, 60.0);
    assert_eq!([DAY, DAY + 1].map(|day| server.best_on(day)), [Some(2), Some(1)]);
}

#[test]
fn a_run_is_queued_even_while_the_boards_code_is_missing() {
    let server = &mut StandIn::default();
    let mut visitor = Visitor::opted_in("flap", "classic", 1, server);
    visitor.arcade.set_missing("boards", true);
    visitor.fly_daily(2, server);
    visitor.sleep(server, 20.0 * HOUR);
    visitor.visit(Screen::Today).fly_daily(1, server);
    visitor.reloaded("flap", "classic").stay(server, 60.0);
    assert_eq!(server.scores(), [2, 1]);
}

#[test]
fn a_run_whose_board_has_closed_is_reported_until_the_player_has_seen_that() {
    let server = &mut StandIn::default();
    let mut visitor = promised(server);
    visitor.sleep(server, 72.0 * HOUR);
    server.fault = None;
    visitor.stay(server, 600.0);
    let report = Some((DAY, 2, Refusal::NotToday));
    assert_eq!((visitor.notice(), visitor.told()), (Some(Notice::NotOnBoard), report));

    assert_eq!((visitor.press(Screen::Settings), visitor.told()), (Screen::Settings, None));
    let mut visitor = visitor.reloaded("flap", "classic");
    assert_eq!(visitor.told(), report, "it was gone before it could be read");
    visitor.press(Action::Dismiss);
    assert_eq!([visitor.told(), visitor.reloaded("flap", "classic").told()], [None, None]);
}

#[test]
fn a_run_whose_answer_was_lost_is_not_reported_when_its_board_has_closed() {
    let server = &mut StandIn { loses_answers: true, ..StandIn::default() };
    let mut visitor = Visitor::opted_in("flap", "classic", 1, server);
    visitor.fly_daily(2, server);
    server.go_down();
    visitor.sleep(server, 72.0 * HOUR);
    (server.fault, server.loses_answers) = (None, false);
    visitor.stay(server, 600.0);
    assert_eq!((server.scores(), visitor.told(), visitor.next_call()), (vec![2], None, None));
}

#[test]
fn weeks_with_no_server_keep_the_profile_small_and_drop_no_run_in_silence() {
    let server = &mut StandIn::default();
    let (mut visitor, mut told) = (promised(server), Vec::new());
    for _ in 0..12 {
        visitor.sleep(server, 24.0 * HOUR);
        visitor.visit(Screen::Today).fly_daily(1, server);
        told.extend(visitor.told().filter(|&(.., reason)| reason == Refusal::NotToday).map(|(day, ..)| day - DAY));
        visitor.press(Action::Dismiss);
    }
    let profile = visitor.stored();
    let runs = profile.boards.get(SERVER).unwrap().runs.all();
    let queued = Vec::from_iter(runs.iter().filter(|it| it.queued().is_some()).map(|it| it.day - DAY));
    assert_eq!((told, queued, runs.len()), ((0..6).collect(), (6..13).collect(), 10));
}

#[test]
fn a_wrong_clock_on_either_side_loses_no_run() {
    let server = &mut StandIn::default();
    let mut visitor = promised(server);
    visitor.press(Action::Home);
    visitor.send(Input::Clock(NOON + 2 * 365 * 86_400));
    visitor.stay(server, 60.0);
    visitor.send(Input::Clock(NOON));

    server.refusing(Refusal::NotToday);
    visitor.visit(Screen::Boards).stay(server, 60.0);
    assert_eq!((visitor.entry(), visitor.told()), (Some(EntryState::OffDate), None));
    server.fault = None;
    visitor.stay(server, 600.0);
    assert_eq!(server.scores(), [2]);
}

#[test]
fn a_result_speaks_of_its_own_run_and_not_of_yesterdays_or_a_better_one() {
    let server = &mut StandIn::default();
    let mut visitor = Visitor::opted_in("flap", "classic", 1, server);
    visitor.fly_daily(3, server);
    visitor.sleep(server, 20.0 * HOUR);
    visitor.visit(Screen::Today);
    let shown = [(0, 100), (4, 90), (2, 100), (1, 100), (0, 100), (4, 90)].map(|(score, speed)| {
        visitor.play_at(speed);
        visitor.fly_daily(score, server);
        visitor.entry().unwrap()
    });
    use EntryState::*;
    let place = Place::new(1, 2, 1);
    assert_eq!(shown, [NoScore, Slowed, Placed(place), Beaten(Some(place)), NoScore, Slowed]);
}

#[test]
fn a_lesser_run_is_not_promised_while_a_better_one_waits() {
    let server = &mut StandIn::default();
    let mut visitor = promised(server);
    visitor.fly_daily(1, server);
    assert_eq!(visitor.entry(), Some(EntryState::Beaten(None)));
}

#[test]
fn after_a_refusal_a_lesser_run_still_gets_onto_the_board() {
    let server = &mut StandIn { objection: Some(Refusal::Copied), ..StandIn::default() };
    let mut visitor = Visitor::opted_in("flap", "classic", 1, server);
    visitor.fly_daily(2, server);
    assert_eq!(
        (visitor.entry(), visitor.told()),
        (Some(EntryState::Refused(Refusal::Copied)), Some((DAY, 2, Refusal::Copied)))
    );
    server.objection = None;
    visitor.fly_daily(1, server);
    assert_eq!(visitor.entry(), Some(EntryState::Placed(Place::new(1, 1, 1))));
}

#[test]
fn two_tabs_that_queue_at_once_keep_both_runs_and_settle_on_one_profile() {
    let server = &mut StandIn::default();
    let mut first = promised(server);
    let mut second = first.reloaded("flap", "classic");
    first.fly_daily(3, server);
    second.sleep(server, 20.0 * HOUR);
    second.visit(Screen::Today).fly_daily(1, server);
    first.arcade.absorb(&second.stored());
    second.arcade.absorb(&first.stored());
    assert_eq!(first.arcade.profile().boards, second.arcade.profile().boards);
    server.fault = None;
    second.press(Action::Home);
    second.stay(server, 600.0);
    assert_eq!(server.scores(), [3, 1]);
}
