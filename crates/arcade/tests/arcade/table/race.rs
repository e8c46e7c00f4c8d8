//! What is the race's own.

use arcade::cabinets::flap::trek::race::scene::{RacePhase, RaceScene, RacerView};
use games::flap::trek::race;

use super::*;

impl Visitor {
    fn race(&self) -> &RaceScene {
        let Some(Scene::FlapRace(scene)) = &self.view.scene else { panic!("no race is being flown") };
        scene
    }

    fn racer(&self, player: usize) -> RacerView {
        *self.race().racers.iter().find(|racer| racer.player.index() == player).unwrap()
    }

    /// Plays a frame. The first player flaps when low, and the others never do.
    fn fly_the_first_bird(&mut self) {
        let RacerView { bird, is_awaited, .. } = self.racer(0);
        let mut pipes = self.race().course.pipes.iter().map(|pipe| pipe.shape);
        let next = pipes.find(|pipe| pipe.x + pipe.width + bird.radius > bird.x);
        if is_awaited || bird.y > next.map_or(0.6, |pipe| (pipe.gap_top + pipe.gap_bottom) / 2.0 + 0.04) {
            self.press(TableInput::Control(WASD, Control::Primary));
        }
        self.wait(16.0);
    }
}

#[test]
fn a_press_moves_and_sounds_only_its_own_bird() {
    let devices = [WASD, Device::Key("KeyB".into()), Device::Pad(0), Device::Mouse];
    let mut visitor = Visitor::in_match(&race::MODE, &devices);
    visitor.wait_until(|visitor| visitor.racer(0).is_awaited);
    for (player, device) in devices.into_iter().enumerate() {
        visitor.take_sounds();
        visitor.press(TableInput::Control(device, Control::Primary));
        assert_eq!(visitor.take_sounds(), [Sound::Wing(player as u8)]);
        assert_eq!([0, 1, 2, 3].map(|other| visitor.racer(other).is_awaited), [0, 1, 2, 3].map(|other| other > player));
    }
}

#[test]
fn the_birds_and_the_course_never_jump_and_each_round_and_the_match_point_are_heard() {
    let mut visitor = Visitor::in_match(&race::MODE, &[WASD, ARROWS, Device::Mouse]);
    let mut scores = vec![visitor.view.scores.clone()];
    while !visitor.is_over() {
        let (before, distance) = ([0, 1, 2].map(|player| visitor.racer(player).bird), visitor.race().distance);
        visitor.fly_the_first_bird();
        for (player, before) in before.into_iter().enumerate() {
            let bird = visitor.racer(player).bird;
            assert!((bird.x - before.x).abs() < 0.012 && (bird.y - before.y).abs() < 0.065, "{before:?} to {bird:?}");
        }
        assert!((-0.005..0.008).contains(&(visitor.race().distance - distance)));
        scores.push(visitor.view.scores.clone());
    }
    scores.dedup();
    assert_eq!(scores, [0, 1, 2, 3].map(|won| [won, 0, 0]));
    assert_eq!(visitor.each(|player| player.has_won), [true, false, false]);
    assert!(matches!(visitor.race().phase, RacePhase::Cheer { .. }));
    let sounds = visitor.take_sounds();
    let heard = |sound| sounds.iter().filter(|&&heard| heard == sound).count();
    assert_eq!([Sound::Count, Sound::Whistle, Sound::Roar].map(heard), [9, 3, 1]);
}
