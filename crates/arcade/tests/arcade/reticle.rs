use arcade::cabinets::catch::reticle::{ReticleInput, ReticleView};
use arcade::profile::Comfort;

use super::*;

impl Visitor {
    pub fn hold(&mut self, direction: [f64; 2], is_pressed: bool) {
        self.send(Input::Control(Control::Reticle(Some(ReticleInput { direction, is_pressed, from: None }))));
    }

    pub fn reticle(&self) -> ReticleView {
        self.sky().reticle.unwrap()
    }

    /// Steers to the oldest emoji of this kind as a stick would, and lets go there.
    pub fn steer_to(&mut self, kind: Kind) {
        self.hold([0.0; 2], false);
        loop {
            self.wait_until(|visitor| visitor.flights.iter().any(|flight| flight.kind == kind));
            let (x, y) = self.drawn_at(self.flights.iter().find(|flight| flight.kind == kind).unwrap());
            let way = [x - f64::from(self.reticle().at.x), y - f64::from(self.reticle().at.y)];
            let distance = (way[0] * way[0] + way[1] * way[1]).sqrt();
            if distance < 100.0 {
                self.hold([0.0; 2], false);
                return self.wait(16.0);
            }
            self.hold(way.map(|part| part / distance), false);
            self.wait(16.0);
        }
    }
}

#[test]
fn left_on_a_good_emoji_it_rides_along_and_a_press_catches_that() {
    let mut visitor = Visitor::playing();
    visitor.steer_to(Kind::Good);
    let before = visitor.reticle();
    visitor.wait(700.0);
    assert!(visitor.reticle().is_riding && visitor.reticle().at.y < before.at.y - 300);
    visitor.hold([0.0; 2], true);
    assert!(visitor.view.score > 0);
}

#[test]
fn it_does_not_ride_a_bad_one() {
    let mut visitor = Visitor::with(Profile::default(), at_query("seed=929"));
    visitor.press(Action::Start);
    visitor.steer_to(Kind::Bad);
    let before = visitor.reticle().at;
    visitor.wait(50.0);
    assert_eq!((visitor.reticle().is_riding, visitor.reticle().at), (false, before));
}

#[test]
fn the_press_that_brings_it_out_takes_nothing_and_putting_it_away_ends_the_frames() {
    let mut visitor = Visitor::playing();
    visitor.take_sounds();
    visitor.hold([0.0; 2], true);
    assert_eq!((visitor.take_sounds(), visitor.view.every_frame), (vec![], true));
    visitor.send(Input::Control(Control::Reticle(None)));
    assert!(visitor.sky().reticle.is_none() && !visitor.view.every_frame);
}

#[test]
fn it_moves_as_fast_in_a_slowed_game_and_stops_for_a_pause() {
    let [full, slow] = [100, 50].map(|speed| {
        let (mut visitor, mut comfort) = (Visitor::new(), Comfort::default());
        comfort.speed = speed;
        visitor.send(Input::Settings(SettingsInput::Comfort(comfort)));
        visitor.press(Action::Start);
        visitor.hold([1.0, 0.0], false);
        let start = visitor.reticle().at.x;
        visitor.wait(160.0);
        visitor.press(Action::Pause);
        visitor.press(Action::Resume);
        visitor.wait(1200.0);
        visitor.reticle().at.x - start
    });
    assert!((350..700).contains(&full) && full.abs_diff(slow) < 3, "{full} {slow}");
}

#[test]
fn it_comes_out_where_the_page_last_had_it() {
    let mut visitor = Visitor::playing();
    for x in [1024, 3000] {
        let from = Some(games::catch::Point { x, y: -5 });
        visitor.send(Input::Control(Control::Reticle(Some(ReticleInput { from, ..ReticleInput::default() }))));
    }
    assert_eq!((visitor.reticle().at.x, visitor.reticle().at.y), (1024, 0));
}
