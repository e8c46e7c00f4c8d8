use Presence::{Away, Here, Missing};

use super::*;

fn presences(visitor: &Visitor) -> Vec<Presence> {
    visitor.each(|player| player.presence)
}

fn is_held(visitor: &Visitor) -> bool {
    visitor.view.screen == Screen::Paused && visitor.play().countdown.is_none()
}

#[test]
fn a_pad_that_drops_holds_the_match_until_it_is_back_under_any_index() {
    for mode in Mode::matches() {
        let mut visitor = Visitor::in_match(mode, &PADS);
        visitor.press(TableInput::Dropped(4));
        assert_eq!(visitor.view.screen, Screen::Playing, "that one was nobody's");
        visitor.press(TableInput::Dropped(1));
        visitor.join(&[WASD, Device::Pad(0)]);
        for action in [Action::Confirm, Action::TogglePause, Action::TogglePause] {
            visitor.press(action);
        }
        visitor.pass(5000);
        assert_eq!((is_held(&visitor), presences(&visitor)), (true, vec![Here, Missing]));

        visitor.join(&[Device::Pad(3)]);
        assert_eq!((visitor.play().countdown, visitor.devices()), (Some(3), vec![Device::Pad(0), Device::Pad(3)]));
        visitor.wait_until(|visitor| visitor.view.screen == Screen::Playing);
    }
}

#[test]
fn two_pads_that_drop_go_back_to_their_owners_in_either_order() {
    let mut visitor = Visitor::in_match(&party::MATCH, &PADS);
    (0..2).for_each(|pad| _ = visitor.press(TableInput::Dropped(pad)));
    visitor.join(&[Device::Pad(1)]);
    assert_eq!((is_held(&visitor), presences(&visitor)), (true, vec![Missing, Here]));
    visitor.join(&[Device::Pad(0)]);
    assert_eq!((is_held(&visitor), visitor.devices()), (false, PADS.to_vec()));
}

#[test]
fn a_pad_that_comes_back_does_not_end_a_pause_that_somebody_chose() {
    let mut visitor = Visitor::in_match(&party::MATCH, &PADS);
    visitor.press(Action::Pause);
    visitor.press(TableInput::Dropped(1));
    visitor.join(&[Device::Pad(1)]);
    assert!(is_held(&visitor));
}

#[test]
fn the_others_can_go_on_and_the_player_can_still_come_back() {
    let mut visitor = Visitor::in_match(&party::MATCH, &PADS);
    visitor.press(TableInput::Dropped(1));
    visitor.press(Action::Resume);
    visitor.wait_until(|visitor| visitor.view.screen == Screen::Playing);
    assert_eq!(presences(&visitor), [Here, Away]);
    visitor.join(&[Device::Pad(2)]);
    assert_eq!((visitor.view.screen, presences(&visitor)), (Screen::Playing, vec![Here, Here]));
    visitor.pass(1000);
    visitor.press(Action::Pause);
    assert_eq!(visitor.shelved().next_back().unwrap().1.verify(), Ok(()));
}

#[test]
fn a_rematch_leaves_out_the_missing_and_asks_for_more_if_too_few_remain() {
    let mut visitor = Visitor::in_match(&party::MATCH, &[Device::Pad(0), WASD, Device::Pad(1)]);
    visitor.press(TableInput::Dropped(0));
    assert_eq!((visitor.press(Action::Restart), visitor.devices()), (Screen::Playing, vec![WASD, Device::Pad(1)]));
    visitor.press(TableInput::Dropped(1));
    assert_eq!((visitor.press(Action::Restart), visitor.devices()), (Screen::Join, vec![WASD]));
    assert_eq!((visitor.table().refusal, visitor.audio().readiness), (Some(Refusal::TooFew), Readiness::Idle));
}

#[test]
fn outside_a_match_a_pad_that_drops_just_leaves() {
    let mut visitor = Visitor::gathered(&party::MATCH, &[Device::Pad(0), WASD, Device::Pad(1)]);
    visitor.press(TableInput::Dropped(0));
    visitor.press(Action::Back);
    visitor.press(Action::Start);
    assert_eq!(visitor.press(TableInput::Dropped(1)), Screen::Playing, "a solo run is not theirs");
    visitor.move_to(&party::MATCH);
    assert_eq!(visitor.devices(), [WASD]);
}

#[test]
fn a_pad_that_drops_between_matches_comes_back_to_its_place_and_its_wins() {
    // With no bot, somebody always wins.
    let mut visitor = Visitor::in_match(&party::MATCH, &[0, 1, 2, 3].map(Device::Pad));
    visitor.play_out();
    let places = |visitor: &Visitor| visitor.each(|player| (player.figure, player.corner, player.wins));
    let before = places(&visitor);
    assert_eq!(before.iter().map(|place| place.2).sum::<u32>(), 1);

    (0..3).for_each(|pad| _ = visitor.press(TableInput::Dropped(pad)));
    assert_eq!(visitor.press(Action::Restart), Screen::Join);
    visitor.press(TableInput::Dropped(3));
    visitor.join(&[3, 2, 1, 7].map(Device::Pad));
    assert_eq!(visitor.press(Action::Start), Screen::Playing);
    assert_eq!((places(&visitor), visitor.devices()), (before, [7, 1, 2, 3].map(Device::Pad).to_vec()));
}
