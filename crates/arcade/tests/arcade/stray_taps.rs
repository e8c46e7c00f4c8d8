use super::*;

/// Presses at this interval from the start of a run until it is over, and returns how long ago the last press was.
fn tap_to_the_end(visitor: &mut Visitor, interval: f64, input: &Input) -> f64 {
    let mut last = 0.0;
    while visitor.view.screen != Screen::Over {
        if visitor.view.now - last >= interval {
            last = visitor.view.now;
            visitor.send(input.clone());
        }
        visitor.wait(10.0);
    }
    visitor.view.now - last
}

fn is_armed(visitor: &Visitor) -> bool {
    visitor.result().is_armed
}

#[test]
fn a_player_who_taps_once_a_second_or_faster_wakes_nothing_for_three_seconds() {
    for input in [Input::Control(Control::Tap { x: 1.0, y: 1.0 }), Input::Action(Action::Confirm)] {
        for interval in [150.0, 500.0, 750.0, 1000.0] {
            let mut visitor = Visitor::playing();
            let mut wait = interval - tap_to_the_end(&mut visitor, interval, &input);
            let end = visitor.view.now + 2950.0;
            while visitor.view.now + wait < end {
                visitor.wait(wait);
                assert!(!is_armed(&visitor), "{interval} ms");
                visitor.send(input.clone());
                wait = interval;
            }
            visitor.wait(end + 60.0 - visitor.view.now);
            assert!(is_armed(&visitor));
        }
    }
}

#[test]
fn a_player_who_stops_can_retry_just_over_a_second_after_their_last_tap() {
    let mut visitor = Visitor::playing();
    let since = tap_to_the_end(&mut visitor, 200.0, &Input::Action(Action::Confirm));
    visitor.wait(1160.0 - since);
    assert_eq!(visitor.press(Action::Confirm), Screen::Playing);
}

#[test]
fn one_early_press_costs_little_and_a_later_tap_puts_nothing_back_to_sleep() {
    let mut visitor = Visitor::playing();
    visitor.wait_until(|visitor| visitor.view.screen == Screen::Over);
    visitor.wait(500.0);
    assert_eq!(visitor.press(Action::Confirm), Screen::Over);
    visitor.wait(401.0);
    visitor.tap(1.0, 1.0);
    assert!(is_armed(&visitor));
}

#[test]
fn hammering_on_restart_gets_through_in_the_end() {
    let mut visitor = Visitor::playing();
    visitor.wait_until(|visitor| visitor.view.screen == Screen::Over);
    let presses = (1..100).find(|_| {
        visitor.wait(200.0);
        visitor.press(Action::Confirm) == Screen::Playing
    });
    assert_eq!(presses, Some(15));
}

#[test]
fn the_systems_back_needs_no_wait() {
    let mut visitor = Visitor::playing();
    visitor.wait_until(|visitor| visitor.view.screen == Screen::Over);
    assert_eq!(visitor.press(Action::SystemBack), Screen::Home);
}
