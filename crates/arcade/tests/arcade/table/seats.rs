//! What only Party's match has.

use games::Run;
use games::world::party::{Party, Phase};
use games::world::{Driver, TILE};

use super::*;

/// The quarter of the screen that each of the first two figures is in.
fn corners(visitor: &Visitor) -> [Corner; 2] {
    let scene = visitor.party_scene();
    [0, 1].map(|seat| {
        let at = scene.players[seat].at;
        let sides = (2 * i32::from(at.x) > scene.columns * TILE, 2 * i32::from(at.y) < scene.rows * TILE);
        Corner::ALL.into_iter().find(|corner| (corner.is_right(), corner.is_top()) == sides).unwrap()
    })
}

#[test]
fn people_start_in_the_corners_that_they_touched_however_the_screen_is_held() {
    let touched = [Corner::TopLeft, Corner::BottomRight];
    for aspects in [[0.6, 1.7], [1.7, 0.6]] {
        let mut visitor = Visitor::gathered(&party::MATCH, &touched.map(Device::Touch));
        visitor.send(Input::Resize(aspects[0]));
        visitor.press(Action::Start);
        let mut checked = 0;
        while !visitor.is_over() && checked < 2 {
            let scene = visitor.party_scene();
            // Teams change places.
            if scene.phase == Phase::Intro && scene.players[0].team.is_none() && (checked == 0 || scene.round > 2) {
                assert_eq!(corners(&visitor), touched);
                checked += 1;
                visitor.pass(250);
                visitor.send(Input::Resize(aspects[1]));
            }
            visitor.pass(250);
        }
        assert_eq!(checked, 2);
    }
}

#[test]
fn each_person_has_a_seat_a_figure_their_handicap_and_their_own_sounds() {
    let mut visitor = Visitor::gathered(&party::MATCH, &[WASD, ARROWS]);
    visitor.press(TableInput::Handicap(Player::ALL[1]));
    visitor.press(Action::Start);
    let (figures, players) = (visitor.each(|player| Some(player.figure)), visitor.party_scene().players);
    assert_eq!(players.map(|player| player.driver), [Driver::Human, Driver::Human, Driver::Bot, Driver::Bot]);
    assert_eq!(players.map(|player| player.figure), [figures[0], figures[1], None, None]);
    assert_eq!(visitor.party_scene().yours.len(), 2);

    visitor.wait_until(|visitor| visitor.party_scene().phase == Phase::Play);
    visitor.take_sounds();
    visitor.mash(Some(&ARROWS), [1.0, 0.0]);
    visitor.wait(100.0);
    assert!(visitor.take_sounds().contains(&Sound::Swing));

    visitor.press(Action::Pause);
    let mut again = Run::<Party>::new(5);
    let mut script = visitor.shelved().next_back().unwrap().1.script().unwrap();
    while let Some((_, input)) = script.due(0) {
        again.apply(input);
    }
    assert_eq!(again.game().field.runners.map(|runner| runner.handicap.level()), [0, 1, 0, 0]);
}
