use arcade::cabinets::world::roam::advice::Step;
use arcade::cabinets::world::roam::scene::RoamScene;
use arcade::cabinets::world::steering::{Aim, Steering, Trigger};
use games::world::roam::{Face, Happening, MAX_HEARTS, Motif, Weapon};
use games::world::{Spot, TILE};

use super::*;

pub const EAST: Steering = Steering { walk: [1.0, 0.0], aim: Aim::Assisted, trigger: Trigger::Released };

impl Visitor {
    pub fn in_world(profile: Profile) -> Self {
        let page = at_query("game=world&seed=3");
        let mut visitor = Self::with(profile, page);
        visitor.press(Action::Start);
        visitor
    }

    pub fn world(&self) -> &RoamScene {
        match &self.view.scene {
            Some(Scene::WorldRoam(scene)) => scene,
            _ => panic!("World is not being played"),
        }
    }

    pub fn here(&self) -> Spot {
        self.world().figures[self.world().you.index()].at.unwrap()
    }

    pub fn steer(&mut self, steering: Steering) {
        self.send(Input::Control(Control::Steer(steering)));
    }

    /// Keeps a thumb down and walks at the nearest animal, or else around the map.
    pub fn head_for_prey(&mut self) {
        let (here, turn) = (self.here(), self.view.now / 3000.0);
        let prey = self.world().animals.iter().map(|(_, animal)| animal.at).min_by_key(|at| at.distance(here));
        let roam = [(turn as i32 % 2 * 2 - 1).into(), (turn as i32 / 2 % 2 * 2 - 1).into()];
        let walk = prey.map_or(roam, |at| [at.x - here.x, at.y - here.y].map(|part| f64::from(part) / 200.0));
        self.steer(Steering { walk, aim: Aim::Assisted, trigger: Trigger::Auto });
    }

    pub fn hunt_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        while !is_done(self) {
            self.head_for_prey();
            self.wait(48.0);
            assert!(self.view.now < 600_000.0, "it never happened");
        }
    }
}

fn start() -> Visitor {
    Visitor::in_world(Profile::default())
}

#[test]
fn a_press_shows_as_a_wind_up_before_the_tick_that_strikes() {
    let mut visitor = start();
    visitor.wait(5.0);
    assert!(!visitor.world().is_winding_up);
    visitor.send(Input::Control(Control::Primary));
    assert!(visitor.world().is_winding_up);
    visitor.wait(40.0);
    assert!(!visitor.world().is_winding_up);
}

#[test]
fn a_key_shows_in_the_very_next_frame_and_a_stop_never_steps_back() {
    for phase in [1.0, 12.0, 30.0] {
        let mut visitor = start();
        visitor.wait(phase);
        let before = visitor.here();
        visitor.steer(EAST);
        visitor.wait(16.0);
        assert!(visitor.here().x > before.x + 5);
        visitor.wait(200.0);
        visitor.steer(Steering::default());
        for _ in 0..30 {
            let last = visitor.here();
            visitor.wait(8.0);
            assert!(visitor.here().x >= last.x);
        }
    }
}

#[test]
fn a_press_between_two_ticks_is_not_lost() {
    let mut visitor = start();
    visitor.steer(Steering { trigger: Trigger::Held, ..Steering::default() });
    visitor.steer(Steering::default());
    visitor.wait(100.0);
    assert_eq!(visitor.take_sounds().iter().filter(|&&sound| sound == Sound::Swing).count(), 1);
}

#[test]
fn losing_focus_stops_the_room_and_lets_go_of_everything() {
    let mut visitor = start();
    visitor.steer(EAST);
    visitor.wait(300.0);
    visitor.send(Input::Focus(false));
    let (time, at) = (visitor.world().time, visitor.here());
    visitor.wait(5000.0);
    assert_eq!((visitor.view.screen, visitor.world().time), (Screen::Paused, time));
    visitor.send(Input::Focus(true));
    visitor.wait(2500.0);
    assert_eq!(visitor.view.screen, Screen::Playing);
    assert!(visitor.here().is_within(TILE / 4, at));
}

#[test]
fn the_mouse_aims() {
    let mut visitor = start();
    for (pointer, quarter) in [([0.9, 0.0], 0), ([0.0, 0.9], 1), ([-0.9, 0.0], 2), ([0.0, -0.9], 3)] {
        visitor.steer(Steering { aim: Aim::At(pointer), ..Steering::default() });
        assert_eq!(visitor.world().figures[0].aim.0.wrapping_add(32) / 64, quarter);
    }
}

#[test]
fn every_screen_shows_the_same_area_and_nothing_beyond_it_is_sent() {
    let mut visitor = start();
    for aspect in [0.45, 0.5625, 1.0, 1.78, 2.3] {
        visitor.send(Input::Resize(aspect));
        visitor.wait(1000.0);
        let RoamScene { camera, items, animals, .. } = visitor.world();
        assert!((camera.half_width * camera.half_height * 4 / (TILE * TILE) - 196).abs() <= 1);
        assert!(items.len() < 16 && items.iter().all(|item| camera.shows(item.at)));
        assert!(animals.iter().all(|(_, animal)| camera.shows(animal.at)));
    }
}

#[test]
fn the_best_life_is_saved_as_it_goes_and_outlives_a_knock_out() {
    let mut visitor = start();
    visitor.hunt_until(|visitor| visitor.view.score > 0);
    assert_eq!(visitor.stored().record_of(GameId::World.original_mode()).best, visitor.view.score);

    visitor.steer(Steering::default());
    visitor.wait_until(|visitor| visitor.world().figures[0].back_in.is_some());
    let best = visitor.view.score;
    visitor.wait_until(|visitor| visitor.world().figures[0].back_in.is_none());
    assert_eq!((visitor.view.score, visitor.view.best), (0, best));

    visitor.press(Action::Pause);
    assert_eq!(visitor.press(Action::Finish), Screen::Over);
    assert_eq!((visitor.view.score, visitor.world().tally.falls), (best, 1));
    assert!(visitor.ending().is_new_best);
    assert_eq!(
        visitor.stored().record_of(GameId::World.original_mode()).lifetime().get("hunts"),
        Some(&visitor.world().tally.hunts.into())
    );
}

#[test]
fn finish_does_nothing_to_a_game_with_an_end_of_its_own() {
    let mut visitor = Visitor::playing();
    visitor.press(Action::Pause);
    visitor.press(Action::Finish);
    visitor.wait(5000.0);
    assert_eq!(visitor.view.screen, Screen::Paused);
}

#[test]
fn the_brush_stamps_at_once_and_then_along_the_way() {
    let mut visitor = start();
    visitor.send(Input::Control(Control::Brush(Some(Motif::Star))));
    visitor.wait(1000.0);
    assert_eq!(visitor.world().stamps.len(), 1);
    visitor.steer(EAST);
    visitor.wait(1000.0);
    visitor.send(Input::Control(Control::Brush(None)));
    visitor.wait(200.0);
    assert!((4..=5).contains(&visitor.world().stamps.iter().filter(|stamp| stamp.by == visitor.world().you).count()));
}

#[test]
fn the_tutorial_runs_in_the_first_game_only() {
    let step = |visitor: &Visitor| visitor.world().advice.map(|advice| advice.step);
    let mut first = start();
    first.wait(1000.0);
    assert_eq!(step(&first), Some(Step::Walk));
    first.steer(EAST);
    first.wait(1000.0);
    assert_eq!(step(&first), Some(Step::Eat));
    first.send(Input::Control(Control::Face(Face::Cool)));
    first.hunt_until(|visitor| visitor.stored().record_of(GameId::World.original_mode()).taught);

    assert_eq!(step(&Visitor::in_world(first.stored())), None);
}

#[test]
fn bots_leave_a_newcomer_alone_until_the_tutorial_is_over_and_the_run_still_verifies() {
    for seed in 1..=8 {
        let mut visitor = Visitor::with(Profile::default(), at_query(&format!("game=world&seed={seed}")));
        visitor.press(Action::Start);
        let is_hurt = |visitor: &Visitor| visitor.world().figures[0].status.hearts < MAX_HEARTS;
        // Long enough to fall asleep, which would bring every bot.
        visitor.wait_until(|visitor| is_hurt(visitor) || visitor.view.now > 90_000.0);
        visitor.hunt_until(|visitor| is_hurt(visitor) || visitor.world().advice.is_none());
        assert!(!is_hurt(&visitor), "seed {seed}");

        visitor.steer(Steering::default());
        visitor.wait_until(is_hurt);
        visitor.press(Action::Pause);
        visitor.press(Action::Finish);
        assert_eq!(visitor.kept(GameId::World, Shelf::Latest).unwrap().verify(), Ok(()));
    }
}

#[test]
fn a_thumb_attacks_only_what_is_in_reach() {
    let mut visitor = start();
    visitor.steer(Steering { trigger: Trigger::Auto, ..Steering::default() });
    visitor.wait(500.0);
    assert!(!visitor.take_sounds().contains(&Sound::Swing));
    let punched = |visitor: &Visitor| {
        visitor
            .world()
            .events
            .iter()
            .any(|e| e.what == Happening::Attacked(Weapon::Fists) && e.seat == visitor.world().you)
    };
    visitor.wait_until(|visitor| punched(visitor) || visitor.view.now > 300_000.0);
    assert!(punched(&visitor));
}

#[test]
fn a_stick_that_reports_nonsense_is_ignored() {
    let mut visitor = start();
    let at = visitor.here();
    visitor.steer(Steering { walk: [f64::NAN, 1.0], aim: Aim::At([f64::INFINITY, 0.0]), trigger: Trigger::Held });
    visitor.wait(500.0);
    assert_eq!(visitor.here(), at);
    visitor.steer(Steering { walk: [1e300, 0.0], aim: Aim::At([-1e300, 1e300]), trigger: Trigger::Held });
    visitor.wait(500.0);
    assert!((TILE..3 * TILE).contains(&visitor.here().distance(at)));
}

#[test]
fn the_last_of_several_quick_faces_is_the_one_that_stays() {
    let mut visitor = start();
    for face in [Face::Laugh, Face::Cool, Face::Love, Face::Cheeky] {
        visitor.send(Input::Control(Control::Face(face)));
        assert_eq!(visitor.world().chosen_face, Some(face));
        visitor.wait(50.0);
    }
    visitor.wait(600.0);
    assert_eq!(visitor.world().figures[visitor.world().you.index()].status.face, Face::Cheeky);
}
