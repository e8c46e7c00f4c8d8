//! What a room does for a person who is away, and for the next to take their seat.

use games::world::roam::{Event, Gesture, Happening, Motif};
use games::world::{Controls, SECOND, Seat};
use net::Authority;
use net::protocol::{Batch, Command};
use net::roam::Room;

const YOU: Seat = Seat::FIRST;

fn joined(seed: u32) -> Room {
    let mut room = Room::new(seed);
    room.join();
    room
}

/// Returns whether the person was hurt.
fn tick(room: &mut Room, command: Option<Command>) -> bool {
    let tick = room.world().tick;
    room.receive(YOU, &Batch { first: tick + 1, seen: tick, commands: Vec::from_iter(command) });
    room.tick();
    let is_hurt = |event: &Event| matches!(event.what, Happening::Hurt(_) | Happening::KnockedOut { .. });
    room.take_events().iter().any(|event| event.seat == YOU && is_hurt(event))
}

fn is_safe(room: &Room) -> bool {
    !room.world().figure(YOU).status.can_be_hit(room.world().tick)
}

#[test]
fn a_person_who_leaves_in_peace_is_never_hurt_however_long_they_are_away() {
    for mut room in (1..=20).map(joined) {
        (0..SECOND).for_each(|_| assert!(!tick(&mut room, Some(Command::default()))));
        assert!((0..120 * SECOND).all(|_| !tick(&mut room, None)));
    }
}

#[test]
fn going_silent_in_a_fight_gives_no_shield() {
    for mut room in (1..=20).map(joined) {
        while !tick(&mut room, Some(Command::default())) {}
        for _ in 1..3 * SECOND {
            tick(&mut room, None);
            assert!(!is_safe(&room) || !room.world().figure(YOU).status.is_standing());
        }
    }
}

#[test]
fn the_shield_falls_with_the_first_command() {
    let mut room = joined(1);
    (0..10 * SECOND).for_each(|_| assert!(!tick(&mut room, None)));
    assert!(is_safe(&room));
    tick(&mut room, Some(Command::default()));
    assert!(!is_safe(&room));
}

#[test]
fn a_newcomer_has_none_of_the_last_occupants_stamps() {
    let mut room = joined(1);
    let stamps = |room: &Room| room.world().snapshot().stamps.iter().filter(|(_, stamp)| stamp.by == YOU).count();
    tick(&mut room, Some(Command { controls: Controls::default(), gesture: Some(Gesture::Stamp(Motif::Gem)) }));
    assert_eq!(stamps(&room), 1);
    room.leave(YOU);
    assert_eq!((room.join(), stamps(&room)), (Some(YOU), 0));
}
