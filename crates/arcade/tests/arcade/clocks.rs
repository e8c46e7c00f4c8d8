//! Sleeps, and clocks that are set back and forward.

use super::*;

const NOON: u32 = 1_800_014_400;
const HOUR: u32 = 3600;
const YEAR: u32 = 365 * 24 * HOUR;

fn playing(game: GameId) -> Visitor {
    let mut visitor = Visitor::new();
    visitor.send(Input::Clock(NOON));
    visitor.choose(game, game.original_mode().name);
    visitor.press(Action::Start);
    visitor.send(Input::Control(Control::Primary));
    visitor.wait(200.0);
    assert_eq!(visitor.view.screen, Screen::Playing);
    visitor
}

/// On some systems the page's clock runs on through a sleep, and on others only the wall's does.
#[test]
fn after_an_hours_sleep_a_run_waits_for_its_player_where_it_was() {
    for game in GameId::ALL {
        for page_clock_runs_on in [true, false] {
            let mut visitor = playing(game);
            let now = visitor.view.now + if page_clock_runs_on { 3_600_000.0 } else { 16.0 };
            visitor.call(
                now,
                Vec::from_iter((!page_clock_runs_on).then_some(Stamped { at: now, input: Input::Clock(NOON + HOUR) })),
            );
            visitor.wait(60_000.0);
            assert_eq!((visitor.view.screen, visitor.play().countdown), (Screen::Paused, None), "{game:?}");
            assert!(visitor.view.screen == Screen::Paused && visitor.audio().readiness == Readiness::Silent);

            visitor.press(Action::Resume);
            visitor.wait(1100.0);
            assert_eq!(visitor.view.screen, Screen::Playing, "{game:?}");
        }
    }
}

#[test]
fn a_clock_that_is_set_back_or_corrected_does_not_interrupt_a_run() {
    let mut visitor = playing(GameId::Catch);
    for wall in [NOON + 5, NOON - YEAR, 0] {
        visitor.send(Input::Clock(wall));
        assert_eq!(visitor.view.screen, Screen::Playing);
    }
}

/// A page that is being reloaded may be gone before it can say that it has lost the focus.
#[test]
fn a_reload_is_not_taken_for_a_sleep_however_old_the_page_was() {
    let mut visitor = Visitor::new();
    visitor.send(Input::Clock(NOON));
    visitor.wait(60_000.0);
    visitor.press(Action::Start);
    let inputs = [Input::Clock(NOON + 61), Input::Open(Page::default())];
    visitor.call(300.0, inputs.map(|input| Stamped { at: 300.0, input }).into());
    visitor.wait(1100.0);
    assert_eq!(visitor.view.screen, Screen::Playing);
}

#[test]
fn every_run_is_remembered_in_order_whatever_the_clock_does() {
    let mut visitor = Visitor::new();
    let mut scores = Vec::new();
    for wall in [NOON, NOON - YEAR, NOON + 10 * YEAR, 0, u32::MAX, u32::MAX, NOON, NOON] {
        visitor.send(Input::Clock(wall));
        visitor.press(Action::Start);
        (0..=scores.len() % 3).for_each(|_| visitor.catch(Kind::Good));
        scores.push(visitor.view.score);
        visitor.press(Action::Pause);
        visitor.press(Action::Home);
    }
    let stored = visitor.stored();
    assert_eq!(
        Vec::from_iter(stored.record_of(GameId::Catch.original_mode()).recent.iter().map(|entry| entry.1)),
        scores
    );
}

#[test]
fn a_streak_outlives_a_visit_to_another_year() {
    let mut visitor = Visitor::new();
    let mut play_daily_at = |wall| {
        visitor.send(Input::Clock(wall));
        visitor.press(Screen::Today);
        for action in [Action::Start, Action::Pause, Action::Home] {
            visitor.press(action);
        }
        visitor.home().streak
    };
    let walls = [NOON, NOON + 24 * HOUR, NOON + YEAR, NOON - YEAR, NOON + 48 * HOUR];
    assert_eq!(walls.map(&mut play_daily_at), [1, 2, 1, 1, 3]);
}
