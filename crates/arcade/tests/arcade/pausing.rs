use super::*;

#[test]
fn nothing_moves_sounds_or_wakes_while_paused() {
    let mut visitor = Visitor::playing();
    visitor.wait(3333.0);
    let before = (visitor.sky().travel, visitor.scene().bar.value);
    visitor.take_sounds();
    assert_eq!(visitor.press(Action::Pause), Screen::Paused);
    let (x, y) = visitor.drawn_at(&visitor.flights[0]);
    visitor.wait(3_600_000.0);
    visitor.tap(x, y);
    assert_eq!((visitor.sky().travel, visitor.scene().bar.value), before);
    assert_eq!((visitor.view.score, visitor.view.wake_at, visitor.audio().readiness), (0, None, Readiness::Silent));
    assert_eq!(visitor.take_sounds(), []);
}

#[test]
fn play_resumes_by_itself_a_second_after_focus_returns() {
    let mut visitor = Visitor::playing();
    visitor.send(Input::Focus(false));
    assert_eq!((visitor.view.screen, visitor.play().countdown), (Screen::Paused, None));
    visitor.send(Input::Focus(true));
    for count in [3, 2, 1] {
        assert_eq!((visitor.view.screen, visitor.play().countdown), (Screen::Paused, Some(count)));
        visitor.call(visitor.view.wake_at.unwrap(), Vec::new());
    }
    assert_eq!((visitor.view.screen, visitor.view.now, visitor.sky().travel), (Screen::Playing, 1050.0, 0.0));
}

#[test]
fn a_pause_that_the_player_chose_outlasts_the_focus() {
    let mut visitor = Visitor::playing();
    visitor.press(Action::TogglePause);
    visitor.send(Input::Focus(false));
    visitor.send(Input::Focus(true));
    visitor.wait(5000.0);
    assert_eq!(visitor.view.screen, Screen::Paused);
    visitor.press(Action::TogglePause);
    visitor.wait(1050.0);
    assert_eq!(visitor.view.screen, Screen::Playing);
}

#[test]
fn losing_focus_on_a_menu_only_silences_it() {
    let mut visitor = Visitor::new();
    visitor.send(Input::Focus(false));
    assert_eq!((visitor.view.screen, visitor.audio().readiness), (Screen::Home, Readiness::Silent));
    assert_eq!((visitor.press(Action::Start), visitor.audio().readiness), (Screen::Playing, Readiness::Live));
}

#[test]
fn a_long_stall_drops_time_instead_of_catching_up() {
    let mut visitor = Visitor::playing();
    visitor.call(8000.0, Vec::new());
    assert_eq!(visitor.view.screen, Screen::Playing);
    assert!(visitor.sky().travel < 1000.0);
}

#[test]
fn a_reloaded_page_gets_the_whole_run_back_after_a_count() {
    let mut visitor = Visitor::playing();
    visitor.wait(3000.0);
    let (travel, flying) = (visitor.sky().travel, visitor.sky().flying.len());
    visitor.call(40.0, vec![Stamped { at: 30.0, input: Input::Open(Page::default()) }]);
    assert_eq!((visitor.play().countdown, visitor.sky().travel), (Some(3), travel));
    assert!(flying > 0 && visitor.sky().launched.len() == flying + visitor.coming.len());
}

#[test]
fn androids_back_pauses_and_then_goes_home() {
    let mut visitor = Visitor::playing();
    visitor.catch(Kind::Good);
    let score = visitor.view.score;
    assert_eq!(visitor.press(Action::SystemBack), Screen::Paused);
    visitor.press(Action::Resume);
    assert_eq!((visitor.press(Action::SystemBack), visitor.play().countdown), (Screen::Paused, None));
    assert_eq!((visitor.press(Action::SystemBack), visitor.view.best), (Screen::Home, score));

    visitor.press(Screen::Settings);
    visitor.press(Screen::Looks);
    assert_eq!([(); 2].map(|()| visitor.press(Action::SystemBack)), [Screen::Settings, Screen::Home]);
}

#[test]
fn a_suspended_app_saves_pauses_and_falls_silent_without_its_page() {
    for is_told_of_the_return in [true, false] {
        let mut visitor = Visitor::playing();
        visitor.catch(Kind::Good);
        visitor.arcade.set_suspended(true);
        visitor.commands.extend(visitor.arcade.take_commands());
        assert_eq!(visitor.audio().readiness, Readiness::Silent);
        assert_eq!(visitor.stored().record_of(GameId::Catch.original_mode()).recent.len(), 1);
        assert!(visitor.commands.iter().any(|command| matches!(command, ShellCommand::Keep { .. })));

        visitor.wait(3_600_000.0);
        assert_eq!(visitor.view.screen, Screen::Paused);
        if is_told_of_the_return {
            visitor.arcade.set_suspended(false);
            visitor.wait(1.0);
        } else {
            visitor.press(Action::Resume);
        }
        assert_eq!((visitor.play().countdown, visitor.audio().readiness), (Some(3), Readiness::Live));
    }
}
