use arcade::cabinets::flap::trek::scene::TrekScene;
use games::flap::trek::Twist;
use serde_json::json;

use super::*;

impl Visitor {
    fn ready_to_trek() -> Self {
        let mut visitor = Self::new();
        visitor.send(Input::Open(at_query("?game=flap&mode=trek&seed=5")));
        assert_eq!((visitor.press(Action::Start), visitor.view.mode), (Screen::Ready, "trek"));
        visitor
    }

    fn trek(&self) -> &TrekScene {
        let Some(Scene::FlapTrek(scene)) = &self.view.scene else { panic!("Trek is not being played") };
        scene
    }

    /// Flaps when low, and shows each frame to `see`.
    fn trek_to(&mut self, stretch: u32, mut see: impl FnMut(&Self)) {
        while self.trek().course.stretch.number < stretch {
            let bird = self.flight().bird;
            let next = self
                .trek()
                .course
                .pipes
                .iter()
                .map(|pipe| pipe.shape)
                .find(|pipe| pipe.x + pipe.width + bird.radius > bird.x);
            let line = next.map_or(0.5, |pipe| (pipe.gap_top + pipe.gap_bottom) / 2.0 + 0.04);
            if self.view.screen == Screen::Ready || bird.y > line {
                self.send(Input::Control(Control::Primary));
            }
            self.wait(10.0);
            assert_eq!(self.view.screen, Screen::Playing);
            see(self);
        }
    }
}

#[test]
fn the_scenery_changes_smoothly_between_a_stretchs_last_pipe_and_the_gate_and_nothing_shows_early() {
    let (mut visitor, mut progress) = (Visitor::ready_to_trek(), 1.0);
    visitor.trek_to(4, |visitor| {
        let (trek, width) = (&visitor.trek().course, visitor.flight().width);
        let before = std::mem::replace(&mut progress, f64::from(trek.stretch.number) + trek.approach);
        assert!((0.0..0.02).contains(&(progress - before)));
        assert!(trek.approach < 0.02 || trek.stretch.pipes_passed == trek.stretch.pipes);
        assert!(trek.pipes.iter().all(|pipe| pipe.shape.x < width) && trek.gusts.iter().all(|gust| gust.x < width));
    });
    assert_eq!(visitor.take_sounds().iter().filter(|&&sound| sound == Sound::LevelUp).count(), 3);
}

#[test]
fn the_result_has_the_route_and_the_record_is_treks_own() {
    let mut visitor = Visitor::ready_to_trek();
    visitor.trek_to(3, |visitor| assert!(visitor.trek().route.is_empty()));
    visitor.lose();
    let (route, profile) = (&visitor.trek().route, visitor.stored());
    let met = route.iter().filter_map(|twists| twists.lead()).map(|twist| (twist.name(), 1));
    assert_eq!((route.len(), json!(profile.lifetime(GameId::Flap))), (3, met.collect()));
    assert_eq!(profile.record_of(&games::flap::trek::MODE).best, visitor.view.score);
    assert!(visitor.view.score >= 10 && profile.record_of(GameId::Flap.original_mode()).best == 0);
}

#[test]
fn the_ghost_flies_the_best_run_and_is_left_where_it_crashed() {
    let (mut visitor, mut heights) = (Visitor::ready_to_trek(), Vec::new());
    visitor.trek_to(2, |visitor| heights.push(visitor.flight().bird.y));
    visitor.lose();
    visitor.press(Action::Home);
    visitor.press(HomeInput::Ghost);
    let mut ghosts = Vec::new();
    visitor.trek_to(3, |visitor| ghosts.push(visitor.flight().ghost));
    // A recorded flap shows from the start of its tick, and so up to a tick's flight sooner than the press did.
    assert!(heights.iter().zip(&ghosts).all(|(&y, ghost)| (ghost.unwrap().y - y).abs() < 0.021));
    assert!(ghosts.iter().flatten().any(|ghost| ghost.has_crashed && ghost.x < 0.0));
    assert!(ghosts.last().unwrap().is_none());
}

#[test]
fn the_music_gains_layers_with_the_stretches_and_follows_wind_moon_and_dark() {
    let mut visitor =
        Visitor::opening(include_bytes!("../../../../tests/stored/b9fd219/replays/v2-trek.emojireplay").into());
    let (mut music, mut heard) = (None, std::collections::BTreeMap::new());
    while visitor.viewer().is_playing {
        music = visitor.take_played().pop().or(music);
        heard
            .entry(visitor.trek().course.stretch.twists.lead())
            .or_insert((visitor.trek().course.stretch.number, music.unwrap()));
        visitor.wait(200.0);
    }
    assert_eq!(heard.len(), 10, "the sample has every twist");
    for (twist, (number, music)) in heard {
        let tempo = [(Twist::Wind, 125), (Twist::Moon, 80)].into_iter().find(|it| Some(it.0) == twist);
        let layers = if twist == Some(Twist::Dark) { 0 } else { (number / 2).min(3) };
        assert_eq!((music.tempo, music.layers.into()), (tempo.map_or(100, |it| it.1), layers), "{twist:?}");
    }
}

#[test]
fn the_pipes_stars_and_spare_shields_add_up_to_the_score() {
    let mut visitor =
        Visitor::opening(include_bytes!("../../../../tests/stored/b9fd219/replays/v2-trek.emojireplay").into());
    let (mut had_shield, mut spare) = (false, 0);
    while visitor.viewer().is_playing {
        visitor.wait(16.0);
        let trek = visitor.trek();
        spare += u64::from(had_shield && trek.events.contains(&games::flap::trek::Event::ShieldTaken));
        had_shield = trek.has_shield;
        assert_eq!(trek.spare_shields, spare);
        assert_eq!(visitor.view.score, u64::from(trek.pipes_passed) + 2 * (u64::from(trek.stars) + spare));
    }
    assert!(spare > 0, "the sample has one");
}
