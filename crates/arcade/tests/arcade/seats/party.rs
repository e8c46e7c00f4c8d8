use ::replay::Replay;
use arcade::cabinets::world::news::News;
use games::Outcome;
use games::world::party::{MODE, Phase};
use games::world::{Driver, Name, SECOND, Seat};
use net::protocol::Farewell;
use net::{Authority, Heard};

use super::line::{Line, invitation};
use crate::*;

const LAST_ROUND: usize = 5;

impl Line {
    fn name_of(&self, guest: usize) -> Name {
        let party = self.guests[guest].visitor.party_scene();
        party.players[party.you.index()].name
    }

    fn points_of(&self, seat: usize) -> u64 {
        self.room.party().standings.points(Seat::ALL[seat]).into()
    }

    /// Rounds count from 1.
    pub(super) fn reach(&mut self, round: usize, phase: Phase) {
        self.play_until(|line| (line.room.party().round_index + 1, line.room.party().phase) == (round, phase));
    }

    /// Its buttons are awake.
    pub(super) fn reach_podium(&mut self) {
        self.reach(LAST_ROUND, Phase::Over);
        self.play(4.0);
    }

    pub(super) fn stay_away(&mut self, guest: usize, seconds: f64) {
        self.guests[guest].set_frozen(true);
        self.play(seconds);
    }
}

fn public(people: usize) -> Line {
    Line::with(people, 1, false)
}

fn private(people: usize) -> Line {
    Line::with(people, 1, true)
}

#[test]
fn one_who_was_away_too_long_gets_their_own_figure_back_from_its_bot_and_plays_one_match() {
    let mut line = public(3);
    line.reach(1, Phase::Tally);
    let (name, points) = (line.name_of(2), line.points_of(2));
    line.guests[0].visitor.leave();
    line.stay_away(2, 34.0);
    assert_eq!(line.room.party().driver(Seat::ALL[2]), Driver::Bot);
    line.reload(2);
    line.play(1.0);
    let visitor = &line.guests[2].visitor;
    assert_eq!((visitor.party_scene().you.index(), line.name_of(2), visitor.view.score), (2, name, points));
    line.reach_podium();
    assert_eq!((line.guests[2].scores(&MODE), line.guests[2].count("matches")), (vec![line.points_of(2)], 1));
}

#[test]
fn the_result_of_a_lost_seat_leads_back_to_the_same_figure_and_the_same_run() {
    let mut line = public(2);
    line.reach(1, Phase::Tally);
    line.guests[1].visitor.press(Action::Pause);
    line.play(35.0);
    assert_eq!((line.screens()[1], line.guests[1].visitor.notice()), (Screen::Over, Some(Notice::SeatLost)));
    line.guests[1].visitor.press(Action::Restart);
    line.reach_podium();
    assert_eq!((line.guests[1].scores(&MODE), line.guests[1].count("matches")), (vec![line.points_of(1)], 1));
}

#[test]
fn a_newcomer_takes_a_lent_figure_last_and_its_owner_is_then_told_and_has_none_of_anothers_points() {
    let mut line = public(2);
    line.reach(1, Phase::Tally);
    line.stay_away(1, 34.0);
    (0..3).for_each(|_| line.admit_one());
    assert_eq!([2, 3, 4].map(|guest| line.guests[guest].visitor.party_scene().you.index()), [2, 3, 1]);
    line.guests[2].visitor.leave();
    line.reload(1);
    line.play(1.0);
    assert_eq!((line.guests[1].news(), line.guests[1].visitor.view.score), (vec![News::NewFigure], 0));
}

#[test]
fn one_whose_room_has_closed_is_told_that_this_is_another() {
    for (mut line, news) in [(public(1), News::NewRoom), (private(1), News::NewFigure)] {
        line.guests[0].visitor.press(Action::Start);
        line.play(10.0);
        line.stay_away(0, 34.0);
        line.reload(0);
        line.play(1.0);
        assert_eq!(line.guests[0].news(), [news]);
    }
}

#[test]
fn one_who_comes_back_after_the_next_match_has_begun_is_told() {
    let mut line = public(2);
    line.reach(LAST_ROUND, Phase::Tally);
    line.guests[1].set_offline(true);
    line.reach_podium();
    line.guests[0].visitor.press(Action::Restart);
    line.play(9.0);
    line.guests[1].set_offline(false);
    line.play(2.0);
    assert_eq!((line.screens()[1], line.guests[1].news()), (Screen::Playing, vec![News::NextMatch]));
    assert_eq!(line.guests[1].scores(&MODE), [line.guests[1].visitor.view.best]);
}

#[test]
fn joining_in_the_last_seconds_brings_no_win_no_best_and_no_run() {
    let mut line = public(1);
    line.guests[0].is_idle = true;
    line.reach(LAST_ROUND, Phase::Play);
    line.play_until(|line| line.room.party().left() < 8 * SECOND);
    (0..3).for_each(|_| line.admit_one());
    line.reach_podium();
    assert_ne!(line.room.party().standings.order()[0], Seat::FIRST, "a latecomer's figure has won");
    for guest in &mut line.guests[1..] {
        assert_eq!(guest.visitor.view.screen, Screen::Ready);
        guest.visitor.press(Action::Home);
        assert_eq!((guest.visitor.view.best, guest.scores(&MODE)), (0, vec![]));
        assert_eq!((guest.count("matches"), guest.count("wins")), (0, 0));
    }
}

#[test]
fn a_latecomer_has_the_points_of_the_rounds_that_they_played_and_a_replay_of_the_whole_match() {
    let mut line = public(1);
    line.reach(LAST_ROUND - 1, Phase::Tally);
    (0..2).for_each(|_| line.admit_one());
    line.guests[2].is_idle = true;
    line.reach_podium();
    let (last_round, whole) = (line.room.party().standings.rounds[LAST_ROUND - 1][1].into(), line.points_of(1));
    assert_eq!(line.screens(), [Screen::Over, Screen::Over, Screen::Ready], "the third touched nothing");
    let guest = &mut line.guests[1];
    assert_eq!((guest.visitor.view.score, guest.visitor.view.best), (last_round, last_round));
    assert_eq!((guest.scores(&MODE), guest.visitor.ending().outcome), (vec![last_round], Outcome::Finished));
    assert!(guest.visitor.party_scene().is_shared);
    guest.visitor.press(Action::SaveReplay);
    let replay = Replay::decode(&guest.visitor.offered()).unwrap();
    assert_eq!((replay.verify(), replay.header().score), (Ok(()), whole));
}

#[test]
fn one_who_is_given_the_seat_and_the_name_of_an_earlier_player_has_no_part_in_their_match() {
    let mut line = private(2);
    line.guests[0].visitor.press(Action::Start);
    line.reach_podium();
    let name = line.name_of(1);
    line.guests[1].visitor.press(Action::Home);
    line.play(1.0);
    // People come and go until that name is the next to be given.
    let mut next_name = || {
        let seat = line.room.join().unwrap();
        let name = line.room.history().pop().unwrap().lobby.unwrap().occupants[seat.index()].1;
        line.room.leave(seat);
        name
    };
    let others = (0..256).position(|_| next_name() == name).unwrap();
    (0..others).for_each(|_| assert_ne!(next_name(), name));

    line.admit_one();
    for _ in 0..2 {
        assert_eq!((line.name_of(2), line.screens()[2]), (name, Screen::Ready));
        assert_eq!((line.guests[2].scores(&MODE), line.guests[2].count("matches")), (vec![], 0));
        line.reload(2);
        line.play(1.0);
    }
}

#[test]
fn a_latecomers_rounds_are_still_theirs_after_a_reload_and_no_others_are() {
    let mut line = public(2);
    line.reach(1, Phase::Tally);
    line.guests[1].visitor.leave();
    line.play(0.5);
    line.admit_one();
    line.reach(2, Phase::Tally);
    line.reload(2);
    line.reach_podium();
    let own = line.points_of(1) - u64::from(line.room.party().standings.rounds[0][1]);
    assert_eq!((line.guests[2].scores(&MODE), line.guests[2].count("matches")), (vec![own], 1));
}

#[test]
fn a_match_is_one_run_with_one_podium_however_often_it_is_reloaded() {
    let mut line = public(1);
    for (round, phase) in [(1, Phase::Tally), (2, Phase::Play), (LAST_ROUND, Phase::Tally), (LAST_ROUND, Phase::Over)] {
        line.reach(round, phase);
        line.play(2.9);
        line.reload(0);
        line.play(1.0);
    }
    let guest = &line.guests[0];
    assert_eq!((guest.visitor.party_scene().phase, guest.visitor.ending().is_new_best), (Phase::Over, true));
    assert_eq!((guest.scores(&MODE), guest.count("matches")), (vec![line.points_of(0)], 1));
}

#[test]
fn a_host_who_goes_to_send_the_link_comes_back_to_the_lobby() {
    for (people, is_socket_lost) in [(1, false), (1, true), (2, false)] {
        let mut line = private(people);
        line.stay_away(0, 40.0);
        if is_socket_lost {
            line.guests[0].drop_connection();
        }
        line.guests[0].set_frozen(false);
        for _ in 0..60 {
            line.tick();
            assert_ne!(line.screens()[0], Screen::Over);
        }
        let host = &line.guests[0];
        assert_eq!((line.screens()[0], host.connection()), (Screen::Ready, Some(Connection::Good)));
        assert_eq!((host.visitor.notice(), host.news(), host.scores(&MODE)), (None, vec![], vec![]));
    }
}

#[test]
fn a_lobby_that_is_lost_ends_at_home_with_the_way_back() {
    let mut line = private(1);
    line.guests[0].set_offline(true);
    line.play(40.0);
    assert_eq!((line.screens()[0], line.guests[0].visitor.notice()), (Screen::Home, Some(Notice::Disconnected)));
    line.guests[0].set_offline(false);
    line.guests[0].visitor.press(FriendsInput::BackToRoom);
    line.play(1.0);
    assert_eq!(line.screens(), [Screen::Ready]);
}

#[test]
fn a_lobby_whose_seat_another_tab_has_taken_keeps_no_ticket_for_it() {
    let mut line = private(1);
    line.guests[0].visitor.arcade.hear(Heard::Closed(Farewell::Replaced.code()));
    line.play(1.0);
    let guest = &line.guests[0];
    assert_eq!((line.screens()[0], guest.visitor.notice()), (Screen::Home, Some(Notice::OtherTab)));
    assert_eq!((guest.visitor.view.online.can_return, &guest.ticket), (false, &None));
}

#[test]
fn a_lobby_whose_code_has_ended_is_called_closed_and_has_no_way_back() {
    let mut line = private(1);
    let visitor = &mut line.guests[0].visitor;
    for farewell in [Farewell::NoSuchSeat, Farewell::NoSuchRoom] {
        visitor.arcade.hear(Heard::Closed(farewell.code()));
        visitor.wait(50.0);
    }
    assert_eq!((visitor.view.screen, visitor.notice()), (Screen::Home, Some(Notice::RoomClosed)));
    assert!(!visitor.view.online.can_return);
}

#[test]
fn one_whose_page_is_slow_to_fetch_party_is_not_told_that_they_were_away() {
    let mut line = private(1);
    line.admit("?game=world", &[Screen::Friends.input()]);
    line.guests[1].visitor.arcade.set_missing("world-party", true);
    line.guests[1].visitor.press(FriendsInput::Join(invitation()));
    line.play(40.0);
    line.guests[1].visitor.arcade.set_missing("world-party", false);
    line.play(1.0);
    assert_eq!((line.screens()[1], line.guests[1].visitor.notice()), (Screen::Ready, None));
}

#[test]
fn when_the_host_is_idle_another_can_start_and_the_host_has_warning() {
    let mut line = private(1);
    line.play(60.0);
    line.admit_one();
    assert_eq!(line.guests[1].visitor.party_scene().lobby.unwrap().starter, Some(Seat::FIRST));
    line.play(15.0);
    assert_eq!(line.guests[1].visitor.party_scene().lobby.unwrap().starter, None);
    line.guests[1].visitor.press(Action::Start);
    line.play(1.0);
    assert!(line.guests[0].visitor.party_scene().lobby.unwrap().starts_in.is_some());
    line.play(8.0);
    assert_eq!(line.screens(), [Screen::Playing; 2]);
}

#[test]
fn a_rematch_is_called_off_when_the_only_one_who_wanted_it_leaves() {
    let mut line = public(2);
    line.reach_podium();
    let name = line.name_of(0);
    line.guests[0].visitor.press(Action::Restart);
    line.play(1.0);
    line.guests[0].visitor.press(Action::Home);
    line.play(1.0);
    assert_eq!(line.guests[1].news(), [News::Left(name)]);
    line.play(10.0);
    assert_eq!(line.screens(), [Screen::Home, Screen::Over]);
}

#[test]
fn a_line_that_is_lost_on_the_podium_is_shown_and_then_explained_once() {
    let mut line = public(1);
    line.reach_podium();
    line.guests[0].set_offline(true);
    line.play(1.0);
    assert_eq!(line.guests[0].connection(), Some(Connection::Rejoining));
    line.play(36.0);
    assert_eq!((line.screens()[0], line.guests[0].visitor.notice()), (Screen::Over, Some(Notice::Disconnected)));
    line.guests[0].visitor.press(Action::Dismiss);
    line.play(1.0);
    assert_eq!(line.guests[0].visitor.notice(), None);
}

#[test]
fn each_who_comes_or_goes_is_named_and_has_a_name_that_no_bot_or_earlier_person_had() {
    let mut line = public(1);
    let mut names = Vec::from(line.guests[0].visitor.party_scene().players.map(|player| player.name));
    for guest in 1..=2 {
        line.admit_one();
        let name = line.name_of(guest);
        assert!(!names.contains(&name));
        names.push(name);
        assert_eq!((line.guests[0].news(), line.guests[guest].news()), (vec![News::Came(name)], vec![]));
        line.guests[guest].visitor.leave();
        line.play(1.0);
        assert_eq!(line.guests[0].news(), [News::Came(name), News::Left(name)]);
        assert_eq!(line.guests[0].visitor.party_scene().players[1].name, names[1]);
        line.play(6.0);
    }
}
