use ::replay::Replay;
use arcade::cabinets::catch::reticle::ReticleInput;
use arcade::cabinets::catch::rush::duel::scene::DuelScene;
use games::catch::rush::duel::PLAYERS;
use games::{Corner, Game};

use super::*;

const FINGERS: [Device; 2] = [Device::Touch(Corner::BottomLeft), Device::Touch(Corner::TopRight)];
const KEYS_AND_PAD: [Device; 2] = [Device::Keys(KeyboardHalf::Left), Device::Pad(0)];

impl Visitor {
    fn gathered_for_duel(devices: [Device; 2]) -> Self {
        let mut visitor = Self::with(Profile::default(), at_query("mode=rush"));
        visitor.press(Screen::Join);
        devices.into_iter().for_each(|device| visitor.send(Input::Table(TableInput::Join(device))));
        visitor
    }

    fn duelling(devices: [Device; 2]) -> Self {
        let mut visitor = Self::gathered_for_duel(devices);
        visitor.press(Action::Start);
        visitor
    }

    fn duel(&self) -> &DuelScene {
        let Some(Scene::CatchDuel(scene)) = &self.view.scene else { panic!("there is no duel") };
        scene
    }

    /// Each of these fingers' owners taps a good emoji of the first one's half, where the page would draw it.
    fn catch_in_duel(&mut self, players: &[usize]) {
        loop {
            // The page is told of every sprite again.
            self.send(Input::Loaded);
            let sky = &self.duel().halves[players[0]].rush.sky;
            let is_wanted =
                |sprite: &&Sprite| sprite.kind == Kind::Good && (500.0..1400.0).contains(&(sky.travel - sprite.born));
            let Some(Sprite { path, born, duration, .. }) = sky.launched.iter().find(is_wanted) else {
                self.wait(200.0);
                continue;
            };
            let at = path[((sky.travel - born) / duration * (path.len() - 1) as f64).round() as usize];
            let tap = Control::Tap { x: at.x.into(), y: at.y.into() };
            return players
                .iter()
                .for_each(|&player| self.send(Input::Table(TableInput::Control(FINGERS[player].clone(), tap))));
        }
    }

    fn duel_winners(&mut self) -> Vec<bool> {
        self.wait_until(Self::is_over);
        self.view.table.iter().flat_map(|table| &table.players).map(|player| player.has_won).collect()
    }
}

#[test]
fn the_higher_score_wins_after_a_celebration_and_the_replay_shows_both_halves() {
    let mut visitor = Visitor::gathered_for_duel(FINGERS);
    visitor.send(Input::Table(TableInput::Handicap(PLAYERS[0])));
    visitor.press(Action::Start);
    (0..12).for_each(|_| visitor.catch_in_duel(&[0, 1]));
    visitor.send(Input::Resize(1.6));
    (0..5).for_each(|_| visitor.catch_in_duel(&[1]));
    visitor.wait_until(|visitor| visitor.duel().is_over);
    assert_eq!(visitor.view.screen, Screen::Playing);
    assert_eq!(visitor.duel_winners(), [false, true]);
    let scores = visitor.view.scores.clone();
    assert!(scores[0] > 0 && scores[1] > scores[0], "{scores:?}");

    visitor.wait_until(|visitor| visitor.result().is_armed);
    visitor.press(Action::SaveReplay);
    assert_eq!(Replay::decode(&visitor.offered()).unwrap().verify(), Ok(()));
    let mut viewer = Visitor::opening(visitor.offered());
    viewer.send(Input::Transport(Transport::Seek(u32::MAX)));
    assert_eq!(Vec::from(viewer.duel().halves.each_ref().map(|half| half.score)), scores);
    assert_eq!((viewer.duel().leader, viewer.duel().halves[0].handicap), (Some(PLAYERS[1]), games::Handicap::Light));
}

#[test]
fn level_scores_are_a_draw() {
    let mut visitor = Visitor::duelling(FINGERS);
    (0..3).for_each(|_| visitor.catch_in_duel(&[0, 1]));
    assert_eq!((visitor.duel().leader, visitor.duel().pull), (None, 0.0));
    assert_eq!(visitor.duel_winners(), [true, true]);
}

#[test]
fn a_duel_by_touch_needs_no_frames_and_still_opens_a_gift_on_time() {
    let mut visitor = Visitor::duelling(FINGERS);
    (0..10).for_each(|_| visitor.catch_in_duel(&[0]));
    let gift = visitor.duel().halves[1].gift.unwrap();
    visitor.take_sounds();
    visitor.wait_until(|visitor| {
        assert!(!visitor.view.every_frame);
        visitor.duel().halves[1].rush.sky.travel >= gift.opens.into()
    });
    assert!(visitor.duel().halves[1].rush.sky.travel < f64::from(gift.opens + 10));
    assert!(visitor.take_sounds().iter().any(|&sound| sound != Sound::Whoosh));
}

#[test]
fn each_player_moves_only_their_own_reticle() {
    let mut visitor = Visitor::duelling(KEYS_AND_PAD);
    for (device, across) in KEYS_AND_PAD.into_iter().zip([-1.0, 0.0]) {
        let held = ReticleInput { direction: [across, 0.0], ..ReticleInput::default() };
        visitor.send(Input::Table(TableInput::Control(device, Control::Reticle(Some(held)))));
    }
    let places = |visitor: &Visitor| visitor.duel().halves.each_ref().map(|half| half.rush.sky.reticle.unwrap().at.x);
    let before = places(&visitor);
    visitor.wait(200.0);
    assert!(places(&visitor)[0] < before[0]);
    assert_eq!(places(&visitor)[1], before[1]);
}

#[test]
fn what_both_skies_do_at_once_is_heard_once_and_the_players_catch_in_different_octaves() {
    let mut visitor = Visitor::duelling(FINGERS);
    visitor.catch_in_duel(&[0, 1]);
    assert!(visitor.take_sounds().ends_with(&[Sound::GoldCombo(0), Sound::GoldCombo(6)]));
    visitor.wait_until(|visitor| visitor.duel().is_over);
    let sounds = visitor.take_sounds();
    let times = |wanted| sounds.iter().filter(|&&sound| sound == wanted).count();
    assert_eq!([Sound::Fanfare, Sound::Count, Sound::Whistle].map(times), [1, 9, 1]);
}

#[test]
fn on_the_smallest_phone_an_emoji_is_caught_from_22_pixels_away_whichever_way_it_is_held() {
    use games::catch::rush::duel::{Duel, Input as Stroke};
    use games::catch::{Aspect, Point, Press};

    // The bar between the halves is 48 px thick.
    for (aspect, half) in [(320.0 / 480.0, [320.0, 216.0]), (480.0 / 320.0, [216.0, 320.0])] {
        let mut visitor = Visitor::duelling(FINGERS);
        visitor.send(Input::Resize(aspect));
        let field = visitor.duel().halves[0].rush.sky.field;
        let scale = f64::min(half[0] / f64::from(field.width), half[1] / f64::from(field.height));

        let mut run = games::Run::<Duel>::new(5);
        run.apply(Stroke::Resize(Aspect((1000 * field.width / field.height) as u16)));
        run.advance_to(350);
        let rush = &run.game().halves[0].rush;
        let centre = rush.flying().next().unwrap().centre(rush.field, rush.now());
        let at = Point { x: centre.x + (22.0 / scale).ceil() as i32, ..centre };
        run.apply(Stroke::Press(PLAYERS[0], Press { at, lag_ms: 10 }));
        assert!(run.game().score() > 0, "{aspect}");
    }
}
