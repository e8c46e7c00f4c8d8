//! The games and the bots that a private room or a shared device chooses.

use ::replay::Replay;
use games::world::Seat;
use games::world::party::{GameSet, MODE, Party, Phase, Strength};
use games::{Corner, Game};

use super::line::Line;
use crate::*;

impl Visitor {
    fn choices(&self) -> &ChoicesView {
        self.view.choices.as_ref().unwrap()
    }

    fn chosen(&self) -> (Vec<&'static str>, Strength) {
        (self.choices().games.iter().filter(|game| game.is_on).map(|game| game.name).collect(), self.choices().bots)
    }

    /// Turns off every game that it can, from the first, and makes the bots hard.
    fn choose_the_last_game(&mut self) {
        (0..20).for_each(|game| self.send(Input::Choices(ChoicesInput::Game(game))));
        self.send(Input::Choices(ChoicesInput::Bots(Strength::Hard)));
    }
}

fn every_game() -> Vec<&'static str> {
    Party::newest_rules().games.iter().map(|game| game.name).collect()
}

fn unchosen() -> (Vec<&'static str>, Strength) {
    (every_game(), Strength::Normal)
}

fn the_last_game() -> (Vec<&'static str>, Strength) {
    (Vec::from_iter(every_game().pop()), Strength::Hard)
}

fn seen(line: &Line) -> Vec<(Vec<&'static str>, Strength)> {
    line.guests.iter().filter(|guest| guest.seat.is_some()).map(|guest| guest.visitor.chosen()).collect()
}

#[test]
fn everybody_sees_what_the_host_chooses_and_the_match_is_played_with_it() {
    let mut line: Line = Line::with(2, 1, true);
    line.guests[1].visitor.choose_the_last_game();
    line.play(1.0);
    assert_eq!(seen(&line), [unchosen(), unchosen()]);
    assert_eq!([0, 1].map(|guest| line.guests[guest].visitor.choices().chooser), [None, Some(Seat::FIRST)]);

    line.guests[0].visitor.choose_the_last_game();
    line.admit_one();
    assert_eq!(seen(&line), [the_last_game(), the_last_game(), the_last_game()]);
    line.guests[0].visitor.press(Action::Start);
    line.reach(2, Phase::Play);
    let party = line.room.party();
    assert_eq!((party.games(), party.choice().bots), (GameSet::default().with(every_game().len() - 1), Strength::Hard));
    assert!(line.guests.iter().all(|it| it.visitor.party_scene().game == the_last_game().0[0]));
    assert!(line.guests.iter().all(|it| it.visitor.view.choices.is_none()));
}

#[test]
fn the_host_sees_each_press_at_once_and_no_echo_takes_one_back() {
    let mut line: Line = Line::with(1, 1, true);
    line.guests[0].delay = 400.0;
    for press in 0..12 {
        line.guests[0].visitor.send(Input::Choices(ChoicesInput::Game(0)));
        for _ in 0..5 {
            assert_eq!(line.guests[0].visitor.choices().games[0].is_on, press % 2 == 1);
            line.tick();
        }
    }
}

#[test]
fn when_the_host_leaves_the_choices_stay_and_the_next_may_change_them_for_the_rematch() {
    let mut line: Line = Line::with(3, 1, true);
    line.guests[0].visitor.choose_the_last_game();
    line.guests[0].visitor.press(Action::Start);
    line.reach(1, Phase::Play);
    line.guests[0].visitor.leave();
    line.reach_podium();
    assert_eq!(seen(&line), [the_last_game(), the_last_game()]);
    assert_eq!([1, 2].map(|guest| line.guests[guest].visitor.choices().chooser), [None, Some(Seat::ALL[1])]);

    line.guests[2].visitor.press(Action::SaveReplay);
    assert_eq!(Replay::decode(&line.guests[2].visitor.offered()).unwrap().verify(), Ok(()));
    line.guests[2].visitor.send(Input::Choices(ChoicesInput::Open));
    line.guests[1].visitor.send(Input::Choices(ChoicesInput::Bots(Strength::Easy)));
    line.guests[1].visitor.press(Action::Restart);
    line.play(10.0);
    assert_eq!((line.room.party().choice().bots, &line.screens()[1..]), (Strength::Easy, &[Screen::Playing; 2][..]));
}

#[test]
fn the_choices_outlast_a_reload_and_a_room_that_closed_while_its_link_was_being_sent() {
    let mut line: Line = Line::with(1, 1, true);
    line.guests[0].visitor.choose_the_last_game();
    line.play(1.0);
    line.stay_away(0, 40.0);
    assert_eq!(line.seed, 2, "the room has closed");
    line.guests[0].set_frozen(false);
    line.play(2.0);
    line.reload(0);
    line.admit_one();
    assert_eq!(seen(&line), [the_last_game(), the_last_game()]);
}

#[test]
fn back_closes_the_card_before_it_leaves_the_room() {
    let mut line: Line = Line::with(1, 1, true);
    let visitor = &mut line.guests[0].visitor;
    for action in [Action::Back, Action::SystemBack, Action::Confirm] {
        visitor.send(Input::Choices(ChoicesInput::Open));
        assert_eq!((visitor.choices().is_open, visitor.view.depth), (true, 2));
        assert_eq!((visitor.press(action), visitor.choices().is_open, visitor.view.depth), (Screen::Ready, false, 1));
    }
    assert_eq!(visitor.press(Action::Back), Screen::Home);
}

#[test]
fn a_public_room_has_no_choices() {
    let mut line: Line = Line::with(1, 1, false);
    line.reach_podium();
    line.guests[0].visitor.choose_the_last_game();
    line.play(1.0);
    assert_eq!(line.guests[0].visitor.view.choices, None);
}

#[test]
fn an_older_servers_private_room_is_played_under_its_rules_and_is_sent_no_choice() {
    let mut line: Line = Line::new(1, true);
    (line.room, line.is_old) = (net::party::Room::under(1, 1, true).unwrap(), true);
    line.admit_one();
    line.guests[0].visitor.choose_the_last_game();
    assert_eq!(line.guests[0].visitor.view.choices, None);
    line.guests[0].visitor.press(Action::Start);
    line.reach(3, Phase::Over);
    line.play(4.0);
    let guest = &line.guests[0];
    assert_eq!((guest.visitor.party_scene().rounds, guest.count("matches")), (3, 1));
    assert_eq!(guest.scores(&MODE), [line.room.party().score()]);
}

#[test]
fn a_shared_device_chooses_for_its_matches_and_never_for_a_lone_player() {
    let mut visitor = Visitor::new();
    visitor.choose(GameId::World, "party");
    assert_eq!(visitor.view.choices, None);
    visitor.press(Screen::Join);
    assert_eq!(visitor.chosen(), unchosen());
    visitor.choose_the_last_game();
    assert_eq!(visitor.chosen(), the_last_game());
    for corner in [Corner::BottomLeft, Corner::TopRight] {
        visitor.send(Input::Table(TableInput::Join(Device::Touch(corner))));
    }
    let mut opening_game = || {
        visitor.press(Action::Start);
        let game = visitor.party_scene().game;
        visitor.leave();
        game
    };
    assert_eq!(opening_game(), the_last_game().0[0]);
    assert!((0..6).any(|_| opening_game() != the_last_game().0[0]), "from the home");

    visitor.choose(GameId::Flap, "trek");
    assert_eq!((visitor.press(Screen::Join), &visitor.view.choices), (Screen::Join, &None));
}
