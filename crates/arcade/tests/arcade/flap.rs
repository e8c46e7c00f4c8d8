use arcade::cabinets::flap::classic::scene::FlapClassicScene;
use arcade::cabinets::flap::flight::FlightView;
use serde_json::json;

use super::*;

impl Visitor {
    pub fn ready_to_flap() -> Self {
        let mut visitor = Self::new();
        visitor.choose(GameId::Flap, "classic");
        visitor.press(Action::Start);
        visitor
    }

    pub fn flight(&self) -> FlightView {
        if let Some(Scene::FlapTrek(scene)) = &self.view.scene { scene.flight } else { self.flap_scene().flight }
    }

    pub fn flap_scene(&self) -> &FlapClassicScene {
        match &self.view.scene {
            Some(Scene::FlapClassic(scene)) => scene,
            _ => panic!("Flap is not being played"),
        }
    }

    /// Flaps when low, and changes the window's shape on every frame.
    pub fn fly_to(&mut self, score: u64) {
        while self.view.score < score {
            let scene = self.flap_scene();
            let next =
                scene.pipes.iter().find(|pipe| pipe.x + pipe.width + scene.flight.bird.radius > scene.flight.bird.x);
            if self.view.screen == Screen::Ready
                || scene.flight.bird.y > next.map_or(0.5, |pipe| pipe.gap_bottom - 0.05)
            {
                self.send(Input::Control(Control::Primary));
            }
            self.send(Input::Resize(0.3 + self.view.now % 3.0));
            self.wait(10.0);
            assert_eq!(self.view.screen, Screen::Playing);
        }
    }
}

#[test]
fn a_game_is_chosen_from_home_or_by_the_url_and_never_in_mid_run() {
    let page = at_query("game=flap");
    assert_eq!(Visitor::with(Profile::default(), page).view.game, GameId::Flap);
    let mut visitor = Visitor::playing();
    visitor.choose(GameId::Flap, "classic");
    assert_eq!((visitor.view.game, visitor.view.screen), (GameId::Catch, Screen::Playing));
}

#[test]
fn the_bird_waits_for_the_first_press_which_also_flaps() {
    let mut visitor = Visitor::ready_to_flap();
    visitor.send(Input::Focus(false));
    visitor.wait(20_000.0);
    assert_eq!((visitor.view.screen, visitor.flight().bird.y), (Screen::Ready, 0.395));
    visitor.take_sounds();
    assert_eq!((visitor.press(Action::Confirm), visitor.take_sounds()), (Screen::Playing, vec![Sound::Flap]));
    visitor.wait(4.0);
    assert!(visitor.flight().bird.y < 0.395);
}

#[test]
fn two_presses_between_frames_both_flap() {
    let mut visitor = Visitor::ready_to_flap();
    visitor.take_sounds();
    visitor.call(33.0, [5.0, 30.0].map(|at| Stamped { at, input: Input::Control(Control::Primary) }).into());
    assert_eq!(visitor.take_sounds(), [Sound::Flap, Sound::Flap]);
}

#[test]
fn no_tick_passes_and_no_frame_is_wanted_while_paused() {
    let mut visitor = Visitor::ready_to_flap();
    visitor.fly_to(1);
    visitor.press(Action::TogglePause);
    let y = visitor.flight().bird.y;
    visitor.wait(5000.0);
    assert_eq!((visitor.flight().bird.y, visitor.view.every_frame, visitor.view.wake_at), (y, false, None));
}

#[test]
fn resizing_neither_adds_a_point_nor_shows_a_pipe_early() {
    let mut visitor = Visitor::ready_to_flap();
    visitor.fly_to(3);
    let scene = visitor.flap_scene();
    assert_eq!(scene.pipes.iter().filter(|pipe| pipe.x + pipe.width < scene.flight.bird.x).count(), 3);
    assert!(scene.pipes.iter().all(|pipe| pipe.x < scene.flight.width));
}

#[test]
fn the_best_and_each_runs_one_medal_go_into_flaps_own_record() {
    let mut visitor = Visitor::ready_to_flap();
    for score in [21, 10, 9] {
        visitor.fly_to(score);
        visitor.lose();
        assert_eq!(visitor.ending().offer, None);
        visitor.press(Action::Restart);
    }
    let record = visitor.stored().record_of(GameId::Flap.original_mode()).clone();
    assert_eq!((record.best, json!(record.lifetime())), (21, json!({ "bronze": 1, "silver": 1 })));
    assert_eq!(visitor.stored().record_of(GameId::Catch.original_mode()).best, 0);
}

#[test]
fn a_flight_says_whether_a_pipe_or_the_ground_ended_it() {
    for (mode, keeps_flapping) in [("classic", true), ("classic", false), ("trek", true), ("trek", false)] {
        let mut visitor = Visitor::new();
        visitor.choose(GameId::Flap, mode);
        visitor.press(Action::Start);
        visitor.send(Input::Control(Control::Primary));
        while keeps_flapping && !visitor.flight().bird.has_crashed {
            visitor.send(Input::Control(Control::Primary));
            visitor.wait(100.0);
        }
        visitor.lose();
        assert_eq!(visitor.flight().has_hit_pipe, keeps_flapping, "{mode}");
    }
}
