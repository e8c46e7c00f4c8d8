//! Restart on the pause.

use games::Mode;

use super::*;

impl Visitor {
    fn restart_from_the_pause(&mut self) {
        assert_eq!(self.press(Action::Pause), Screen::Paused);
        let PlayView { can_restart, number, .. } = *self.play();
        assert!(can_restart);
        assert_ne!(self.press(Action::Restart), Screen::Paused);
        assert_eq!((self.play().number, self.view.score), (number + 1, 0));
    }
}

#[test]
fn every_mode_restarts_from_its_pause_and_never_from_play() {
    for mode in Mode::all() {
        let mut visitor = Visitor::new();
        visitor.choose(mode.game, mode.name);
        visitor.press(Action::Start);
        visitor.press(Action::Confirm);
        visitor.press(Action::Restart);
        assert_eq!((visitor.view.screen, visitor.play().number), (Screen::Playing, 1));
        visitor.restart_from_the_pause();
        assert_eq!((visitor.view.game, visitor.view.mode), (mode.game, mode.name));
    }
}

#[test]
fn a_restart_keeps_all_that_going_home_keeps() {
    let after = |way_out| {
        let mut visitor = Visitor::playing();
        (0..3).for_each(|_| visitor.catch(Kind::Good));
        let score = visitor.view.score;
        visitor.press(Action::Pause);
        visitor.press(way_out);
        assert!(score > 0 && visitor.view.best == score);
        let profile = visitor.stored();
        (profile.lifetime(GameId::Catch), ::goals::Standing::of(&profile).stars)
    };
    assert_eq!(after(Action::Restart), after(Action::Home));
}

#[test]
fn a_daily_and_a_stage_restart_as_themselves() {
    let mut daily = Visitor::new();
    daily.visit(Screen::Today).press(Action::Start);
    daily.restart_from_the_pause();
    daily.lose();
    assert!(daily.ending().daily.is_some());

    let saved = br#"{"version":1,"games":{"catch-journey":{"stages":{"1":{"stars":1},"2":{"stars":1}}}}}"#;
    let mut journey = Visitor::with(Profile::decode(saved).unwrap(), at_query("game=catch&mode=journey&stage=2"));
    journey.press(Action::Start);
    journey.restart_from_the_pause();
    journey.lose();
    assert_eq!(journey.result().stage.map(|stage| stage.number), Some(2));
}
