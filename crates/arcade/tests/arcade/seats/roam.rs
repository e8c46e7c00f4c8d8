//! In Roam, with what both modes share.

use arcade::cabinets::world::news::News;
use games::world::roam::MODE;
use net::protocol::Farewell;
use net::{Heard, party, roam};

use super::guest::Guest;
use super::line::{AnyRoom, Line, invitation};
use crate::*;

fn meadow(people: usize) -> Line<roam::Room> {
    Line::with(people, 3, true)
}

#[test]
fn a_life_is_one_run_through_reloads_and_counts_once_for_a_mission() {
    let mut profile = Profile::default();
    profile.goals.deal_mission("more-runs");
    let mut line = meadow(0);
    line.guests.push(Guest::with(profile, &invitation(), 0));
    line.play_until(|line| line.guests[0].visitor.view.score > 0);
    for _ in 0..3 {
        line.reload(0);
        line.play(0.5);
    }
    line.guests[0].visitor.leave();
    let runs = line.guests[0].visitor.arcade.profile().goals.mission("more-runs").value;
    assert_eq!((line.guests[0].scores(&MODE).len(), runs), (1, 1));
}

#[test]
fn one_who_reloads_after_too_long_away_is_told_that_the_figure_is_new() {
    let mut line = meadow(2);
    line.guests[1].set_frozen(true);
    line.play(34.0);
    line.reload(1);
    line.play(1.0);
    assert_eq!((line.screens()[1], line.guests[1].news()), (Screen::Playing, vec![News::NewFigure]));
}

#[test]
fn those_who_come_and_go_are_named() {
    let mut line = meadow(2);
    let name = line.guests[1].visitor.world().figures[1].status.name;
    line.guests[1].visitor.leave();
    line.play(1.0);
    assert_eq!(line.guests[0].news(), [News::Came(name), News::Left(name)]);
}

fn reload_with_no_network<R: AnyRoom>(is_private: bool) {
    let mut line = Line::<R>::with(1, 3, is_private);
    let (screens, owners) = (line.screens(), line.owners);
    line.guests[0].set_offline(true);
    line.guests[0].load_again();
    line.guests[0].visitor.send(Input::LoadFailed);
    for by_reload in [true, false] {
        line.guests[0].set_offline(true);
        line.reload(0);
        line.play(1.0);
        assert_eq!((line.screens()[0], line.guests[0].visitor.notice()), (Screen::Home, Some(Notice::Unreachable)));
        assert!(line.guests[0].visitor.view.online.can_return);
        line.guests[0].set_offline(false);
        if by_reload {
            line.reload(0);
        } else {
            line.guests[0].visitor.press(FriendsInput::BackToRoom);
        }
        line.play(1.0);
        assert_eq!((line.screens(), line.owners), (screens.clone(), owners));
    }
}

#[test]
fn a_reload_with_no_network_keeps_the_way_back_to_the_same_seat() {
    for is_private in [true, false] {
        reload_with_no_network::<roam::Room>(is_private);
        reload_with_no_network::<party::Room>(is_private);
    }
}

fn steer_on_a_slow_line<R: AnyRoom>(round_trip: f64) {
    let mut line = Line::<R>::with(1, 3, false);
    line.guests[0].delay = round_trip / 2.0;
    line.play(45.0);
    assert_eq!((line.screens()[0], line.guests[0].connection()), (Screen::Playing, Some(Connection::Lagging)));
    assert_eq!((line.guests[0].visitor.notice(), line.seed), (None, 3));
}

#[test]
fn one_who_steers_on_a_slow_line_keeps_the_seat_and_is_told_that_the_line_is_slow() {
    for round_trip in [1700.0, 5000.0] {
        steer_on_a_slow_line::<roam::Room>(round_trip);
        steer_on_a_slow_line::<party::Room>(round_trip);
    }
}

#[test]
fn a_tab_whose_seat_another_has_taken_says_so_and_does_not_take_it_back() {
    let mut line = meadow(1);
    line.guests[0].visitor.arcade.hear(Heard::Closed(Farewell::Replaced.code()));
    line.play(1.0);
    assert_eq!((line.guests[0].visitor.notice(), &line.guests[0].ticket), (Some(Notice::OtherTab), &None));
}

#[test]
fn a_friend_who_stops_hosting_is_not_called_a_server() {
    let mut line = meadow(1);
    let page = Page { server: Some("ws://test/ws".into()), lacks_boards: true, ..Page::default() };
    line.guests[0].visitor.send(Input::Open(page));
    line.close();
    line.play(1.0);
    assert_eq!(line.guests[0].visitor.notice(), Some(Notice::HostLeft));
}

#[test]
fn a_ticket_with_no_run_in_it_or_an_unreadable_one_still_gets_the_seat() {
    for rest in ["", " AAAA////"] {
        let mut line = meadow(1);
        let (owners, seat) = (line.owners, line.guests[0].visitor.view.online.seat.as_mut().unwrap());
        seat.ticket = seat.ticket.as_ref().map(|ticket| ticket.split(' ').next().unwrap().to_owned() + rest);
        line.reload(0);
        line.play(1.0);
        assert_eq!((line.screens(), line.owners), (vec![Screen::Playing], owners));
    }
}
