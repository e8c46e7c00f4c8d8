//! Taking the player off the boards.

use super::*;

fn on_the_board(server: &mut StandIn) -> Visitor {
    let mut visitor = Visitor::opted_in("flap", "classic", 1, server);
    visitor.fly_daily(2, server);
    visitor
}

#[test]
fn a_removal_stops_the_sending_and_try_again_repeats_one_that_failed() {
    let server = &mut StandIn::default();
    let mut visitor = on_the_board(server);
    server.fault = Some((200, b"<html>Log in to our Wi-Fi".into()));
    visitor.on_boards(BoardsInput::Remove, server);
    let shown = |visitor: &Visitor| (visitor.boards().removal, visitor.boards().is_submitting);
    assert_eq!((shown(&visitor), server.scores()), ((Some(Removal::Failed), false), vec![2]));

    server.fault = None;
    visitor.on_boards(BoardsInput::Reload, server);
    assert_eq!((shown(&visitor), server.scores()), ((Some(Removal::Done), false), vec![]));
    visitor.reloaded("flap", "classic").stay(server, 600.0);
    assert_eq!((visitor.board().standings.as_ref().unwrap().total, server.scores()), (0, vec![]));
}

#[test]
fn a_removal_that_failed_is_tried_again_unasked_and_after_a_reload() {
    for is_reloaded in [false, true] {
        let server = &mut StandIn::default();
        let mut visitor = on_the_board(server);
        server.go_down();
        visitor.on_boards(BoardsInput::Remove, server);
        visitor.press(Action::Home);
        visitor.stay(server, 600.0);
        server.fault = None;
        if is_reloaded {
            visitor = visitor.reloaded("catch", "journey");
        }
        assert!(visitor.view.needs_boards);
        visitor.stay(server, 600.0);
        assert_eq!((server.scores(), visitor.view.needs_boards), (vec![], false));
    }
}

#[test]
fn another_device_does_not_bring_a_removed_entry_back_and_its_new_runs_are_sent() {
    let server = &mut StandIn::default();
    let mut phone = on_the_board(server);
    phone.second_device(server).on_boards(BoardsInput::Remove, server);
    let mut phone = phone.reloaded("flap", "classic");
    phone.visit(Screen::Boards).stay(server, 600.0);
    assert_eq!(server.scores(), [0; 0]);
    phone.fly_daily(1, server);
    assert_eq!((server.scores(), phone.entry()), (vec![1], Some(EntryState::Placed(Place::new(1, 1, 1)))));
}

#[test]
fn turning_the_sending_on_again_waits_for_the_removal_and_then_sends_only_open_days() {
    let server = &mut StandIn::default();
    let mut visitor = on_the_board(server);
    visitor.sleep(server, 72.0 * HOUR);
    visitor.visit(Screen::Today).fly_daily(1, server);
    server.go_down();
    visitor.on_boards(BoardsInput::Remove, server);
    visitor.on_boards(BoardsInput::Submit([5; 4]), server);
    server.fault = None;
    visitor.stay(server, 600.0);
    assert_eq!((server.removals, server.scores(), visitor.told()), (1, vec![1], None));
}

#[test]
fn a_removal_also_takes_what_was_sent_before_the_device_was_given_another_key() {
    let server = &mut StandIn::default();
    let mut tablet = Visitor::opted_in("flap", "classic", 2, server);
    tablet.fly_daily(1, server);
    let key = on_the_board(server).own_key(server);
    assert_eq!((tablet.type_key(&key, server), server.scores()), (KeyOutcome::Taken, vec![2, 1]));
    tablet.on_boards(BoardsInput::Remove, server);
    assert_eq!((tablet.boards().removal, server.scores()), (Some(Removal::Done), vec![]));
}

#[test]
fn a_new_run_with_the_score_of_a_removed_one_is_sent_as_itself() {
    let server = &mut StandIn::default();
    let mut phone = on_the_board(server);
    phone.second_device(server).on_boards(BoardsInput::Remove, server);
    phone.fly_daily(2, server);
    assert!(matches!(&server.taken[..], [removed, new] if removed != new));
}
