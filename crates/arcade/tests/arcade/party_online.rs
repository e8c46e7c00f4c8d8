//! Party in a room. seats/ has the simulated line, and the tests of coming and going.

use ::replay::Replay;
use games::world::party::{Party, Phase, PropPlace};
use games::world::{Driver, Seat, TILE};
use net::Authority;
use net::Heard;
use net::protocol::{Farewell, RoomCode};

use super::seats::line::{Line, invitation};
use super::*;

const HOME: &str = "?game=world&mode=party";
const ONLINE: &[Input] = &[Input::Home(HomeInput::Online)];

/// Its first match begins with this game.
fn public_room(game: &str) -> Line {
    let first_game = |seed| {
        let mut room = net::party::Room::under(2, seed, false).unwrap();
        room.join();
        room.party().minigame().name
    };
    Line::new((0..).find(|&seed| first_game(seed) == game).unwrap(), false)
}

fn wearer(party: &Party) -> Option<Seat> {
    let props = party.round().props(&party.field);
    props.iter().find_map(|prop| if let PropPlace::Carried { by } = prop.place { Some(by) } else { None })
}

#[test]
fn four_screens_see_the_crown_move_as_the_room_moved_it_and_end_on_one_podium() {
    play_for_the_crown(public_room("crown"));
}

#[test]
fn so_they_do_on_a_crowded_server() {
    let mut line = public_room("crown");
    line.pace.is_crowded = true;
    play_for_the_crown(line);
}

#[test]
fn a_server_that_closes_as_its_match_ends_leaves_the_whole_podium() {
    let mut line = public_room("paint");
    line.admit(HOME, ONLINE);
    while line.room.is_playing() {
        line.tick();
    }
    line.close();
    line.play(4.0);
    let visitor = &line.guests[0].visitor;
    assert_eq!((visitor.view.screen, visitor.notice()), (Screen::Over, Some(Notice::ServerClosed)));
    assert_eq!(visitor.party_scene().phase, Phase::Over);
    assert_eq!(visitor.counts().get("matches"), Some(&1));
}

fn play_for_the_crown(mut line: Line) {
    (0..4).for_each(|_| line.admit(HOME, ONLINE));
    let (mut truth, mut seen, mut places) = (Vec::new(), [(); 4].map(|()| Vec::new()), [None; 4]);
    let mut longest_step = 0;
    while line.room.party().phase != Phase::Tally {
        line.tick();
        truth.extend(wearer(line.room.party()));
        for (index, guest) in line.guests.iter().enumerate() {
            let party = guest.visitor.party_scene();
            seen[index].extend(party.props.iter().filter_map(|prop| match prop.place {
                PropPlace::Carried { by } => Some(by),
                _ => None,
            }));
            let own = party.players[index].at;
            longest_step = longest_step.max(places[index].replace(own).map_or(0, |last| own.distance(last)));
        }
    }
    truth.dedup();
    assert!(truth.len() > 5, "the crown changed heads often: {truth:?}");
    for mut seen in seen {
        seen.dedup();
        // The last change may still be on its way.
        assert!(truth.starts_with(&seen) && seen.len() + 1 >= truth.len(), "{seen:?} against {truth:?}");
    }
    assert!(longest_step < 3 * TILE / 2, "a player's own figure jumped {longest_step} in one tick");

    while line.screens() != [Screen::Over; 4] {
        line.tick();
    }
    line.play(3.0);
    let standings = &line.room.party().standings;
    let place = |seat| 1 + standings.order().iter().position(|&other| other == seat).unwrap();
    let podium =
        Seat::ALL.map(|seat| (place(seat), standings.points(seat), Some(line.room.party().awards()[seat.index()])));
    for (index, guest) in line.guests.iter_mut().enumerate() {
        assert_eq!(guest.visitor.party_scene().players.map(|one| (one.place, one.points, one.award)), podium);
        guest.visitor.press(Action::SaveReplay);
        let replay = Replay::decode(&guest.visitor.offered()).unwrap();
        assert_eq!((replay.verify(), replay.header().score), (Ok(()), podium[index].1.into()));
    }
}

#[test]
fn a_private_room_waits_for_its_maker_or_whoever_is_left() {
    let mut line: Line = Line::new(1, true);
    line.admit(HOME, &[Screen::Friends.input(), FriendsInput::CreateRoom.input()]);
    (0..2).for_each(|_| line.admit(&invitation(), &[]));
    assert_eq!(line.guests[1].visitor.view.mode, "party", "a link leads to its room's mode");
    line.guests[1].visitor.press(Action::Start);
    line.guests[2].visitor.send(Input::Focus(false));
    line.play(35.0);
    assert_eq!(line.screens(), [Screen::Ready; 3]);
    assert_eq!(line.guests[0].news(), [], "all keep their seats");

    line.guests[0].visitor.press(Action::Home);
    line.play(1.0);
    assert!(
        line.guests[0].visitor.arcade.profile().record_of(&games::world::party::MODE).recent.is_empty(),
        "a wait is no run"
    );
    line.guests[1].visitor.press(Action::Confirm);
    line.play(1.0);
    assert_eq!(line.screens(), [Screen::Home, Screen::Playing, Screen::Paused]);
    assert_eq!(Seat::ALL.map(|seat| line.room.party().driver(seat) == Driver::Human), [false, true, true, false]);
}

#[test]
fn a_latecomer_a_reload_and_a_drop_all_have_their_figures_and_one_press_brings_a_rematch() {
    let mut line = public_room("paint");
    line.admit(HOME, ONLINE);
    line.play(80.0);
    line.admit(HOME, ONLINE);
    let points = [line.room.party().standings.points(Seat::FIRST).into(), 0];
    line.reload(0);
    line.guests[1].drop_connection();
    line.play(2.0);
    for (index, guest) in line.guests.iter().enumerate() {
        assert_eq!((guest.visitor.party_scene().you.index(), guest.visitor.view.score), (index, points[index]));
        let at = line.room.party().field.at(Seat::ALL[index]);
        assert!(guest.visitor.party_scene().players[index].at.is_within(3 * TILE, at));
    }

    line.play_until(|line| line.room.party().standings.rounds.len() == 5);
    line.guests[1].visitor.press(Action::Pause);
    while line.screens() != [Screen::Over; 2] {
        line.tick();
    }
    line.play(35.0);
    assert!(line.seats.is_taken(Seat::ALL[1]), "the podium keeps a seat");
    line.guests[0].visitor.press(Action::Restart);
    line.play(6.0);
    assert_eq!(line.screens(), [Screen::Over; 2], "the other has time to look");
    assert!(line.guests[1].visitor.party_scene().lobby.unwrap().starts_in.is_some());
    line.play(3.0);
    assert_eq!(line.screens(), [Screen::Playing; 2]);
    for guest in &mut line.guests {
        assert_eq!((guest.visitor.party_scene().round, guest.visitor.view.score), (1, 0));
        guest.visitor.leave();
        assert_eq!(guest.visitor.counts()["matches"], 1);
    }
}

#[test]
fn one_who_comes_after_the_end_waits_for_the_next_match_and_has_no_result() {
    let mut line = public_room("paint");
    line.room.join();
    while line.room.party().phase != Phase::Over {
        line.tick();
    }
    line.admit(HOME, ONLINE);
    assert_eq!((line.screens(), line.guests[0].visitor.view.best), (vec![Screen::Ready], 0));
    line.play(8.0);
    assert_eq!((line.screens(), line.guests[0].visitor.view.best), (vec![Screen::Playing], 0));
}

#[test]
fn a_link_to_a_party_waits_for_partys_code() {
    let mut line: Line = Line::new(1, true);
    line.admit("?game=world", &[Screen::Friends.input()]);
    line.guests[0].visitor.arcade.set_missing("world-party", true);
    line.guests[0].visitor.send(Input::Friends(FriendsInput::Join(RoomCode::from_random(1).to_string())));
    line.play(2.0);
    assert_eq!((line.screens(), line.guests[0].visitor.view.mode), (vec![Screen::Connecting], "party"));
    line.guests[0].visitor.arcade.set_missing("world-party", false);
    line.tick();
    assert_eq!(line.screens(), [Screen::Ready]);
}

#[test]
fn a_match_whose_server_closes_ends_with_its_points_and_is_not_counted() {
    let mut line = public_room("paint");
    line.admit(HOME, ONLINE);
    line.play(70.0);
    let visitor = &mut line.guests[0].visitor;
    visitor.arcade.hear(Heard::Closed(Farewell::ShuttingDown.code()));
    visitor.wait(4000.0);
    assert_eq!((visitor.view.screen, visitor.notice()), (Screen::Over, Some(Notice::ServerClosed)));
    assert!(visitor.view.best > 0 && !visitor.counts().contains_key("matches"));
    assert_eq!((visitor.view.wake_at, visitor.press(Action::Restart)), (None, Screen::Connecting));
}
