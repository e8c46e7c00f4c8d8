//! What a Party room does with commands that it should not obey, and what it sends.
#![allow(clippy::unwrap_used, reason = "all of this is test code")]

use games::world::party::{Order, Phase};
use games::world::{Angle, Controls, SECOND, Seat};
use net::party::Room;
use net::protocol::party::{START, Update, Welcome};
use net::protocol::{self, RoomCode, Token};
use net::{Batch, Command};

const EAST: Command =
    Command { controls: Controls { walk: Some(Angle(0)), aim: Angle(0), attack: true }, gesture: None };

fn in_play() -> Room {
    let mut room = Room::under(1, 1, false).unwrap();
    room.join();
    while room.party().phase() != Phase::Play {
        room.tick();
    }
    room.take_update();
    room
}

fn orders_in(room: &mut Room, ticks: u32) -> Vec<Order> {
    (0..ticks).for_each(|_| room.tick());
    room.take_update().inputs.into_iter().map(|(_, input)| input.order).collect()
}

#[test]
fn a_late_command_a_repeated_one_one_for_a_bots_seat_and_a_start_in_mid_match_change_nothing() {
    let mut room = in_play();
    room.receive(Seat::FIRST, &Batch { first: 9, seen: room.clock() - 2 * SECOND, commands: vec![EAST] });
    room.receive(Seat::FIRST, &Batch { first: 9, seen: room.clock(), commands: vec![EAST] });
    room.receive(Seat::ALL[1], &Batch { first: 1, seen: room.clock(), commands: vec![EAST] });
    room.ask_to_start(Seat::FIRST);
    assert_eq!(orders_in(&mut room, 10 * SECOND), []);
    assert_eq!(room.party().phase(), Phase::Play);
}

#[test]
fn a_flood_is_played_at_one_command_a_tick_and_a_figure_stops_when_its_player_goes_quiet() {
    let mut room = in_play();
    room.receive(Seat::FIRST, &Batch { first: 1, seen: room.clock(), commands: vec![EAST; 100] });
    assert_eq!(orders_in(&mut room, 1), [Order::Walk(Some(Angle(0))), Order::Dash]);
    assert_eq!(orders_in(&mut room, SECOND), [vec![Order::Dash; 7], vec![Order::Walk(None)]].concat());
}

#[test]
fn the_longest_history_comes_in_pieces_that_the_apps_socket_takes() {
    let mut room = in_play();
    while room.join().is_some() {}
    for first in 1.. {
        let controls = Controls { walk: Some(Angle(first as u8)), ..EAST.controls };
        let batch = Batch { first, seen: room.clock(), commands: vec![Command { controls, ..EAST }] };
        Seat::ALL.into_iter().for_each(|seat| room.receive(seat, &batch));
        room.tick();
        if room.party().phase() == Phase::Over {
            break;
        }
    }
    let history = room.history();
    assert!((10..20).contains(&history.len()) && history.iter().all(|piece| protocol::encode(piece).len() < 25_000));
    assert_eq!(history.iter().filter(|piece| piece.opening.is_some()).count(), 1);
}

#[test]
fn the_bytes_of_partys_messages_never_change() {
    let token = Token { room: RoomCode::from_random(9), secret: [7; 16] };
    let welcome = Welcome { seat: Seat::ALL[2], token, is_private: true };
    assert_eq!((START, welcome.encode()), ([4], [&[5, 2, 9][..], &[7; 16], &[1]].concat()));

    let mut room = Room::under(1, 1, true).unwrap();
    room.join();
    let [a, b, c, d] = games::world::party::names(1).map(|name| name.0);
    let waiting = [6, 3, 0, 1, 0, 1, 1, 0, 0, 0, 1, 0, a, 1, b, 1, c, 1, d, 0, 0, 0, 0, 1, 0, 0];
    assert_eq!(Update::message(3, &protocol::encode(&room.take_update())), waiting);

    let mut room = in_play();
    room.receive(Seat::FIRST, &Batch { first: 1, seen: room.clock(), commands: vec![EAST] });
    room.tick();
    let playing = [151, 1, 0, 2, 150, 1, 0, 0, 1, 0, 150, 1, 0, 1, 151, 1, 0, 0];
    assert_eq!(protocol::encode(&room.take_update()), playing);
}
