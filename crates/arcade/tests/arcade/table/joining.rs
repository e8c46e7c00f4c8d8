use games::Handicap;
use games::catch::rush::duel;
use games::flap::trek::race;

use super::*;

const SECOND: Player = Player::ALL[1];

#[test]
fn only_a_mode_with_a_match_has_the_screen_and_back_leads_home() {
    for mode in Mode::all() {
        let mut visitor = Visitor::new();
        visitor.choose(mode.game, mode.name);
        let has_match = ["rush", "trek", "party"].contains(&mode.name);
        assert_eq!(visitor.home().has_together, has_match, "{}", mode.name);
        assert_eq!(visitor.press(Screen::Join) == Screen::Join, has_match);
        assert_eq!(visitor.press(Action::Back), Screen::Home);
        assert!(visitor.view.table.is_none());
    }
}

#[test]
fn each_device_joins_once_and_has_a_figure_and_a_corner_of_its_own() {
    let devices = [ARROWS, Device::Pad(7), WASD, Device::Touch(Corner::BottomRight)];
    let mut visitor = Visitor::gathered(&party::MATCH, &devices);
    visitor.join(&devices);
    assert_eq!((visitor.devices(), visitor.table().refusal), (devices.to_vec(), None));
    assert_eq!(visitor.each(|player| (player.number, player.figure)), [(1, "🐸"), (2, "🐷"), (3, "🦊"), (4, "🐙")]);
    // The keys' left half has taken the gamepad's corner, and the finger that of the right half.
    let corners = [Corner::TopRight, Corner::TopLeft, Corner::BottomLeft, Corner::BottomRight];
    assert_eq!(visitor.each(|player| player.corner), corners);
}

#[test]
fn every_refusal_has_its_reason() {
    let mut visitor = Visitor::gathered(&party::MATCH, &[WASD]);
    assert_eq!((visitor.press(Action::Start), visitor.table().refusal), (Screen::Join, Some(Refusal::TooFew)));
    let cases = [
        (Device::Mouse, Some(Refusal::MouseCannotWalk)),
        (Device::Key("KeyB".into()), Some(Refusal::KeyCannotSteer)),
        (ARROWS, None),
        (Device::Pad(0), None),
        (Device::Pad(1), None),
        (Device::Pad(2), Some(Refusal::Full)),
    ];
    for (device, refusal) in cases {
        visitor.press(TableInput::Join(device.clone()));
        assert_eq!((visitor.table().refusal, visitor.devices().contains(&device)), (refusal, refusal.is_none()));
    }
    assert_eq!(visitor.press(Action::Confirm), Screen::Join, "that is a player's key");
}

#[test]
fn joining_and_being_refused_are_heard_and_each_player_has_a_note() {
    let mut visitor = Visitor::gathered(&party::MATCH, &[]);
    visitor.take_sounds();
    visitor.join(&[WASD, ARROWS, WASD, Device::Mouse]);
    let [first, second, first_again, refused] = visitor.take_sounds()[..] else { panic!("each press has a sound") };
    assert!(first == first_again && first != second && ![first, second].contains(&refused));
}

#[test]
fn a_player_keeps_their_figure_and_handicap_when_another_leaves() {
    let mut visitor = Visitor::gathered(&party::MATCH, &[WASD, ARROWS, Device::Pad(0)]);
    visitor.press(TableInput::Figure(SECOND));
    visitor.press(TableInput::Handicap(SECOND));
    visitor.press(TableInput::Leave(Player::FIRST));
    for input in [TableInput::Leave, TableInput::Figure, TableInput::Handicap] {
        visitor.press(input(Player::ALL[3]));
    }
    let players = visitor.each(|player| (player.number, player.figure, player.handicap));
    assert_eq!(players, [(1, "🐙", Handicap::Light), (2, "🦊", Handicap::None)]);
    (0..2).for_each(|_| _ = visitor.press(TableInput::Handicap(Player::FIRST)));
    assert_eq!(visitor.table().players[0].handicap, Handicap::None);
}

#[test]
fn those_whom_a_mode_cannot_take_are_told_why_and_come_back_with_one_that_can() {
    let (roomy, duel) = (&race::MODE, &duel::MODE);
    let devices = [Device::Mouse, WASD, ARROWS, Device::Key("KeyB".into())];
    let mut visitor = Visitor::gathered(roomy, &devices);
    visitor.move_to(duel);
    assert_eq!((visitor.devices(), visitor.table().refusal), (devices[..2].to_vec(), Some(Refusal::Full)));
    visitor.move_to(&party::MATCH);
    assert_eq!((visitor.devices(), visitor.table().refusal), (vec![WASD, ARROWS], Some(Refusal::MouseCannotWalk)));
    visitor.move_to(roomy);
    assert_eq!((visitor.devices(), visitor.table().refusal), (devices.to_vec(), None));
}

fn zones(mode: &Mode, devices: &[Device], aspect: f64) -> Vec<Option<([f64; 4], bool)>> {
    let mut visitor = Visitor::gathered(mode, devices);
    visitor.send(Input::Resize(aspect));
    visitor.each(|player| player.zone.map(|zone| ([zone.x, zone.y, zone.width, zone.height], zone.is_turned)))
}

const LEFT: [f64; 4] = [0.0, 0.0, 0.5, 1.0];
const RIGHT: [f64; 4] = [0.5, 0.0, 0.5, 1.0];
const TOP: [f64; 4] = [0.0, 0.0, 1.0, 0.5];
const BOTTOM: [f64; 4] = [0.0, 0.5, 1.0, 0.5];

#[test]
fn two_fingers_have_halves_that_face_their_owners() {
    let [bottom_left, top_left, _, bottom_right] = Corner::ALL.map(Device::Touch);
    let beside = zones(&party::MATCH, &[bottom_right, WASD, bottom_left.clone()], 0.5);
    assert_eq!(beside, [Some((RIGHT, false)), None, Some((LEFT, false))]);
    assert_eq!(zones(&party::MATCH, &[bottom_left, top_left], 1.5), [Some((BOTTOM, false)), Some((TOP, true))]);
}

#[test]
fn a_duel_is_cut_across_the_long_side_and_each_half_of_the_keys_has_its_own_side() {
    let duel = &duel::MODE;
    assert_eq!(zones(duel, &[ARROWS, WASD], 1.5), [Some((RIGHT, false)), Some((LEFT, false))]);
    assert_eq!(zones(duel, &[WASD, ARROWS], 0.5), [Some((BOTTOM, false)), Some((TOP, false))]);
    let across = [Corner::TopLeft, Corner::BottomLeft].map(Device::Touch);
    assert_eq!(zones(duel, &across, 0.5), [Some((TOP, true)), Some((BOTTOM, false))]);
}

#[test]
fn in_a_duel_a_finger_has_the_half_that_it_touched_whoever_joins_before_or_after_it() {
    let others = [WASD, ARROWS, Device::Pad(0), Device::Mouse];
    for (corner, other) in Corner::ALL.into_iter().flat_map(|corner| others.clone().map(|other| (corner, other))) {
        let halves = [if corner.is_right() { RIGHT } else { LEFT }, if corner.is_top() { TOP } else { BOTTOM }];
        for (aspect, half) in [1.5, 0.5].into_iter().zip(halves) {
            let first = zones(&duel::MODE, &[Device::Touch(corner), other.clone()], aspect)[0];
            let second = zones(&duel::MODE, &[other.clone(), Device::Touch(corner)], aspect)[1];
            assert_eq!([first, second].map(|zone| zone.unwrap().0), [half; 2], "{corner:?} and {other:?}");
        }
    }
}

#[test]
fn whoever_joins_by_touch_no_two_zones_overlap_and_each_has_its_owners_corner() {
    let has = |[x, y, width, height]: [f64; 4], corner: Corner| {
        let (across, down) = (if corner.is_right() { 0.75 } else { 0.25 }, if corner.is_top() { 0.25 } else { 0.75 });
        (x..x + width).contains(&across) && (y..y + height).contains(&down)
    };
    for (mode, mask, aspect) in Mode::matches().flat_map(|it| (2..32).map(move |n| (it, n / 2, [0.5, 1.5][n % 2]))) {
        let corners = Vec::from_iter((0..4).filter(|at| mask >> at & 1 == 1).map(|at| Corner::ALL[at]));
        let zones = zones(mode, &Vec::from_iter(corners.iter().copied().map(Device::Touch)), aspect);
        for corner in Corner::ALL {
            assert!(zones.iter().filter(|zone| has(zone.unwrap().0, corner)).count() <= 1, "{corners:?}");
        }
        let is_split = mode.solo().together.unwrap().splits_screen;
        assert!(is_split || zones.iter().zip(&corners).all(|(zone, &own)| has(zone.unwrap().0, own)), "{corners:?}");
    }
}

#[test]
fn nobody_joins_until_the_code_has_come() {
    let mut visitor = Visitor::gathered(&party::MATCH, &[]);
    visitor.arcade.set_missing("together", true);
    let request = r#"{"now":1,"inputs":[{"at":1,"input":{"table":{"join":"mouse"}}}]}"#;
    assert!(visitor.arcade.read(request).unwrap().inputs.is_empty());
    assert_eq!(visitor.press(Action::Start), Screen::Join);
    assert!(visitor.view.table.is_none());

    visitor.arcade.set_missing("together", false);
    visitor.join(&PADS);
    visitor.arcade.set_missing(&visitor.table().part.clone(), true);
    assert_eq!((visitor.press(Action::Start), visitor.notice()), (Screen::Join, Some(Notice::CannotLoad)));
}
