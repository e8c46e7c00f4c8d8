//! What a Party room does with commands that it should not obey, and what it sends.

use games::world::party::{GameSet, MODE, Order, Phase, Strength};
use games::world::{Angle, Controls, SECOND, Seat};
use net::Authority;
use net::party::Room;
use net::protocol::{self, Batch, Command, Farewell};

const EAST: Command =
    Command { controls: Controls { walk: Some(Angle(0)), aim: Angle(0), attack: true }, gesture: None };

fn in_play() -> Room {
    let mut room = Room::under(MODE.newest_rules, 1, false).unwrap();
    room.join();
    while room.party().phase != Phase::Play {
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
    assert_eq!(room.party().phase, Phase::Play);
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
        if room.party().phase == Phase::Over {
            break;
        }
    }
    let history = room.history();
    assert!((8..20).contains(&history.len()) && history.iter().all(|piece| protocol::encode(piece).len() < 25_000));
    assert_eq!(history.iter().filter(|piece| piece.opening.is_some()).count(), 1);
}

#[test]
fn two_matches_in_a_row_share_at_most_three_games() {
    let mut room = Room::under(MODE.newest_rules, 1, false).unwrap();
    room.join();
    for _ in 0..12 {
        let last = room.party().games();
        while room.is_playing() {
            room.tick();
        }
        room.take_update();
        room.ask_to_start(Seat::FIRST);
        room.tick();
        let games = room.party().games();
        assert!(room.is_playing() && games.0.count_ones() == 5 && (games.0 & last.0).count_ones() <= 3);
    }
}

#[test]
fn only_the_host_of_a_private_room_chooses_and_a_choice_in_mid_match_waits_for_the_next() {
    assert_eq!(in_play().choose(Seat::FIRST, GameSet(1), Strength::Hard), Err(Farewell::Malformed));

    let mut room = Room::under(MODE.newest_rules, 1, true).unwrap();
    let [host, guest] = [(); 2].map(|()| room.join().unwrap());
    assert_eq!([(host, 1), (guest, 2)].map(|(seat, it)| room.choose(seat, GameSet(it), Strength::Hard)), [Ok(()); 2]);
    room.ask_to_start(host);
    room.choose(host, GameSet(4), Strength::Easy).unwrap();
    assert_eq!((room.party().games(), room.party().choice().bots), (GameSet(1), Strength::Hard));
    assert_eq!(room.choices().map(|it| (it.games, it.bots)), Some((GameSet(4), Strength::Easy)));
}
