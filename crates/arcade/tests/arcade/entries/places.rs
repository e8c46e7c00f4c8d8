//! Today's places, and the robots of a board that has few people.

use ::goals::medals::DailyMedal;

use super::*;

impl Visitor {
    fn ranks(&mut self, server: &mut StandIn) -> Vec<Option<u64>> {
        self.exchange(server);
        self.today().dailies.iter().map(|daily| Some(daily.place?.rank)).collect()
    }
}

#[test]
fn today_has_the_players_place_on_each_board_until_midnight() {
    let server = &mut StandIn::default();
    Visitor::opted_in("flap", "classic", 1, server).fly_daily(2, server);
    let mut visitor = Visitor::opted_in("flap", "classic", 2, server);
    visitor.send(Input::TimeZone(0));
    visitor.fly_daily(1, server);
    visitor.visit(Screen::Today).press(TodayInput::Choose("catch-rush".into()));
    visitor.press(Action::Start);
    visitor.catch(Kind::Good);
    visitor.lose();
    // Its entry had no ticket, and so reaches the board only once Today is open.
    visitor.visit(Screen::Today).stay(server, 120.0);
    assert_eq!(visitor.ranks(server), [None, Some(1), Some(2), None]);

    let asked = server.asked.len();
    visitor.stay(server, 12.0 * HOUR);
    assert_eq!((visitor.ranks(server), visitor.today().day, server.asked.len()), (vec![None; 4], DAY + 1, asked));
}

#[test]
fn today_tells_a_server_nothing_while_the_switch_is_off_and_does_without_one_that_is_down() {
    let server = &mut StandIn::default();
    let mut visitor = Visitor::opted_in("flap", "classic", 1, server);
    visitor.fly_daily(1, server);
    server.go_down();
    assert_eq!(visitor.visit(Screen::Today).ranks(server), [None; 4]);
    assert_eq!((visitor.daily().best, visitor.notice()), (Some(1), None));
    visitor.on_boards(BoardsInput::Submit([1; 4]), server);
    server.asked.clear();
    visitor.visit(Screen::Today).exchange(server);
    assert_eq!(server.asked, []);
}

#[test]
fn a_board_that_was_opened_from_today_goes_back_there() {
    let mut visitor = Visitor::near_boards(Profile::default(), "catch", "journey");
    visitor.visit(Screen::Today).press(TodayInput::Choose("flap".into()));
    assert_eq!((visitor.press(Screen::Boards), visitor.view.depth), (Screen::Boards, 2));
    assert_eq!((visitor.press(Action::Back), visitor.view.game), (Screen::Today, GameId::Flap));
    assert_eq!((visitor.press(Action::Back), visitor.view.mode), (Screen::Home, "journey"));
}

#[test]
fn todays_board_has_robots_until_four_people_are_on_it_and_they_take_no_place() {
    let server = &mut StandIn::default();
    for secret in 1..=4 {
        let mut visitor = Visitor::opted_in("flap", "classic", secret, server);
        assert_eq!(visitor.boards().robots.len(), 3);
        visitor.press(TodayInput::Race(DailyMedal::Gold));
        visitor.exchange(server);
        visitor.fly_to(secret.into());
        visitor.lose();
        visitor.exchange(server);
        assert_eq!(visitor.entry(), Some(EntryState::Placed(Place::new(1, secret.into(), secret.into()))));
    }
    let mut visitor = Visitor::opted_in("flap", "classic", 5, server);
    assert_eq!((visitor.boards().robots.len(), server.scores()), (0, vec![4, 3, 2, 1]));
    server.go_down();
    for (step, robots) in [(-1, 0), (1, 3)] {
        visitor.on_boards(BoardsInput::Step(step), server);
        assert_eq!(visitor.boards().robots.len(), robots);
    }
}

#[test]
fn an_open_board_becomes_yesterdays_at_midnight() {
    let server = &mut StandIn::default();
    let mut visitor = Visitor::opted_in("flap", "classic", 1, server);
    visitor.send(Input::TimeZone(0));
    visitor.stay(server, 12.1 * HOUR);
    assert_eq!((visitor.board().day, visitor.board().is_current, visitor.boards().robots.len()), (DAY, false, 0));
}
