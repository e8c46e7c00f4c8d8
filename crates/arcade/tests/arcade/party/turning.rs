//! The arena lies along the screen, and a player never has to know.

use games::world::Spot;
use serde_json::Value;

use super::*;
use crate::seats::line::Line;

const UPRIGHT: Input = Input::Resize(0.56);
const WIDE: Input = Input::Resize(1.78);
const UP: [f64; 2] = [0.0, -1.0];

fn steer(walk: [f64; 2]) -> Input {
    Input::Control(Control::Steer(Steering { walk, ..Steering::default() }))
}

/// All the spots in a scene, wherever they are in it.
fn spots(value: &Value) -> Vec<(i64, i64)> {
    match (value, value["x"].as_i64().zip(value["y"].as_i64())) {
        (_, Some(spot)) => vec![spot],
        (Value::Array(items), _) => items.iter().flat_map(spots).collect(),
        (Value::Object(fields), _) => fields.values().flat_map(spots).collect(),
        _ => Vec::new(),
    }
}

/// The marks of the floor and of the paint.
fn under(scene: &PartyScene, at: Spot) -> [Option<char>; 2] {
    let tile = (i32::from(at.y) / TILE * scene.columns + i32::from(at.x) / TILE) as usize;
    [&scene.floor, &scene.ground].map(|marks| marks.chars().nth(tile))
}

#[track_caller]
fn assert_went_up(from: Spot, to: Spot) {
    let (x, y) = from.offset_to(to);
    assert!(4 * x.abs() < -y && y < -TILE / 2, "it went by {x}, {y}");
}

#[test]
fn an_upright_screen_shows_all_that_a_wide_one_does_turned_by_a_quarter() {
    let [mut wide, mut upright] = [WIDE, UPRIGHT].map(|shape| {
        let mut visitor = Visitor::in_a_party("4v2");
        visitor.send(shape);
        visitor
    });
    while wide.view.screen == Screen::Playing {
        let (one, other) = (wide.party_scene(), upright.party_scene());
        assert_eq!([one, other].map(|scene| (scene.columns, scene.rows)), [(14, 9), (9, 14)]);
        let [plain, turned] = [one, other].map(|scene| spots(&serde_json::to_value(scene).unwrap()));
        assert_eq!(Vec::from_iter(plain.into_iter().map(|(x, y)| (y, i64::from(14 * TILE) - x))), turned);
        for (player, turned) in one.players.iter().zip(&other.players) {
            assert_eq!(player.aim.turn_to(turned.aim), -Angle::QUARTER);
            let middle = |at: Spot| Spot::new(i32::from(at.x) / TILE * TILE + 9, i32::from(at.y) / TILE * TILE + 9);
            let (at, [floor, paint]) = (middle(player.at), under(one, player.at));
            let floor = floor.map(|mark| ">v<^".find(mark).map_or(mark, |way| ['^', '>', 'v', '<'][way]));
            assert_eq!(under(other, Spot::new(at.y.into(), 14 * TILE - i32::from(at.x))), [floor, paint]);
        }
        [&mut wide, &mut upright].into_iter().for_each(|visitor| visitor.call(visitor.view.now + 250.0, Vec::new()));
    }
}

#[test]
fn a_held_direction_stays_the_screens_when_the_device_is_turned_and_the_replay_is_turned_too() {
    let mut visitor = Visitor::in_a_party("4v2");
    visitor.send(WIDE);
    visitor.wait_until(|visitor| visitor.party_scene().phase == Phase::Play);
    visitor.send(steer(UP));
    for shape in [WIDE, UPRIGHT] {
        visitor.send(shape);
        let from = visitor.party_scene().players[0].at;
        visitor.wait(200.0);
        assert_went_up(from, visitor.party_scene().players[0].at);
    }
    while visitor.view.screen == Screen::Playing {
        visitor.call(visitor.view.now + 250.0, Vec::new());
    }
    visitor.lose();
    visitor.press(Action::SaveReplay);
    let mut watcher = Visitor::opening(visitor.offered());
    watcher.send(UPRIGHT);
    assert_eq!((watcher.party_scene().columns, watcher.party_scene().rows), (9, 14));
}

#[test]
fn a_phone_that_joins_a_room_upright_steers_as_it_sees() {
    let mut line = Line::<net::party::Room>::new(4, false);
    line.admit("?game=world&mode=party", &[UPRIGHT, Input::Home(HomeInput::Online)]);
    line.guests[0].is_idle = true;
    line.play_until(|line| line.room.party().phase == Phase::Play);
    let from = line.guests[0].visitor.party_scene().players[0].at;
    line.guests[0].visitor.send(steer(UP));
    line.play(0.3);
    let scene = line.guests[0].visitor.party_scene();
    assert_eq!(scene.columns, 9);
    assert_went_up(from, scene.players[0].at);
}
