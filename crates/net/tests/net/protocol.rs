use std::time::Duration;

use games::world::roam::{self, Gesture, Motif};
use games::world::{Angle, Controls, Seat};
use net::Authority;
use net::protocol::{
    self, Acked, Attire, Batch, Broadcast, Command, Farewell, Hello, INTERVAL, JoinRequest, RoomCode, ToClient,
    ToServer, Token, VERSION,
};
use net::roam::{Client, OneEuro, Room};
use net::{Heard, Session};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// A welcome, and then updates, from a room in which something is going on.
fn broadcast(seed: u32, updates: usize) -> Vec<Vec<u8>> {
    let mut room = Room::new(seed);
    let (seat, mut sent) = (room.join().unwrap(), room.world().snapshot());
    room.take_update();
    let token = Token { room: RoomCode::from_random(seed), secret: [7; 16] };
    let mut messages = vec![room.welcome(seat, token, false).encode()];
    for _ in 0..updates {
        let tick = room.world().tick;
        let controls = Controls { walk: Some(Angle((tick / 2) as u8)), aim: Angle(tick as u8), attack: true };
        let command = Command { controls, gesture: Some(Gesture::Stamp(Motif::Gem)) };
        room.receive(seat, &Batch { first: tick + 1, seen: tick, commands: vec![command; INTERVAL as usize] });
        (0..INTERVAL).for_each(|_| room.tick());
        let (ack, update) = (room.ack(seat), room.take_update());
        let message = Broadcast::of(&update).with_ack(ack);
        assert_eq!(Acked::decode(&message), Some(Acked { ack, update: update.clone() }));
        update.apply(&mut sent);
        assert_eq!(sent, room.world().snapshot(), "an update rebuilds its snapshot");
        messages.push(message);
    }
    messages
}

/// Plays whatever a server sends through a whole client.
fn endure(messages: Vec<Vec<u8>>) {
    let hello = Hello::new(JoinRequest::Public, &roam::MODE, Attire::default());
    let (mut session, mut client) = (Session::dial("ws://test".into(), hello), None);
    for message in messages {
        session.hear(Heard::Message(message));
        client = client.or_else(|| Client::enter(&mut session));
        if let Some(client) = &mut client {
            client.follow(&mut session);
            let mut span = Duration::from_millis(66).into();
            client.hold(Controls { walk: Some(Angle(9)), aim: Angle(0), attack: true });
            while client.pass(&mut span) {
                client.command(None);
            }
            assert!(client.picture().time.is_finite());
        }
    }
}

fn batches() -> impl Strategy<Value = Batch> {
    let command = (any::<Option<u8>>(), any::<u8>(), any::<bool>()).prop_map(|(walk, aim, attack)| Command {
        controls: Controls { walk: walk.map(Angle), aim: Angle(aim), attack },
        gesture: attack.then_some(Gesture::Stamp(Motif::Paws)),
    });
    let number = || prop_oneof![0..200_u32, any::<u32>(), Just(u32::MAX)];
    (number(), number(), prop::collection::vec(command, 0..12)).prop_map(|(first, seen, commands)| Batch {
        first,
        seen,
        commands,
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Default::default() })]

    #[test]
    fn what_a_client_sends_decodes_whole_and_no_part_of_it_does(batch in batches(), bits: u32, secret: [u8; 16]) {
        let request = JoinRequest::Rejoin(Token { room: RoomCode::from_random(bits), secret });
        let hello = Hello::new(request, &roam::MODE, Attire::new("outfit", "stamp"));
        for message in [ToServer::Commands(batch), ToServer::Hello(VERSION, hello)] {
            let bytes = message.encode();
            prop_assert_eq!(ToServer::decode(&bytes), Ok(message));
            prop_assert!((0..bytes.len()).all(|cut| ToServer::decode(&bytes[..cut]) == Err(Farewell::Malformed)));
        }
    }

    #[test]
    fn any_bytes_are_refused_or_mean_the_same_when_sent_again(bytes in prop::collection::vec(prop_oneof![0..4_u8, any::<u8>()], 0..24)) {
        if let Ok(hello) = Hello::decode(&bytes) {
            prop_assert_eq!(Hello::decode(&hello.encode()), Ok(hello));
        } else if let Ok(message) = ToServer::decode(&bytes) {
            prop_assert_eq!(ToServer::decode(&message.encode()), Ok(message));
        }
    }

    #[test]
    fn no_batch_moves_a_figure_more_than_a_step_a_tick(batches in prop::collection::vec(batches(), 40)) {
        let mut room = Room::new(1);
        let seat = room.join().unwrap();
        for batch in batches {
            let before = room.world().figure(seat).body.at;
            room.receive(seat, &batch);
            room.tick();
            prop_assert!(room.world().figure(seat).body.at.distance(before) <= 38);
        }
    }

    #[test]
    fn a_client_survives_damaged_messages(seed in 0..8_u32, damage in prop::collection::vec(any::<(prop::sample::Index, prop::sample::Index, u8)>(), 1..8)) {
        let mut messages = broadcast(seed, 12);
        for (message, place, byte) in damage {
            *place.get_mut(message.get_mut::<Vec<u8>>(&mut messages)) = byte;
        }
        endure(messages);
    }

    #[test]
    fn a_room_code_reads_back_in_either_case(bits: u32) {
        let code = RoomCode::from_random(bits);
        prop_assert_eq!(RoomCode::parse(&format!(" {} ", code.to_string().to_lowercase())), Some(code));
        prop_assert_eq!(RoomCode::parse(&format!("{code}B")), None);
    }
}

#[test]
fn updates_keep_a_client_exact_for_ten_minutes_within_2_kb_a_second() {
    let messages = broadcast(1, 15 * 600);
    assert!(messages.iter().map(Vec::len).sum::<usize>() / 600 < 2000);
}

#[test]
fn a_seat_that_does_not_exist_does_not_decode() {
    assert_eq!([3, 4].map(|byte| protocol::decode::<Seat>(&[byte]).is_some()), [true, false]);
}

#[test]
fn the_one_euro_filter_takes_its_speed_from_the_filtered_value() {
    // Worked from the paper's equations, at 1 Hz with each cutoff 1/2π, so that the first weights are ½.
    let cutoff = 1.0 / std::f64::consts::TAU;
    let mut filter = OneEuro::new(cutoff, cutoff, cutoff, 0.0);
    // The speed is 2, so the cutoff is tripled and the weight is ¾.
    assert!((filter.filter(4.0, 1.0) - 3.0).abs() < 1e-12);
    // From the filtered 3 the speed is 1.5 and the weight 5/7. From the raw 4 they would be 1 and ⅔.
    assert!((filter.filter(4.0, 1.0) - (3.0 + 5.0 / 7.0)).abs() < 1e-12);
}
